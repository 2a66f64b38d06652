//! A tournament's rounds, worked out from what is stored.

use std::collections::{BTreeMap, BTreeSet};

use kgomo_api::{
    BySide, PairingId, PlayerId,
    classroom::{Format, MOST_SWISS_ROUNDS, Outcome, Pairing, Progress},
};

use super::{
    pairing::{Pasts, round_robin},
    stored::Table,
    tournament::Tournament,
};
use crate::lean::Gather;

/// Where a tournament stands.
pub struct Rounds {
    pub all: Vec<Vec<Pairing>>,
    /// The round being played, from 1.
    pub current: u16,
    pub last: u16,
    pub progress: Progress,
    pub can_go_on: bool,
}

impl Rounds {
    pub fn now(&self) -> &[Pairing] {
        &self.all[usize::from(self.current) - 1]
    }

    pub fn find(&self, id: PairingId) -> Option<&Pairing> {
        self.all.iter().flatten().find(|pairing| pairing.id == id)
    }

    /// Every pairing, with its round.
    pub fn by_id(&self) -> BTreeMap<PairingId, (u16, &Pairing)> {
        let rounds = self.all.iter().zip(1..);
        let pairings =
            rounds.flat_map(|(all, round)| all.iter().map(move |it| (it.id, (round, it))));
        pairings.gather()
    }

    /// The rounds before the current one that still have an open table.
    pub fn left_open(&self) -> Vec<u16> {
        let earlier = self.all.iter().zip(1..self.current);
        let open = earlier.filter(|(pairings, _)| pairings.iter().any(is_open));
        open.map(|(_, round)| round).collect()
    }

    /// The progress once the current round has no open table, unless it is ended early.
    pub fn progress_after_round(&self) -> Progress {
        if self.current < self.last {
            Progress::RoundOver
        } else if self.left_open().is_empty() {
            Progress::Finished
        } else {
            Progress::Playing
        }
    }
}

pub fn is_open(pairing: &Pairing) -> bool {
    pairing.outcome == Outcome::Open
}

impl Tournament {
    pub fn rounds(&self) -> Rounds {
        let paired = self.paired();
        let all = if self.format() == Format::Knockout {
            self.bracket()
        } else {
            self.pairings(paired)
        };
        // With nobody to pair, as when the class has gone home, the rounds that are left wait.
        let present = self.present();
        let is_waiting = present.len() < 2 && self.format() != Format::Knockout;
        let players = match is_waiting {
            true => self.remaining(),
            false => present,
        };
        let (current, last, most) = match self.format() {
            Format::Knockout => {
                // A correction can reopen a round that had been left behind.
                let finished = all
                    .iter()
                    .take_while(|round| !round.iter().any(is_open))
                    .count();
                let last = all.len() as u16;
                (paired.min(finished as u16 + 1).min(last), last, last)
            }
            Format::RoundRobin => {
                let last = paired + round_robin::rounds_left(&players, &Pasts::of(&all)) as u16;
                (paired, last, last)
            }
            Format::Swiss if players.len() < 2 => (paired, paired, paired),
            Format::Swiss => {
                let last = paired.max(self.head.plan.rounds.into());
                (paired, last, MOST_SWISS_ROUNDS.into())
            }
        };
        let mut rounds = Rounds {
            all,
            current,
            last,
            progress: Progress::Playing,
            can_go_on: current < most && !*self.ended && !is_waiting,
        };
        if *self.ended {
            rounds.progress = Progress::Ended;
        } else if !rounds.now().iter().any(is_open) {
            rounds.progress = rounds.progress_after_round();
        }
        rounds
    }

    pub(super) fn pairing(
        &self,
        id: PairingId,
        table: u16,
        players: BySide<Option<PlayerId>>,
    ) -> Pairing {
        let meeting = self.meetings.get(&id);
        let state = meeting.map(|meeting| meeting.state(&self.head.plan));
        let (games, outcome) = state.unwrap_or((Vec::new(), Outcome::Open));
        Pairing {
            id,
            table,
            players,
            games,
            outcome,
            rematch: false,
            disputed: meeting.is_some_and(|it| it.games.values().any(|game| game.is_disputed())),
        }
    }

    pub(super) fn pairing_at(&self, table: &Table) -> Pairing {
        let players = [Some(table.first), table.second].map(|id| id.map(|id| self.child(id)));
        let mut pairing = self.pairing(table.id, table.number, BySide(players));
        if table.is_bye() {
            pairing.outcome = Outcome::Bye;
        }
        pairing
    }

    /// The first `count` rounds of a Swiss or a round robin.
    pub(super) fn pairings(&self, count: u16) -> Vec<Vec<Pairing>> {
        let mut met = BTreeSet::new();
        let mut pairing = |table: &Table| {
            let mut pairing = self.pairing_at(table);
            let pair = pairing.pair().map(|BySide([a, b])| (a.min(b), a.max(b)));
            pairing.rematch = pair.is_some_and(|pair| !met.insert(pair));
            pairing
        };
        let lineups = self.lineups.iter().take(count.into());
        let round = |tables: &[Table]| tables.iter().map(&mut pairing).collect();
        lineups
            .map(|lineup| &lineup.tables[..])
            .map(round)
            .collect()
    }
}
