//! The rules and notation of Kgomo's games. Pure: no I/O, clock or randomness.

pub mod diketo;
mod event;
mod game;
mod outcome;
mod point;
mod refusal;
mod scene;
mod side;

pub use event::{Event, LapKind, NoShot};
pub use game::{Game, Step};
pub use outcome::{Ending, Outcome};
pub use point::Point;
pub use refusal::Refusal;
pub use scene::{Cell, Countdown, Note, Prompt, Scene, Tally};
pub use side::{BySide, Side};
