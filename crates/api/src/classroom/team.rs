//! Teams. A child may belong to one, such as a house or a school.

use super::{Format, Plan, Points};
use crate::{GameKey, PlayerId};

wire! {
    /// Puts children in a team, or in none.
    pub struct SetTeam {
        pub players: Vec<PlayerId>,
        pub team: Option<String>,
    }

    /// As [`SuggestPlan`](super::SuggestPlan), for these players with team-mates kept apart.
    pub struct SuggestTeamPlan {
        pub game: GameKey,
        pub players: Vec<PlayerId>,
        pub lesson_minutes: u16,
        pub format: Option<Format>,
    }

    /// As [`StartTournament`](super::StartTournament), but a Swiss or a knock-out keeps team-mates
    /// apart where it can. In a round robin everyone still meets everyone.
    pub struct StartTeamTournament {
        pub name: String,
        pub plan: Plan,
        pub players: Vec<PlayerId>,
    }

    /// How a team has done against children who are not in it. Byes and walkovers do not count.
    pub struct TeamStanding {
        /// From 1, by `share`.
        pub place: u16,
        pub name: String,
        pub children: u16,
        /// The pairings that have been decided.
        pub games: u32,
        pub points: Points,
        /// The points as thousandths of those that could have been won. `None` with no games.
        pub share: Option<u16>,
    }
}
