//! Lessons, puzzles and diagrams.

routes!();
