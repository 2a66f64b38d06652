//! Tools for making and checking the engine, for `kgomo-cli`. The app uses none of them.

mod learner;
mod self_play;
mod training;

pub use training::{Progress, Training};
