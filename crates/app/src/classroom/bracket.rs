//! A knock-out's rounds, which follow from its draw and its results.

use kgomo_api::{
    BySide, Error, PlayerId, Side,
    classroom::{self, Outcome, Pairing},
};

use super::{
    pairing::{Pasts, knockout::Draw},
    tournament::Tournament,
};
use crate::versions::Stamp;

impl Tournament {
    pub(super) fn bracket(&self) -> Vec<Vec<Pairing>> {
        self.bracket_of(&self.draw)
    }

    fn bracket_of(&self, draw: &Draw) -> Vec<Vec<Pairing>> {
        let mut games = 0;
        let first = draw.tables().map(|players| {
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
            let neighbours = before.as_chunks().0.iter().zip(1..);
            let next = neighbours.map(|([above, below], table)| {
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

    /// Of the draws that devices have made, the one with the most results stands, and then the one
    /// from the latest swap.
    pub(super) fn tidy_bracket(&mut self) {
        let results = |draw: &&Draw| {
            let played =
                |round: &Vec<Pairing>| round.iter().filter(|it| self.is_played(it.id)).count();
            let by_round = Vec::from_iter(self.bracket_of(draw).iter().map(played));
            let stamp = Stamp::of(draw);
            let swap = self.swapped_draws.iter().rfind(|it| it.1 == stamp);
            (by_round[0], by_round.iter().sum::<usize>(), swap)
        };
        let draw = self.draw.values().max_by_key(results).cloned();
        self.record
            .draw
            .set(self.stamp, draw.expect("a draw has a version"));
        if *self.ended {
            return;
        }
        for child in self.present() {
            // With no place left, they stay in the standings with no games.
            let _ = self.admit(child);
        }
        let mut settled = 0;
        while settled != self.rounds().current {
            settled = self.rounds().current;
            self.settle_walkovers();
        }
    }

    /// Finds a place in the first round. With none free and nothing played, it is drawn again.
    pub(super) fn admit(&mut self, player: PlayerId) -> Result<(), Error> {
        if self.draw.has(player) {
            return Ok(());
        }
        let rounds = self.bracket();
        let is_played = |pairing: &&Pairing| !pairing.games.is_empty();
        let played = || rounds.iter().flatten().filter(is_played);
        let full = Err(Error::Classroom(classroom::Error::DrawIsFull));
        if self.paired() > 1 || rounds[1..].iter().flatten().any(|it| is_played(&it)) {
            return full;
        }
        let is_absent = |other| {
            !self.is_here(other) && played().all(|pairing| pairing.side_of(other).is_none())
        };
        let mut draw = (*self.draw).clone();
        if !draw.admit(player, is_absent) {
            if played().next().is_some() {
                return full;
            }
            draw = Draw::of(&self.present(), &self.apart);
        }
        self.record.draw.set(self.stamp, draw);
        Ok(())
    }

    /// In the current round, whoever is here goes through against whoever is not.
    fn settle_walkovers(&mut self) {
        for pairing in self.rounds().now() {
            let Some(pair) = pairing.pair() else { continue };
            let walkover = match (pair.0.map(|player| self.is_here(player)), pairing.outcome) {
                (_, Outcome::Won(_)) | ([false, false], Outcome::Walkover(_)) => continue,
                ([true, true], Outcome::Open) => continue,
                ([true, true], _) => None,
                ([false, true], _) => Some(Side::Second),
                ([_, false], _) => Some(Side::First),
            };
            let meeting = self.record.meetings.entry(pairing.id).or_default();
            meeting.walkover.set(self.stamp, walkover);
        }
    }
}
