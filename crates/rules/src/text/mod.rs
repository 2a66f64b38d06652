//! A whole game as text, to copy into a message or save as a file.

mod annotated;
mod comments;
mod moves;
mod reading;
mod tags;
mod tree;
mod typography;
mod writing;

pub use annotated::Annotated;
pub use reading::Reading;
pub use tree::{Node, NodeId, Notes};

use std::fmt;

use crate::{Playthrough, PositionError, Refusal};
use moves::Chat;

const VERSION: u32 = 1;
const VERSION_TAG: &str = "Kgomo";
const RULES_TAG: &str = "Rules";
const FROM_TAG: &str = "From";

/// A game with its tags, in a form like chess's PGN. Each side's turn has a number of its own.
///
/// ```
/// use kgomo_rules::GameText;
///
/// let text = GameText::read("Our game!\r\n[Rules “Tsoro”]\r\n1) B3 a1".as_bytes())?;
/// assert_eq!(text.to_string(), "[Kgomo \"1\"]\n[Rules \"tsoro\"]\n\n1. b3 2. a1\n");
/// # Ok::<(), kgomo_rules::TextError>(())
/// ```
#[derive(Clone, Debug)]
pub struct GameText {
    /// Every tag but the version, the rules and the start, which are written from `game`.
    /// A name is ASCII letters and digits, such as `First`. A value is any text.
    pub tags: Vec<(String, String)>,
    pub game: Playthrough,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TextError {
    #[error("the text is over 1 MB")]
    TooLarge,
    #[error("the text holds no game: it needs a tag such as [Rules \"morabaraba\"]")]
    NoGame,
    #[error("the game was saved by a newer version of Kgomo")]
    NewerVersion,
    #[error("the rules {0:?} are not known")]
    UnknownRules(String),
    #[error("the starting position is impossible: {0}")]
    BadPosition(PositionError),
    /// `number` is the last that the text gives before the move, or else its place in the game.
    #[error("move {number}, {text:?}, is illegal: {refusal}")]
    IllegalMove {
        number: usize,
        text: String,
        refusal: Refusal,
    },
    #[error("its side lines lie more than {} deep", Annotated::DEEPEST)]
    TooDeep,
}

impl GameText {
    /// The most bytes that [`GameText::read`] takes.
    pub const MAX_BYTES: usize = 1_000_000;

    /// Reads the first game in the text, forgiving what editors, chat apps and typists do to it.
    /// Comments and side lines are skipped: [`Annotated`] keeps them. Anything else that mentions a
    /// move must be legal.
    pub fn read(bytes: &[u8]) -> Result<GameText, TextError> {
        Ok(reading::first(bytes, Chat::Refuse)?.text.into_plain())
    }

    /// As [`GameText::read`], but it leaves out chat that mentions a move, and whatever follows the
    /// game's end. It also gives the start of each thing that it left out, side lines included.
    /// An illegal move within the game is still refused.
    pub fn read_leniently(bytes: &[u8]) -> Result<(GameText, Vec<String>), TextError> {
        let read = reading::first(bytes, Chat::LeaveOut)?;
        let left_out = [read.side_lines, read.left_out].concat();
        Ok((read.text.into_plain(), left_out))
    }
}

impl fmt::Display for GameText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Annotated::new(&self.game);
        text.tags = self.tags.clone();
        text.fmt(f)
    }
}
