//! Lessons, puzzles, and how far each player has come with them.

pub use kgomo_vocabulary::{Difficulty, Theme};

use crate::{BoardView, GameKey, PlayerId, Point, RulesId, records::Player};

wire! {
    /// Something to do on a board. The backend keeps nothing between taps but who has finished what.
    pub enum Exercise {
        /// A step of the game's lesson by its name, or else the first.
        Lesson { game: GameKey, step: Option<String> },
        /// A line in the format of the game's book of puzzles.
        Puzzle { game: GameKey, line: String },
        /// A step of a lesson of strategy, counted from 1. It is judged as a puzzle is.
        Strategy { game: GameKey, name: String, step: u8 },
        /// As a lesson, shown to a class. It counts for nobody.
        ClassLesson { game: GameKey, step: Option<String> },
    }

    pub struct BeginExercise {
        pub exercise: Exercise,
    }

    pub struct Begun {
        pub task: Task,
        pub board: BoardView,
        /// The board after a right move, with that move as its news. Hints and diagrams come from it.
        pub answer: BoardView,
    }

    pub enum Task {
        /// A guided step points out its answer from the start.
        Step { name: String, steps: Vec<String>, guided: bool },
        /// `count` is in moves, or for a capture in seeds.
        Puzzle { goal: Goal, count: u8, theme: Theme },
    }

    pub struct TapExercise {
        pub exercise: Exercise,
        /// Both sides' moves since the exercise began.
        pub moves: Vec<String>,
        pub draft: Vec<Point>,
        pub point: Point,
    }

    pub struct Attempt {
        pub board: BoardView,
        pub verdict: Verdict,
    }

    pub enum Verdict {
        /// The move needs more taps.
        Pending,
        /// The move is right, the other side has replied, and there is another to find.
        Right { moves: Vec<String>, answer: Box<BoardView> },
        Wrong,
        Done,
    }

    /// Whether to offer the game's lesson. It is true once for each player who has not finished it.
    pub struct OfferLesson {
        pub game: GameKey,
    }

    /// The first step of a board game's lesson that whoever is playing has not done, if there is one.
    pub struct GetNextStep {
        pub game: GameKey,
    }

    /// The page that explains these rules.
    pub struct GetRuleSheet {
        pub rules: RulesId,
    }

    /// A heading on a page of rules. Each name is the end of a Fluent key.
    pub struct Topic {
        pub name: String,
        pub sentences: Vec<Sentence>,
        /// The step of the rules' course that shows these rules on a board.
        pub example: Option<String>,
    }

    pub struct Sentence {
        pub name: String,
        /// Kgomo adds this rule, so that every game ends.
        pub added: bool,
        /// No source has this rule, so Kgomo takes it from the game's default set.
        #[serde(default)]
        pub borrowed: bool,
        /// House rules have changed this rule.
        pub changed: bool,
    }

    /// A game's puzzles in order, with those that whoever is playing has solved.
    pub struct GetPuzzleBook {
        pub game: GameKey,
    }

    pub struct ListedPuzzle {
        pub number: u16,
        pub difficulty: Difficulty,
        pub solved: bool,
    }

    /// A course's puzzles by theme, with what whoever is playing has done.
    pub struct GetPath {
        pub game: GameKey,
    }

    /// The part of a path that has one theme. Those with a lesson come first.
    pub struct Stretch {
        pub theme: Theme,
        /// The name of the lesson of strategy that leads into the puzzles.
        pub lesson: Option<String>,
        pub is_learnt: bool,
        /// The easiest first.
        pub puzzles: Vec<ListedPuzzle>,
    }

    pub struct GetPuzzle {
        pub game: GameKey,
        pub number: u16,
    }

    /// The puzzle of the day, by the device's own calendar.
    pub struct GetDailyPuzzle {
        /// How far the device's time zone is ahead of UTC.
        pub utc_offset_minutes: i16,
    }

    pub struct OpenedPuzzle {
        pub exercise: Exercise,
        pub begun: Begun,
        pub difficulty: Difficulty,
        /// The number of the puzzle after it in the book.
        pub next: Option<u16>,
        /// The number of the next with its theme.
        #[serde(default)]
        pub next_on_path: Option<u16>,
        /// Whoever is playing has solved it before.
        #[serde(default)]
        pub solved: bool,
    }

    /// The progress of whoever is playing.
    pub struct GetProgress {}

    /// What someone has finished, for each game that they have finished anything in.
    pub struct Progress(pub Vec<Learnt>);

    pub struct Learnt {
        pub game: GameKey,
        pub lesson: bool,
        /// The numbers of the puzzles solved, in order.
        pub puzzles: Vec<u16>,
        /// The teacher has ticked that they learnt the game on paper.
        #[serde(default)]
        pub on_paper: bool,
    }

    /// Ticks that a child learnt a game on paper, or takes the tick away.
    pub struct TickLearnt {
        pub player: PlayerId,
        pub game: GameKey,
        pub on_paper: bool,
    }

    /// A page of puzzles to print. Each difficulty's sheets count from 1.
    pub struct GetPuzzleSheet {
        pub game: GameKey,
        pub difficulty: Difficulty,
        pub sheet: u16,
    }

    pub struct PuzzleSheet {
        /// How many sheets this difficulty has.
        pub sheets: u16,
        /// Empty past the last sheet.
        pub puzzles: Vec<PrintedPuzzle>,
    }

    pub struct PrintedPuzzle {
        pub number: u16,
        pub begun: Begun,
        /// A solution in the notation, with the other side's replies between its moves.
        pub moves: Vec<String>,
    }

    /// The progress of everyone in a class, or else on the device, in order of name.
    pub struct GetClassProgress {
        pub class: Option<String>,
    }

    pub enum Error {
        /// There is no such lesson or step, or the puzzle cannot be read or solved.
        NoSuchExercise,
    }
}

keyed! {
    pub enum Goal { Win, Shoot, Stop, Capture }
}

/// A lesson of strategy shows its idea, and then asks for it.
pub const STRATEGY_STEPS: u8 = 2;

impl Progress {
    pub fn has_lesson(&self, game: &GameKey) -> bool {
        self.0
            .iter()
            .any(|learnt| learnt.game == *game && learnt.lesson)
    }

    pub fn puzzles(&self, game: &GameKey) -> &[u16] {
        self.0
            .iter()
            .find(|learnt| learnt.game == *game)
            .map_or(&[], |learnt| &learnt.puzzles)
    }
}

commands! {
    "begin_exercise": BeginExercise => Begun;
    "tap_exercise": TapExercise => Attempt;
    "offer_lesson": OfferLesson => bool;
    "get_next_step": GetNextStep => Option<String>;
    "get_rule_sheet": GetRuleSheet => Vec<Topic>;
    "get_puzzle_book": GetPuzzleBook => Vec<ListedPuzzle>;
    "get_path": GetPath => Vec<Stretch>;
    "get_puzzle": GetPuzzle => OpenedPuzzle;
    "get_daily_puzzle": GetDailyPuzzle => OpenedPuzzle;
    "get_progress": GetProgress => Progress;
    "get_class_progress": GetClassProgress => Vec<(Player, Progress)>;
    "tick_learnt": TickLearnt => ();
    "get_puzzle_sheet": GetPuzzleSheet => PuzzleSheet;
}
