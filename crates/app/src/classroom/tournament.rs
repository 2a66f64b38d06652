//! A tournament as it is stored. Each thing that is edited alone merges alone, so results that
//! were entered on two devices come together.

use std::collections::BTreeMap;

use kgomo_api::{
    BySide, PairingId, PlayerId, Timestamp, TournamentId,
    classroom::{Format, LONGEST_ROUND_MINUTES, MOST_ENTRANTS, MOST_SWISS_ROUNDS, Plan},
};
use serde::{Deserialize, Serialize};

use super::{meeting::Meeting, pairing::knockout::Draw, timer::Timer};
use crate::{
    board, name,
    records::{self, Merge, Record, Revised, Shared},
    store::Document,
};

pub const PREFIX: &str = "classroom-tournament-";

pub type Stored = Record<Tournament>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tournament {
    pub head: Revised<Head>,
    pub entrants: BTreeMap<PlayerId, Revised<Attendance>>,
    /// The latest round to have been paired, from 1.
    pub paired: u16,
    /// The tables of a Swiss or a round robin.
    pub seats: BTreeMap<PairingId, Revised<Seat>>,
    /// A knock-out's first round. Its other rounds follow from the results.
    pub draw: Revised<Draw>,
    pub meetings: BTreeMap<PairingId, Meeting>,
    /// The pairing whose result changed last, which a kill may have kept from the records.
    pub latest: Revised<Option<PairingId>>,
    pub timer: Revised<Timer>,
    pub ended: Revised<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Head {
    pub id: TournamentId,
    pub name: String,
    pub plan: Plan,
    pub started: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Attendance {
    Here,
    Away,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    pub round: u16,
    pub table: u16,
    pub first: PlayerId,
    /// `None` is a bye.
    pub second: Option<PlayerId>,
    /// It was undone when someone came or went.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub withdrawn: bool,
}

impl Seat {
    pub fn pair(&self) -> Option<BySide<PlayerId>> {
        Some(BySide([self.first, self.second?]))
    }
}

pub fn key(id: TournamentId) -> String {
    format!("{PREFIX}{id}")
}

impl Tournament {
    /// A tournament with its first round paired.
    pub fn new(head: Head, players: &[PlayerId]) -> Tournament {
        let mut tournament = Tournament {
            head: Revised::new(head),
            entrants: players
                .iter()
                .map(|&player| (player, Revised::new(Attendance::Here)))
                .collect(),
            paired: 0,
            seats: BTreeMap::new(),
            draw: Default::default(),
            meetings: BTreeMap::new(),
            latest: Default::default(),
            timer: Default::default(),
            ended: Default::default(),
        };
        if tournament.format() == Format::Knockout {
            tournament.draw.set(Draw::of(&tournament.present()));
        }
        tournament.pair_next();
        tournament
    }

    pub fn format(&self) -> Format {
        self.head.plan.format
    }

    pub fn is_here(&self, player: PlayerId) -> bool {
        self.entrants
            .get(&player)
            .is_some_and(|attendance| **attendance == Attendance::Here)
    }

    /// Those who are here, in an order that is drawn by lot for this tournament.
    pub fn present(&self) -> Vec<PlayerId> {
        let mut present: Vec<_> = self
            .entrants
            .keys()
            .copied()
            .filter(|&player| self.is_here(player))
            .collect();
        present.sort_by_cached_key(|player| records::hash(&format!("{player}/{}", self.head.id)));
        present
    }

    /// The same on every device.
    pub fn pairing_id(&self, round: u16, players: [Option<PlayerId>; 2]) -> PairingId {
        let [first, second] = players.map(|player| player.map(String::from).unwrap_or_default());
        records::hash(&format!("{}/{round}/{first}/{second}", self.head.id)).into()
    }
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

impl Merge for Tournament {
    fn absorb(&mut self, other: Self) {
        self.head.absorb(other.head);
        self.entrants.absorb(other.entrants);
        self.paired.absorb(other.paired);
        self.seats.absorb(other.seats);
        self.draw.absorb(other.draw);
        self.meetings.absorb(other.meetings);
        self.latest.absorb(other.latest);
        self.timer.absorb(other.timer);
        self.ended.absorb(other.ended);
    }
}

impl Document for Stored {}

impl Shared for Stored {
    fn is_sound(&self) -> bool {
        self.live().is_none_or(|tournament| {
            let Tournament {
                head,
                entrants,
                paired,
                seats,
                draw,
                ..
            } = tournament;
            let is_seated_well = |seat: &Revised<Seat>| {
                (1..=*paired).contains(&seat.round) && Some(seat.first) != seat.second
            };
            // Two devices may each have filled it, so merging can pass the limit on entrants.
            let roomy = 10 * MOST_ENTRANTS;
            is_sound(&head.plan)
                && name::tidy(&head.name).is_ok()
                && entrants.len() <= roomy
                && (1..=roomy).contains(&usize::from(*paired))
                && seats.values().all(is_seated_well)
                && draw.0.len() <= MOST_ENTRANTS
                && (tournament.format() != Format::Knockout || draw.0.len().is_power_of_two())
        })
    }
}
