//! Four rows of holes, of any width up to twelve columns: the board of every kind of Moruba.

mod columns;
mod notation;

pub(crate) use columns::Columns;
pub use columns::Hole;
pub(crate) use notation::{read_position, write_position};

use crate::{Bitboard, BySide, Cell, Side, game::scramble};

/// Some relays would go on for ever, so a turn stops after this many laps.
pub(crate) const LAP_LIMIT: u8 = 100;
/// Moves each with no capture before the game is drawn.
pub(crate) const QUIET_LIMIT: u8 = 50;

const HOLES_IN_A_WORD: usize = 8;
/// Enough for twelve columns.
pub(crate) const MOST_WORDS: usize = 3;
/// A seed in every hole of a word.
const ONE_EACH: u64 = u64::MAX / 0xFF;

/// For each number of holes, a seed in that many from the first.
static FIRST_HOLES: [[u64; MOST_WORDS]; MOST_WORDS * HOLES_IN_A_WORD + 1] = {
    let mut table = [[0; MOST_WORDS]; _];
    let mut hole = 0;
    while hole + 1 < table.len() {
        table[hole + 1] = table[hole];
        table[hole + 1][hole / HOLES_IN_A_WORD] |= 1 << (8 * (hole % HOLES_IN_A_WORD));
        hole += 1;
    }
    table
};

/// One player's two rows. Each hole is a byte, so a whole lap is a few additions.
///
/// A game takes as few `WORDS` as its widest board needs. No hole holds 128 seeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rows<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Rows<WORDS> {
    pub const EMPTY: Self = Rows([0; WORDS]);

    /// These seeds in each of the first `holes`.
    pub fn filled(holes: u8, seeds: u8) -> Self {
        let ones = &FIRST_HOLES[usize::from(holes)];
        Rows(std::array::from_fn(|word| ones[word] * u64::from(seeds)))
    }

    /// The word that a hole is in, and its first bit there.
    #[inline]
    fn place(hole: Hole) -> (usize, usize) {
        let index = usize::from(hole.0);
        (index / HOLES_IN_A_WORD, 8 * (index % HOLES_IN_A_WORD))
    }

    #[inline]
    pub fn seeds(&self, hole: Hole) -> u8 {
        let (word, bit) = Self::place(hole);
        (self.0[word % WORDS] >> bit) as u8
    }

    /// The seeds in each of the first sixteen holes.
    #[inline]
    pub fn first_sixteen(&self) -> [u8; 16] {
        (u128::from(self.0[1]) << 64 | u128::from(self.0[0])).to_le_bytes()
    }

    #[inline]
    pub fn total(&self) -> u8 {
        (self.0.iter().sum::<u64>().wrapping_mul(ONE_EACH) >> 56) as u8
    }

    /// The top bit of each hole that has at least this many seeds.
    #[inline]
    fn marks(&self, fewest: u8) -> [u64; WORDS] {
        let to_top_bit = ONE_EACH * u64::from(128 - fewest);
        self.0.map(|word| (word + to_top_bit) & (ONE_EACH * 128))
    }

    /// The holes that have at least this many seeds.
    #[inline]
    pub fn holding(&self, fewest: u8) -> Bitboard {
        // The product gathers the top bit of each byte into the top byte.
        let gathered = |marks: u64| (marks.wrapping_mul(0x0002_0408_1020_4081) >> 56) as u32;
        let words = self.marks(fewest).into_iter().rev();
        Bitboard(words.fold(0, |holes, marks| holes << 8 | gathered(marks)))
    }

    /// How many holes have at least this many seeds.
    #[inline]
    pub fn count_holding(&self, fewest: u8) -> u8 {
        Rows(self.marks(fewest).map(|marks| marks >> 7)).total()
    }

    pub fn add(&mut self, hole: Hole, seeds: u8) {
        let (word, bit) = Self::place(hole);
        self.0[word] += u64::from(seeds) << bit;
    }

    #[inline]
    pub fn lift(&mut self, hole: Hole) -> u8 {
        let (seeds, (word, bit)) = (self.seeds(hole), Self::place(hole));
        self.0[word % WORDS] &= !(0xFF << bit);
        seeds
    }

    /// Drops one seed in each hole after `from`, for as long as they last.
    #[inline]
    pub fn sow(&mut self, columns: Columns, from: Hole, seeds: u8) {
        // It is as if they were sown from the first hole, less those that would fall up to `from`.
        let (skipped, holes) = (from.0 + 1, columns.holes());
        let reach = skipped + seeds;
        let [all, rest, skipped] =
            [holes, reach % holes, skipped].map(|count| &FIRST_HOLES[usize::from(count)]);
        for word in 0..WORDS {
            self.0[word] += all[word] * u64::from(reach / holes) + rest[word] - skipped[word];
        }
    }
}

/// A hash of a position, since there are more positions than keys.
#[inline]
pub(crate) fn key<const WORDS: usize>(rows: &BySide<Rows<WORDS>>, turn: Side) -> u64 {
    // No hole's top bit is in use, which leaves one for the turn.
    let words = rows.0.iter().flat_map(|rows| rows.0);
    words.fold((turn as u64) << 7, |key, word| scramble(key ^ word))
}

/// Every hole, with where the first lap would end from those of `turn` that are `liftable`.
pub(crate) fn cells<const WORDS: usize>(
    columns: Columns,
    rows: &BySide<Rows<WORDS>>,
    (turn, liftable): (Side, Bitboard),
) -> Vec<Cell> {
    let cell = |(side, hole): (Side, Hole)| {
        let count = rows[side].seeds(hole);
        let may_lift = side == turn && liftable.covers(hole.bit());
        Cell {
            point: columns.point(side, hole),
            owner: Some(side),
            count,
            lap_end: may_lift.then(|| columns.point(side, columns.ahead(hole, count))),
        }
    };
    columns.in_written_order().map(cell).collect()
}
