//! Tools for making and checking the engine, for `kgomo-cli`. The app uses none of them.

mod audit;
mod endgames;
mod learner;
mod self_play;
mod training;

pub use audit::{Audit, Kept};
pub use endgames::{Census, Endgames, Verdict};
pub use training::{Progress, Training};
