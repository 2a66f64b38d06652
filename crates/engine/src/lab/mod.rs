//! Tools for making and checking the engine, for `kgomo-cli`. The app uses none of them.

mod audit;
mod book;
mod endgames;
mod learner;
mod self_play;
mod training;

pub use crate::puzzles::mine::mine_book;
pub use audit::{Audit, Kept};
pub use book::BookMaker;
pub use endgames::Census;
pub use training::Training;

use kgomo_rules::{AnyHistory, Playthrough, mill::Mill};

/// The mill game that is being played, if it is one.
fn mill(game: &Playthrough) -> Option<Mill> {
    match game.history() {
        AnyHistory::Mill(history) => Some(*history.current()),
        _ => None,
    }
}
