//! Counts of the shapes on a mill board, for both sides at once.
//!
//! A `u64` holds the mover's points in its low half and the opponent's in its high half. Within a
//! half each square is a byte, read clockwise from a corner, so a neighbour is one shift away.

use kgomo_rules::{
    Bitboard, Game, Side,
    mill::{Mill, Pattern},
};

const BOTH: u64 = 1 << 32 | 1;
const ALL: u64 = 0xFF_FFFF * BOTH;
const CORNERS: u64 = 0x55_5555 * BOTH;
const MIDDLES: u64 = ALL ^ CORNERS;
const OUTER: u64 = 0xFF * BOTH;

/// The bit for each spot, which the rules number row by row.
#[rustfmt::skip]
const BITS: [u8; 24] = [
     0,  1,  2,
     8,  9, 10,
    16, 17, 18,
     7, 15, 23, 19, 11, 3,
    22, 21, 20,
    14, 13, 12,
     6,  5,  4,
];

/// Those bits for each value of each byte of a [`Bitboard`].
static BY_BYTE: [[u32; 256]; 3] = {
    let mut table = [[0; 256]; 3];
    let mut entry: usize = 0;
    while entry < 3 * 256 {
        let (byte, value) = (entry / 256, entry % 256);
        if value > 0 {
            let lowest = BITS[8 * byte + value.trailing_zeros() as usize];
            table[byte][value] = table[byte][value & (value - 1)] | 1 << lowest;
        }
        entry += 1;
    }
    table
};

#[inline]
fn by_square(cows: Bitboard) -> u64 {
    let part = |byte: usize| BY_BYTE[byte][usize::from(cows.0.to_le_bytes()[byte])];
    (part(0) | part(1) | part(2)).into()
}

/// Moves each point this many steps round its square.
#[inline]
fn turned(points: u64, steps: u32) -> u64 {
    let wrapped = ((1 << steps) - 1) * 0x01_0101 * BOTH;
    points << steps & (ALL ^ wrapped) | points >> (8 - steps) & wrapped
}

/// Moves each point to the next square in, and the innermost to the outermost.
#[inline]
fn inward(points: u64) -> u64 {
    points << 8 & ALL | points >> 16 & OUTER
}

/// The mover's count in the low four bits and the opponent's in the high four, each up to `most`.
#[inline]
fn count(points: u64, most: u8) -> u8 {
    let twos = points - (points >> 1 & CORNERS);
    let fours = (twos & (0x33_3333 * BOTH)) + (twos >> 2 & (0x33_3333 * BOTH));
    let eights = (fours + (fours >> 4)) & (0x0F_0F0F * BOTH);
    let totals = eights.wrapping_mul(0x01_0101);
    ((totals >> 16) as u8).min(most) | ((totals >> 48) as u8).min(most) << 4
}

pub(super) struct Shapes {
    cows: u64,
    empty: u64,
    /// The points from which a line runs to the other squares.
    crossings: u64,
}

impl Shapes {
    #[inline]
    pub fn of(game: &Mill) -> Shapes {
        let cows = by_square(game.cows(game.turn())) | by_square(game.cows(!game.turn())) << 32;
        let crossings = match game.options().pattern {
            Pattern::Plain => MIDDLES,
            _ => ALL,
        };
        Shapes {
            cows,
            empty: ALL ^ cows ^ cows.rotate_left(32),
            crossings,
        }
    }

    /// For each of the three ways that a line can pass through a point, whether each of the line's
    /// other two points is in a set.
    #[inline]
    fn partners(&self, points: u64) -> [(u64, u64); 3] {
        let (behind, ahead) = (turned(points, 1), turned(points, 7));
        let across = points & self.crossings;
        [
            (behind, turned(points, 2) & CORNERS | ahead & MIDDLES),
            (ahead & CORNERS, turned(points, 6) & CORNERS),
            (inward(across), inward(inward(across))),
        ]
    }

    /// The points next to these on another square.
    #[inline]
    fn across(&self, points: u64) -> u64 {
        (points << 8 | points >> 8) & self.crossings
    }

    #[inline]
    fn around(&self, points: u64) -> u64 {
        turned(points, 1) | turned(points, 7) | self.across(points)
    }

    /// Points that finish a mill, that make two threats, and that make one; cows in mills; and
    /// points that a cow could slide to.
    #[inline]
    pub fn placing(&self) -> [u8; 5] {
        let (cows, empty) = (self.partners(self.cows), self.partners(self.empty));
        let two = |way: usize| cows[way].0 & cows[way].1;
        let one =
            |way: usize| (cows[way].0 & empty[way].1 | cows[way].1 & empty[way].0) & self.empty;
        let closing = two(0) | two(1) | two(2);
        let (a, b, c) = (one(0), one(1), one(2));
        [
            count(closing & self.empty, 3),
            count(a & b | (a | b) & c, 4),
            count(a | b | c, 12),
            count(closing & self.cows, 8),
            count(self.around(self.cows) & self.empty, 11),
        ]
    }

    /// Points on which a mill can be made now, and others that would finish one; cows that can
    /// slide, and those of them that are in mills; and points that a cow can slide to.
    #[inline]
    pub fn moving(&self, flying: [bool; 2]) -> [u8; 5] {
        let cows = self.partners(self.cows);
        let two = |way: usize| cows[way].0 & cows[way].1;
        let (back, forth, through) = (two(0), two(1), two(2));
        let (behind, ahead, across) = (
            turned(self.cows, 1),
            turned(self.cows, 7),
            self.across(self.cows),
        );
        let closing = back | forth | through;
        let flying = (u64::from(flying[0]) | u64::from(flying[1]) << 32) * 0xFF_FFFF;
        let ready = back & (ahead & CORNERS | across)
            | forth & (behind | across)
            | through & (behind | ahead)
            | closing & flying;
        let free = self.around(self.empty) & self.cows;
        [
            count(ready & self.empty, 3),
            count(closing & !ready & self.empty, 3),
            count(free, 9),
            count(free & closing, 6),
            count((behind | ahead | across) & self.empty, 10),
        ]
    }
}

/// What [`Shapes::placing`] or else [`Shapes::moving`] counts, more slowly but on any board.
pub(super) fn line_by_line(game: &Mill, placing: bool) -> [u8; 5] {
    let [mine, theirs] = [game.turn(), !game.turn()].map(|side| of_one_side(game, side, placing));
    std::array::from_fn(|at| mine[at] | theirs[at] << 4)
}

fn of_one_side(game: &Mill, side: Side, placing: bool) -> [u8; 5] {
    let (board, cows, empty) = (game.board(), game.cows(side), game.empty());
    let (open, mills) = (game.open_mills(side), board.in_lines(cows));
    let [mut free, mut reach] = [Bitboard::default(); 2];
    for cow in cows {
        let slides = board.neighbours(cow) & empty;
        reach |= slides;
        free.0 |= cow.bit().0 * u32::from(!slides.is_empty());
    }
    let count = |points: Bitboard, most| points.len().min(most);
    if placing {
        let [mut one, mut two] = [Bitboard::default(); 2];
        for &line in board.lines() {
            let own = (line & cows).0;
            let starts = own.is_power_of_two() && (line - empty).0 == own;
            let gaps = Bitboard((line & empty).0 * u32::from(starts));
            two |= one & gaps;
            one |= gaps;
        }
        return [
            count(open, 3),
            count(two, 4),
            count(one, 12),
            count(mills, 8),
            count(reach, 11),
        ];
    }
    let can_close = |&to: &_| {
        let near = if game.flies(side) {
            cows
        } else {
            board.neighbours(to) & cows
        };
        near.iter()
            .any(|from| board.completes(cows - from.bit(), to))
    };
    let ready: Bitboard = open.iter().filter(can_close).collect();
    [
        count(ready, 3),
        count(open - ready, 3),
        count(free, 9),
        count(free & mills, 6),
        count(reach, 10),
    ]
}

#[cfg(test)]
mod tests {
    use kgomo_rules::{AnyHistory, Playthrough};
    use rand::{SeedableRng, seq::IndexedRandom};
    use rand_pcg::Pcg32;

    use super::*;

    #[test]
    fn the_shapes_are_those_that_the_rules_see() {
        let mut rng = Pcg32::seed_from_u64(1);
        for id in ["morabaraba", "shax"].repeat(30) {
            let start = Playthrough::new(id.parse().unwrap());
            let AnyHistory::Mill(history) = start.history() else {
                unreachable!()
            };
            let mut game = *history.current();
            while let Some(&legal) = game.legal_moves().choose(&mut rng) {
                let sides = [game.turn(), !game.turn()];
                let shapes = Shapes::of(&game);
                let quick = [
                    shapes.placing(),
                    shapes.moving(sides.map(|side| game.flies(side))),
                ];
                let slow = [true, false].map(|placing| line_by_line(&game, placing));
                assert_eq!(quick, slow, "{id} {game}");
                game.play_unchecked(legal);
            }
        }
    }
}
