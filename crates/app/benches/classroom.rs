//! How long pairing a Swiss round takes, from the command to its reply, on a disk that costs nothing.

use std::time::{Duration, Instant};

use kgomo_api::{GameKey, Side, classroom::*, records::Verdict};
use rand::{Rng, SeedableRng};

#[allow(dead_code)]
#[path = "../tests/app/support.rs"]
mod support;

const LIMIT: Duration = Duration::from_millis(100);

/// The slowest of a tournament's rounds to be paired.
fn slowest_round(count: u16) -> Duration {
    let (rig, mut dice) = (support::Rig::new(), rand_pcg::Pcg64Mcg::seed_from_u64(7));
    let children = (0..count).map(|number| Child {
        name: format!("Child {number}"),
        class: String::new(),
    });
    let players = rig
        .call(Enrol {
            children: children.collect(),
        })
        .unwrap();
    let asked = SuggestPlan {
        game: GameKey("shax".into()),
        players: count,
        lesson_minutes: 240,
        format: Some(Format::Swiss),
    };
    let plan = Plan {
        rounds: 10,
        ..rig.call(asked).unwrap()
    };
    let tournament = rig
        .call(StartTournament {
            name: "Bench".into(),
            plan,
            players,
        })
        .unwrap();
    let change = |change| rig.call(ChangeTournament { tournament, change }).unwrap();

    let (mut view, mut slowest) = (
        rig.call(GetTournament { tournament }).unwrap(),
        Duration::ZERO,
    );
    while view.round < view.last_round {
        for pairing in view
            .rounds
            .last()
            .unwrap()
            .iter()
            .filter(|pairing| pairing.outcome == Outcome::Open)
        {
            let verdict = [
                Verdict::Won(Side::First),
                Verdict::Won(Side::Second),
                Verdict::Drawn,
            ][dice.random_range(0..3)];
            change(Change::Result {
                pairing: pairing.id,
                game: 0,
                verdict,
            });
        }
        let start = Instant::now();
        view = change(Change::RoundAfter(view.round));
        slowest = slowest.max(start.elapsed());
        assert_eq!(
            view.rounds.last().unwrap().len(),
            usize::from(count.div_ceil(2))
        );
    }
    slowest
}

fn main() {
    for count in [45, 199, 200] {
        let slowest = slowest_round(count);
        let share = slowest.as_secs_f64() / LIMIT.as_secs_f64();
        println!(
            "Swiss of {count}, slowest of rounds 2 to 10: {slowest:.1?}, {share:.2} of the {LIMIT:?} allowed"
        );
    }
}
