use super::{Mill, Move, Stage, Variant, moves::Path};
use crate::{Bitboard, Side};

impl Mill {
    #[inline]
    pub(super) fn apply(&mut self, legal: Move) {
        let mover = self.turn;
        match legal {
            Move::Place { to, shots } => {
                let path = Path { from: None, to };
                if self.options.variant == Variant::Shax
                    && self.first_mill.is_none()
                    && self.makes_mill(path)
                {
                    self.first_mill = Some(mover);
                }
                self.land(path);
                self.hands[mover] = self.hands[mover].saturating_sub(1);
                self.quiet = 0;
                self.take(shots);
                if self.options.variant == Variant::Shax && self.empty().is_empty() {
                    self.stage = Stage::FirstRemoval;
                    self.turn = self.first_mill.unwrap_or(Side::Second);
                    return;
                }
            }
            Move::Shift { from, to, shots } => {
                self.land(Path {
                    from: Some(from),
                    to,
                });
                self.stage = Stage::Usual;
                self.quiet = self.quiet.saturating_add(1);
                self.take(shots);
            }
            Move::Remove { at } => {
                self.trails[mover] = None;
                self.take(at.bit());
                if self.stage == Stage::FirstRemoval {
                    self.stage = Stage::SecondRemoval;
                } else {
                    self.stage = Stage::Usual;
                    self.first_mill = None;
                }
            }
            Move::Pass => {
                self.trails[mover] = None;
                self.stage = Stage::AfterPass;
                self.quiet = self.quiet.saturating_add(1);
            }
        }
        self.turn = !mover;
    }

    #[inline]
    fn land(&mut self, path: Path) {
        self.trails[self.turn] = self.trail_of(path);
        self.cows[self.turn] ^= path.vacated() | path.to.bit();
    }

    #[inline]
    fn take(&mut self, enemies: Bitboard) {
        if !enemies.is_empty() {
            self.cows[!self.turn] ^= enemies;
            self.herds[!self.turn] = self.herds[!self.turn].saturating_sub(enemies.len());
            self.quiet = 0;
        }
    }
}
