//! What two devices changed apart, and differently. Both versions are kept until someone chooses.

use super::{Player, ResultView, Verdict};
use crate::{BySide, GameId, PairingId, PlayerId, SeasonId, Side, TournamentId};

wire! {
    pub struct GetDisagreements {}

    pub struct Disagreement {
        pub subject: Subject,
        /// The first is in use for now, on every device.
        pub choices: Vec<Choice>,
    }

    pub enum Subject {
        /// Who won a friendly game, or who played one of its sides.
        Result(ResultView),
        /// A player's name, class or team.
        Player(Player),
        /// Who won one of a table's games.
        Table(TableSummary),
        /// A table that was played, but is not in its round's pairing.
        StrayTable(TableSummary),
        /// A season's name. This is the one in use.
        Season(String),
    }

    pub struct TableSummary {
        pub tournament: TournamentId,
        pub tournament_name: String,
        pub round: u16,
        /// `None` once deleted.
        pub players: BySide<Option<Player>>,
        /// The games so far, by the pairing's sides.
        pub games: Vec<Verdict>,
    }

    pub enum Choice {
        Verdict { game: GameId, verdict: Verdict },
        Seat { game: GameId, side: Side, player: Player },
        Name { player: PlayerId, name: String },
        Class { player: PlayerId, class: String },
        /// The verdict is by the pairing's sides, for its game counted from 0.
        Table { tournament: TournamentId, pairing: PairingId, game: u8, verdict: Verdict },
        StrayTable { tournament: TournamentId, pairing: PairingId, fate: Fate },
        Team { player: PlayerId, team: String },
        SeasonName { season: SeasonId, name: String },
    }

    /// Ends a disagreement, and answers with those that remain. It needs the PIN.
    pub struct Settle {
        pub choice: Choice,
    }
}

keyed! {
    /// What becomes of a table that was played outside its round's pairing.
    pub enum Fate {
        /// It counts on the leaderboard, and not in the tournament.
        Friendly,
        /// It replaces its children's tables in the round. Games played at those become friendly.
        Counted,
        Struck,
    }
}
