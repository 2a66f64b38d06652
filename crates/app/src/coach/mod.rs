//! Hints, reviews and analysis.

mod help;
mod job;
mod study;
mod twins;

pub use job::{Job, think};

routes!(
    help::hint,
    help::threats,
    help::open,
    study::show,
    study::arrange,
    study::analyse,
    study::review,
    study::stop,
    study::play_from,
);
