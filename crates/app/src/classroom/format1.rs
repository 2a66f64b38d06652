//! Reads a tournament of format 1, which kept each table alone and no round whole.

use std::collections::BTreeMap;

use kgomo_api::{PairingId, PlayerId};
use serde::Deserialize;

use super::{
    meeting::Meeting,
    pairing::knockout::Draw,
    stored::{Attendance, Head, Lineup, MOST_AFTER_MERGING, Place, Record, Stored, Table},
    timer::Timer,
};
use crate::{
    lean::Gather,
    versions::{Stamp, Versioned},
};

#[derive(Deserialize)]
struct Tournament {
    head: Versioned<Head>,
    entrants: BTreeMap<PlayerId, Versioned<Attendance>>,
    paired: u16,
    seats: BTreeMap<PairingId, (u32, Seat)>,
    draw: Versioned<Draw>,
    meetings: BTreeMap<PairingId, Meeting>,
    timer: Versioned<Timer>,
    ended: Versioned<bool>,
}

#[derive(Deserialize)]
struct Seat {
    round: u16,
    table: u16,
    first: PlayerId,
    second: Option<PlayerId>,
    #[serde(default)]
    withdrawn: bool,
}

pub fn read(json: &str) -> Option<Stored> {
    Some(
        match serde_json::from_str::<Option<Tournament>>(json).ok()? {
            Some(tournament) => Stored {
                record: Some(tournament.into_record()?),
                ..Stored::default()
            },
            None => Stored {
                deleted: Versioned::counted(1, true),
                ..Stored::default()
            },
        },
    )
}

impl Tournament {
    fn into_record(mut self) -> Option<Record> {
        let paired = usize::from(self.paired).min(MOST_AFTER_MERGING + 1);
        // A round's count grows with each table that is added or changed, so the later copy wins.
        let mut rounds = vec![(0_u32, Lineup::default()); paired];
        for (&id, (changes, seat)) in &self.seats {
            let (count, lineup) = rounds.get_mut(usize::from(seat.round).checked_sub(1)?)?;
            *count = count.saturating_add(*changes).saturating_add(1);
            let table = Table {
                id,
                number: seat.table,
                first: seat.first,
                second: seat.second,
                step: 0,
            };
            lineup.tables.extend((!seat.withdrawn).then_some(table));
            if let Some(meeting) = self.meetings.get_mut(&id) {
                meeting.place = Some(Versioned::new(Place {
                    round: seat.round,
                    key: Stamp::default(),
                    table,
                }));
            }
        }
        if let Some((_, latest)) = rounds.last_mut().filter(|_| self.draw.0.is_empty()) {
            let has_table = |id: PlayerId| {
                let mut tables = latest.tables.iter();
                tables.any(|table| table.first == id || table.second == Some(id))
            };
            let here = self.entrants.iter().filter(|it| **it.1 == Attendance::Here);
            let waiting = here.map(|(&id, _)| id).filter(|&id| !has_table(id));
            latest.waiting = waiting.gather();
        }
        let lineups = rounds.into_iter();
        Some(Record {
            then: Default::default(),
            head: self.head,
            entrants: self.entrants,
            lineups: lineups
                .map(|(count, it)| Versioned::counted(count, it))
                .collect(),
            draw: self.draw,
            swapped_draws: Default::default(),
            meetings: self.meetings,
            timer: self.timer,
            ended: self.ended,
        })
    }
}
