use super::{COLUMNS, Moruba, Resow};
use crate::{
    Event, LapKind,
    rows::{Hole, LAP_LIMIT},
};

/// One part of a turn, in the mover's own holes.
#[derive(Clone, Copy)]
pub(super) enum Deed {
    Lap {
        kind: LapKind,
        from: Hole,
        seeds: u8,
    },
    Capture {
        enemy_holes: [Hole; 2],
        seeds: u8,
    },
    LapLimit,
}

impl Moruba {
    /// Plays the whole turn that begins by lifting `first`.
    #[inline]
    pub(super) fn sow(&mut self, first: Hole, mut watch: impl FnMut(Deed)) {
        let (mut own, mut enemy) = (self.rows[self.turn], self.rows[!self.turn]);
        let mut from = first;
        self.quiet = self.quiet.saturating_add(1);
        for lap in 1..=LAP_LIMIT {
            let seeds = own.lift(from);
            own.sow(COLUMNS, from, seeds);
            watch(Deed::Lap {
                kind: if lap == 1 {
                    LapKind::First
                } else {
                    LapKind::Relay
                },
                from,
                seeds,
            });
            let last = COLUMNS.ahead(from, seeds);
            if own.seeds(last) == 1 {
                break;
            }
            let column = COLUMNS
                .facing(last)
                .filter(|holes| holes.iter().all(|&hole| enemy.seeds(hole) > 0));
            if let Some(enemy_holes @ [front, back]) = column {
                let seeds = enemy.lift(front) + enemy.lift(back);
                watch(Deed::Capture { enemy_holes, seeds });
                let from = if self.resow == Resow::TurnStart {
                    first
                } else {
                    from
                };
                own.sow(COLUMNS, from, seeds);
                watch(Deed::Lap {
                    kind: LapKind::Captured,
                    from,
                    seeds,
                });
                self.quiet = 0;
                break;
            }
            if lap == LAP_LIMIT {
                watch(Deed::LapLimit);
            }
            from = last;
        }
        (self.rows[self.turn], self.rows[!self.turn]) = (own, enemy);
        self.turn = !self.turn;
    }

    pub(super) fn event_of(&self, deed: Deed) -> Event {
        match deed {
            Deed::Lap { kind, from, seeds } => COLUMNS.lap(self.turn, kind, from, seeds),
            Deed::Capture { enemy_holes, seeds } => Event::Captured {
                holes: enemy_holes.map(|hole| COLUMNS.point(!self.turn, hole)),
                seeds,
            },
            Deed::LapLimit => Event::LapLimit,
        }
    }
}
