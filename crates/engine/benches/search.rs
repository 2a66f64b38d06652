//! The speed of the search in each game, and the longest that each job takes to obey a stop.

use std::{
    cell::RefCell,
    time::{Duration, Instant},
};

use kgomo_engine::{Engine, Level, coach};
use kgomo_rules::{Playthrough, Rules};

/// The work is the same each time, so the quickest time is the one that other work disturbed least.
const RUNS: usize = 5;
/// As the app's analysis board asks for.
const ANALYSIS_NODES: u64 = 3_000_000;

type Stop<'a> = &'a dyn Fn() -> bool;

fn main() {
    let games = || Rules::all().filter(|rules| rules.id() == rules.course());
    println!("level 8's first move: depth, million nodes a second; ms to set up on first use");
    games().for_each(speed);
    println!("the longest from a stop to the answer, in ms: level 8, hint, analysis, review");
    games().for_each(cancellation);
}

fn milliseconds(time: Duration) -> f64 {
    1e3 * time.as_secs_f64()
}

fn quickest(run: impl Fn() -> Duration) -> Duration {
    (0..RUNS).map(|_| run()).min().expect("there are runs")
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let started = Instant::now();
    std::hint::black_box(work());
    started.elapsed()
}

fn speed(rules: Rules) {
    let game = Playthrough::new(rules);
    let set_up = timed(|| Engine::new().best(&game, 0, &|| false));
    let search = || Engine::new().choose(&game, Level::HIGHEST, 1, &|| false);
    let choice = search().expect("a new game has a move");
    let millions = choice.nodes as f64 / quickest(|| timed(search)).as_secs_f64() / 1e6;
    println!(
        "{:<11}{:>7}{millions:>7.1}{:>7.1}",
        rules.id(),
        choice.depth,
        milliseconds(set_up)
    );
}

/// The longest stretch in which the job does not ask, and then the time that it needs to wind up.
fn latency<T>(job: impl Fn(Stop) -> T) -> Duration {
    let run = |_| {
        let asked = RefCell::new(vec![Instant::now()]);
        let ask = || {
            asked.borrow_mut().push(Instant::now());
            false
        };
        job(&ask);
        ask();
        asked.into_inner()
    };
    let runs: Vec<_> = (0..RUNS).map(run).collect();
    let stretch = |at: usize| runs.iter().map(|asked| asked[at] - asked[at - 1]).min();
    let longest = (1..runs[0].len()).filter_map(stretch).max();
    longest.unwrap_or_default() + quickest(|| timed(|| job(&|| true)))
}

fn cancellation(rules: Rules) {
    let level = Level::new(3).expect("there are eight levels");
    let (mut game, mut earlier) = (Playthrough::new(rules), Vec::new());
    while let Some(choice) = Engine::new().choose(&game, level, 1, &|| false) {
        earlier.push(game.clone());
        game.play(&choice.notation).expect("a choice is legal");
    }
    let positions = [0, 1, 2, 3].map(|quarter| &earlier[earlier.len() * quarter / 4]);
    let worst = |job: &dyn Fn(&Playthrough, Stop)| {
        let latencies = positions.map(|game| latency(|stop| job(game, stop)));
        latencies.into_iter().fold(Duration::ZERO, Duration::max)
    };
    let chances = coach::judge(&game, 0..usize::MAX, &|| false);
    let graph = latency(|stop| coach::judge(&game, 0..usize::MAX, stop));
    let times = [
        worst(&|game, stop| drop(Engine::new().choose(game, Level::HIGHEST, 1, stop))),
        worst(&|game, stop| drop(coach::hint(game, &[], stop))),
        worst(&|game, stop| drop(Engine::new().analyse(game, ANALYSIS_NODES, 3, stop))),
        latency(|stop| coach::turning_points(&game, &chances, None, stop)).max(graph),
    ];
    let columns = times.map(|time| format!("{:>7.1}", milliseconds(time)));
    println!("{:<11}{}", rules.id(), columns.concat());
}
