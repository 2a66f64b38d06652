//! One result, as it is stored. Its moves are kept apart, as only a replay needs them.

use kgomo_api::{
    BySide, GameId, GameKey, PlayerId, Side, Timestamp, TournamentId,
    diketo::{Clear, Pace},
    play::Seat,
    records::{BoardGame, Contest, Contestant, ResultView, Unrated, Verdict},
};
use kgomo_rules::Rules;
use serde::{Deserialize, Serialize};

use super::seats::Seats;
use crate::{
    players::{Players, person},
    versions::{Stamp, Versioned},
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    /// One more than that of any result the device knew of. Results are ordered by this, then by id.
    pub order: u32,
    pub at: Timestamp,
    pub contest: Contest,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unrated: Option<Unrated>,
    /// The names in a game that was read from text, who need not be players here.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub guests: Option<Box<BySide<Option<String>>>>,
    pub seats: Seats,
    pub verdict: Versioned<Verdict>,
    /// Tells two games apart that were begun as one. Format 1 and a result given by hand have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fingerprint: Option<Stamp>,
    /// The id that it had, before it met another game with the same.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_id: Option<GameId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mark: Option<Mark>,
}

/// What a tournament says about one of its results.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    /// Its table has a disagreement.
    Disputed,
    /// Another result stands for the same game of its table.
    Repeat,
}

impl GameResult {
    pub fn board(&self) -> Option<&BoardGame> {
        match &self.contest {
            Contest::Board(board) => Some(board),
            Contest::Diketo(_) => None,
        }
    }

    /// The key of its rating. A rule set that only a newer Kgomo knows counts towards its game's.
    pub fn leaderboard(&self) -> Option<&str> {
        let board = self.board()?;
        let id = board.rules.0.split(',').next();
        let set = Rules::all().find(|set| Some(set.id()) == id);
        Some(set.map_or(&board.game.0, |set| set.rating()))
    }

    pub fn tournament(&self) -> Option<TournamentId> {
        self.board()?.tournament
    }

    /// The clear, if this is one at that pace and it has not been struck out.
    pub fn clear(&self, pace: Pace) -> Option<Clear> {
        match self.contest {
            Contest::Diketo(clear) if clear.pace == pace && *self.verdict != Verdict::Struck => {
                Some(clear)
            }
            _ => None,
        }
    }

    /// A table's game counts once, on however many devices it was played or entered.
    pub fn is_listed(&self) -> bool {
        let is_second_playing = self.first_id.is_some() && self.tournament().is_some();
        self.mark != Some(Mark::Repeat) && !is_second_playing
    }

    /// Whether another result with the same id could be the same game.
    pub fn may_be(&self, other: &GameResult) -> bool {
        self.fingerprint
            .zip(other.fingerprint)
            .is_none_or(|(ours, theirs)| ours == theirs)
    }

    pub fn is_corrected(&self) -> bool {
        self.verdict.changes() > 0
    }

    /// Everyone who is named in it, by any device.
    pub fn people(&self) -> impl Iterator<Item = PlayerId> {
        let sides = Side::BOTH.into_iter();
        sides.flat_map(|side| self.seats[side].values().copied().filter_map(person))
    }

    /// The players who are named for a side, the one in use first.
    fn named(&self, side: Side, players: &Players) -> impl Iterator<Item = PlayerId> {
        let ids = self.seats[side].values().copied().filter_map(person);
        ids.filter_map(|id| players.resolve_at(id, self.order))
    }

    /// The players whom two devices named for a side, or none.
    pub fn rival_players(&self, side: Side, players: &Players) -> Vec<PlayerId> {
        let mut rivals = Vec::new();
        if self.seats[side].is_disputed() {
            for player in self.named(side, players) {
                if !rivals.contains(&player) {
                    rivals.push(player);
                }
            }
        }
        if rivals.len() < 2 { Vec::new() } else { rivals }
    }

    pub fn is_disputed(&self, players: &Players) -> bool {
        let has_rivals = |side| !self.rival_players(side, players).is_empty();
        match self.tournament() {
            Some(_) => self.mark == Some(Mark::Disputed),
            None => self.verdict.is_disputed() || Side::BOTH.into_iter().any(has_rivals),
        }
    }

    /// Those who played it and are players now.
    pub fn players(&self, players: &Players) -> impl Iterator<Item = PlayerId> {
        let sides = Side::BOTH.into_iter();
        sides.filter_map(|side| self.named(side, players).next())
    }

    pub fn is_played_by(&self, player: PlayerId, players: &Players) -> bool {
        let player = players.resolve(player);
        self.players(players).any(|id| Some(id) == player)
    }

    /// Whether none of those who were named is a player now, as when the players were lost to damage.
    pub fn is_orphan(&self, players: &Players) -> bool {
        self.people().next().is_some() && self.players(players).next().is_none()
    }

    /// Whether all who were named have been deleted.
    pub fn is_abandoned(&self, players: &Players) -> bool {
        let mut people = self.people().peekable();
        people.peek().is_some() && people.all(|id| players.is_deleted_at(id, self.order))
    }

    /// The seats after any merges. A deleted player keeps theirs, so that no other rating moves.
    pub fn seats_now(&self, players: &Players) -> BySide<Seat> {
        BySide::from_fn(|side| match self.named(side, players).next() {
            Some(player) => Seat::Person(Some(player)),
            None => *self.seats[side],
        })
    }

    pub fn why_unrated(&self, BySide(seats): BySide<Seat>) -> Option<Unrated> {
        let unnamed = seats.contains(&Seat::Person(None)) || seats[0] == seats[1];
        self.board()
            .and(self.unrated.or(unnamed.then_some(Unrated::Unnamed)))
    }

    pub fn player(&self, side: Side, players: &Players) -> Option<PlayerId> {
        self.named(side, players).next()
    }

    pub fn view(&self, id: GameId, players: &Players) -> ResultView {
        let guest = |side: Side| Some(Contestant::Guest(self.guests.as_ref()?[side].clone()?));
        let player = |side| players.get(self.player(side, players)?);
        let contestant = |side| match *self.seats[side] {
            Seat::Computer(level) => Some(Contestant::Computer(level)),
            Seat::Person(Some(_)) => player(side).map(Contestant::Player),
            Seat::Person(None) => guest(side),
        };
        ResultView {
            id,
            at: self.at,
            contest: self.contest.clone(),
            sides: BySide::from_fn(|side| contestant(side).unwrap_or(Contestant::Nobody)),
            verdict: *self.verdict,
            corrected: self.is_corrected(),
            imported: self.guests.is_some(),
            unrated: self.why_unrated(self.seats_now(players)),
            disputed: self.is_disputed(players),
            leaderboard: self.leaderboard().map(|key| GameKey(key.into())),
        }
    }
}
