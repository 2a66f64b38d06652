use super::{Change, Format, Plan, TeamStanding};
use crate::{
    BySide, GameKey, PairingId, PlayerId, Side, Timestamp, TournamentId,
    records::{Disagreement, Player, Verdict},
};

wire! {
    pub struct Listed {
        pub id: TournamentId,
        pub name: String,
        pub game: GameKey,
        pub format: Format,
        pub started: Timestamp,
        pub finished: bool,
        /// It has a disagreement to settle.
        #[serde(default)]
        pub disputed: bool,
    }

    pub struct TournamentView {
        pub id: TournamentId,
        pub name: String,
        pub plan: Plan,
        pub started: Timestamp,
        /// A knock-out has all its rounds from the start, with places still to be won.
        pub rounds: Vec<Vec<Pairing>>,
        /// The round being played, from 1.
        pub round: u16,
        /// How many rounds there will be, as things stand.
        pub last_round: u16,
        pub progress: Progress,
        /// Another round could be paired, even if it is one more than was planned.
        pub can_go_on: bool,
        /// Every entrant, the leader first.
        pub standings: Vec<Standing>,
        pub tie_breaks: Vec<TieBreak>,
        /// The pairings that have a game in progress on this device.
        pub on_device: Vec<PairingId>,
        pub timer: TimerView,
        /// Empty until it is over with no disagreement left, and in a knock-out until its final is
        /// decided. Nobody is champion without having played.
        #[serde(default)]
        pub champions: Vec<PlayerId>,
        /// The rounds before this one that still have an open table.
        #[serde(default)]
        pub open_rounds: Vec<u16>,
        #[serde(default)]
        pub disagreements: Vec<Disagreement>,
        /// The latest change, while [`Change::Undo`] can take it back.
        #[serde(default)]
        pub undo: Option<Change>,
        /// Whether [`Change::TakeBackRound`] would take back this round.
        #[serde(default)]
        pub can_take_back_round: bool,
        /// The leader first. Empty with fewer than two teams.
        #[serde(default)]
        pub teams: Vec<TeamStanding>,
    }

    /// One round, after a result in it.
    pub struct RoundView {
        /// From 1.
        pub number: u16,
        pub pairings: Vec<Pairing>,
        /// The whole tournament's.
        pub progress: Progress,
        pub undo: Option<Change>,
        /// Whether the rest of the [`TournamentView`] is sure to be as it was, but for the places,
        /// and that the round can no longer be taken back.
        pub is_only_change: bool,
    }

    pub struct Pairing {
        pub id: PairingId,
        pub table: u16,
        /// The first moves first in the first game. A bye has no second, and a knock-out has
        /// nobody in a place that is still to be won.
        pub players: BySide<Option<PlayerId>>,
        /// The games so far, by the pairing's sides.
        pub games: Vec<Verdict>,
        pub outcome: Outcome,
        /// These two met in an earlier round.
        #[serde(default)]
        pub rematch: bool,
        /// Two devices disagree on one of its games.
        #[serde(default)]
        pub disputed: bool,
    }

    #[derive(Copy, Eq)]
    pub enum Outcome {
        Open,
        Won(Side),
        Drawn,
        /// The other player was away.
        Walkover(Side),
        Bye,
    }

    pub struct Standing {
        pub id: PlayerId,
        /// `None` once deleted. Children who share a name have a number after it.
        pub player: Option<Player>,
        pub away: bool,
        /// From 1. Those whom no tie-break parts share it.
        pub place: u16,
        pub points: Points,
        pub wins: u16,
        pub draws: u16,
        pub losses: u16,
        /// In the order of [`TournamentView::tie_breaks`].
        pub tie_breaks: Vec<Points>,
        /// The player's name with no number after it. Empty once deleted.
        #[serde(default)]
        pub name: String,
        #[serde(default)]
        pub team: Option<String>,
    }

    /// In quarters, as half of a half may be counted in a tie-break.
    #[derive(Copy, Eq, PartialOrd, Ord, Default)]
    pub struct Points(pub u32);

    #[derive(Copy)]
    pub struct TimerView {
        pub left_ms: u32,
        pub running: bool,
    }
}

keyed! {
    pub enum Progress {
        /// A table of this round is open or, in the last round, one of any round.
        Playing,
        /// Every result of this round is in.
        RoundOver,
        Finished,
        /// The teacher stopped it before its last round.
        Ended,
    }

    pub enum TieBreak {
        /// Points from the games between those who are level.
        HeadToHead,
        /// The sum of the opponents' points (Buchholz).
        Opponents,
        /// The points of those beaten, and half of those drawn with (Sonneborn-Berger).
        Beaten,
    }
}

impl Progress {
    pub fn is_over(self) -> bool {
        matches!(self, Progress::Finished | Progress::Ended)
    }
}

impl Points {
    pub const WIN: Points = Points(4);
    pub const DRAW: Points = Points(2);
}

impl Pairing {
    /// Both players, once both are known.
    pub fn pair(&self) -> Option<BySide<PlayerId>> {
        Some(BySide([self.players.0[0]?, self.players.0[1]?]))
    }

    pub fn side_of(&self, player: PlayerId) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.players[side] == Some(player))
    }

    /// Who goes through, in a knock-out.
    pub fn winner(&self) -> Option<PlayerId> {
        match self.outcome {
            Outcome::Won(side) | Outcome::Walkover(side) => self.players[side],
            Outcome::Bye => self.players[Side::First],
            Outcome::Open | Outcome::Drawn => None,
        }
    }

    /// Which of a pairing's sides moves first in a game, counted from 0.
    pub fn starter(game: usize) -> Side {
        Side::BOTH[game % 2]
    }
}
