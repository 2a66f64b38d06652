//! Playing a board game.

mod view;

pub use view::*;

use crate::{BySide, GameId, PlayerId, Point, RulesId, Side};

wire! {
    /// All that is chosen before a game.
    pub struct Setup {
        pub rules: RulesId,
        pub seats: BySide<Seat>,
        pub clock: Option<TimeControl>,
    }

    #[derive(Copy, Eq)]
    pub enum Seat {
        /// `None` until the person has been named.
        Person(Option<PlayerId>),
        Computer(Level),
    }

    /// The computer's strength, from 1 to 8, or [`Level::WHOLE_ENGINE`].
    #[derive(Copy, Eq, PartialOrd, Ord)]
    pub struct Level(pub u8);

    #[derive(Copy, Eq)]
    pub struct TimeControl {
        pub minutes: u8,
        /// Added after each move.
        pub seconds: u8,
    }

    /// Counts a game's changes, so that a request made from an old view can be refused.
    #[derive(Copy, Eq, Default)]
    pub struct Revision(pub u32);

    pub struct NewGame {
        pub setup: Setup,
    }

    /// Begins a game in which the computer is [`Level::WHOLE_ENGINE`], whatever level its seat says.
    /// From then on `new_game` takes that level for this game too, with the same seconds.
    pub struct NewWholeEngineGame {
        pub setup: Setup,
        /// For each move: one of [`THINKING_SECONDS`].
        pub seconds: u8,
    }

    /// Begins the first game of a match. [`Rematch`] begins each of the others.
    pub struct NewMatch {
        pub setup: Setup,
        /// One of [`MATCH_LENGTHS`].
        pub games: u8,
        /// As in [`NewWholeEngineGame`], if that is the opponent.
        pub seconds: Option<u8>,
    }

    /// Shows a game, and sets its clock going.
    pub struct GetGame {
        pub game: GameId,
    }

    /// Shows a game in a list. Its clock and its place on the shelf stay as they are.
    pub struct PeekGame {
        pub game: GameId,
    }

    /// Holds the game's clock while a move is animated, or lets it run again.
    /// The next move, or showing the game afresh, also ends a hold.
    pub struct HoldClock {
        pub game: GameId,
        pub held: bool,
    }

    /// Stops the game's clock and any search, as its screen is no longer seen.
    pub struct LeaveGame {
        pub game: GameId,
    }

    pub struct Act {
        pub game: GameId,
        pub revision: Revision,
        pub action: Action,
    }

    pub enum Action {
        /// Taps a point, after the taps in the view's `draft`.
        Tap { draft: Vec<Point>, point: Point },
        /// Lets the computer move, or plays a forced pass.
        Advance,
        Undo,
        Redo,
        Resign(Side),
        /// Two people agree a draw. The computer agrees only if it does not stand better.
        Draw,
        /// Ends the game if the clock of the side to move has run out.
        CheckClock,
        /// Takes back half a move: the piece whose shot has not been chosen.
        Lift,
    }

    /// Starts the same game again with the sides swapped, and carries the score on.
    pub struct Rematch {
        pub game: GameId,
    }

    /// Carries on from a short draw, under house rules without it.
    pub struct PlayOn {
        pub game: GameId,
    }

    /// Shows a game as it stood after `ply` moves.
    pub struct GetPly {
        pub game: GameId,
        pub ply: u32,
    }

    pub struct ExportGame {
        pub game: GameId,
    }

    /// Opens a game's text, given as its bytes.
    pub struct ImportGame {
        pub bytes: Vec<u8>,
    }
}

impl Level {
    /// The highest of the levels that play alike on every device.
    pub const TOP: Level = Level(8);
    /// All that the engine can do in its seconds, on this device. It does not play a room's guests.
    pub const WHOLE_ENGINE: Level = Level(9);
}

/// How long [`Level::WHOLE_ENGINE`] may be given for a move.
pub const THINKING_SECONDS: [u8; 3] = [1, 3, 10];

/// Even, so that each player moves first equally often.
pub const MATCH_LENGTHS: [u8; 3] = [2, 4, 6];

impl Seat {
    pub fn is_computer(self) -> bool {
        matches!(self, Seat::Computer(_))
    }
}

impl Setup {
    /// Two unnamed people, with no clock.
    pub fn friends(rules: RulesId) -> Setup {
        Setup {
            rules,
            seats: BySide([Seat::Person(None); 2]),
            clock: None,
        }
    }

    /// The same, with the computer at another level.
    pub fn against(&self, level: Level) -> Setup {
        let mut setup = self.clone();
        for seat in &mut setup.seats.0 {
            if seat.is_computer() {
                *seat = Seat::Computer(level);
            }
        }
        setup
    }
}

/// The most that a game's text may hold, in megabytes.
pub const TEXT_LIMIT_MB: u32 = 1;

commands! {
    "new_game": NewGame => GameView;
    "new_whole_engine_game": NewWholeEngineGame => GameView;
    "new_match": NewMatch => GameView;
    "get_game": GetGame => GameView;
    "peek_game": PeekGame => GameView;
    "hold_clock": HoldClock => ();
    "leave_game": LeaveGame => ();
    "act": Act => GameView;
    "rematch": Rematch => GameView;
    "play_on": PlayOn => GameView;
    "get_ply": GetPly => crate::BoardView;
    "export_game": ExportGame => String;
    "import_game": ImportGame => GameView;
}
