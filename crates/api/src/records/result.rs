use super::Player;
use crate::{
    BySide, GameId, GameKey, PlayerId, RulesId, Side, Timestamp, TournamentId,
    diketo::{Clear, Pace},
    play::{End, Ending, Level},
};

wire! {
    pub struct ResultView {
        pub id: GameId,
        pub at: Timestamp,
        pub contest: Contest,
        /// A Diketo clear is the first side's.
        pub sides: BySide<Contestant>,
        pub verdict: Verdict,
        pub corrected: bool,
        /// The game was opened from text.
        #[serde(default)]
        pub imported: bool,
        /// Why a board game does not move the ratings, if it does not.
        pub unrated: Option<Unrated>,
        /// Two devices disagree on who won it, or who played it.
        #[serde(default)]
        pub disputed: bool,
        /// The leaderboard that a board game counts towards.
        #[serde(default)]
        pub leaderboard: Option<GameKey>,
    }

    /// What was played.
    pub enum Contest {
        Board(BoardGame),
        Diketo(Clear),
    }

    pub struct BoardGame {
        pub game: GameKey,
        pub rules: RulesId,
        /// `None` for a game on a real board, whose moves are not known.
        pub ending: Option<Ending>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub tournament: Option<TournamentId>,
    }

    pub enum Contestant {
        Player(Player),
        Computer(Level),
        /// Named in a game that was read from text.
        Guest(String),
        /// Never named, or since deleted.
        Nobody,
    }

    /// How a game counts. A Diketo clear that stands is a win for the first side.
    #[derive(Copy, Eq)]
    pub enum Verdict {
        Won(Side),
        Drawn,
        Struck,
    }

    #[derive(Copy, Eq, Default)]
    pub struct Score {
        pub wins: u32,
        pub draws: u32,
        pub losses: u32,
    }

    /// A Glicko-2 rating, rounded.
    #[derive(Copy, Eq, PartialOrd, Ord)]
    pub struct Rating(pub i32);

    #[derive(Default)]
    pub struct Filter {
        pub class: Option<String>,
        pub since: Option<Timestamp>,
    }

    pub struct GetResult {
        pub game: GameId,
    }

    /// Lists results, the latest first.
    pub struct GetResults {
        pub player: Option<PlayerId>,
        pub limit: u32,
    }

    /// Lists one pace's full clears, the best first.
    pub struct GetClears {
        pub pace: Pace,
        pub filter: Filter,
        pub limit: u32,
    }

    pub struct Results {
        pub rows: Vec<ResultView>,
        /// How many there are, with those past the limit.
        pub total: u32,
        pub classes: Vec<String>,
    }

    /// Says who played a side. For a corrected result, or any but the latest, this needs the PIN.
    pub struct NamePlayer {
        pub game: GameId,
        pub side: Side,
        pub player: Option<PlayerId>,
    }

    pub struct CorrectResult {
        pub game: GameId,
        pub verdict: Verdict,
    }

    pub struct GetLeaderboard {
        /// `None` for the board game that a player finished last.
        pub game: Option<GameKey>,
        pub filter: Filter,
        pub limit: u32,
    }

    pub struct Leaderboard {
        pub game: GameKey,
        pub rows: Vec<Standing>,
        /// The ratings, besides each game's own, that anything has been played for.
        #[serde(default)]
        pub other_ratings: Vec<GameKey>,
        /// How many there are, with those past the limit.
        pub total: u32,
        pub classes: Vec<String>,
    }

    pub struct Standing {
        /// From 1. Players who cannot be told apart share a place.
        pub place: u32,
        pub player: Player,
        /// From all of the player's rated games, whatever the period.
        pub rating: Option<Rating>,
        /// In the period.
        pub score: Score,
        /// Two devices disagree on the player's name or class, or on one of these results.
        #[serde(default)]
        pub disputed: bool,
    }
}

keyed! {
    pub enum Unrated {
        /// A hint or an undo was used.
        Help,
        HouseRules,
        /// Begun from a chosen position, or read from text. It is on no leaderboard at all.
        Study,
        /// A side has no name, or both are the same player.
        Unnamed,
    }
}

impl From<End> for Verdict {
    fn from(end: End) -> Verdict {
        match end.ending {
            Ending::Struck => Verdict::Struck,
            _ => end.winner.map_or(Verdict::Drawn, Verdict::Won),
        }
    }
}

impl Score {
    pub fn played(self) -> u32 {
        self.wins + self.draws + self.losses
    }
}

impl Contestant {
    pub fn player(&self) -> Option<&Player> {
        match self {
            Contestant::Player(player) => Some(player),
            _ => None,
        }
    }
}
