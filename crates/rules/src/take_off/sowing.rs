use super::{Move, TakeOff};
use crate::{
    Bitboard, Event, LapKind,
    rows::{Hole, LAP_LIMIT},
};

/// In Mefuvha's opening, the front hole to lift, counted from 0 at the player's own left.
const OPENING_HOLE: u8 = 2;

/// The extra holes that a capture must empty: any `count` of `choice`.
#[derive(Clone, Copy, Default)]
pub(super) struct Extras {
    pub choice: Bitboard,
    pub count: u8,
}

impl TakeOff {
    /// The one hole that the mover may lift, where the opening says so.
    #[inline]
    pub(super) fn opening_hole(&self) -> Option<Hole> {
        let hole = self.options.columns.front(OPENING_HOLE);
        (self.opens[self.turn] && self.rows[self.turn].seeds(hole) > 0).then_some(hole)
    }

    /// The holes that the mover may lift.
    #[inline]
    pub(super) fn liftable(&self) -> Bitboard {
        if let Some(hole) = self.opening_hole() {
            return hole.bit();
        }
        let own = &self.rows[self.turn];
        let full = own.holding(2);
        if full.is_empty() {
            let singles = own.holding(1);
            singles - self.options.columns.behind(singles)
        } else {
            full
        }
    }

    /// Sows every lap from `first`, and gives the empty hole in which the last seed fell.
    /// There is none if the laps ran out.
    #[inline]
    fn sow(&mut self, first: Hole, mut watch: impl FnMut(Hole, u8)) -> Option<Hole> {
        let (own, columns) = (&mut self.rows[self.turn], self.options.columns);
        let mut hole = first;
        for _ in 0..LAP_LIMIT {
            let seeds = own.lift(hole);
            own.sow(columns, hole, seeds);
            watch(hole, seeds);
            hole = columns.ahead(hole, seeds);
            if own.seeds(hole) == 1 {
                return Some(hole);
            }
        }
        None
    }

    /// The enemy holes with seeds that a sowing captures by ending in `last`.
    #[inline]
    fn column(&self, last: Option<Hole>) -> Bitboard {
        let enemy = &self.rows[!self.turn];
        match last.and_then(|last| self.options.columns.facing(last)) {
            Some([front, _]) if enemy.seeds(front) == 0 => Bitboard::EMPTY,
            Some([front, back]) if enemy.seeds(back) > 0 => front.bit() | back.bit(),
            Some([front, _]) => front.bit(),
            None => Bitboard::EMPTY,
        }
    }

    /// The extra holes that a sowing from this hole earns.
    #[inline]
    pub(super) fn extras(&self, first: Hole) -> Extras {
        if self.options.extra == 0 {
            return Extras::default();
        }
        let column = self.column({ *self }.sow(first, |_, _| {}));
        if column.is_empty() {
            return Extras::default();
        }
        let choice = self.rows[!self.turn].holding(1) - column;
        Extras {
            choice,
            count: choice.len().min(self.options.extra),
        }
    }

    /// Empties these holes of the enemy's, and gives their seeds.
    #[inline]
    fn take(&mut self, holes: Bitboard) -> u8 {
        let enemy = &mut self.rows[!self.turn];
        Hole::each(holes).map(|hole| enemy.lift(hole)).sum()
    }

    #[inline]
    pub(super) fn apply(&mut self, Move { from, extra }: Move) {
        let last = self.sow(from, |_, _| {});
        self.quiet = match self.take(self.column(last) | extra) {
            0 => self.quiet.saturating_add(1),
            _ => 0,
        };
        self.opens[self.turn] = false;
        self.turn = !self.turn;
    }

    pub(super) fn events_of(mut self, Move { from, extra }: Move) -> Vec<Event> {
        let (columns, turn) = (self.options.columns, self.turn);
        let (mut events, mut kind) = (Vec::new(), LapKind::First);
        let last = self.sow(from, |hole, seeds| {
            events.push(columns.lap(turn, kind, hole, seeds));
            kind = LapKind::Relay;
        });
        events.extend(last.is_none().then_some(Event::LapLimit));
        let column = self.column(last);
        if !column.is_empty() {
            // A front hole is numbered after every back one.
            let mut holes = Vec::from_iter(Hole::each(column).map(|it| columns.point(!turn, it)));
            holes.reverse();
            events.push(Event::TakenOff {
                holes,
                seeds: self.take(column),
                extra: false,
            });
        }
        if !extra.is_empty() {
            events.push(Event::TakenOff {
                holes: self.enemy_points(extra),
                seeds: self.take(extra),
                extra: true,
            });
        }
        events
    }
}
