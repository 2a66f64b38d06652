use super::{Mill, Remake, moves::Path};
use crate::{Bitboard, Board, Refusal, Side, Spot};

/// A player's previous move, kept only while the re-making rule can act on it.
/// Forgetting the others lets a search see that two orders of moves met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Trail {
    /// Under the tournament rule only the landing point matters, and this is the same.
    from: Spot,
    to: Spot,
}

impl Trail {
    #[inline]
    pub fn code(self) -> u64 {
        1 + (self.from.index() * Spot::LIMIT + self.to.index()) as u64
    }

    pub fn mirrored(self, board: &Board, symmetry: usize) -> Trail {
        Trail {
            from: board.mirror_spot(self.from, symmetry),
            to: board.mirror_spot(self.to, symmetry),
        }
    }
}

impl Mill {
    /// The two ends of the side's previous move, if the re-making rule remembers it.
    #[doc(hidden)]
    #[inline]
    pub fn remembered(&self, side: Side) -> Bitboard {
        self.trails[side].map_or(Bitboard::EMPTY, |trail| trail.from.bit() | trail.to.bit())
    }

    /// The mover's other cows in the mills that this path makes.
    #[inline]
    pub(super) fn mill_partners(&self, path: Path) -> Bitboard {
        self.board()
            .partners(self.cows[self.turn] - path.vacated(), path.to)
    }

    #[inline]
    pub(super) fn makes_mill(&self, path: Path) -> bool {
        !self.mill_partners(path).is_empty()
    }

    /// What the re-making rule must remember of the path that the mover is about to take.
    #[inline]
    pub(super) fn trail_of(&self, path: Path) -> Option<Trail> {
        let to = path.to;
        let out_of_mill = || {
            let from = path
                .from
                .filter(|&from| self.board().completes(self.cows[self.turn], from));
            from.map(|from| Trail { from, to })
        };
        match self.options.remake {
            Remake::Free => None,
            Remake::NoShot => out_of_mill(),
            Remake::Sport => out_of_mill().filter(|_| self.makes_mill(path)),
            Remake::Tournament => self.makes_mill(path).then_some(Trail { from: to, to }),
        }
    }

    /// Whether the path takes a cow straight back into the mill that it has just left.
    #[inline]
    pub(super) fn goes_back(&self, path: Path) -> bool {
        self.trails[self.turn]
            .is_some_and(|trail| path.from == Some(trail.to) && path.to == trail.from)
    }

    /// The mover's cows for which the re-making rule may forbid a move.
    #[inline]
    pub(super) fn bound_cows(&self) -> Bitboard {
        let Some(Trail { to, .. }) = self.trails[self.turn] else {
            return Bitboard::EMPTY;
        };
        let cows = self.cows[self.turn];
        match self.options.remake {
            Remake::Free | Remake::NoShot => Bitboard::EMPTY,
            Remake::Sport => to.bit(),
            // Only what a shot has left of the fresh mills still binds.
            Remake::Tournament => match self.board().partners(cows, to) {
                partners if cows.contains(to) && !partners.is_empty() => partners | to.bit(),
                _ => Bitboard::EMPTY,
            },
        }
    }

    #[inline]
    pub(super) fn check_remake(&self, path: Path) -> Result<(), Refusal> {
        if (self.bound_cows() & path.vacated()).is_empty() || !self.makes_mill(path) {
            Ok(())
        } else if self.options.remake == Remake::Tournament {
            Err(Refusal::LeavesFreshMill)
        } else if self.goes_back(path) {
            Err(Refusal::StraightBack)
        } else {
            Ok(())
        }
    }
}
