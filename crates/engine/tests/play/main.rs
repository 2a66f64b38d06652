//! The engine as a player, held against the rules and a plain solver.

mod answers;
mod levels;
mod proofs;
mod tsoro;

use kgomo_engine::{Engine, Level};
use kgomo_rules::{Playthrough, Rules};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;

fn never() -> bool {
    false
}

/// The whole amount with `KGOMO_FULL=1`, and otherwise the sample.
fn amount(sample: usize, whole: usize) -> usize {
    if full() { whole } else { sample }
}

fn full() -> bool {
    std::env::var_os("KGOMO_FULL").is_some_and(|value| value == "1")
}

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

fn choose(game: &Playthrough, number: u8, seed: u64) -> String {
    Engine::new()
        .choose(game, level(number), seed, &never)
        .unwrap()
        .notation
}

fn after(game: &Playthrough, legal: &str) -> Playthrough {
    let mut next = game.clone();
    next.play(legal).unwrap();
    next
}

/// A whole game of random moves.
fn random_game(rules: Rules, seed: u64) -> Playthrough {
    let (mut game, mut rng) = (Playthrough::new(rules), Pcg32::seed_from_u64(seed));
    while let Some(legal) = game.legal().choose(&mut rng) {
        game.play(legal).unwrap();
    }
    game
}

/// A random game, taken back by between one and `most` plies.
fn unfinished_game(rules: Rules, seed: u64, most: usize) -> Playthrough {
    let mut game = random_game(rules, seed);
    for _ in 0..Pcg32::seed_from_u64(!seed).random_range(1..=most.min(game.ply())) {
        game.undo();
    }
    game
}
