//! Knock-out: the winners of neighbouring tables meet in the next round.

use kgomo_api::{BySide, PlayerId};
use serde::{Deserialize, Serialize};

/// The first round's tables. One with a single player is a bye.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Draw(pub Vec<(PlayerId, Option<PlayerId>)>);

pub fn rounds(players: usize) -> usize {
    players.next_power_of_two().ilog2().max(1) as usize
}

impl Draw {
    /// All byes are in the first round, and are spread evenly over the bracket.
    pub fn of(players: &[PlayerId]) -> Draw {
        let bits = rounds(players.len()) as u32 - 1;
        let (firsts, seconds) = players.split_at((1 << bits).min(players.len()));
        let spread = |table: usize| {
            table
                .reverse_bits()
                .checked_shr(usize::BITS - bits)
                .unwrap_or(0)
        };
        Draw(
            firsts
                .iter()
                .enumerate()
                .map(|(table, &first)| (first, seconds.get(spread(table)).copied()))
                .collect(),
        )
    }

    pub fn tables(&self) -> impl Iterator<Item = BySide<Option<PlayerId>>> {
        self.0
            .iter()
            .map(|&(first, second)| BySide([Some(first), second]))
    }

    pub fn has(&self, player: PlayerId) -> bool {
        self.tables().any(|table| table.0.contains(&Some(player)))
    }

    /// Gives a latecomer the place of someone who has not played and is away, or else a bye's
    /// empty chair. It says whether there was either.
    pub fn admit(&mut self, player: PlayerId, is_absent: impl Fn(PlayerId) -> bool) -> bool {
        let absent = self
            .0
            .iter_mut()
            .flat_map(|(first, second)| [Some(first), second.as_mut()])
            .flatten()
            .find(|place| is_absent(**place));
        if let Some(place) = absent {
            *place = player;
        } else if let Some((_, second)) = self.0.iter_mut().find(|(_, second)| second.is_none()) {
            *second = Some(player);
        }
        self.has(player)
    }
}
