//! Kgomo's computer opponent and coach.

pub mod coach;
pub mod puzzles;
