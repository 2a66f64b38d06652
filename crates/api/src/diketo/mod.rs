//! Playing Diketo. Times are milliseconds since the gho was thrown.

mod view;

pub use kgomo_vocabulary::{Pace, Way};
pub use view::*;

use serde::{Deserialize, Deserializer};

use crate::{GameId, GameKey, play::Revision};

keyed! {
    pub enum Verdict { Caught, Perfect, TooFew, TooMany, TooEarly, Dropped }

    pub enum Error {
        NoSuchLevel,
        NoSuchStep,
        TooManyInputs,
        TimeNotFinite,
        TimeNegative,
        TimesOutOfOrder,
    }
}

wire! {
    #[derive(Copy, Eq)]
    pub enum Mode {
        Solo,
        Two,
        /// One level, from 1 to [`LEVELS`]. Only its stars and points are kept.
        Practice(u8),
        /// The lesson, from a step. The first is 1.
        Lesson(u8),
    }

    /// A solo run that cleared all six levels.
    #[derive(Copy, Eq)]
    pub struct Clear {
        pub pace: Pace,
        pub score: u32,
        pub perfects: u8,
    }

    #[derive(Copy)]
    pub enum Input {
        Scoop(#[serde(deserialize_with = "time")] f64),
        Catch(#[serde(deserialize_with = "time")] f64),
    }

    /// Starts a run at the pace that whoever is playing last chose, or else the gentlest. The lesson is always gentle.
    pub struct StartRun {
        pub mode: Mode,
    }

    pub struct GetRun {
        pub run: GameId,
    }

    /// Shows a stored run in a list. Its place on the shelf stays as it is.
    pub struct PeekRun {
        pub run: GameId,
    }

    /// The first step of the lesson that whoever is playing has not done, if there is one.
    pub struct GetNextStep {}

    /// All that the player did during the view's flight, in order.
    pub struct Throw {
        pub run: GameId,
        pub revision: Revision,
        pub inputs: Vec<Input>,
    }

    pub struct Judged {
        pub verdict: Verdict,
        pub points: u32,
        pub view: RunView,
    }

    /// Gives the pace that new runs take, after changing it if `pace` names one.
    pub struct ChoosePace {
        pub pace: Option<Pace>,
    }

    #[derive(Copy)]
    pub struct ChosenPace {
        pub pace: Pace,
        /// The best score at this pace of whoever is playing.
        pub best: Option<u32>,
    }

    /// A player's best at one level, at any pace. Both are 0 until the level has been finished.
    #[derive(Copy, Default)]
    pub struct LevelBest {
        /// Up to [`STARS`].
        pub stars: u32,
        pub points: u32,
    }

    /// The leaderboard of the game that was last finished on this device, and Diketo's last pace.
    pub struct GetLastPlayed {}
}

pub const LEVELS: u8 = 6;
pub const STARS: u32 = 3;
pub const STONES: u8 = 10;

impl Input {
    pub fn time(self) -> f64 {
        let (Input::Scoop(time) | Input::Catch(time)) = self;
        time
    }
}

impl Verdict {
    pub fn is_miss(self) -> bool {
        !matches!(self, Verdict::Caught | Verdict::Perfect)
    }
}

/// JSON writes a number that is not finite as `null`, which should meet the same refusal.
fn time<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f64, D::Error> {
    Ok(Option::deserialize(deserializer)?.unwrap_or(f64::NAN))
}

commands! {
    "diketo_start": StartRun => RunView;
    "diketo_get": GetRun => RunView;
    "diketo_peek": PeekRun => RunView;
    "diketo_next_step": GetNextStep => Option<u8>;
    "diketo_throw": Throw => Judged;
    "diketo_pace": ChoosePace => ChosenPace;
    "get_last_played": GetLastPlayed => (Option<GameKey>, Pace);
}
