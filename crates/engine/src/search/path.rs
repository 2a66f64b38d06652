//! The positions from the game's start to the node in hand, for the repetition rule.

use kgomo_rules::{Game, History};

const FILTER_BITS: u32 = 10;

pub(super) struct Path {
    keys: Vec<u64>,
    /// How many of the keys were really played. The last of those is the root.
    played: usize,
    /// How many keys fall on each slot. Most positions find theirs empty, and need no scan.
    filter: [u32; 1 << FILTER_BITS],
}

#[inline]
fn slot(key: u64) -> usize {
    (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (u64::BITS - FILTER_BITS)) as usize
}

impl Path {
    pub fn new<G: Game>(history: &History<G>, room: usize) -> Path {
        let played = history.states().len();
        let mut path = Path {
            keys: Vec::with_capacity(played + room),
            played,
            filter: [0; _],
        };
        history.states().iter().for_each(|state| path.push(state));
        path
    }

    #[inline]
    pub fn push<G: Game>(&mut self, game: &G) {
        let key = game.repetition_key();
        self.filter[slot(key)] += 1;
        self.keys.push(key);
    }

    #[inline]
    pub fn pop(&mut self) {
        if let Some(key) = self.keys.pop() {
            self.filter[slot(key)] -= 1;
        }
    }

    /// Whether the position stands for the third time, or has come round again since the root:
    /// what could be repeated once can be repeated twice.
    #[inline]
    pub fn draws<G: Game>(&self, game: &G) -> bool {
        let reach = game.repeatable_plies();
        if reach == 0 {
            return false;
        }
        let key = game.repetition_key();
        self.filter[slot(key)] > 0 && {
            let oldest = self.keys.len().saturating_sub(reach);
            let mut stood = (oldest..self.keys.len())
                .rev()
                .filter(|&at| self.keys[at] == key);
            stood
                .next()
                .is_some_and(|at| at >= self.played || stood.next().is_some())
        }
    }
}
