//! Random openings for a match.

use std::collections::HashSet;

use kgomo_rules::{Game, Playthrough, with_history};
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

/// The tries at an opening before a repeat is accepted: short openings soon run out.
const TRIES: usize = 200;

/// Deals openings of which no two reach the same position, or mirror images of one.
pub struct Openings {
    start: Playthrough,
    plies: u8,
    rng: Pcg32,
    dealt: HashSet<Option<u64>>,
}

impl Openings {
    pub fn new(start: Playthrough, plies: u8, rng: Pcg32) -> Openings {
        Openings {
            start,
            plies,
            rng,
            dealt: HashSet::new(),
        }
    }

    pub fn deal(&mut self) -> anyhow::Result<Playthrough> {
        let mut opening = self.random()?;
        for _ in 0..TRIES {
            if self.dealt.insert(likeness(&opening)) {
                break;
            }
            opening = self.random()?;
        }
        Ok(opening)
    }

    /// Stops short of a move that would end the game.
    fn random(&mut self) -> anyhow::Result<Playthrough> {
        let mut game = self.start.clone();
        for _ in 0..self.plies {
            if let Some(legal) = game.legal().choose(&mut self.rng) {
                game.play(legal)?;
            }
            if game.outcome().is_some() {
                game.undo();
                break;
            }
        }
        Ok(game)
    }
}

fn likeness(game: &Playthrough) -> Option<u64> {
    with_history!(game.history(), history => {
        let game = history.current();
        (0..game.symmetries()).map(|symmetry| game.mirrored(symmetry).repetition_key()).min()
    })
}
