use super::{Mill, Move, moves::Path};
use crate::{Bitboard, Point, Refusal, Spot, Step};

/// What the taps so far mean.
#[derive(Clone, Copy)]
pub(super) enum Draft {
    Nothing,
    Lifted(Spot),
    /// The cow has made a mill, and owes more shots than these.
    Landed {
        path: Path,
        shot: Bitboard,
    },
}

impl Mill {
    pub(super) fn read_draft(&self, draft: &[Point]) -> Draft {
        let mut spots = draft
            .iter()
            .filter_map(|&point| self.board().spot(point).ok());
        let from = if self.placing() { None } else { spots.next() };
        match (from, spots.next()) {
            (_, Some(to)) => Draft::Landed {
                path: Path { from, to },
                shot: spots.collect(),
            },
            (Some(from), None) => Draft::Lifted(from),
            (None, None) => Draft::Nothing,
        }
    }

    pub(super) fn add_tap(&self, draft: &[Point], point: Point) -> Result<Step<Move>, Refusal> {
        let spot = self.board().spot(point)?;
        if self.removing() {
            return self.check(Move::Remove { at: spot }).map(Step::Whole);
        }
        if self.must_pass() {
            return Err(Refusal::MustPass);
        }
        let landing = |from| {
            let path = Path { from, to: spot };
            self.check_path(path).map(|()| (path, Bitboard::EMPTY))
        };
        let (path, shot) = match self.read_draft(draft) {
            Draft::Nothing if self.placing() => landing(None)?,
            Draft::Lifted(from) if from == spot => return Ok(Step::Part(Vec::new())),
            Draft::Lifted(from) if !self.cows[self.turn].contains(spot) => landing(Some(from))?,
            Draft::Nothing | Draft::Lifted(_) => {
                return self.check_lift(spot).map(|()| Step::Part(vec![point]));
            }
            Draft::Landed { path, shot } => {
                self.check_shot(self.volley(path), shot, spot)?;
                (path, shot | spot.bit())
            }
        };
        Ok(if shot.len() == self.volley(path).size() {
            Step::Whole(path.shooting(shot))
        } else {
            Step::Part([draft, &[point]].concat())
        })
    }

    /// A cow may be picked up only if it has a move. If not, the reason is its first path's.
    fn check_lift(&self, from: Spot) -> Result<(), Refusal> {
        self.check_own(from)?;
        let verdicts = self.reach(from).iter().map(|to| {
            self.check_path(Path {
                from: Some(from),
                to,
            })
        });
        verdicts
            .reduce(|first, later| later.or(first))
            .unwrap_or(Err(Refusal::Stuck))
    }
}
