//! Which cattle have been earned.

use kgomo_api::{
    GameKey,
    kraal::{Cow, Deed, HIDES},
};

use super::Wins;
use crate::{progress::Games, versions::hash};

/// The counts of wins at one game that each earn a cow.
const WINS: [u32; 5] = [5, 10, 20, 50, 100];
/// A course's first puzzle earns a cow, and so does each multiple of this.
const PUZZLES: u32 = 5;
/// It shares no factor with `HIDES`, so one kind of deed goes through every hide before any repeats.
const HIDE_STRIDE: u64 = 7;

/// `stars` has those of each of Diketo's levels.
pub fn earned(games: &[Wins], progress: &Games, stars: &[u32]) -> Vec<Cow> {
    let mut herd = Vec::new();
    let mut earn = |game: &GameKey, deed: Deed, number: u32| {
        let first = hash(&[&game.0, <&str>::from(deed)].concat()) >> 32;
        herd.push(Cow {
            game: game.clone(),
            deed,
            number,
            hide: ((first + u64::from(number) * HIDE_STRIDE) % u64::from(HIDES)) as u8,
        });
    };
    for wins in games {
        let game = &wins.trail.game;
        for (level, _) in (1..).zip(&wins.trail.beaten).filter(|it| *it.1) {
            earn(game, Deed::Animal, level);
        }
        if wins.has_beaten_a_person {
            earn(game, Deed::Friend, 1);
        }
        for count in WINS.into_iter().filter(|&count| count <= wins.count) {
            earn(game, Deed::Wins, count);
        }
    }
    for (level, _) in (1..).zip(stars).filter(|it| *it.1 > 0) {
        earn(&GameKey("diketo".into()), Deed::Level, level);
    }
    for (course, done) in progress {
        if done.lesson {
            earn(course, Deed::Lesson, 1);
        }
        for count in 1..=done.strategies.len() as u32 {
            earn(course, Deed::Strategy, count);
        }
        for count in (1..=done.puzzles.len() as u32).filter(|&it| it == 1 || it % PUZZLES == 0) {
            earn(course, Deed::Puzzles, count);
        }
    }
    herd
}
