//! A club player's notebook: studies with side lines and comments, real games, reviews, and the
//! puzzles that mistakes become.

mod review;

pub use review::*;

use crate::{
    BySide, GameId, RulesId, RulesView, Side, coach::Study, play::TextNote, records::Verdict,
};

ids! {
    StudyId;
    MistakeId;
}

wire! {
    /// Opens a study on the analysis board.
    pub struct OpenStudy {
        pub source: Source,
        /// As much of it as the study has is gone to.
        pub place: Place,
    }

    pub enum Source {
        Line(Study),
        /// One that is still in progress then counts as helped.
        Game(GameId),
        Study(StudyId),
    }

    /// A line of a study, and a position along it.
    #[derive(Default)]
    pub struct Place {
        /// Where the line takes a side line: after how many moves, and which one, counted from 1.
        pub turns: Vec<(u32, u32)>,
        pub ply: u32,
    }

    pub struct ChangeStudy {
        pub study: StudyId,
        pub place: Place,
        pub change: Change,
    }

    pub enum Change {
        /// Changes nothing, and shows the place.
        Go,
        /// A move that does not follow there yet begins a side line.
        Play(String),
        /// The side line that the place is in changes places with the line that it leaves.
        Promote,
        /// Deletes the last move, and all that follows from it.
        Cut,
        /// What is written about the last move.
        Annotate(Notes),
        /// This also puts the study in the notebook.
        Describe(Details),
        Undo,
    }

    #[derive(Default)]
    pub struct Notes {
        /// A comment that leads up to the move.
        pub before: String,
        /// Such as `!?` or `$14`, with a space between two.
        pub marks: String,
        pub comment: String,
    }

    /// Any of them may be empty.
    #[derive(Default)]
    pub struct Details {
        pub title: String,
        pub players: BySide<String>,
        pub event: String,
        pub date: String,
        pub result: Option<Verdict>,
    }

    /// One line of a study, from the start to its end.
    pub struct Page {
        pub id: StudyId,
        pub keeping: Keeping,
        pub details: Details,
        pub line: Study,
        pub place: Place,
        /// Who played each move of the line.
        pub sides: Vec<Side>,
        /// For the moves that have notes or rivals.
        pub remarks: Vec<Remark>,
        pub can_undo: bool,
        pub plain_counters: bool,
    }

    pub struct Remark {
        /// The move's number, or 0 for the start.
        pub ply: u32,
        pub notes: Notes,
        /// The other moves that the study has in its place.
        pub rivals: Vec<Rival>,
    }

    pub struct Rival {
        /// As in [`Place::turns`]. 0 is the line that the others leave.
        pub turn: u32,
        /// Its first few.
        pub moves: Vec<String>,
    }

    /// Keeps a game that was played on a real board. `moves` is as in a game's text.
    pub struct RecordGame {
        pub rules: RulesId,
        pub details: Details,
        pub moves: String,
    }

    /// Keeps each game of a file in the notebook.
    pub struct KeepGames {
        pub bytes: Vec<u8>,
    }

    pub struct KeptGames {
        /// Every game that could be read, new or not.
        pub studies: Vec<StudyId>,
        /// How many of them the notebook had already.
        pub known: u32,
        /// The first few that could not be read: each one's number in the file, and why.
        pub refused: Vec<(u32, crate::Error)>,
        pub refused_in_all: u32,
        pub notes: Vec<TextNote>,
    }

    /// The studies in whose details or rules each of the words is found, the last changed first.
    pub struct FindStudies {
        pub words: String,
        pub rules: Option<RulesId>,
        pub limit: u32,
    }

    pub struct Found {
        pub rows: Vec<Listed>,
        pub total: u32,
        /// The rules of any study, found or not.
        pub rules: Vec<RulesView>,
    }

    pub struct Listed {
        pub id: StudyId,
        pub keeping: Keeping,
        pub details: Details,
        /// `None` for rules that only a newer Kgomo knows.
        pub rules: Option<RulesView>,
        /// Two devices changed a study apart, and this is the version that did not keep its id.
        pub is_other_version: bool,
    }

    pub struct ExportStudy {
        pub study: StudyId,
    }

    pub struct DeleteStudy {
        pub study: StudyId,
    }

    /// Whether the analysis board and the review draw plain discs.
    pub struct SetPlainCounters {
        pub plain: bool,
    }
}

keyed! {
    pub enum Keeping {
        /// It lasts only until the session opens another study.
        Nowhere,
        /// Among the latest [`DRAFTS`] on this device, and in no backup.
        Draft,
        Notebook,
    }

    pub enum Error {
        NoSuchStudy,
        /// The change would take the study's text past its limit.
        Full,
        LongComment,
        LongDetail,
        /// The moves end the game another way.
        WrongResult,
        TooManyGames,
        NoSuchMistake,
    }
}

pub const DRAFTS: usize = 10;
/// In one file.
pub const MOST_GAMES: usize = 5000;
/// In characters.
pub const LONGEST_COMMENT: usize = 4000;
pub const LONGEST_DETAIL: usize = 100;

impl From<Error> for crate::Error {
    fn from(error: Error) -> crate::Error {
        crate::Error::Notebook(error)
    }
}

impl Place {
    /// The same line as far as `ply`, which then takes `turn`.
    pub fn turning(&self, ply: u32, turn: u32) -> Place {
        let mut turns = self.turns.clone();
        turns.retain(|&(at, _)| at < ply);
        turns.extend((turn > 0).then_some((ply, turn)));
        let ply = ply + 1;
        Place { turns, ply }
    }
}

commands! {
    "open_study": OpenStudy => Page;
    "change_study": ChangeStudy => Page;
    "record_game": RecordGame => StudyId;
    "keep_games": KeepGames => KeptGames;
    "find_studies": FindStudies => Found;
    "export_study": ExportStudy => String;
    "delete_study": DeleteStudy => ();
    "set_plain_counters": SetPlainCounters => ();
}
