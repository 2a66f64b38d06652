//! The teacher's own change to a pairing: two children change places before they have played.

use kgomo_api::{
    Error, PairingId, PlayerId,
    classroom::{self, Format},
};

use super::{
    pairing::{Pasts, exchanged},
    stored::{Lineup, Table},
    tournament::Tournament,
};
use crate::versions::Stamp;

const CANNOT: Error = Error::Classroom(classroom::Error::CannotSwap);
pub const BEGUN: Error = Error::Classroom(classroom::Error::TableBegun);

impl Tournament {
    /// The two tables that a swap would change, if their results allow it.
    pub fn tables_to_swap(
        &self,
        round: u16,
        children: [PlayerId; 2],
    ) -> Result<[PairingId; 2], Error> {
        let rounds = self.rounds();
        if round != rounds.current || *self.ended {
            return Err(CANNOT);
        }
        let table_of = |child| {
            // In a knock-out, two who have byes may have played their next round already.
            let from_now = rounds.all[usize::from(round) - 1..].iter().flatten();
            let mut theirs = from_now.filter(|it| it.side_of(child).is_some());
            if theirs.any(|it| self.is_played(it.id)) {
                return Err(BEGUN);
            }
            let table = rounds.now().iter().find(|it| it.side_of(child).is_some());
            Ok(table.filter(|_| self.is_here(child)).ok_or(CANNOT)?.id)
        };
        let tables = [table_of(children[0])?, table_of(children[1])?];
        (tables[0] != tables[1]).then_some(tables).ok_or(CANNOT)
    }

    pub fn swap(&mut self, round: u16, children: [PlayerId; 2]) -> Result<(), Error> {
        let (stamp, tables) = (self.stamp, self.tables_to_swap(round, children)?);
        if self.format() == Format::Knockout {
            let mut draw = (*self.draw).clone();
            draw.swap(round, children).ok_or(CANNOT)?;
            let latest = self.swapped_draws.last().map_or(0, |it| it.0);
            self.swapped_draws
                .insert((latest.saturating_add(1), Stamp::of(&draw)));
            self.draw.set(stamp, draw);
            return Ok(());
        }
        let (at, pasts) = (usize::from(round) - 1, Pasts::of(&self.pairings(round - 1)));
        let mut lineup = Lineup::clone(&self.lineups[at]);
        lineup.step = lineup.step.saturating_add(1);
        for table in lineup
            .tables
            .iter_mut()
            .filter(|it| tables.contains(&it.id))
        {
            let seat = |child| exchanged(self.child(child), children);
            let (first, second) = (seat(table.first), table.second.map(seat));
            let have_met = second.is_some_and(|second| pasts.have_met(first, second));
            if have_met && self.format() == Format::RoundRobin {
                return Err(Error::Classroom(classroom::Error::HaveMet));
            }
            *table = Table {
                id: self.pairing_id(round, [Some(first), second]),
                number: table.number,
                first,
                second,
                step: lineup.step,
            };
        }
        self.lineups[at].set(stamp, lineup);
        Ok(())
    }
}
