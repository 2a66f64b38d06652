//! A network with one hidden layer, in whole numbers so that every device plays alike.
//!
//! Its input is a few bytes. For each value of each byte, the sum of the weights that it turns on
//! is worked out once, so judging a position takes one row for each byte.

use std::sync::OnceLock;

use wide::{i16x16, i32x8};

use crate::data::{Read, body};

/// Hidden units come in blocks of as many as fit a processor's registers.
pub(crate) const BLOCK: usize = 64;
/// The output weights come in sets, of which the position picks one.
const OUTPUT_SETS: usize = 26;
/// A byte of two counts has a row for each value of each, and for small values of both together.
const PAIR_ROWS: usize = 48;
/// A stored weight is this many times the real one.
pub(crate) const SCALE: i32 = 64;
/// The most that a hidden unit or a weight can be, at that scale.
pub(crate) const CEILING: i16 = 127;
/// The output for a position in which the odds of winning are e to 1.
pub(crate) const LOGIT: i32 = 1024;

/// A weights file is this, then rows of [`BLOCK`] signed bytes: by phase, by block, and by row.
pub(crate) const HEADER: &[u8] = b"kgomo-net 2\n";

/// What one game's networks read.
#[derive(Clone, Copy)]
pub(crate) struct Shape {
    /// Each phase of the game has a network of its own.
    pub phases: usize,
    /// The first input bytes are eight points each.
    pub point_bytes: usize,
    /// The rest are two counts each.
    pub pair_bytes: usize,
}

impl Shape {
    pub const fn bytes(self) -> usize {
        self.point_bytes + self.pair_bytes
    }

    /// The rows of one block.
    pub const fn rows(self) -> usize {
        self.output_row(OUTPUT_SETS)
    }

    pub const fn output_row(self, set: usize) -> usize {
        8 * self.point_bytes + PAIR_ROWS * self.pair_bytes + set
    }

    /// Visits the rows of weights that one input byte turns on.
    #[inline]
    pub fn for_each_row(self, place: usize, mut byte: u8, mut visit: impl FnMut(usize)) {
        if let Some(pair) = place.checked_sub(self.point_bytes) {
            let start = 8 * self.point_bytes + PAIR_ROWS * pair;
            let (low, high) = (usize::from(byte & 15), usize::from(byte >> 4));
            visit(start + low);
            visit(start + 16 + high);
            visit(start + 32 + 4 * high.min(3) + low.min(3));
        } else {
            while byte != 0 {
                visit(8 * place + byte.trailing_zeros() as usize);
                byte &= byte - 1;
            }
        }
    }
}

/// A position as the network sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Input<Bytes> {
    pub phase: usize,
    pub bytes: Bytes,
    pub output_set: usize,
}

/// An input byte of two counts, each under 16.
#[inline]
pub(crate) fn pair(low: u8, high: u8) -> u8 {
    low | high << 4
}

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Row([i16x16; BLOCK / 16]);

impl Row {
    #[inline]
    fn new(stored: &[u8; BLOCK]) -> Row {
        let weights = stored.map(|byte| i16::from(byte.cast_signed()));
        Row(std::array::from_fn(|at| {
            i16x16::new(weights.as_chunks().0[at])
        }))
    }

    #[inline(always)]
    fn add(&mut self, other: &Row) {
        for at in 0..BLOCK / 16 {
            self.0[at] += other.0[at];
        }
    }
}

struct Block {
    /// By input byte, then by that byte's value.
    sums: Vec<Row>,
    outputs: [Row; OUTPUT_SETS],
}

impl Block {
    fn new(shape: Shape, stored: &[[u8; BLOCK]]) -> Block {
        let weights: Vec<_> = stored.iter().map(Row::new).collect();
        let sum = |index: usize| {
            let mut sum = Row::default();
            shape.for_each_row(index / 256, index as u8, |row| sum.add(&weights[row]));
            sum
        };
        Block {
            sums: (0..shape.bytes() * 256).map(sum).collect(),
            outputs: std::array::from_fn(|set| weights[shape.output_row(set)]),
        }
    }
}

enum Source {
    BuiltIn(Read),
    InTraining(Vec<u8>),
}

/// Nothing is read or worked out until a position of that phase is judged.
pub(crate) struct Net {
    shape: Shape,
    source: Source,
    file: OnceLock<&'static [u8]>,
    phases: [OnceLock<Vec<Block>>; 2],
}

impl Net {
    pub const fn built_in(shape: Shape, read: Read) -> Net {
        Net::from(shape, Source::BuiltIn(read))
    }

    pub fn in_training(shape: Shape, file: Vec<u8>) -> Net {
        Net::from(shape, Source::InTraining(file))
    }

    const fn from(shape: Shape, source: Source) -> Net {
        Net {
            shape,
            source,
            file: OnceLock::new(),
            phases: [const { OnceLock::new() }; _],
        }
    }

    pub fn rows(&self) -> &[[u8; BLOCK]] {
        let file = match &self.source {
            Source::BuiltIn(read) => *self.file.get_or_init(read),
            Source::InTraining(file) => file,
        };
        body(file, HEADER).as_chunks().0
    }

    #[cold]
    fn blocks(&self, phase: usize) -> Vec<Block> {
        let size = self.rows().len() / self.shape.phases;
        let blocks = self.rows()[phase * size..][..size].chunks(self.shape.rows());
        blocks.map(|rows| Block::new(self.shape, rows)).collect()
    }

    /// The mover's odds of winning, as a logarithm of which [`LOGIT`] is 1.
    #[inline]
    pub fn run<const BYTES: usize>(&self, input: &Input<[u8; BYTES]>) -> i32 {
        let mut total = 0;
        for block in self.phases[input.phase].get_or_init(|| self.blocks(input.phase)) {
            let sums = &block.sums[..BYTES * 256];
            let mut hidden = Row::default();
            for (place, &byte) in input.bytes.iter().enumerate() {
                hidden.add(&sums[place * 256 + usize::from(byte)]);
            }
            let mut sum = i32x8::ZERO;
            for (unit, output) in hidden.0.iter().zip(&block.outputs[input.output_set].0) {
                let active = unit.max(i16x16::ZERO).min(i16x16::splat(CEILING));
                sum += (active * active).dot(*output);
            }
            total += sum.reduce_add();
        }
        total / (SCALE.pow(3) / LOGIT)
    }
}
