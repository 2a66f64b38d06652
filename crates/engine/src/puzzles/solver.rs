//! A search of every move, to the few moves that a puzzle looks ahead.
//!
//! It takes turns to alternate, and looks too few moves ahead for a position to stand three times.

use kgomo_rules::{Event, Game};

use super::Goal;

/// The moves that one solver may look at. The miner keeps no puzzle that comes near it, so only a
/// made-up one is cut short.
const BUDGET: u32 = 2_000_000;

/// What a side is trying to force.
#[derive(Clone, Copy, PartialEq)]
pub enum Prize {
    Win,
    /// A shot, a capture or a win.
    Gain,
}

pub struct Solver {
    pub looked_at: u32,
}

/// The cows that a move shoots, or the seeds that it captures.
pub fn haul<G: Game>(game: &G, legal: G::Move) -> u8 {
    let taken = |event: &Event| match *event {
        Event::Shot { .. } => 1,
        Event::Captured { seeds, .. } | Event::TakenOff { seeds, .. } => seeds,
        _ => 0,
    };
    game.events(legal).iter().map(taken).sum()
}

pub fn takes<G: Game>(game: &G, legal: G::Move, prize: Prize) -> bool {
    let outcome = game.after(legal).outcome();
    outcome.is_some_and(|outcome| outcome.winner == Some(game.turn()))
        || (prize == Prize::Gain && haul(game, legal) > 0)
}

/// Whether the other side can win with its very next move.
pub fn loses_at_once<G: Game>(game: &G, legal: G::Move) -> bool {
    let after = game.after(legal);
    let mut replies = after.legal_moves().into_iter();
    after.turn() != game.turn() && replies.any(|reply| takes(&after, reply, Prize::Win))
}

impl Goal {
    /// The prize that the solver must force, and in how many moves, if the goal is of that kind.
    pub(super) fn chase(self) -> Option<(Prize, u8)> {
        match self {
            Goal::Win(moves) => Some((Prize::Win, moves)),
            Goal::Shoot(moves) => Some((Prize::Gain, moves)),
            Goal::Stop(_) | Goal::Capture(_) => None,
        }
    }
}

impl Solver {
    pub fn new() -> Solver {
        Solver { looked_at: 0 }
    }

    /// Whether the goal is met, or sure to be, after this move.
    pub fn solves<G: Game>(&mut self, game: &G, legal: G::Move, goal: Goal) -> bool {
        match goal {
            Goal::Win(moves) => self.forces_by(game, legal, Prize::Win, moves),
            Goal::Shoot(moves) => self.forces_by(game, legal, Prize::Gain, moves),
            Goal::Stop(moves) => !self.forces(&game.after(legal), Prize::Gain, moves),
            Goal::Capture(seeds) => haul(game, legal) >= seeds,
        }
    }

    /// Whether a move that solves leaves nothing more to play.
    pub fn finishes<G: Game>(&self, game: &G, legal: G::Move, goal: Goal) -> bool {
        goal.chase()
            .is_none_or(|(prize, _)| takes(game, legal, prize))
    }

    /// The fewest moves, up to `most`, in which the side to move can force the prize.
    pub fn distance<G: Game>(&mut self, game: &G, prize: Prize, most: u8) -> Option<u8> {
        (1..=most).find(|&moves| self.forces(game, prize, moves))
    }

    /// The reply to a right move that holds out longest, and of those, takes most.
    pub fn defence<G: Game>(&mut self, game: &G, goal: Goal) -> Option<G::Move> {
        let (prize, moves) = goal.chase()?;
        let replies = game.legal_moves().into_iter();
        replies.max_by_key(|&reply| {
            (
                self.distance(&game.after(reply), prize, moves - 1),
                haul(game, reply),
            )
        })
    }

    /// The reply that shows a wrong move to be wrong.
    pub fn refutation<G: Game>(&mut self, game: &G, goal: Goal) -> Option<G::Move> {
        let mut replies = game.legal_moves().into_iter();
        if let Goal::Stop(most) = goal {
            let moves = self.distance(game, Prize::Gain, most)?;
            return replies.find(|&reply| self.forces_by(game, reply, Prize::Gain, moves));
        }
        let (prize, moves) = goal.chase().filter(|&(_, moves)| moves > 1)?;
        let escapes = replies.filter(|&reply| !self.forces(&game.after(reply), prize, moves - 1));
        escapes.max_by_key(|&reply| haul(game, reply))
    }

    fn forces<G: Game>(&mut self, game: &G, prize: Prize, moves: u8) -> bool {
        if moves == 0 || self.looked_at > BUDGET {
            return false;
        }
        let legal = game.legal_moves();
        self.looked_at += legal.len() as u32;
        legal.iter().any(|&legal| takes(game, legal, prize))
            || legal
                .iter()
                .any(|&legal| self.is_helpless(&game.after(legal), prize, moves - 1))
    }

    fn forces_by<G: Game>(&mut self, game: &G, legal: G::Move, prize: Prize, moves: u8) -> bool {
        moves > 0
            && (takes(game, legal, prize) || self.is_helpless(&game.after(legal), prize, moves - 1))
    }

    /// Whether the other side forces the prize in `moves`, whatever the side to move does.
    fn is_helpless<G: Game>(&mut self, game: &G, prize: Prize, moves: u8) -> bool {
        moves > 0
            && game.outcome().is_none()
            && game
                .legal_moves()
                .into_iter()
                .all(|reply| self.forces(&game.after(reply), prize, moves))
    }
}
