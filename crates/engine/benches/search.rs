//! The top level's first move in each game: its speed, and how soon it would notice a stop.

use std::{cell::Cell, time::Instant};

use kgomo_engine::{Engine, Level};
use kgomo_rules::{Playthrough, Rules};

fn main() {
    let mut morabaraba = None;
    for rules in Rules::all().filter(|rules| rules.id() == rules.game()) {
        let (game, polls) = (Playthrough::new(rules), Cell::new(0_u32));
        let stop = || {
            polls.set(polls.get() + 1);
            false
        };
        let started = Instant::now();
        let Some(choice) = Engine::new().choose(&game, Level::HIGHEST, 1, &stop) else {
            continue;
        };
        let seconds = started.elapsed().as_secs_f64();
        let speed = choice.nodes as f64 / seconds;
        println!(
            "{rules}: depth {}, {:.1} million nodes a second ({:.2} times Morabaraba's), a stop noticed within {:.2} ms on average",
            choice.depth,
            speed / 1e6,
            speed / *morabaraba.get_or_insert(speed),
            1e3 * seconds / f64::from(polls.get()),
        );
    }
}
