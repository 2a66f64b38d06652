//! What a teacher does in a tournament: results, the next round, and children coming and going.

use kgomo_api::{
    Error, PairingId, PlayerId, Side,
    classroom::{self, Format, MOST_ENTRANTS, Outcome, Progress},
    records::Verdict,
};

use super::{
    pairing::{Pasts, Seating, knockout::Draw, round_robin, swiss},
    rounds::{Rounds, is_open},
    timer::Timer,
    tournament::{Attendance, Seat, Tournament},
};
use crate::records::Revised;

impl Tournament {
    /// Enters a pairing's next game, or changes its last.
    pub fn enter(&mut self, id: PairingId, game: u8, verdict: Verdict) -> Result<(), Error> {
        let rounds = self.rounds();
        let pairing = rounds
            .find(id)
            .filter(|pairing| pairing.pair().is_some())
            .ok_or(Error::Stale)?;
        let is_next = usize::from(game) == pairing.games.len() && verdict != Verdict::Struck;
        let is_undecided = matches!(pairing.outcome, Outcome::Open | Outcome::Walkover(_));
        if !(is_next && is_undecided) && usize::from(game) + 1 != pairing.games.len() {
            return Err(Error::Stale);
        }
        let meeting = self.meetings.entry(id).or_default();
        meeting.enter(id, game, verdict);
        meeting.walkover.set(None);
        self.latest.set(Some(id));
        self.settle_walkovers();
        Ok(())
    }

    /// Only a knock-out must wait for every result. In the others a late one can be entered later.
    pub fn pair_round_after(&mut self, round: u16) -> Result<(), Error> {
        let rounds = self.rounds();
        if round != rounds.current || !rounds.can_go_on {
            return Err(Error::Stale);
        }
        if self.format() == Format::Knockout && rounds.progress == Progress::Playing {
            return Err(Error::Classroom(classroom::Error::ResultsMissing));
        }
        self.pair_next();
        Ok(())
    }

    pub(super) fn pair_next(&mut self) {
        let before = if self.paired == 0 {
            Vec::new()
        } else {
            self.rounds().all
        };
        let (pasts, present) = (Pasts::of(&before), self.present());
        self.paired += 1;
        self.timer.set(Timer::default());
        match self.format() {
            Format::Swiss => self.sit(swiss::seat(&present, &pasts), &[]),
            Format::RoundRobin => self.sit(round_robin::seat(&present, &pasts, before.len()), &[]),
            Format::Knockout => self.settle_walkovers(),
        }
    }

    /// Seats children in the latest round, at the lowest tables that are not `taken`.
    fn sit(&mut self, seating: Seating, taken: &[u16]) {
        let tables = (1..).filter(|table| !taken.contains(table));
        let pairs = seating
            .pairs
            .into_iter()
            .zip(tables)
            .map(|(pair, table)| (pair.0[0], Some(pair.0[1]), table));
        for (first, second, table) in
            pairs.chain(seating.byes.into_iter().map(|bye| (bye, None, 0)))
        {
            let seat = Seat {
                round: self.paired,
                table,
                first,
                second,
                withdrawn: false,
            };
            let id = self.pairing_id(self.paired, [Some(first), second]);
            self.seats.entry(id).or_insert(Revised::new(seat)).set(seat);
        }
    }

    pub fn arrive(&mut self, player: PlayerId) -> Result<(), Error> {
        if !self.entrants.contains_key(&player) && self.entrants.len() >= MOST_ENTRANTS {
            return Err(Error::Classroom(classroom::Error::TooManyPlayers));
        }
        let before = self.rounds();
        self.entrants
            .entry(player)
            .or_insert(Revised::new(Attendance::Here))
            .set(Attendance::Here);
        if self.format() == Format::Knockout && !self.draw.has(player) {
            self.admit(player, &before)?;
        }
        self.rearrange(&before);
        Ok(())
    }

    pub fn leave(&mut self, player: PlayerId) {
        let before = self.rounds();
        if let Some(attendance) = self.entrants.get_mut(&player) {
            attendance.set(Attendance::Away);
            self.rearrange(&before);
        }
    }

    /// Finds a place in a knock-out's first round. With none free and nothing played, it is drawn again.
    fn admit(&mut self, player: PlayerId, rounds: &Rounds) -> Result<(), Error> {
        let played = || {
            rounds
                .all
                .iter()
                .flatten()
                .filter(|pairing| !pairing.games.is_empty())
        };
        let full = Err(Error::Classroom(classroom::Error::DrawIsFull));
        if self.paired > 1
            || rounds.all[1..]
                .iter()
                .flatten()
                .any(|pairing| !pairing.games.is_empty())
        {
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
            draw = Draw::of(&self.present());
        }
        self.draw.set(draw);
        Ok(())
    }

    /// Changes the round being played as little as it can for those who have come or gone.
    ///
    /// Until half of its results are in, those without an opponent are paired with each other.
    /// After that a latecomer waits for the next round, and a child left alone has a bye.
    fn rearrange(&mut self, rounds: &Rounds) {
        if *self.ended {
            return;
        }
        if self.format() == Format::Knockout {
            return self.settle_walkovers();
        }
        let tables = || {
            rounds
                .now()
                .iter()
                .filter(|pairing| pairing.outcome != Outcome::Bye)
        };
        let in_time =
            tables().filter(|pairing| !is_open(pairing)).count() * 2 < tables().count().max(1);
        let (mut waiting, mut taken) = (
            if in_time { self.present() } else { Vec::new() },
            Vec::new(),
        );
        for pairing in rounds.now() {
            let players = pairing.players.0.into_iter().flatten();
            let is_undone = match pairing.outcome {
                Outcome::Bye => in_time,
                _ => {
                    pairing.games.is_empty() && !players.clone().all(|player| self.is_here(player))
                }
            };
            waiting.retain(|&player| pairing.side_of(player).is_none());
            if is_undone {
                waiting.extend(players.filter(|&player| self.is_here(player)));
                self.seats.entry(pairing.id).and_modify(|seat| {
                    seat.set(Seat {
                        withdrawn: true,
                        ..**seat
                    })
                });
            } else {
                taken.push(pairing.table);
            }
        }
        let pasts = Pasts::of(&rounds.all[..rounds.all.len() - 1]);
        let seating = match self.format() {
            _ if !in_time => Seating {
                pairs: Vec::new(),
                byes: waiting,
            },
            Format::Swiss => swiss::seat(&waiting, &pasts),
            _ => round_robin::catch_up(&waiting, &pasts),
        };
        self.sit(seating, &taken);
    }

    /// In a knock-out's current round, whoever is here goes through against whoever is not.
    pub(super) fn settle_walkovers(&mut self) {
        if self.format() != Format::Knockout || *self.ended {
            return;
        }
        for pairing in self.rounds().now() {
            let Some(pair) = pairing.pair() else { continue };
            let walkover = match (pair.0.map(|player| self.is_here(player)), pairing.outcome) {
                (_, Outcome::Won(_)) | ([false, false], Outcome::Walkover(_)) => continue,
                ([true, true], Outcome::Open) => continue,
                ([true, true], _) => None,
                ([false, true], _) => Some(Side::Second),
                ([_, false], _) => Some(Side::First),
            };
            self.meetings
                .entry(pairing.id)
                .or_default()
                .walkover
                .set(walkover);
        }
    }
}
