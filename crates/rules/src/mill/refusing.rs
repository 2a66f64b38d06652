use super::{Mill, Move, moves::Path};
use crate::{Bitboard, Refusal, Spot};

impl Mill {
    /// Judges any conceivable move.
    pub(super) fn check(&self, wanted: Move) -> Result<Move, Refusal> {
        let must_pass = self.must_pass();
        match wanted {
            Move::Remove { at } if self.removing() => self.cows[!self.turn]
                .contains(at)
                .then_some(())
                .ok_or(Refusal::NotAnEnemy),
            _ if self.removing() => Err(Refusal::MustRemove),
            Move::Pass if must_pass => Ok(()),
            _ if must_pass => Err(Refusal::MustPass),
            Move::Pass => Err(Refusal::CannotPass),
            Move::Remove { .. } => Err(Refusal::NoShotEarned),
            Move::Place { to, shots } | Move::Shift { to, shots, .. } => {
                let path = Path {
                    from: wanted.from(),
                    to,
                };
                self.check_path(path)?;
                self.check_shots(path, shots)
            }
        }
        .map(|()| wanted)
    }

    pub(super) fn check_own(&self, spot: Spot) -> Result<(), Refusal> {
        if self.cows[self.turn].contains(spot) {
            Ok(())
        } else if self.empty().contains(spot) {
            Err(Refusal::Empty)
        } else {
            Err(Refusal::NotYours)
        }
    }

    pub(super) fn check_path(&self, path: Path) -> Result<(), Refusal> {
        match path.from {
            None if self.placing() => {}
            None => return Err(Refusal::NothingInHand),
            Some(_) if self.placing() => return Err(Refusal::MustPlace),
            Some(from) => self.check_own(from)?,
        }
        if !self.empty().contains(path.to) {
            return Err(Refusal::Occupied);
        }
        if path
            .from
            .is_some_and(|from| !self.reach(from).contains(path.to))
        {
            return Err(Refusal::NotAdjacent);
        }
        self.check_remake(path)?;
        if self.must_open_way() && !self.opens_way(path) {
            return Err(Refusal::MustOpenWay);
        }
        Ok(())
    }

    fn check_shots(&self, path: Path, shots: Bitboard) -> Result<(), Refusal> {
        let volley = self.volley(path);
        if shots.len() > volley.size() {
            return Err(Refusal::NoShotEarned);
        }
        let mut shot = Bitboard::EMPTY;
        for cow in shots {
            self.check_shot(volley, shot, cow)?;
            shot |= cow.bit();
        }
        (shots.len() == volley.size())
            .then_some(())
            .ok_or(Refusal::MustShoot)
    }
}
