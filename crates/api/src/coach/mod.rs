//! Hints, warnings, the review of a game, and the analysis board.

pub use kgomo_vocabulary::Motive;

use crate::{
    BoardView, Cell, GameId, Point, RulesId, Side,
    play::{End, GameView, Level, Revision, Setup},
};

wire! {
    pub enum Error {
        /// The coach helps nobody in a tournament game that is still being played.
        InTournament,
    }

    /// What a move does.
    pub struct Deed {
        pub notation: String,
        /// The piece that is moved, or the hole that is lifted.
        pub from: Option<Point>,
        pub to: Option<Point>,
        /// The pieces that are shot or removed, or the holes that are captured.
        pub taken: Vec<Point>,
        /// Those of the captured holes that the player chooses.
        #[serde(default)]
        pub extra: Vec<Point>,
        pub seeds: u8,
        /// The lines that it completes.
        pub lines: Vec<[Point; 3]>,
    }

    /// A move, and why to play it.
    pub struct Advice {
        pub deed: Deed,
        /// Where to look for the move, without giving it away.
        pub look: Vec<Point>,
        pub motive: Motive,
        /// The seeds, lines or moves that the motive speaks of.
        pub count: u8,
        /// The lines and points that show the motive.
        pub lines: Vec<[Point; 3]>,
        pub points: Vec<Point>,
        /// With a forced win, the most moves that it takes, this one included.
        pub wins_in: Option<u8>,
    }

    /// The best move that the view's `draft` still allows. The game then counts as helped.
    pub struct GetHint {
        pub game: GameId,
        pub revision: Revision,
        pub draft: Vec<Point>,
    }

    /// What the other side threatens. If there is anything, the game then counts as helped.
    pub struct GetThreats {
        pub game: GameId,
        pub revision: Revision,
    }

    /// A line of play that is only looked at, and never stored.
    pub struct Study {
        pub rules: RulesId,
        /// The starting position, unless it is the usual one.
        pub from: Option<String>,
        pub moves: Vec<String>,
    }

    /// A stored game as a study. One that is still in progress then counts as helped.
    pub struct GetStudy {
        pub game: GameId,
    }

    /// Shows the end of a study, after `tap` if there is one. It follows the taps of `draft`.
    pub struct ShowStudy {
        pub study: Study,
        pub draft: Vec<Point>,
        pub tap: Option<Point>,
    }

    pub struct StudyView {
        pub board: BoardView,
        /// The move that the tap made whole.
        pub played: Option<String>,
        pub end: Option<End>,
    }

    /// Writes down a position that is being set up, whether or not it is possible.
    pub struct Arrange {
        pub rules: RulesId,
        pub cells: Vec<Cell>,
        pub turn: Side,
        pub in_hand: u8,
    }

    pub struct Arranged {
        pub position: String,
        /// The mover's hand, cut to what is left of the herds, in a game whose positions have one.
        pub in_hand: Option<u8>,
    }

    /// The best lines from the end of a study.
    pub struct Analyse {
        pub study: Study,
        pub effort: Effort,
    }

    pub struct Analysis {
        /// Best first. There are none if the game is over.
        pub lines: Vec<BestLine>,
        /// The first move of the first line.
        pub advice: Option<Advice>,
    }

    /// As [`Analyse`], by the whole engine for this many seconds: from 1 to [`MOST_SECONDS`].
    pub struct Deepen {
        pub study: Study,
        pub seconds: u16,
    }

    pub struct Deepened {
        pub analysis: Analysis,
        /// How many moves ahead it looked, both sides' together.
        pub depth: u8,
        /// A longer search would find nothing more.
        pub is_final: bool,
    }

    pub struct BestLine {
        pub moves: Vec<String>,
        /// The first player's expected share of the point, in percent.
        pub chance: u8,
        /// With a forced win for either side, the most moves that the winner needs.
        pub wins_in: Option<u8>,
    }

    /// Does the next short step of a review. Send it again with the reply's `chances` until the
    /// reply has `moments`.
    pub struct Review {
        pub study: Study,
        pub computer: Option<Side>,
        pub chances: Vec<u8>,
    }

    pub struct Reviewed {
        /// The first player's chance at the start and after each move, as far as is known.
        pub chances: Vec<u8>,
        /// The moves that decided the game, in the order played.
        pub moments: Option<Vec<Moment>>,
    }

    pub struct Moment {
        /// How many moves came before it.
        pub ply: u32,
        pub side: Side,
        pub played: Deed,
        pub better: Advice,
    }

    /// Stops a hint, an analysis or a step of a review.
    pub struct StopCoach {}

    /// Begins a game from the end of a study. The person has the side to move.
    pub struct PlayFrom {
        pub study: Study,
        pub level: Level,
    }
}

keyed! {
    pub enum Effort {
        /// An answer at once.
        Glance,
        Deep,
    }
}

/// The longest that one [`Deepen`] may search.
pub const MOST_SECONDS: u16 = 4096;

commands! {
    "get_hint": GetHint => Advice;
    "get_threats": GetThreats => Vec<Deed>;
    "get_study": GetStudy => (Study, Setup);
    "show_study": ShowStudy => StudyView;
    "arrange": Arrange => Arranged;
    "analyse": Analyse => Analysis;
    "deepen": Deepen => Deepened;
    "review": Review => Reviewed;
    "stop_coach": StopCoach => ();
    "play_from": PlayFrom => GameView;
}
