//! Kgomo's backend, the same on every host: games in progress, players, results and the classroom.
//!
//! A host gives an [`App`] its [`Storage`], [`Searcher`] and [`Clock`], and passes it commands.
//! The app lives on one thread. Its commands take turns, and one that waits for a search lets the
//! others go first.
//!
//! The parts stand on floors, listed here from the ground up. A part may use those on its own
//! floor and below, but never in a circle. `tests/app/floors.rs` checks this.

// Floor 0: what any command needs.
#[macro_use]
mod route;
mod bell;
mod board;
mod context;
mod host;
mod lean;
mod memory;
mod mirror;
mod name;
mod search;
mod session;
mod store;
mod versions;

// Floor 1: people, their choices, and a game as it is stored.
mod catalogue;
mod offers;
mod pin;
mod players;
mod progress;
mod saved;
mod settings;

// Floor 2: results, and the screens that are made from them.
mod records;
mod results;

// Floor 3: games in progress.
mod diketo;
mod play;
mod shelf;

// Floor 4: what is built on games.
mod classroom;
mod coach;
mod learn;
mod notebook;

// Floor 5: what must know every feature.
mod backup;
mod disagreements;
mod dispatch;
mod erase;
mod kraal;
mod rights;
mod room;
mod think;

pub use dispatch::{App, Guest};
pub use host::{Clock, Host, Pending, Searcher, Server, Storage};
pub use room::Visitor;
pub use think::think;
