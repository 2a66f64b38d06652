//! The backend through its commands, on a disk and a clock that the tests control.

mod catalogue;
mod classroom;
mod clocks;
mod coach;
mod diketo;
mod floors;
mod formats;
mod game_text;
mod kraal;
mod learn;
mod matches;
mod mistakes;
mod notebook;
mod play;
mod puzzle_books;
mod records;
mod released;
mod rule_sheets;
mod sessions;
mod shelf;
mod simulation;
mod store;
mod support;
mod whole_engine;
