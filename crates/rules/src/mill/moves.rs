use super::{Mill, Stage, Variant};
use crate::{Bitboard, Spot};

/// One whole turn of Morabaraba or Shax.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Move {
    Place {
        to: Spot,
        shots: Bitboard,
    },
    /// A slide or a flight.
    Shift {
        from: Spot,
        to: Spot,
        shots: Bitboard,
    },
    /// One of Shax's opening removals.
    Remove {
        at: Spot,
    },
    #[default]
    Pass,
}

impl Move {
    #[inline]
    pub(super) fn from(self) -> Option<Spot> {
        match self {
            Move::Shift { from, .. } => Some(from),
            _ => None,
        }
    }

    /// The enemy cows that it takes off the board, by shot or by removal.
    #[inline]
    pub(super) fn shots(self) -> Bitboard {
        match self {
            Move::Place { shots, .. } | Move::Shift { shots, .. } => shots,
            Move::Remove { at } => at.bit(),
            Move::Pass => Bitboard::EMPTY,
        }
    }
}

/// Where a cow goes, before any shot. One placed from the hand comes from nowhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Path {
    pub from: Option<Spot>,
    pub to: Spot,
}

impl Path {
    #[inline]
    pub fn shooting(self, shots: Bitboard) -> Move {
        match self.from {
            Some(from) => Move::Shift {
                from,
                to: self.to,
                shots,
            },
            None => Move::Place { to: self.to, shots },
        }
    }

    #[inline]
    pub fn vacated(self) -> Bitboard {
        self.from.map_or(Bitboard::EMPTY, Spot::bit)
    }
}

impl Mill {
    /// The empty points that the mover's cow on `from` can get to.
    #[inline]
    pub(super) fn reach(&self, from: Spot) -> Bitboard {
        if self.flies(self.turn) {
            self.empty()
        } else {
            self.board().neighbours(from) & self.empty()
        }
    }

    /// Every path that the cows' own rules allow, with no thought for a blocked opponent.
    fn shifts(&self) -> impl Iterator<Item = Path> {
        let from = |from| {
            self.reach(from).iter().map(move |to| Path {
                from: Some(from),
                to,
            })
        };
        self.cows[self.turn]
            .iter()
            .flat_map(from)
            .filter(|&path| self.check_remake(path).is_ok())
    }

    /// Whether the mover has cows to move, and none that may.
    #[inline]
    pub(super) fn blocked(&self) -> bool {
        if self.placing() || self.removing() {
            return false;
        }
        let free = self.cows[self.turn] - self.bound_cows();
        free.iter().all(|cow| self.reach(cow).is_empty()) && self.shifts().next().is_none()
    }

    #[inline]
    pub(super) fn must_pass(&self) -> bool {
        self.options.variant == Variant::Shax && self.blocked()
    }

    /// Whether the player who passed could move after this.
    pub(super) fn opens_way(&self, path: Path) -> bool {
        let empty = self.empty() ^ path.vacated() ^ path.to.bit();
        self.flies(!self.turn) || !(self.board().around(self.cows[!self.turn]) & empty).is_empty()
    }

    /// Whether the mover has to open a way: only after a pass, and only if some move can.
    pub(super) fn must_open_way(&self) -> bool {
        self.stage == Stage::AfterPass && self.shifts().any(|path| self.opens_way(path))
    }

    #[inline]
    pub(super) fn generate(&self, mut visit: impl FnMut(Move)) {
        if self.removing() {
            self.cows[!self.turn]
                .iter()
                .for_each(|at| visit(Move::Remove { at }));
        } else if self.must_pass() {
            visit(Move::Pass);
        } else if self.stage == Stage::AfterPass {
            let owed = self.must_open_way();
            for path in self.shifts().filter(|&path| !owed || self.opens_way(path)) {
                visit(path.shooting(Bitboard::EMPTY));
            }
        } else if self.placing() {
            self.generate_from(None, self.empty(), self.open_mills(self.turn), &mut visit);
        } else {
            let open = self.open_mills(self.turn);
            for from in self.cows[self.turn] {
                self.generate_from(Some(from), self.reach(from), open, &mut visit);
            }
        }
    }

    /// One cow's moves. Only those onto an `open` point can shoot, or break the re-making rule.
    #[inline(always)]
    fn generate_from(
        &self,
        from: Option<Spot>,
        reach: Bitboard,
        open: Bitboard,
        visit: &mut impl FnMut(Move),
    ) {
        for to in reach & open {
            let path = Path { from, to };
            if self.check_remake(path).is_ok() {
                self.volley(path)
                    .for_each(|shots| visit(path.shooting(shots)));
            }
        }
        for to in reach - open {
            visit(Path { from, to }.shooting(Bitboard::EMPTY));
        }
    }

    /// Counts the moves, taking a placement that makes no mill as one without visiting it.
    #[inline]
    pub(super) fn count(&self) -> usize {
        let mut count = 0;
        if self.placing() {
            let open = self.open_mills(self.turn);
            self.generate_from(None, open, open, &mut |_| count += 1);
            count += usize::from((self.empty() - open).len());
        } else {
            self.generate(|_| count += 1);
        }
        count
    }
}
