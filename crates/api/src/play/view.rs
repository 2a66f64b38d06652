use super::{Level, Revision, Setup};
use crate::{BoardView, BySide, GameId, PairingId, RulesId, RulesView, Side, TournamentId};

wire! {
    pub struct GameView {
        pub id: GameId,
        pub revision: Revision,
        pub setup: Setup,
        pub rules: RulesView,
        /// The name that its house rules had when it began.
        #[serde(default)]
        pub house_name: Option<String>,
        pub origin: Origin,
        /// The names of those who have been named.
        pub names: BySide<Option<String>>,
        pub board: BoardView,
        pub moves: Vec<String>,
        pub state: State,
        pub can_undo: bool,
        pub can_redo: bool,
        pub can_play_on: bool,
        /// Milliseconds left on each clock when this view was made.
        pub clocks: Option<BySide<u32>>,
        pub advice: Option<Advice>,
        /// After a win against the computer, the next level of its trail.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub next_animal: Option<Level>,
        /// What the player should know of the text, in the reply to `import_game` alone.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub text_notes: Vec<TextNote>,
        /// Two devices disagree on the result of this finished game.
        #[serde(default)]
        pub disputed: bool,
        /// In a match, or after a rematch.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub score: Option<Score>,
    }

    #[derive(Copy)]
    pub struct Score {
        /// The most games of a match. A run of rematches has no end.
        pub games: Option<u8>,
        /// Which game this is, counted from 1.
        pub number: u16,
        /// The half points of whoever has each side in this game, with its result once it has one.
        pub halves: BySide<u16>,
        /// The match is over.
        pub is_decided: bool,
    }

    pub enum TextNote {
        /// The tags tell of an end that the moves do not reach, so the game is unfinished.
        MovesMissing,
        /// Chat and moves after the end: the start of the first few, and how many more.
        LeftOut { quotes: Vec<String>, more: u32 },
        /// Side lines with an illegal move, which are kept as comments.
        Unplayable { quotes: Vec<String>, more: u32 },
        /// Only the first game of the text was opened.
        MoreGames,
    }

    #[derive(Copy)]
    pub enum State {
        /// A person is to tap.
        Person,
        /// The computer is to move: send `Advance`.
        Computer,
        /// The side to move is blocked: send `Advance`.
        Passing,
        Over(End),
    }

    #[derive(Copy, Eq)]
    pub struct End {
        /// `None` is a draw.
        pub winner: Option<Side>,
        pub ending: Ending,
    }

    /// Where a game came from. Only a casual game or a pairing counts on the leaderboard.
    #[derive(Copy, Eq)]
    pub enum Origin {
        Casual,
        Pairing(TournamentId, PairingId),
        /// Begun from a chosen position or part-way through another game.
        Study,
        /// Read from text.
        Imported,
    }

    pub enum Advice {
        /// After a run of wins.
        LevelUp(Level),
        /// After a run of losses.
        LevelDown(Level),
        /// After a run of draws under rules that careful players draw.
        OtherRules(RulesId),
        /// The computer stands better, and would rather play on.
        DrawDeclined,
        /// In a room, a draw or a take-back waits for the other child to send the same.
        Offered,
    }
}

keyed! {
    pub enum Ending {
        TwoLeft, Blocked, FullBoard, ThreeInLine, NothingToSow, Repetition, QuietMoves, ShortDraw,
        ThreeEach, Resigned, Agreed, OutOfTime,
        /// A tournament round's time was called, and the pieces were counted.
        TimeCalled,
        /// The teacher entered the table's result while its game was unfinished.
        Entered,
        /// The result was corrected afterwards, and is not what the moves gave.
        Corrected,
        /// The result was struck out afterwards. There is no winner, and it is not a draw.
        Struck,
        /// All of the loser's seeds were taken off the board.
        NoSeeds,
    }
}

impl State {
    pub fn end(self) -> Option<End> {
        match self {
            State::Over(end) => Some(end),
            _ => None,
        }
    }
}

impl End {
    /// The result in the notation: `x`, `o` or `draw`.
    pub fn result(self) -> &'static str {
        match self.winner {
            Some(Side::First) => "x",
            Some(Side::Second) => "o",
            None => "draw",
        }
    }
}
