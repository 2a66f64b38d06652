//! What the engine knows without searching: how to open, and how the last few cows end.

pub(crate) mod book;
pub(crate) mod endgames;
