//! Hints, reviews and analysis.

mod help;
mod job;
mod study;
mod twins;

pub use help::load_for_study;
pub use job::{Question, ask, think};

routes!(
    help::hint => Seated(game),
    help::threats => Seated(game),
    help::open => Seated(game),
    study::show => Anyone,
    study::arrange => Anyone,
    study::analyse => Anyone,
    study::deepen => Device,
    study::review => Anyone,
    study::stop => Anyone,
    study::play_from => Anyone,
);
