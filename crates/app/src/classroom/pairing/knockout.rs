//! Knock-out: the winners of neighbouring tables meet in the next round.

use kgomo_api::{BySide, PlayerId};
use serde::{Deserialize, Serialize};

use super::{Teams, exchanged};
use crate::lean::Arrange;

/// The first round's tables. One with a single player is a bye.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Draw(pub Vec<(PlayerId, Option<PlayerId>)>);

pub fn rounds(players: usize) -> usize {
    players.next_power_of_two().ilog2().max(1) as usize
}

impl Draw {
    /// All byes are in the first round, and are spread evenly over the bracket. So is each
    /// team, whose children then meet as late as they can.
    pub fn of(players: &[PlayerId], teams: &Teams) -> Draw {
        let is_with = |a, b| a == b || teams.are_mates(a, b);
        let mut by_team = players.to_vec();
        by_team.arrange_by(|&it| players.iter().position(|&other| is_with(it, other)));
        let players = &by_team;
        let bits = rounds(players.len()) as u32 - 1;
        let (firsts, seconds) = players.split_at((1 << bits).min(players.len()));
        let spread = |table: usize| {
            table
                .reverse_bits()
                .checked_shr(usize::BITS - bits)
                .unwrap_or(0)
        };
        let table = |(table, &first): (usize, &PlayerId)| {
            let (dealt, second) = (firsts[spread(table)], seconds.get(spread(table)).copied());
            match second {
                _ if teams.names.is_empty() => (first, second),
                // Or one team would have every first move.
                Some(second) if spread(table) % 2 == 1 => (second, Some(dealt)),
                _ => (dealt, second),
            }
        };
        let mut draw = Draw(firsts.iter().enumerate().map(table).collect());
        if !teams.names.is_empty() {
            draw.share_byes(teams);
        }
        draw
    }

    /// Dealing by team gives the byes to one or two teams. So where a game's winner meets a bye,
    /// each of the three seats takes its turn to have that bye.
    fn share_byes(&mut self, teams: &Teams) {
        for (nth, neighbours) in self.0.as_chunks_mut().0.iter_mut().enumerate() {
            if let [(first, Some(second)), (bye, None)] = neighbours {
                let (resting, opponent) = match nth % 3 {
                    0 => (first, second),
                    1 => (second, first),
                    _ => continue,
                };
                if !teams.are_mates(*bye, *opponent) {
                    std::mem::swap(resting, bye);
                }
            }
        }
    }

    /// Two children change places in a round, from 1. After the first, each takes along the part of
    /// the bracket that they came through.
    pub fn swap(&mut self, round: u16, children: [PlayerId; 2]) -> Option<()> {
        let table_of = |child| self.tables().position(|it| it.0.contains(&Some(child)));
        let [a, b] = [table_of(children[0])?, table_of(children[1])?];
        if round == 1 {
            for table in [a, b] {
                let (first, second) = &mut self.0[table];
                *first = exchanged(*first, children);
                *second = second.map(|it| exchanged(it, children));
            }
        } else {
            let size = 1 << (round - 2);
            (0..size).for_each(|at| self.0.swap(a / size * size + at, b / size * size + at));
        }
        Some(())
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
