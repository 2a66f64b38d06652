//! What crosses between Kgomo's UI and its backend: commands, views and errors.
//!
//! Nothing here is a sentence. The UI turns each enum into words in the player's language.

#[macro_use(keyed, wire)]
extern crate kgomo_vocabulary;
#[macro_use]
mod macros;

mod board;
pub mod classroom;
pub mod coach;
pub mod diketo;
mod error;
mod event;
mod id;
pub mod kraal;
pub mod learn;
pub mod notebook;
pub mod play;
mod point;
pub mod records;
pub mod room;
mod rules;
pub mod settings;
pub mod shelf;

pub use board::{BoardView, Cell, Countdown};
pub use error::{Error, NameError, Notice, StorageError, TextError};
pub use event::{Event, Played};
pub use id::{GameId, PairingId, PlayerId, SeasonId, Timestamp, TournamentId};
pub use kgomo_vocabulary::{
    BySide, LapKind, Layout, NoShot, Note, PositionError, Prompt, Refusal, Side, Tally,
};
pub use point::Point;
pub use rules::{GameKey, RuleOption, RulesId, RulesView};
pub use strum::VariantArray;

use serde::{Serialize, de::DeserializeOwned};

/// A request to the backend. Under Tauri, each is a command called [`Command::NAME`] whose
/// arguments are the struct's fields.
pub trait Command: Serialize + DeserializeOwned + 'static {
    const NAME: &'static str;
    type Reply: Serialize + DeserializeOwned + 'static;
}
