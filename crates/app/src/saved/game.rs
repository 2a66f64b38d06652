use kgomo_api::{
    BySide, GameId, PlayerId, Point, Side, Timestamp,
    coach::Study,
    play::{End, Origin, Revision, Seat, Setup},
};
use serde::{Deserialize, Serialize};

use super::Untouched;
use crate::{
    players::{Deleted, person},
    store::{Document, Saving},
    versions::Stamp,
};

/// A board game as it is stored. The board itself comes from replaying it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    pub id: GameId,
    pub revision: Revision,
    pub setup: Setup,
    /// The name that its house rules had when it began.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub house_name: Option<String>,
    /// For each of the computer's moves, if it is the whole engine. `None` gives it the fewest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seconds: Option<u8>,
    pub origin: Origin,
    /// The starting position, unless it is the usual one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<String>,
    pub moves: Vec<String>,
    /// Moves that were taken back, the next to be redone last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub undone: Vec<String>,
    /// The milliseconds that each move took, in a game with a clock.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub times: Vec<u32>,
    /// The times of the `undone` moves, which a redo charges again. Index 0 is the time spent on
    /// the move in progress at the first undo.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub undone_times: Vec<u32>,
    /// The milliseconds spent on the next move when the clock last stopped.
    #[serde(default)]
    pub thinking: u32,
    pub help: Help,
    pub end: Option<End>,
    pub started: Timestamp,
    /// Who was playing on the device when it began.
    pub owner: Option<PlayerId>,
    /// The names in an imported game, who need not be players here.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub guests: Option<BySide<Option<String>>>,
    /// Drawn at the first move. Copies of an untouched game thus become different games, even if
    /// the same moves are played in them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub salt: Option<Stamp>,
    /// In a tournament, the taps of a move that has earned a shot, in case time is called now.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub shot_due: Vec<Point>,
    /// The side lines, comments and other tags of the text that it was opened from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub notes: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub series: Option<Series>,
}

/// A match or a run of rematches, as it stood when one of its games began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Series {
    /// The most games of a match.
    pub games: Option<u8>,
    /// The half points of whoever has each side in this game.
    pub halves: BySide<u16>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Help {
    pub undo: bool,
    pub hint: bool,
}

impl SavedGame {
    pub fn study(&self) -> Study {
        Study {
            rules: self.setup.rules.clone(),
            from: self.from.clone(),
            moves: self.moves.clone(),
        }
    }

    /// `Some` for a casual game with no move, which may be thrown away. Games from a set-up
    /// position, from text, in a tournament or in the midst of a match are always kept.
    pub fn untouched(&self) -> Option<Untouched> {
        let is_blank = self.moves.is_empty() && self.undone.is_empty() && self.end.is_none();
        (is_blank && self.origin == Origin::Casual && !self.is_mid_match()).then(|| {
            Untouched::Game(
                self.setup.clone(),
                self.house_name.clone(),
                self.seconds,
                self.help,
                self.series,
            )
        })
    }

    pub fn is_mid_match(&self) -> bool {
        let has_begun = |it: Series| it.games.is_some() && it.halves != BySide::default();
        self.series.is_some_and(has_begun)
    }

    /// Puts whoever began the game in its first unnamed seat, unless they have one.
    pub fn seat_owner(&mut self) {
        let seats = &mut self.setup.seats.0;
        if !seats.contains(&Seat::Person(self.owner))
            && let Some(seat) = seats.iter_mut().find(|seat| **seat == Seat::Person(None))
        {
            *seat = Seat::Person(self.owner);
        }
    }

    /// Whose a seat is. One with no name is that of whoever began the game.
    pub fn holder(&self, side: Side) -> Option<PlayerId> {
        match self.setup.seats[side] {
            Seat::Person(player) => player.or(self.owner),
            Seat::Computer(_) => None,
        }
    }

    pub fn people(&self) -> impl Iterator<Item = PlayerId> {
        Side::BOTH.into_iter().filter_map(|side| self.holder(side))
    }

    /// A tournament's game is its two players', whoever was playing on the device.
    pub fn belongs_to(&self, deleted: &Deleted) -> bool {
        deleted.has_all(self.setup.seats.0.into_iter().filter_map(person))
            || (deleted.has_all(self.owner) && !matches!(self.origin, Origin::Pairing(..)))
    }
}

impl Document for SavedGame {
    const SAVING: Saving = Saving::OlderCopy;
}
