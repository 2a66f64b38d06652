//! A move made one hole at a time, by taps or from text: the hole to lift, then each extra hole.

use super::{Move, TakeOff};
use crate::{
    Bitboard, BySide, Countdown, Game, Layout, Note, Point, Prompt, Refusal, Scene, Tally,
    rows::{self, Hole, QUIET_LIMIT},
};

impl TakeOff {
    /// The move so far, after one more hole.
    pub(super) fn extended(&self, so_far: Option<Move>, point: Point) -> Result<Move, Refusal> {
        let (owner, hole) = self.options.columns.hole(point)?;
        let Some(Move { from, extra }) = so_far else {
            if owner != self.turn {
                return Err(Refusal::NotYours);
            }
            self.check_lift(hole)?;
            return Ok(Move {
                from: hole,
                extra: Bitboard::EMPTY,
            });
        };
        let extras = self.extras(from);
        if extra.len() == extras.count {
            Err(Refusal::NoExtraEarned)
        } else if owner == self.turn || !(extras.choice - extra).covers(hole.bit()) {
            Err(Refusal::NoSeedsToTake)
        } else {
            Ok(Move {
                from,
                extra: extra | hole.bit(),
            })
        }
    }

    fn check_lift(&self, hole: Hole) -> Result<(), Refusal> {
        if self.liftable().covers(hole.bit()) {
            Ok(())
        } else if self.opening_hole().is_some() {
            Err(Refusal::NotTheOpening)
        } else if !self.has_only_singles() {
            Err(Refusal::TooFewSeeds)
        } else if self.rows[self.turn].seeds(hole) == 0 {
            Err(Refusal::Empty)
        } else {
            Err(Refusal::SingleBlocked)
        }
    }

    pub(super) fn is_whole(&self, so_far: Move) -> bool {
        so_far.extra.len() == self.extras(so_far.from).count
    }

    pub(super) fn read_draft(&self, draft: &[Point]) -> Option<Move> {
        let extend = |so_far, &point| self.extended(so_far, point).ok().or(so_far);
        draft.iter().fold(None, extend)
    }

    /// The names of these holes of the enemy's, in alphabetical order.
    pub(super) fn enemy_points(&self, holes: Bitboard) -> Vec<Point> {
        let point = |hole| self.options.columns.point(!self.turn, hole);
        let mut points: Vec<Point> = Hole::each(holes).map(point).collect();
        points.sort_unstable();
        points
    }

    pub(super) fn scene_of(&self, draft: Option<Move>) -> Scene {
        let columns = self.options.columns;
        let (shown, liftable, prompt) = match draft {
            Some(so_far) => (self.after(so_far), Bitboard::EMPTY, Prompt::TakeExtra),
            None if self.has_only_singles() => (*self, self.liftable(), Prompt::Single),
            None => (*self, self.liftable(), Prompt::Sow),
        };
        let cells = rows::cells(columns, &shown.rows, (self.turn, liftable));
        let targets = cells.iter().filter(|cell| match draft {
            Some(_) => cell.owner != Some(self.turn) && cell.count > 0,
            None => cell.lap_end.is_some(),
        });
        let is_opening = draft.is_none() && self.opening_hole().is_some();
        Scene {
            layout: Layout::Rows { files: columns.0 },
            targets: targets.map(|cell| cell.point).collect(),
            cells,
            lines: Vec::new(),
            links: Vec::new(),
            has_heaps: true,
            prompt: Some(prompt),
            selected: None,
            safe: Vec::new(),
            tallies: BySide::from_fn(|side| Tally {
                in_hand: 0,
                on_board: shown.seeds(side),
                lost: self.dealt[side] - shown.seeds(side),
            }),
            countdown: Some(Countdown::new(QUIET_LIMIT, shown.quiet)),
            notes: Vec::from_iter(is_opening.then_some(Note::Opening)),
        }
    }
}
