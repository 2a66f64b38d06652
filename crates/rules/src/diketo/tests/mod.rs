mod runs;
mod simulated;
mod throws;

use proptest::test_runner::{Config, RngSeed};

use super::*;

const PACES: [Pace; 3] = [Pace::Gentle, Pace::Standard, Pace::Fast];

fn seeded() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(11),
        failure_persistence: None,
        ..Config::default()
    }
}

fn task(run: &Run) -> Task {
    run.player(run.turn()).progress().task()
}

/// The tasks of a full clear, in order.
fn every_task() -> Vec<Task> {
    let mut run = Run::new(Mode::Solo);
    std::iter::from_fn(|| {
        let task = task(&run);
        run.play(Verdict::Caught).ok().map(|_| task)
    })
    .collect()
}
