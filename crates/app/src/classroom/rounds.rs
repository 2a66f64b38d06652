//! A tournament's rounds, worked out from what is stored.

use std::collections::BTreeSet;

use kgomo_api::{
    BySide, PairingId, PlayerId,
    classroom::{Format, MOST_SWISS_ROUNDS, Outcome, Pairing, Progress},
};

use super::{
    pairing::{Pasts, round_robin},
    tournament::Tournament,
};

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
}

pub fn is_open(pairing: &Pairing) -> bool {
    pairing.outcome == Outcome::Open
}

impl Tournament {
    pub fn rounds(&self) -> Rounds {
        let all = if self.format() == Format::Knockout {
            self.bracket()
        } else {
            self.seated()
        };
        let present = self.present();
        let (current, last, most) = match self.format() {
            Format::Knockout => {
                // A correction can reopen a round that had been left behind.
                let finished = all
                    .iter()
                    .take_while(|round| !round.iter().any(is_open))
                    .count();
                let last = all.len() as u16;
                (self.paired.min(finished as u16 + 1).min(last), last, last)
            }
            Format::RoundRobin => {
                let last =
                    self.paired + round_robin::rounds_left(&present, &Pasts::of(&all)) as u16;
                (self.paired, last, last)
            }
            Format::Swiss => {
                let most = if present.len() < 2 {
                    0
                } else {
                    MOST_SWISS_ROUNDS.into()
                };
                (
                    self.paired,
                    self.paired.max(most.min(self.head.plan.rounds.into())),
                    most,
                )
            }
        };
        let progress = if *self.ended {
            Progress::Ended
        } else if all[usize::from(current) - 1].iter().any(is_open) {
            Progress::Playing
        } else if current < last {
            Progress::RoundOver
        } else {
            Progress::Finished
        };
        Rounds {
            all,
            current,
            last,
            progress,
            can_go_on: current < most && !*self.ended,
        }
    }

    fn pairing(&self, id: PairingId, table: usize, players: BySide<Option<PlayerId>>) -> Pairing {
        let state = self
            .meetings
            .get(&id)
            .map(|meeting| meeting.state(&self.head.plan));
        let (games, outcome) = state.unwrap_or((Vec::new(), Outcome::Open));
        Pairing {
            id,
            table: table as u16,
            players,
            games,
            outcome,
        }
    }

    /// Two devices may have seated one round differently. Every table that has played stands, and
    /// of the others those whose players are still free.
    fn seated(&self) -> Vec<Vec<Pairing>> {
        let mut rounds = vec![Vec::new(); self.paired.into()];
        for (&id, seat) in &self.seats {
            let mut pairing = self.pairing(
                id,
                seat.table.into(),
                BySide([Some(seat.first), seat.second]),
            );
            if seat.second.is_none() {
                pairing.outcome = Outcome::Bye;
            }
            if !seat.withdrawn || !pairing.games.is_empty() {
                rounds[usize::from(seat.round) - 1].push(pairing);
            }
        }
        for round in &mut rounds {
            round
                .sort_by_key(|pairing| (pairing.games.is_empty(), pairing.outcome == Outcome::Bye));
            let mut busy = BTreeSet::new();
            round.retain(|pairing| {
                let players = pairing.players.0.into_iter().flatten();
                let stands = !pairing.games.is_empty()
                    || players.clone().all(|player| !busy.contains(&player));
                busy.extend(players.filter(|_| stands));
                stands
            });
            round.sort_by_key(|pairing| (pairing.outcome == Outcome::Bye, pairing.table));
        }
        rounds
    }

    fn bracket(&self) -> Vec<Vec<Pairing>> {
        let mut games = 0;
        let first = self.draw.tables().map(|players| {
            let id = self.pairing_id(1, players.0);
            if players.0.contains(&None) {
                return Pairing {
                    outcome: Outcome::Bye,
                    ..self.pairing(id, 0, players)
                };
            }
            games += 1;
            self.pairing(id, games, players)
        });
        let mut rounds: Vec<Vec<Pairing>> = vec![first.collect()];
        while let Some(before) = rounds.last().filter(|round| round.len() > 1) {
            let (pasts, round) = (Pasts::of(&rounds), rounds.len() as u16 + 1);
            let next = before
                .as_chunks()
                .0
                .iter()
                .zip(1..)
                .map(|([above, below], table)| {
                    let players = match [above.winner(), below.winner()] {
                        [Some(a), Some(b)] => pasts.seat(a, b).0.map(Some),
                        waiting => waiting,
                    };
                    self.pairing(self.pairing_id(round, players), table, BySide(players))
                });
            rounds.push(next.collect());
        }
        rounds
    }
}
