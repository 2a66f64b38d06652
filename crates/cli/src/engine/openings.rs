//! Random openings for a match.

use std::collections::HashSet;

use anyhow::bail;
use kgomo_engine::{Engine, coach::Standing};
use kgomo_rules::{Game, Playthrough, with_history};
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

/// The tries at an opening before a repeat is accepted: short openings soon run out.
const TRIES: usize = 200;
/// An opening is balanced if a search of so many nodes gives the first player this chance, in percent.
const BALANCED: (u64, std::ops::RangeInclusive<u8>) = (20_000, 35..=65);
const TRIES_AT_BALANCE: usize = 1_000;

/// Deals openings of which no two reach the same position, or mirror images of one.
pub struct Openings {
    start: Playthrough,
    plies: u8,
    balanced: bool,
    rng: Pcg32,
    dealt: HashSet<Option<u64>>,
}

impl Openings {
    pub fn new(start: Playthrough, plies: u8, balanced: bool, rng: Pcg32) -> Openings {
        Openings {
            start,
            plies,
            balanced,
            rng,
            dealt: HashSet::new(),
        }
    }

    pub fn deal(&mut self) -> anyhow::Result<Playthrough> {
        for _ in 0..TRIES_AT_BALANCE {
            let opening = self.fresh()?;
            if !self.balanced || is_balanced(&opening) {
                return Ok(opening);
            }
        }
        bail!("no balanced opening was found: try a longer --opening")
    }

    fn fresh(&mut self) -> anyhow::Result<Playthrough> {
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

/// The game after each of its moves, leaving out mirror images.
pub fn each_reply(game: &Playthrough) -> Vec<Playthrough> {
    let mut seen = HashSet::new();
    let replied = game.legal().into_iter().filter_map(|reply| {
        let mut next = game.clone();
        next.play(&reply).ok().map(|_| next)
    });
    replied.filter(|next| seen.insert(likeness(next))).collect()
}

fn is_balanced(game: &Playthrough) -> bool {
    let (nodes, chances) = BALANCED;
    let lines = Engine::new().analyse(game, nodes, 1, &|| false);
    (lines.iter()).any(|line| chances.contains(&Standing::of(game, line.score).chance))
}

fn likeness(game: &Playthrough) -> Option<u64> {
    with_history!(game.history(), history => {
        let game = history.current();
        (0..game.symmetries()).map(|symmetry| game.mirrored(symmetry).repetition_key()).min()
    })
}
