//! The network in floating point, and the gradient descent (Adam) that fits it to samples.

use std::marker::PhantomData;

use arrayvec::ArrayVec;
use rand::{Rng, seq::IndexedRandom};
use rand_pcg::Pcg32;

use super::self_play::{Sample, expected_score};
use crate::judge::{
    learnt::Learnt,
    net::{BLOCK, CEILING, HEADER, Net, SCALE},
};

pub(super) const BATCH: usize = 1024;
pub(super) const MOST_BLOCKS: usize = 8;
const LIMIT: f32 = CEILING as f32 / SCALE as f32;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([f32; BLOCK]);

impl Row {
    const ZERO: Row = Row([0.0; BLOCK]);

    #[inline(always)]
    fn from_fn(unit: impl FnMut(usize) -> f32) -> Row {
        Row(std::array::from_fn(unit))
    }

    #[inline(always)]
    fn add(&mut self, other: &Row) {
        for unit in 0..BLOCK {
            self.0[unit] += other.0[unit];
        }
    }
}

/// Its rows are in the order of a weights file.
pub(super) struct Learner<G> {
    weights: Vec<Row>,
    gradient: Vec<Row>,
    /// Running means of the gradient and of its square.
    moments: Vec<(Row, Row)>,
    steps: i32,
    game: PhantomData<G>,
}

/// A position on its way through the network.
struct Pass {
    /// The rows that it turns on in each block, and the output's.
    rows: ArrayVec<usize, 64>,
    output: usize,
    /// Each block's first row, and its hidden units.
    blocks: ArrayVec<(usize, Row), MOST_BLOCKS>,
    logit: f32,
}

impl<G: Learnt> Learner<G> {
    fn new(weights: Vec<Row>) -> Self {
        Learner {
            gradient: vec![Row::ZERO; weights.len()],
            moments: vec![(Row::ZERO, Row::ZERO); weights.len()],
            weights,
            steps: 0,
            game: PhantomData,
        }
    }

    pub fn resume(net: &Net) -> Self {
        let real = |byte: u8| f32::from(byte.cast_signed()) / SCALE as f32;
        Learner::new(net.rows().iter().map(|row| Row(row.map(real))).collect())
    }

    /// Only the board starts at random. Rows that no game turns on stay zero, and compress away.
    pub fn fresh(blocks: usize, rng: &mut Pcg32) -> Self {
        let shape = G::SHAPE;
        let mut weights = vec![Row::ZERO; shape.phases * blocks * shape.rows()];
        for block in weights.chunks_mut(shape.rows()) {
            let mut shake =
                |row: usize| block[row] = Row::from_fn(|_| rng.random_range(-0.1..0.12));
            for place in 0..shape.point_bytes {
                shape.for_each_row(place, u8::MAX, &mut shake);
            }
            if shape.point_bytes == 0 {
                for (place, byte) in (0..shape.pair_bytes).flat_map(|at| [(at, 0), (at, 0x22)]) {
                    shape.for_each_row(place, byte, &mut shake);
                }
            }
        }
        Learner::new(weights)
    }

    pub fn file(&self) -> Vec<u8> {
        let stored = |weight: f32| ((weight * SCALE as f32).round() as i8).cast_unsigned();
        let weights = self.weights.iter().flat_map(|row| row.0.map(stored));
        HEADER.iter().copied().chain(weights).collect()
    }

    fn forward(&self, game: &G) -> Pass {
        let (shape, input) = (G::SHAPE, game.input());
        let mut pass = Pass {
            rows: ArrayVec::new(),
            output: shape.output_row(input.output_set),
            blocks: ArrayVec::new(),
            logit: game.material() as f32 / G::LOGIT as f32,
        };
        for (place, &byte) in input.bytes.as_ref().iter().enumerate() {
            shape.for_each_row(place, byte, |row| pass.rows.push(row));
        }
        let size = self.weights.len() / shape.phases;
        let mut learnt = Row::ZERO;
        for first in (input.phase * size..(input.phase + 1) * size).step_by(shape.rows()) {
            let mut hidden = Row::ZERO;
            for row in &pass.rows {
                hidden.add(&self.weights[first + row]);
            }
            let active = Row::from_fn(|unit| hidden.0[unit].clamp(0.0, LIMIT));
            let output = &self.weights[first + pass.output];
            learnt.add(&Row::from_fn(|unit| {
                active.0[unit].powi(2) * output.0[unit]
            }));
            pass.blocks.push((first, active));
        }
        pass.logit += learnt.0.iter().sum::<f32>();
        pass
    }

    /// The mean squared error of the expected score.
    pub fn error(&self, samples: &[Sample<G>]) -> f32 {
        let miss = |it: &Sample<G>| expected_score(self.forward(&it.game).logit) - it.score;
        samples.iter().map(|it| miss(it).powi(2)).sum::<f32>() / samples.len() as f32
    }

    /// One step down the cross-entropy of a random batch, each sample in a random mirror.
    pub fn step(&mut self, samples: &[Sample<G>], rate: f32, rng: &mut Pcg32) {
        let batch = Vec::from_iter((0..BATCH).filter_map(|_| samples.choose(rng).copied()));
        for Sample { game, score } in batch {
            let mirror = rng.random_range(0..game.symmetries() as u32) as usize;
            let pass = self.forward(&game.mirrored(mirror));
            let miss = (expected_score(pass.logit) - score) / BATCH as f32;
            for (first, Row(active)) in &pass.blocks {
                let output = &self.weights[first + pass.output].0;
                let blame = Row::from_fn(|unit| match active[unit] {
                    active if active < LIMIT => 2.0 * miss * active * output[unit],
                    _ => 0.0,
                });
                let lesson = Row::from_fn(|unit| miss * active[unit].powi(2));
                self.gradient[first + pass.output].add(&lesson);
                for row in &pass.rows {
                    self.gradient[first + row].add(&blame);
                }
            }
        }
        self.descend(rate);
    }

    fn descend(&mut self, rate: f32) {
        self.steps += 1;
        let rate = rate * (1.0 - 0.999_f32.powi(self.steps)).sqrt();
        let rows = (self.weights.iter_mut().zip(&mut self.gradient)).zip(&mut self.moments);
        for ((Row(weights), Row(gradient)), (Row(mean), Row(square))) in rows {
            for unit in 0..BLOCK {
                // The tiny terms keep idle rows clear of subnormal numbers, which are slow.
                mean[unit] = 0.9 * mean[unit] + 0.1 * gradient[unit] + 1e-20;
                square[unit] =
                    0.999 * square[unit] + 0.001 * gradient[unit] * gradient[unit] + 1e-20;
                let change = rate * mean[unit] / (square[unit].sqrt() + 1e-6);
                weights[unit] = (weights[unit] - change).clamp(-LIMIT, LIMIT);
            }
            *gradient = [0.0; BLOCK];
        }
    }
}
