//! A network with one hidden layer, in whole numbers so that every device plays alike.
//!
//! Its input is a few bytes. For each value of each byte, the sum of the weights that it turns on
//! is worked out once, so judging a position takes one row for each byte.

use wide::{i16x8, i32x4};

use crate::score::Value;

pub(crate) const WIDTH: usize = 64;
/// Placing and moving have a network each.
pub(crate) const PHASES: usize = 2;
/// The first input bytes are eight points each, and the rest are two counts each.
pub(crate) const POINT_BYTES: usize = 6;
pub(crate) const INPUT_BYTES: usize = 14;
const POINT_ROWS: usize = 8 * POINT_BYTES;
const INPUT_ROWS: usize = POINT_ROWS + 32 * (INPUT_BYTES - POINT_BYTES);
/// The output weights come in sets, of which the position picks one.
const OUTPUT_SETS: usize = 26;
const PHASE_ROWS: usize = INPUT_ROWS + OUTPUT_SETS;
pub(crate) const ROWS: usize = PHASES * PHASE_ROWS;
/// A stored weight is this many times the real one.
pub(crate) const SCALE: i32 = 64;
/// The most that a hidden unit or a weight can be, at that scale.
pub(crate) const CEILING: i16 = 127;
/// The value of a position in which the odds of winning are e to 1.
pub(crate) const LOGIT: Value = 64;

/// A weights file is this, then [`ROWS`] rows of [`WIDTH`] signed bytes.
pub(crate) const HEADER: &[u8] = b"kgomo-net 1\n";
pub(crate) type WeightsFile = [u8; HEADER.len() + ROWS * WIDTH];

/// A position as the network sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Input {
    pub phase: usize,
    pub bytes: [u8; INPUT_BYTES],
    pub output_set: usize,
}

impl Input {
    pub fn output_row(&self) -> usize {
        self.phase * PHASE_ROWS + INPUT_ROWS + self.output_set
    }
}

/// Visits the rows of weights that one input byte turns on.
#[inline]
pub(crate) fn for_each_row(phase: usize, place: usize, mut byte: u8, mut visit: impl FnMut(usize)) {
    let start = phase * PHASE_ROWS;
    if let Some(pair) = place.checked_sub(POINT_BYTES) {
        let start = start + POINT_ROWS + 32 * pair;
        visit(start + usize::from(byte & 15));
        visit(start + 16 + usize::from(byte >> 4));
    } else {
        while byte != 0 {
            visit(start + 8 * place + byte.trailing_zeros() as usize);
            byte &= byte - 1;
        }
    }
}

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Row([i16x8; WIDTH / 8]);

impl Row {
    fn new(stored: &[u8; WIDTH]) -> Row {
        let weights = stored.map(|byte| i16::from(byte.cast_signed()));
        Row(std::array::from_fn(|at| {
            i16x8::new(weights.as_chunks().0[at])
        }))
    }

    #[inline(always)]
    fn add(&mut self, other: &Row) {
        for at in 0..WIDTH / 8 {
            self.0[at] += other.0[at];
        }
    }
}

pub(crate) struct Net {
    weights: Vec<Row>,
    /// By phase, then by input byte, then by that byte's value.
    sums: Vec<Row>,
}

impl Net {
    pub fn new(file: &WeightsFile) -> Net {
        let (rows, _) = file[HEADER.len()..].as_chunks::<WIDTH>();
        let weights: Vec<_> = rows.iter().map(Row::new).collect();
        let sum = |index: usize| {
            let (byte, value) = (index / 256, index as u8);
            let mut sum = Row::default();
            for_each_row(byte / INPUT_BYTES, byte % INPUT_BYTES, value, |row| {
                sum.add(&weights[row])
            });
            sum
        };
        let sums = (0..PHASES * INPUT_BYTES * 256).map(sum).collect();
        Net { weights, sums }
    }

    #[inline]
    pub fn run(&self, input: &Input) -> Value {
        let sums = &self.sums[input.phase * INPUT_BYTES * 256..][..INPUT_BYTES * 256];
        let mut hidden = Row::default();
        for (place, &byte) in input.bytes.iter().enumerate() {
            hidden.add(&sums[place * 256 + usize::from(byte)]);
        }
        let output = &self.weights[input.output_row()];
        let mut total = i32x4::ZERO;
        for at in 0..WIDTH / 8 {
            let active = hidden.0[at].max(i16x8::ZERO).min(i16x8::splat(CEILING));
            total += (active * active).dot(output.0[at]);
        }
        total.reduce_add() / (SCALE.pow(3) / LOGIT)
    }
}
