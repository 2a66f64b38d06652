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

use crate::records::{self, Merge, Revised};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Meeting {
    /// By their number, from 0.
    pub games: BTreeMap<u8, Game>,
    /// Who went through in a knock-out because the other was away.
    pub walkover: Revised<Option<Side>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Game {
    /// Its entries in the records, by the sides of this game. There is more than one if it was
    /// both played on a device and entered by hand, and then all but one are struck out.
    pub records: BTreeMap<GameId, Revised<Verdict>>,
    /// Each time that it was begun on a device.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub begun: BTreeSet<GameId>,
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

    /// Enters, corrects or strikes out a game, by the pairing's sides.
    pub fn enter(&mut self, pairing: PairingId, number: u8, verdict: Verdict) {
        let game = self.games.entry(number).or_default();
        let by_hand = || records::hash(&format!("{pairing}/{number}")).into();
        let id = game
            .standing()
            .or(game.records.keys().next().copied())
            .unwrap_or_else(by_hand);
        let verdict = across(number, verdict);
        game.records
            .entry(id)
            .or_insert(Revised::new(verdict))
            .set(verdict);
    }
}

impl Game {
    fn standing(&self) -> Option<GameId> {
        self.records
            .iter()
            .find(|(_, verdict)| ***verdict != Verdict::Struck)
            .map(|(&id, _)| id)
    }

    fn verdict(&self) -> Option<Verdict> {
        self.standing().map(|id| *self.records[&id])
    }

    /// Notes the end of a game on this device. A result that the teacher has entered stands.
    pub fn finish(&mut self, id: GameId, verdict: Verdict) {
        let mut record = Revised::new(verdict);
        if self.verdict().is_some() {
            record.set(Verdict::Struck);
        }
        self.records.entry(id).or_insert(record);
    }

    /// Whether a merge has left it with two results.
    pub fn counts_twice(&self) -> bool {
        self.records
            .values()
            .filter(|verdict| ***verdict != Verdict::Struck)
            .count()
            > 1
    }

    pub fn count_once(&mut self) {
        let standing = self.standing();
        for (_, verdict) in self
            .records
            .iter_mut()
            .filter(|(id, _)| Some(**id) != standing)
        {
            verdict.set(Verdict::Struck);
        }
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
    }
}

impl Merge for Game {
    fn absorb(&mut self, other: Self) {
        self.records.absorb(other.records);
        self.begun.absorb(other.begun);
    }
}
