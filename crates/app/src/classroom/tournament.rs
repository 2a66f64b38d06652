//! A tournament that has been opened: its record, put in order, and who its entrants now are.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::{Deref, DerefMut},
};

use kgomo_api::{
    GameId, PairingId, PlayerId,
    classroom::{Format, Pairing},
};

use super::{
    meeting::Meeting,
    pairing::{Teams, knockout::Draw},
    stored::{Attendance, Head, Record},
};
use crate::{
    lean::{Arrange, Gather},
    players::Players,
    versions::{Stamp, Versioned, hash},
};

#[derive(Clone)]
pub struct Tournament {
    pub record: Record,
    /// Marks the changes that are made while it is open.
    pub stamp: Stamp,
    /// Entrants who turned out to be the same child as another, and that other.
    duplicates: BTreeMap<PlayerId, PlayerId>,
    /// Entrants who have been deleted. One who is merely unknown is not among them.
    gone: BTreeSet<PlayerId>,
    /// The entrants' teams if team-mates are kept apart, and otherwise none.
    pub apart: Teams,
}

impl Deref for Tournament {
    type Target = Record;

    fn deref(&self) -> &Record {
        &self.record
    }
}

impl DerefMut for Tournament {
    fn deref_mut(&mut self) -> &mut Record {
        &mut self.record
    }
}

impl Tournament {
    /// A tournament with its first round paired.
    pub fn new(head: Head, players: &[PlayerId], known: &Players, stamp: Stamp) -> Tournament {
        let here = |&player| (player, Versioned::new(Attendance::Here));
        let record = Record {
            head: Versioned::new(head),
            entrants: players.iter().map(here).gather(),
            lineups: Vec::new(),
            draw: Default::default(),
            swapped_draws: BTreeSet::new(),
            meetings: BTreeMap::new(),
            timer: Default::default(),
            ended: Default::default(),
            then: BTreeMap::new(),
        };
        let mut tournament = Tournament::untidied(record, known, stamp);
        if tournament.format() == Format::Knockout {
            let draw = Draw::of(&tournament.present(), &tournament.apart);
            tournament.draw = Versioned::new(draw);
        }
        tournament.pair_next();
        tournament
    }

    /// Catches up with merges, and with players who have been deleted or made one. Every device
    /// does this alike, and nothing is saved unless a change follows.
    pub fn open(record: Record, players: &Players, stamp: Stamp) -> Tournament {
        let mut tournament = Tournament::untidied(record, players, stamp);
        let mut entrants: Vec<_> = tournament.children().collect();
        entrants.arrange_by(|&id| (!tournament.draw.has(id), players.resolve(id) != Some(id)));
        let mut first_of = BTreeMap::new();
        for id in entrants {
            let first = players
                .resolve(id)
                .map(|it| *first_of.entry(it).or_insert(id));
            match first.filter(|&first| first != id) {
                // A bracket cannot join two places, so the second is left empty.
                Some(_) if tournament.format() == Format::Knockout && tournament.draw.has(id) => {
                    tournament.gone.insert(id);
                }
                Some(first) => _ = tournament.duplicates.insert(id, first),
                None if players.is_deleted(id) => _ = tournament.gone.insert(id),
                None => {}
            }
        }
        tournament.tidy();
        tournament
    }

    fn untidied(record: Record, players: &Players, stamp: Stamp) -> Tournament {
        let kept_apart = record.entrants.keys().filter(|_| record.head.apart);
        Tournament {
            apart: Teams::of(players, kept_apart.copied()),
            record,
            stamp,
            duplicates: BTreeMap::new(),
            gone: BTreeSet::new(),
        }
    }

    /// A copy whose rounds are empty, but for the latest. It must never be tidied or saved.
    pub fn latest_round_only(&self) -> Tournament {
        let earlier = usize::from(self.paired()) - 1;
        let mut lineups = vec![Versioned::default(); earlier];
        lineups.push(self.lineups[earlier].clone());
        let tables = self.lineups[earlier].tables.iter();
        let meetings = tables.filter_map(|it| Some((it.id, self.meetings.get(&it.id)?.clone())));
        let record = Record {
            head: self.head.clone(),
            entrants: self.entrants.clone(),
            lineups,
            draw: Versioned::default(),
            swapped_draws: BTreeSet::new(),
            meetings: meetings.gather(),
            timer: self.timer.clone(),
            ended: self.ended.clone(),
            then: BTreeMap::new(),
        };
        Tournament {
            record,
            stamp: self.stamp,
            duplicates: self.duplicates.clone(),
            gone: self.gone.clone(),
            apart: Teams::default(),
        }
    }

    /// Gives each round one pairing, in which everyone who is here has a place.
    pub fn tidy(&mut self) {
        match self.format() {
            Format::Knockout => self.tidy_bracket(),
            Format::Swiss | Format::RoundRobin => self.tidy_lineups(),
        }
    }

    pub fn format(&self) -> Format {
        self.head.plan.format
    }

    /// The latest round to have been paired, from 1.
    pub fn paired(&self) -> u16 {
        let latest = self.lineups.iter().rposition(|lineup| !lineup.taken_back);
        latest.map_or(self.lineups.len().min(1), |at| at + 1) as u16
    }

    /// The id that an entrant goes by in the tables and the standings.
    pub fn child(&self, entrant: PlayerId) -> PlayerId {
        self.duplicates.get(&entrant).copied().unwrap_or(entrant)
    }

    /// Each child's own id, and those of their duplicates.
    pub fn ids_of(&self, child: PlayerId) -> impl Iterator<Item = PlayerId> {
        let duplicates = self.duplicates.iter().filter(move |it| *it.1 == child);
        [child].into_iter().chain(duplicates.map(|(&id, _)| id))
    }

    /// Everyone in the tournament, here or away.
    pub fn children(&self) -> impl Iterator<Item = PlayerId> {
        let listed = self.entrants.iter();
        let listed = listed.filter(|it| **it.1 != Attendance::Unlisted);
        listed.map(|(&id, _)| id).filter(|&id| self.child(id) == id)
    }

    /// The same, less those who have been deleted.
    pub fn remaining(&self) -> Vec<PlayerId> {
        Vec::from_iter(self.children().filter(|id| !self.gone.contains(id)))
    }

    pub fn is_here(&self, entrant: PlayerId) -> bool {
        let is_marked_here = |id| {
            self.entrants
                .get(&id)
                .is_some_and(|it| **it == Attendance::Here)
        };
        !self.gone.contains(&entrant) && self.ids_of(self.child(entrant)).any(is_marked_here)
    }

    /// Those who are here, in an order that is drawn by lot for this tournament.
    pub fn present(&self) -> Vec<PlayerId> {
        let mut present: Vec<_> = self.children().filter(|&id| self.is_here(id)).collect();
        present.arrange_by(|player| hash(&format!("{player}/{}", self.head.id)));
        present
    }

    /// The same on every device.
    pub fn pairing_id(&self, round: u16, players: [Option<PlayerId>; 2]) -> PairingId {
        let [first, second] = players.map(|player| player.map(String::from).unwrap_or_default());
        hash(&format!("{}/{round}/{first}/{second}", self.head.id)).into()
    }

    /// Each time that a pairing's next game has been begun on a device.
    pub fn begun(&self, pairing: &Pairing) -> Vec<GameId> {
        let meeting = self.meetings.get(&pairing.id);
        let game = meeting.and_then(|it| it.games.get(&(pairing.games.len() as u8)));
        game.iter().flat_map(|game| &game.begun).copied().collect()
    }

    /// The pairing that a result belongs to, and the number of its game.
    pub fn game_with(&self, result: GameId) -> Option<(PairingId, u8)> {
        self.meetings.iter().find_map(|(&pairing, meeting)| {
            let mut games = meeting.games.iter();
            let (&number, _) = games.find(|(_, game)| game.records.contains_key(&result))?;
            Some((pairing, number))
        })
    }

    pub fn is_played(&self, pairing: PairingId) -> bool {
        self.meetings.get(&pairing).is_some_and(Meeting::is_played)
    }
}
