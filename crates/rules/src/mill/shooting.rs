use super::{Mill, Remake, Safety, Shots, Stage, Variant, moves::Path};
use crate::{Bitboard, NoShot, Refusal, Side, Spot};

/// Only overlapping mills, along the cross of the Sesotho board, could earn more.
const MOST_SHOTS: u8 = 3;

/// The shots that a move has earned: all of `forced`, and any `picks` of `choice`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Volley {
    forced: Bitboard,
    choice: Bitboard,
    picks: u8,
}

impl Volley {
    pub fn size(self) -> u8 {
        self.forced.len() + self.picks
    }

    /// The cows that may be shot next, after those of `shot`.
    pub fn targets(self, shot: Bitboard) -> Bitboard {
        let may_pick = (shot & self.choice).len() < self.picks;
        (self.forced
            | if may_pick {
                self.choice
            } else {
                Bitboard::EMPTY
            })
            - shot
    }

    /// Visits each set of cows that the move may shoot. With no shot earned, that is the empty set.
    #[inline]
    pub fn for_each(self, mut visit: impl FnMut(Bitboard)) {
        if self.picks == 1 {
            self.choice
                .iter()
                .for_each(|cow| visit(self.forced | cow.bit()));
        } else if self.picks == 0 {
            visit(self.forced);
        } else {
            self.choice
                .for_each_subset(self.picks, self.forced, &mut visit);
        }
    }
}

impl Mill {
    /// The side's cows that a mill protects, for as long as another can be shot.
    #[inline]
    fn protected(&self, side: Side) -> Bitboard {
        match self.options.safety {
            Safety::On => self.board().in_lines(self.cows[side]),
            Safety::Off => Bitboard::EMPTY,
        }
    }

    /// Why a mill made by this path would shoot nothing.
    #[inline]
    pub(super) fn no_shot(&self, path: Path) -> Option<NoShot> {
        if self.stage == Stage::AfterPass {
            Some(NoShot::AfterPass)
        } else if self.options.variant == Variant::Shax && path.from.is_none() {
            Some(NoShot::WhilePlacing)
        } else if self.options.remake == Remake::NoShot && self.goes_back(path) {
            Some(NoShot::Reversed)
        } else {
            None
        }
    }

    #[inline]
    pub(super) fn volley(&self, path: Path) -> Volley {
        let partners = self.mill_partners(path);
        let enemies = self.cows[!self.turn];
        if partners.is_empty() || enemies.is_empty() || self.no_shot(path).is_some() {
            return Volley::default();
        }
        let protected = self.protected(!self.turn);
        let exposed = enemies - protected;
        if self.options.shots == Shots::One {
            let choice = if exposed.is_empty() {
                protected
            } else {
                exposed
            };
            return Volley {
                forced: Bitboard::EMPTY,
                choice,
                picks: 1,
            };
        }
        let mills = self.board().count_lines(partners, path.to);
        let shots = mills.min(MOST_SHOTS).min(enemies.len());
        if shots <= exposed.len() {
            Volley {
                forced: Bitboard::EMPTY,
                choice: exposed,
                picks: shots,
            }
        } else {
            Volley {
                forced: exposed,
                choice: protected,
                picks: shots - exposed.len(),
            }
        }
    }

    /// Whether `cow` may be shot next, after those of `shot`.
    pub(super) fn check_shot(
        &self,
        volley: Volley,
        shot: Bitboard,
        cow: Spot,
    ) -> Result<(), Refusal> {
        if !(self.cows[!self.turn] - shot).contains(cow) {
            Err(Refusal::NotAnEnemy)
        } else if !volley.targets(shot).contains(cow) {
            Err(Refusal::Safe)
        } else {
            Ok(())
        }
    }
}
