//! Puzzles: finding them, writing them down, and judging a try at one.
//!
//! Nothing here uses the engine's weights. Every claim comes from a search of all the moves.

pub(crate) mod mine;
mod solver;
mod text;
mod theme;

pub use kgomo_vocabulary::{Difficulty, Theme};

use kgomo_rules::{Game, History, Playthrough, with_history};

use solver::{Solver, loses_at_once};

#[derive(Clone, Debug)]
pub struct Puzzle {
    /// Its place in its game's book, from 1. Progress is stored by this.
    pub number: u16,
    pub difficulty: Difficulty,
    pub goal: Goal,
    pub theme: Theme,
    /// The only first move that meets the goal, up to symmetry.
    pub solution: String,
    pub start: Playthrough,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Win within this many moves, whatever the other side does.
    Win(u8),
    /// Shoot within this many moves, whatever the other side does.
    Shoot(u8),
    /// The other side threatens to shoot, capture or win within this many moves. One move stops it.
    Stop(u8),
    /// Capture this many seeds, which is the most that any move can.
    Capture(u8),
}

/// What the solver's last move came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    Solved,
    /// On the way. The other side answers with its most stubborn move.
    Right {
        reply: String,
    },
    /// The reply shows why, where the other side has a say.
    Wrong {
        reply: Option<String>,
    },
}

impl Puzzle {
    /// A move that meets the goal in `game`, which is [`Puzzle::start`] played on.
    /// Where there is a choice, it is one that does not lose at once.
    pub fn answer(&self, game: &Playthrough) -> Option<String> {
        with_history!(game.history(), history => {
            let (now, goal) = (history.current(), self.goal.after_plies(game.ply()));
            let mut solver = Solver::new();
            let mut right = now.legal_moves().into_iter().filter(|&legal| solver.solves(now, legal, goal)).peekable();
            let first = right.peek().copied();
            let found = right.find(|&legal| !loses_at_once(now, legal)).or(first);
            found.map(|legal| now.write_move(legal))
        })
    }

    /// Every first move that meets the goal, with the theme that it has against the best defence.
    pub fn solutions(&self) -> Vec<(String, Theme)> {
        with_history!(self.start.history(), history => {
            let start = history.current();
            let themed = |first| Some((start.write_move(first), self.theme_of(*start, first)?));
            start.legal_moves().into_iter().filter_map(themed).collect()
        })
    }

    fn theme_of<G: Game>(&self, mut game: G, first: G::Move) -> Option<Theme> {
        let (mut solver, mut line, mut choices) = (Solver::new(), Vec::new(), vec![first]);
        loop {
            let goal = self.goal.after_plies(2 * line.len());
            let played = *choices.iter().find(|&&it| solver.solves(&game, it, goal))?;
            line.push((game, played));
            if solver.finishes(&game, played, goal) {
                return Some(theme::theme(self.goal, &line));
            }
            game = game.after(played);
            game = game.after(solver.defence(&game, goal)?);
            choices = game.legal_moves().into_iter().collect();
        }
    }

    /// Whether its answers, played to the end, let the other side win with the next move.
    fn backfires(&self) -> bool {
        let mut game = self.start.clone();
        while let Some(Ok(_)) = self.answer(&game).map(|answer| game.play(&answer)) {
            match self.judge(&game) {
                Some(Judgement::Right { reply }) if game.play(&reply).is_ok() => {}
                _ => break,
            }
        }
        with_history!(game.history(), history => {
            let last = history.states().iter().zip(history.moves()).next_back();
            last.is_some_and(|(before, &played)| loses_at_once(before, played))
        })
    }

    /// Judges the last move of `game`, if there is one.
    pub fn judge(&self, game: &Playthrough) -> Option<Judgement> {
        with_history!(game.history(), history => self.judge_last(history))
    }

    fn judge_last<G: Game>(&self, history: &History<G>) -> Option<Judgement> {
        let plies = history.moves().len().checked_sub(1)?;
        let (before, played) = (&history.states()[plies], history.moves()[plies]);
        let (after, goal) = (history.current(), self.goal.after_plies(plies));
        let mut solver = Solver::new();
        let written = |reply| after.write_move(reply);
        Some(if !solver.solves(before, played, goal) {
            Judgement::Wrong {
                reply: solver.refutation(after, goal).map(written),
            }
        } else if solver.finishes(before, played, goal) {
            Judgement::Solved
        } else {
            Judgement::Right {
                reply: written(solver.defence(after, goal)?),
            }
        })
    }
}

impl Goal {
    /// What is left of the goal once both sides together have made this many moves.
    fn after_plies(self, plies: usize) -> Goal {
        let left = |moves: u8| moves.saturating_sub(u8::try_from(plies / 2).unwrap_or(u8::MAX));
        match self {
            Goal::Win(moves) => Goal::Win(left(moves)),
            Goal::Shoot(moves) => Goal::Shoot(left(moves)),
            Goal::Stop(_) | Goal::Capture(_) => self,
        }
    }
}
