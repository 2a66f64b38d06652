//! Commands and views of the classroom screens: class lists, tournaments, teams and seasons.

mod list;
mod season;
mod team;
mod view;

pub use list::*;
pub use season::*;
pub use team::*;
pub use view::*;

use crate::{GameId, GameKey, PairingId, PlayerId, RulesId, TournamentId, records::Verdict};

pub const MOST_ENTRANTS: usize = 200;
pub const MOST_SWISS_ROUNDS: u8 = 15;
pub const LONGEST_ROUND_MINUTES: u8 = 60;

keyed! {
    pub enum Error {
        TooFewPlayers,
        TooManyPlayers,
        NoSuchTournament,
        /// A knock-out's next round needs every winner of this one.
        ResultsMissing,
        /// A knock-out has begun, and has no place left for a newcomer.
        DrawIsFull,
        /// A round cannot be taken back once a game in it has a move or a result.
        RoundBegun,
        /// A latecomer has the name of a child who is here already.
        AlreadyHere,
        /// A swap needs two children who are here, at different tables of the round being played.
        CannotSwap,
        /// A child cannot be swapped once their table has a move or a result.
        TableBegun,
        /// A swap would make two children of a round robin meet twice.
        HaveMet,
        NoSuchSeason,
    }

    pub enum Format { Swiss, RoundRobin, Knockout }
}

wire! {
    /// All that is chosen before a tournament.
    pub struct Plan {
        pub game: GameKey,
        /// `None` for Diketo.
        pub rules: Option<RulesId>,
        pub format: Format,
        /// Only a Swiss takes this as given. In the others it follows from the players.
        pub rounds: u8,
        /// Each pair plays twice, with the sides swapped.
        pub two_games: bool,
        /// The length of a round.
        pub minutes: u8,
    }

    /// Fits a tournament to a class and a lesson.
    pub struct SuggestPlan {
        pub game: GameKey,
        pub players: u16,
        pub lesson_minutes: u16,
        /// `None` leaves the choice to the app.
        pub format: Option<Format>,
    }

    /// Pairs the first round.
    pub struct StartTournament {
        pub name: String,
        pub plan: Plan,
        pub players: Vec<PlayerId>,
    }

    /// The latest first.
    pub struct ListTournaments {}

    pub struct GetTournament {
        pub tournament: TournamentId,
    }

    pub struct ChangeTournament {
        pub tournament: TournamentId,
        pub change: Change,
    }

    #[derive(Copy)]
    pub enum Change {
        /// Enters a pairing's next game, corrects any of its games, or takes back its last. Games
        /// count from 0. The verdict's side is the pairing's, whoever moved first in this game.
        Result { pairing: PairingId, game: u8, verdict: Verdict },
        /// Pairs the round after this one, so that a double tap pairs only one.
        RoundAfter(u16),
        /// A child comes back, or joins.
        Arrive(PlayerId),
        Leave(PlayerId),
        StartTimer,
        PauseTimer,
        ResetTimer,
        /// Settles the board games in progress on this device by the time-up rule.
        TimeUp,
        /// Stops before the last round, with the standings as they are.
        End,
        Reopen,
        /// Takes back the pairing of the latest round, if it is this one and has not begun.
        TakeBackRound(u16),
        /// Takes back the change that the view gives as `undo`.
        Undo,
        /// Brings back a tournament that was deleted, here or on another device.
        Keep,
        /// Two children change places in the round being played. One of them may have the bye.
        Swap { round: u16, children: [PlayerId; 2] },
    }

    /// As [`Change::Result`], but it answers with that pairing's round alone. A result in the
    /// round being played then costs the same however many rounds came before it.
    pub struct EnterResult {
        pub tournament: TournamentId,
        pub pairing: PairingId,
        pub game: u8,
        pub verdict: Verdict,
    }

    /// Brings in a child by name: one who is switched off, or a player of the tournament's class,
    /// or else a new player in that class.
    pub struct AddLatecomer {
        pub tournament: TournamentId,
        pub name: String,
    }

    /// Whether a result's table has gone: its tournament was deleted, or it is out of its round.
    pub struct IsWithoutTable {
        pub tournament: TournamentId,
        pub game: GameId,
    }

    /// Corrects such a result, by the game's own sides. Any other is corrected at its table.
    pub struct CorrectWithoutTable {
        pub tournament: TournamentId,
        pub game: GameId,
        pub verdict: Verdict,
    }

    /// Starts a pairing's next game on this device, or finds the one in progress.
    pub struct PlayPairing {
        pub tournament: TournamentId,
        pub pairing: PairingId,
    }

    /// Its results stay on the leaderboard.
    pub struct DeleteTournament {
        pub tournament: TournamentId,
    }

    /// The standings as CSV.
    pub struct ExportStandings {
        pub tournament: TournamentId,
        /// For place, name, class, points, wins, draws and losses, and then each tie-break.
        pub headings: Vec<String>,
    }

    /// The empty board of these rules, to print.
    pub struct GetEmptyBoard {
        pub rules: RulesId,
    }
}

impl Plan {
    /// Minutes to find the next opponent and sit down.
    pub const CHANGEOVER: u16 = 2;

    pub fn total_minutes(&self) -> u16 {
        u16::from(self.rounds) * (u16::from(self.minutes) + Plan::CHANGEOVER)
    }
}

commands! {
    "count_newcomers": CountNewcomers => u32;
    "enrol": Enrol => Vec<PlayerId>;
    "check_list": CheckList => ListCheck;
    "enrol_list": EnrolList => Vec<PlayerId>;
    "set_team": SetTeam => ();
    "suggest_plan": SuggestPlan => Plan;
    "suggest_team_plan": SuggestTeamPlan => Plan;
    "start_team_tournament": StartTeamTournament => TournamentId;
    "start_tournament": StartTournament => TournamentId;
    "list_tournaments": ListTournaments => Vec<Listed>;
    "get_tournament": GetTournament => TournamentView;
    "change_tournament": ChangeTournament => TournamentView;
    "enter_result": EnterResult => RoundView;
    "add_latecomer": AddLatecomer => TournamentView;
    "is_without_table": IsWithoutTable => bool;
    "correct_without_table": CorrectWithoutTable => ();
    "play_pairing": PlayPairing => GameId;
    "delete_tournament": DeleteTournament => ();
    "export_standings": ExportStandings => String;
    "get_empty_board": GetEmptyBoard => (crate::RulesView, crate::BoardView);
    "list_seasons": ListSeasons => Vec<ListedSeason>;
    "get_season": GetSeason => SeasonView;
    "save_season": SaveSeason => crate::SeasonId;
    "delete_season": DeleteSeason => ();
}
