//! A tournament as it is stored. Each thing that is changed alone merges alone, so results that
//! were entered on two devices come together.

use std::collections::{BTreeMap, BTreeSet};

use kgomo_api::{
    BySide, PairingId, PlayerId, Timestamp, TournamentId,
    classroom::{Format, LONGEST_ROUND_MINUTES, MOST_ENTRANTS, MOST_SWISS_ROUNDS, Plan},
};
use serde::{Deserialize, Serialize};

use super::{format1, last_year::Then, meeting::Meeting, pairing::knockout::Draw, timer::Timer};
use crate::{
    board, name,
    store::Document,
    versions::{Fact, Merge, Stamp, Versioned},
};

pub const PREFIX: &str = "classroom-tournament-";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stored {
    /// A deleted tournament is only hidden, so that another device can keep it.
    pub deleted: Versioned<bool>,
    /// Format 1 kept nothing of a deleted one.
    pub record: Option<Record>,
    /// Its files are of a format that a Kgomo which knows no [`Recent`](super::Recent) would open.
    #[serde(skip)]
    pub is_outdated: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub head: Versioned<Head>,
    pub entrants: BTreeMap<PlayerId, Versioned<Attendance>>,
    /// One for each round that has been paired. A knock-out's have no tables.
    pub lineups: Vec<Versioned<Lineup>>,
    /// A knock-out's first round. Its other rounds follow from the results.
    pub draw: Versioned<Draw>,
    /// The draws that the teacher's swaps have made, each with its place in their order.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub swapped_draws: BTreeSet<(u32, Stamp)>,
    pub meetings: BTreeMap<PairingId, Meeting>,
    pub timer: Versioned<Timer>,
    pub ended: Versioned<bool>,
    /// Empty until its children move up a year.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub then: BTreeMap<PlayerId, Then>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Head {
    pub id: TournamentId,
    pub name: String,
    pub plan: Plan,
    pub started: Timestamp,
    /// Whether team-mates are kept apart.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub apart: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Attendance {
    Here,
    Away,
    /// Added by mistake, and taken off again.
    Unlisted,
}

/// Who sits where in one round.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lineup {
    /// Tells this pairing of the round from another. It stays as children come and go.
    pub key: Stamp,
    /// How often it has been rearranged.
    pub step: u16,
    pub tables: Vec<Table>,
    /// Tables that were undone when somebody left, and that come back if they do.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub withdrawn: Vec<Table>,
    /// For each of those, how many of the round's tables had a result when it was withdrawn.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub results_then: BTreeMap<PairingId, usize>,
    /// Those who came too late for this round.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub waiting: BTreeSet<PlayerId>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub taken_back: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub id: PairingId,
    /// From 1. A bye's is 0.
    pub number: u16,
    pub first: PlayerId,
    /// `None` is a bye.
    pub second: Option<PlayerId>,
    /// The lineup's step when it was seated.
    pub step: u16,
}

/// Where a meeting was played, which outlasts its table's place in the lineup.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub round: u16,
    /// The key of its lineup.
    pub key: Stamp,
    pub table: Table,
}

impl Table {
    pub fn pair(&self) -> Option<BySide<PlayerId>> {
        Some(BySide([self.first, self.second?]))
    }

    pub fn is_bye(&self) -> bool {
        self.second.is_none()
    }
}

impl Fact for Head {}
impl Fact for Draw {}
impl Fact for Timer {}
impl Fact for Place {}

impl Fact for Attendance {
    fn is_blank(&self) -> bool {
        *self != Attendance::Here
    }
}

impl Fact for Lineup {
    fn is_blank(&self) -> bool {
        self.taken_back
    }
}

pub fn key(id: TournamentId) -> String {
    format!("{PREFIX}{id}")
}

/// Whether a plan is within its limits, and its rules are its game's.
pub fn is_sound(plan: &Plan) -> bool {
    let rules_fit = match &plan.rules {
        Some(rules) => board::rules(rules).is_ok_and(|rules| rules.game() == plan.game.0),
        None => plan.game.0 == "diketo",
    };
    rules_fit
        && (1..=LONGEST_ROUND_MINUTES).contains(&plan.minutes)
        && (plan.format != Format::Swiss || (1..=MOST_SWISS_ROUNDS).contains(&plan.rounds))
}

/// The most entrants or rounds in a backup. Two devices may each have filled a tournament, so
/// merging can pass the limit on entrants.
pub const MOST_AFTER_MERGING: usize = 10 * MOST_ENTRANTS;

impl Stored {
    pub fn is_sound(&self) -> bool {
        self.record.as_ref().is_none_or(|record| {
            let is_knockout = record
                .head
                .values()
                .any(|it| it.plan.format == Format::Knockout);
            let is_drawn_well = |Draw(tables): &Draw| {
                tables.len() <= MOST_ENTRANTS && (!is_knockout || tables.len().is_power_of_two())
            };
            let is_headed_well = |it: &Head| is_sound(&it.plan) && name::may_be_stored(&it.name);
            record.head.values().all(is_headed_well)
                && record.entrants.len() <= MOST_AFTER_MERGING
                && (1..=MOST_AFTER_MERGING).contains(&record.lineups.len())
                && record.draw.values().all(is_drawn_well)
                && record.meetings.values().all(Meeting::is_sound)
                && record.then.values().all(Then::is_sound)
        })
    }
}

impl Merge for Stored {
    fn absorb(&mut self, other: Self) {
        self.deleted.absorb(other.deleted);
        self.record.absorb(other.record);
    }
}

impl Merge for Record {
    fn absorb(&mut self, other: Self) {
        self.head.absorb(other.head);
        self.entrants.absorb(other.entrants);
        self.lineups.absorb(other.lineups);
        self.draw.absorb(other.draw);
        self.swapped_draws.absorb(other.swapped_draws);
        self.meetings.absorb(other.meetings);
        self.timer.absorb(other.timer);
        self.ended.absorb(other.ended);
        self.then.absorb(other.then);
    }
}

impl Document for Stored {
    const FORMAT: u32 = 3;

    fn open(format: u32, json: &str) -> Option<Stored> {
        let stored = match format {
            ..2 => format1::read(json),
            _ => serde_json::from_str(json).ok(),
        };
        Some(Stored {
            is_outdated: format < 3,
            ..stored?
        })
    }
}
