//! Games in progress, as they are stored. Each is one document.

mod game;
mod run;

pub use game::{Help, SavedGame, Series};
pub use run::{RunPairing, SavedRun};

use kgomo_api::{
    GameId,
    diketo::{Mode, Pace},
    play::Setup,
};

pub const GAME_PREFIX: &str = "game-";
pub const RUN_PREFIX: &str = "diketo-run-";

/// The choices that a game was begun with, while nobody has yet moved in it.
#[derive(PartialEq)]
pub enum Untouched {
    /// Its set-up, the name of its house rules, the whole engine's seconds, the help given, and its score.
    Game(Setup, Option<String>, Option<u8>, Help, Option<Series>),
    Run(Mode, Pace),
}

pub fn game_key(id: GameId) -> String {
    format!("{GAME_PREFIX}{id}")
}

pub fn run_key(id: GameId) -> String {
    format!("{RUN_PREFIX}{id}")
}
