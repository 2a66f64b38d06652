//! Rules pages, lessons and puzzles.
