//! The games of one pairing, and who won it.

use std::{
    cmp::Ordering,
    collections::{BTreeMap, BTreeSet},
};

use kgomo_api::{
    BySide, GameId, PairingId, PlayerId, Side,
    classroom::{Format, Outcome, Pairing, Plan},
    records::Verdict,
};
use serde::{Deserialize, Serialize};

use super::stored::Place;
use crate::{
    lean::Arrange,
    versions::{Fact, Merge, Stamp, Versioned, hash},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Meeting {
    /// By their number, from 0.
    pub games: BTreeMap<u8, Game>,
    /// Who went through in a knock-out because the other was away.
    #[serde(default, skip_serializing_if = "Versioned::is_unset")]
    pub walkover: Versioned<Option<Side>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<Versioned<Place>>,
    /// While its table is out of the round's pairing, its games are friendly ones.
    #[serde(default, skip_serializing_if = "Versioned::is_unset")]
    pub aside: Versioned<bool>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Game {
    /// By the id of each result, and by the sides of this game. There are several if it was played
    /// on more than one device, or also entered by hand. The leaderboard lists only one.
    pub records: BTreeMap<GameId, Versioned<Said>>,
    /// Each time that it was begun on a device.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub begun: BTreeSet<GameId>,
}

/// A table's verdict. One that was taken back says nothing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Said(pub Verdict);

const TAKEN_BACK: Said = Said(Verdict::Struck);

impl Fact for Said {
    fn is_blank(&self) -> bool {
        *self == TAKEN_BACK
    }
}

impl Meeting {
    /// The games so far by the pairing's sides, and what they come to.
    pub fn state(&self, plan: &Plan) -> (Vec<Verdict>, Outcome) {
        let mut games = Vec::new();
        while outcome(&games, plan) == Outcome::Open {
            let number = games.len() as u8;
            let Some(verdict) = self.games.get(&number).and_then(Game::verdict) else {
                return (
                    games,
                    self.walkover.map_or(Outcome::Open, Outcome::Walkover),
                );
            };
            games.push(across(number, verdict));
        }
        let outcome = outcome(&games, plan);
        (games, outcome)
    }

    pub fn is_sound(&self) -> bool {
        let mut places = self.place.iter().flat_map(Versioned::values);
        places.all(|place| place.round > 0)
    }

    pub fn is_played(&self) -> bool {
        self.games.values().any(|game| game.verdict().is_some())
    }

    pub fn is_begun(&self) -> bool {
        self.games.values().any(|game| !game.begun.is_empty())
    }

    pub fn wants_its_table(&self) -> bool {
        self.is_played() && !*self.aside
    }

    /// Enters, corrects or takes back a game, by the pairing's sides.
    pub fn enter(&mut self, stamp: Stamp, pairing: PairingId, number: u8, verdict: Verdict) {
        let (game, said) = (
            self.games.entry(number).or_default(),
            Said(across(number, verdict)),
        );
        let Some(listed) = game.listed() else {
            let by_hand = hash(&format!("{pairing}/{number}")).into();
            game.records
                .insert(by_hand, Versioned::entered(stamp, said));
            return;
        };
        for (&id, record) in &mut game.records {
            if id == listed || !record.is_blank() {
                record.set(stamp, said);
            }
        }
    }

    /// Notes the end of a game on this device, by that game's sides.
    pub fn finish(&mut self, stamp: Stamp, plan: &Plan, id: GameId, verdict: Verdict) {
        let begun = self.games.iter().find(|(_, game)| game.begun.contains(&id));
        // In format 1, a kill could come between starting a game and noting that it had begun.
        let number = begun.map_or(self.state(plan).0.len() as u8, |(&number, _)| number);
        let game = self.games.entry(number).or_default();
        game.begun.insert(id);
        let record = Versioned::entered(stamp, Said(verdict));
        game.records.absorb([(id, record)].into());
    }

    /// Puts back what has changed since `before`. Results that are new are taken back.
    pub fn revert_to(&mut self, stamp: Stamp, before: &Meeting) {
        for (number, game) in &mut self.games {
            for (id, record) in &mut game.records {
                let was = before.games.get(number).and_then(|it| it.records.get(id));
                let was = was.map_or(TAKEN_BACK, |it| **it);
                if **record != was {
                    record.set(stamp, was);
                }
            }
        }
        if *self.walkover != *before.walkover {
            self.walkover.set(stamp, *before.walkover);
        }
    }
}

impl Game {
    /// The distinct verdicts, the one in use first. One entered by hand comes before one from a
    /// game on a device.
    pub fn choices(&self) -> Vec<Verdict> {
        let mut records: Vec<_> = self.records.iter().collect();
        records.arrange_by(|(id, _)| self.begun.contains(id));
        let mut choices = Vec::new();
        for Said(verdict) in records.into_iter().flat_map(|(_, record)| record.choices()) {
            if !choices.contains(verdict) {
                choices.push(*verdict);
            }
        }
        choices
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.choices().first().copied()
    }

    pub fn is_disputed(&self) -> bool {
        self.choices().len() > 1
    }

    /// The result that the leaderboard lists: one that gives the verdict, and has moves if it can.
    pub fn listed(&self) -> Option<GameId> {
        let said = self.verdict().map_or(TAKEN_BACK, Said);
        let records = self.records.iter();
        let fitting = records.filter(|(_, record)| record.values().any(|it| *it == said));
        let ids = fitting.map(|(&id, _)| id);
        ids.min_by_key(|id| !self.begun.contains(id))
    }
}

/// A level knock-out pairing plays one more game. If that is drawn too, whoever moved second in it
/// goes through.
fn outcome(games: &[Verdict], plan: &Plan) -> Outcome {
    let planned = if plan.two_games { 2 } else { 1 };
    let wins = |side| {
        games
            .iter()
            .filter(|&&verdict| verdict == Verdict::Won(side))
            .count()
    };
    match wins(Side::First).cmp(&wins(Side::Second)) {
        _ if games.len() < planned => Outcome::Open,
        Ordering::Greater => Outcome::Won(Side::First),
        Ordering::Less => Outcome::Won(Side::Second),
        Ordering::Equal if plan.format != Format::Knockout => Outcome::Drawn,
        Ordering::Equal if games.len() == planned => Outcome::Open,
        Ordering::Equal => Outcome::Won(!Pairing::starter(planned)),
    }
}

/// From a pairing's sides to a game's, or back.
pub fn across(game: u8, verdict: Verdict) -> Verdict {
    match verdict {
        Verdict::Won(side) if Pairing::starter(game.into()) == Side::Second => Verdict::Won(!side),
        same => same,
    }
}

/// A pairing's players by the sides of one of its games.
pub fn seated(game: u8, pair: BySide<PlayerId>) -> BySide<PlayerId> {
    let starter = Pairing::starter(game.into());
    BySide([pair[starter], pair[!starter]])
}

impl Merge for Meeting {
    fn absorb(&mut self, other: Self) {
        self.games.absorb(other.games);
        self.walkover.absorb(other.walkover);
        self.place.absorb(other.place);
        self.aside.absorb(other.aside);
    }
}

impl Merge for Game {
    fn absorb(&mut self, other: Self) {
        self.records.absorb(other.records);
        self.begun.absorb(other.begun);
    }
}
