use kgomo_vocabulary::Way;

use super::{Mode, Pace};
use crate::{BySide, GameId, PlayerId, Side, TournamentId, play::Revision};

wire! {
    /// A run between throws.
    pub struct RunView {
        pub id: GameId,
        pub revision: Revision,
        pub mode: Mode,
        pub pace: Pace,
        /// Who holds the gho. Someone playing alone is the first player.
        pub turn: Side,
        /// That player's standing.
        pub player: Standing,
        /// The other's, in a game for two.
        pub rival: Option<Standing>,
        /// `None` where misses do not end the run.
        pub misses_left: Option<u32>,
        /// How many stones the next throw must move.
        pub stones: u8,
        pub way: Way,
        pub flight: Flight,
        pub step: Option<Step>,
        pub end: Option<End>,
        /// The tournament that this is a pairing of, and its two players' names.
        pub tournament: Option<TournamentId>,
        pub names: BySide<Option<String>>,
        #[serde(default)]
        pub players: Option<BySide<PlayerId>>,
    }

    #[derive(Copy, Default)]
    pub struct Standing {
        pub level: u8,
        /// The stones moved in this level.
        pub done: u8,
        pub misses: u32,
        pub score: u32,
        pub perfects: u8,
        /// The perfect catches in a row, up to now.
        pub streak: u8,
    }

    #[derive(Copy)]
    pub struct Flight {
        /// When the gho is back at the height of the hand.
        pub middle: f64,
        /// When the band begins and ends.
        pub band: (f64, f64),
        pub perfect: (f64, f64),
        /// How high it goes, from 0 to 1.
        pub strength: f64,
    }

    /// A step of the lesson.
    pub struct Step {
        /// The Fluent key of its sentence.
        pub say: String,
        pub number: u8,
        pub of: u8,
    }
}

keyed! {
    pub enum End { Clear, Out, FirstWon, SecondWon }
}

impl RunView {
    /// The notation's position: `LEVEL STONES_DONE MISSES`.
    pub fn position(&self) -> String {
        format!(
            "{} {} {}",
            self.player.level, self.player.done, self.player.misses
        )
    }
}

impl End {
    /// The notation's result.
    pub fn result(self) -> &'static str {
        match self {
            End::Clear => "clear",
            End::Out => "out",
            End::FirstWon => "x",
            End::SecondWon => "o",
        }
    }
}
