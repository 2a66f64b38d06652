//! Both kinds of Moruba on eight columns, judged by a trained network from the seeds in each hole.

use kgomo_rules::{Game, moruba::Moruba, take_off::TakeOff};

use super::{
    PIECE,
    learnt::Learnt,
    net::{Input, Net, Shape, pair},
};
use crate::score::Value;

const COLUMNS: usize = 8;
/// A byte for each side's two holes of each column, and five about the whole board.
const SHAPE: Shape = Shape {
    phases: 1,
    point_bytes: 0,
    pair_bytes: 2 * COLUMNS + 5,
};
/// Plies with no capture before either game is drawn.
const QUIET_PLIES: usize = 100;

static MORUBA: Net = Net::built_in(SHAPE, data!("moruba.net"));
static TAKE_OFF: Net = Net::built_in(SHAPE, data!("moruba-traditional.net"));

/// One side's holes in the order that they are sown.
type Holes = [u8; 2 * COLUMNS];

impl Learnt for Moruba {
    const SHAPE: Shape = SHAPE;
    const LOGIT: Value = 10 * PIECE;
    type Bytes = [u8; SHAPE.bytes()];

    fn net(&self) -> Option<&'static Net> {
        Some(&MORUBA)
    }

    #[inline]
    fn input(&self) -> Input<Self::Bytes> {
        let sides = [self.turn(), !self.turn()];
        let seeds = sides.map(|side| self.seeds(side));
        input(sides.map(|side| self.holes(side)), seeds, 0, seeds[0] / 4)
    }

    #[inline]
    fn material(&self) -> Value {
        super::moruba::seeds_won(self) * PIECE
    }

    fn lull(&self) -> usize {
        QUIET_PLIES - usize::from(self.plies_to_draw())
    }
}

impl Learnt for TakeOff {
    const SHAPE: Shape = SHAPE;
    const LOGIT: Value = 4 * PIECE;
    type Bytes = [u8; SHAPE.bytes()];

    fn net(&self) -> Option<&'static Net> {
        (usize::from(self.columns()) == COLUMNS).then_some(&TAKE_OFF)
    }

    #[inline]
    fn input(&self) -> Input<Self::Bytes> {
        let sides = [self.turn(), !self.turn()];
        let seeds = sides.map(|side| self.seeds(side));
        let holes = sides.map(|side| self.holes(side));
        input(holes, seeds, self.extra_holes(), (seeds[0] + seeds[1]) / 4)
    }

    #[inline]
    fn material(&self) -> Value {
        (Value::from(self.seeds(self.turn())) - Value::from(self.seeds(!self.turn()))) * PIECE
    }

    fn lull(&self) -> usize {
        self.repeatable_plies()
    }
}

/// `holes` and `seeds` have the mover's first. `stage` says how far the game has gone.
#[inline(always)]
fn input(holes: [Holes; 2], seeds: [u8; 2], rules: u8, stage: u8) -> Input<[u8; SHAPE.bytes()]> {
    let mut bytes = [0; _];
    let (mut liftable, mut largest_prize) = ([0; 2], [0; 2]);
    for (side, holes) in holes.iter().enumerate() {
        for column in 0..COLUMNS {
            let (back, front) = (holes[column], holes[2 * COLUMNS - 1 - column]);
            bytes[side * COLUMNS + column] = pair(front.min(15), back.min(15));
            liftable[side] += u8::from(front > 1) + u8::from(back > 1);
            let prize = (front + back) * u8::from(front > 0 && back > 0);
            largest_prize[side] = largest_prize[side].max(prize);
        }
    }
    let both = |counts: [u8; 2]| pair(counts[0].min(15), counts[1].min(15));
    bytes[2 * COLUMNS..].copy_from_slice(&[
        both(seeds),
        both(seeds.map(|seeds| seeds / 4)),
        both(liftable),
        both(largest_prize),
        rules,
    ]);
    Input {
        phase: 0,
        bytes,
        output_set: stage.min(16).into(),
    }
}
