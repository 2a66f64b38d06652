//! The rules and notation of Kgomo's games. Pure: no I/O, clock or randomness.
//!
//! [`Playthrough`] plays any board game through text and taps. A search wants the typed games
//! behind it, which share the [`Game`] trait.
//!
//! ```
//! use kgomo_rules::{Playthrough, Refusal};
//!
//! let mut game = Playthrough::new("morabaraba".parse()?);
//! for text in ["a7", "d1", "b6", "g4"] {
//!     game.play(text)?;
//! }
//! assert_eq!(game.play("c5"), Err(Refusal::MustShoot));
//! game.play("c5xd1")?;
//! assert_eq!(game.position(), "x../x../x../.....o/.../.../... o 9 10");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arrangement;
mod bitboard;
mod board;
#[macro_use]
mod catalog;
pub mod diketo;
mod event;
mod game;
mod history;
pub mod mill;
pub mod moruba;
mod outcome;
mod perft;
mod playthrough;
mod point;
mod position;
mod rows;
mod rule_set;
mod scene;
mod sheet;
pub mod take_off;
mod text;
pub mod tsoro;

pub use arrangement::Arrangement;
pub use bitboard::{Bitboard, Spot};
pub use board::Board;
pub use catalog::AnyHistory;
pub use event::Event;
pub use game::{Game, Step};
pub use history::History;
pub use kgomo_vocabulary::{
    BySide, LapKind, Layout, NoShot, Note, PositionError, Prompt, Refusal, Side, Tally,
};
pub use outcome::{Ending, Outcome};
pub use playthrough::Playthrough;
pub use point::Point;
pub use rule_set::{RuleOption, Rules, RulesError};
pub use scene::{Cell, Countdown, Scene};
pub use sheet::{Sentence, Topic};
pub use text::{Annotated, GameText, Node, NodeId, Notes, Reading, TextError};
