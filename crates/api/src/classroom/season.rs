//! Seasons, which add up tournaments.

use super::{Listed, Points, TeamStanding};
use crate::{SeasonId, TournamentId, records::Player};

wire! {
    /// The latest first.
    pub struct ListSeasons {}

    pub struct ListedSeason {
        pub id: SeasonId,
        pub name: String,
        /// Less any that have been deleted.
        pub tournaments: Vec<TournamentId>,
        /// Two devices disagree on its name.
        pub disputed: bool,
    }

    /// Starts a season, or changes one's name and tournaments.
    pub struct SaveSeason {
        pub season: Option<SeasonId>,
        pub name: String,
        pub tournaments: Vec<TournamentId>,
    }

    /// Its tournaments stay.
    pub struct DeleteSeason {
        pub season: SeasonId,
    }

    pub struct GetSeason {
        pub season: SeasonId,
    }

    pub struct SeasonView {
        pub id: SeasonId,
        pub name: String,
        /// The earliest first. One that is under way counts as it stands.
        pub tournaments: Vec<Listed>,
        /// Everyone who has a game or a point, the leader first.
        pub children: Vec<SeasonStanding>,
        /// Empty with fewer than two teams.
        pub teams: Vec<TeamStanding>,
    }

    pub struct SeasonStanding {
        /// From 1, by points and then by wins.
        pub place: u16,
        pub player: Player,
        pub team: Option<String>,
        pub points: Points,
        pub wins: u32,
        /// The points from each of the tournaments. `None` for one that the child missed.
        pub each: Vec<Option<Points>>,
    }
}
