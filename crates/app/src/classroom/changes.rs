//! What a teacher does in a tournament: results, rounds, and children coming and going.

use kgomo_api::{
    Error, GameId, PairingId, PlayerId,
    classroom::{self, Format, MOST_ENTRANTS, Outcome, Progress},
    records::Verdict,
};

use super::{
    meeting::Meeting,
    pairing::{Pasts, Seating, round_robin, swiss},
    stored::{Attendance, Lineup, Place, Table},
    timer::Timer,
    tournament::Tournament,
};
use crate::versions::{Stamp, Versioned};

impl Tournament {
    /// Enters a pairing's next game, corrects any of its games, or takes back its last.
    pub fn enter(&mut self, id: PairingId, game: u8, verdict: Verdict) -> Result<(), Error> {
        let rounds = self.rounds();
        let pairing = rounds.find(id).filter(|pairing| pairing.pair().is_some());
        let pairing = pairing.ok_or(Error::Stale)?;
        let (at, played) = (usize::from(game), pairing.games.len());
        let is_undecided = matches!(pairing.outcome, Outcome::Open | Outcome::Walkover(_));
        let fits = match verdict {
            Verdict::Struck => at + 1 == played,
            _ => at < played || (at == played && is_undecided),
        };
        if !fits {
            return Err(Error::Stale);
        }
        if pairing.games.get(at) != Some(&verdict) || pairing.disputed {
            let stamp = self.stamp;
            let meeting = self.fix_table(id);
            meeting.enter(stamp, id, game, verdict);
            meeting.walkover.set(stamp, None);
        }
        Ok(())
    }

    /// Notes that a pairing's game has been begun on this device.
    pub fn begin(&mut self, id: PairingId, number: u8, game: GameId) {
        let games = &mut self.fix_table(id).games;
        games.entry(number).or_default().begun.insert(game);
    }

    /// Takes the result of a game on this device, by the game's own sides. If its table was
    /// withdrawn and one of its children has played at another since, it is a friendly game.
    pub fn finish(&mut self, id: PairingId, game: GameId, verdict: Verdict) {
        let (stamp, plan, strays) = (self.stamp, self.head.plan.clone(), self.strays());
        self.fix_table(id).finish(stamp, &plan, game, verdict);
        if self.place_of(id).is_some() {
            return;
        }
        let mut counted = self.clone();
        counted.tidy();
        let is_displaced = |stray: &PairingId| *stray != id && !strays.contains(stray);
        if counted.strays().iter().any(is_displaced) {
            self.set_aside(id);
        }
    }

    /// Makes a new version of the table's round, so that a re-pairing elsewhere cannot simply
    /// replace it, and notes where the table was.
    pub(super) fn fix_table(&mut self, id: PairingId) -> &mut Meeting {
        let (stamp, place) = (self.stamp, self.place_of(id));
        if let Some(Place { round, .. }) = place {
            if round <= self.paired() {
                let lineup = &mut self.lineups[usize::from(round) - 1];
                lineup.insist(stamp, Lineup::clone(lineup));
            }
            if self.format() == Format::Knockout {
                let draw = (*self.draw).clone();
                self.draw.insist(stamp, draw);
            }
        }
        let meeting = self.meetings.entry(id).or_default();
        if let Some(place) = place {
            meeting.aside.set(stamp, false);
            let known = meeting.place.get_or_insert(Versioned::new(place));
            known.set(stamp, place);
        }
        meeting
    }

    fn place_of(&self, id: PairingId) -> Option<Place> {
        if self.format() == Format::Knockout {
            return self
                .bracket()
                .iter()
                .zip(1..)
                .find_map(|(pairings, round)| {
                    let pairing = pairings.iter().find(|pairing| pairing.id == id)?;
                    let [first, second] = pairing.pair()?.0;
                    let table = Table {
                        id,
                        number: pairing.table,
                        first,
                        second: Some(second),
                        step: 0,
                    };
                    let key = Stamp::default();
                    Some(Place { round, key, table })
                });
        }
        let mut lineups = self.lineups.iter().zip(1..=self.paired());
        lineups.find_map(|(lineup, round)| {
            let (key, table) = (lineup.key, *lineup.tables.iter().find(|it| it.id == id)?);
            Some(Place { round, key, table })
        })
    }

    /// Only a knock-out must wait for every result. In the others a late one can be entered later.
    pub fn pair_round_after(&mut self, round: u16) -> Result<(), Error> {
        let rounds = self.rounds();
        if rounds.progress == Progress::RoundOver && !rounds.can_go_on {
            return Err(Error::Classroom(classroom::Error::TooFewPlayers));
        }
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
        let (paired, present) = (self.paired(), self.present());
        let pasts = Pasts::of(&self.pairings(paired));
        let seating = match self.format() {
            Format::Swiss => swiss::seat(&present, &pasts, &self.apart),
            Format::RoundRobin => round_robin::seat(&present, &pasts, paired.into()),
            Format::Knockout => Seating::default(),
        };
        let mut lineup = Lineup::default();
        self.sit(paired + 1, &mut lineup, seating);
        lineup.key = Stamp::of(&lineup.tables);
        match self.record.lineups.get_mut(usize::from(paired)) {
            Some(taken_back) => taken_back.set(self.stamp, lineup),
            None => self
                .record
                .lineups
                .push(Versioned::entered(self.stamp, lineup)),
        }
        self.set_timer(Timer::default());
    }

    /// Whether the round being played could be taken back, as far as its results go.
    pub fn is_round_blank(&self) -> bool {
        let rounds = self.rounds();
        rounds.current > 1
            && rounds.current == self.paired()
            && !*self.ended
            && !rounds.now().iter().any(|it| self.is_played(it.id))
    }

    pub fn take_back_round(&mut self, round: u16) {
        let lineup = &mut self.record.lineups[usize::from(round) - 1];
        let taken_back = Lineup {
            taken_back: true,
            ..Lineup::clone(lineup)
        };
        lineup.set(self.stamp, taken_back);
        // Those who came during that round were too late for the one before.
        if self.format() != Format::Knockout {
            for child in self.present() {
                self.wait_if_late(child);
            }
        }
    }

    pub fn set_timer(&mut self, timer: Timer) {
        self.record.timer.set(self.stamp, timer);
    }

    pub fn set_ended(&mut self, ended: bool) {
        self.record.ended.set(self.stamp, ended);
    }

    pub fn arrive(&mut self, player: PlayerId) -> Result<(), Error> {
        let (stamp, player) = (self.stamp, self.child(player));
        let is_new = self.children().all(|child| child != player);
        if is_new && self.children().count() >= MOST_ENTRANTS {
            return Err(Error::Classroom(classroom::Error::TooManyPlayers));
        }
        let arrival = Versioned::entered(stamp, Attendance::Here);
        let attendance = self.entrants.entry(player).or_insert(arrival);
        attendance.set(stamp, Attendance::Here);
        if self.format() == Format::Knockout {
            return self.admit(player);
        }
        self.wait_if_late(player);
        Ok(())
    }

    fn wait_if_late(&mut self, player: PlayerId) {
        let (stamp, at) = (self.stamp, usize::from(self.paired()) - 1);
        let mut lineup = Lineup::clone(&self.lineups[at]);
        if self.is_in_time(&lineup) {
            lineup.waiting.remove(&player);
        } else if !self.seated_in(&lineup).contains(&player) && lineup.waiting.insert(player) {
            lineup.step = lineup.step.saturating_add(1);
        }
        self.lineups[at].set(stamp, lineup);
    }

    pub fn leave(&mut self, player: PlayerId) {
        for id in self.ids_of(self.child(player)).collect::<Vec<_>>() {
            let attendance = self.record.entrants.get_mut(&id);
            if let Some(attendance) = attendance.filter(|it| ***it == Attendance::Here) {
                attendance.set(self.stamp, Attendance::Away);
            }
        }
    }
}
