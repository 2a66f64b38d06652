//! The network in floating point, and the gradient descent (Adam) that fits it to samples.

use arrayvec::ArrayVec;
use kgomo_rules::{Game, mill::Mill};
use rand::{Rng, seq::IndexedRandom};
use rand_pcg::Pcg32;

use super::self_play::{Sample, expected_score};
use crate::judge::{
    mill::{input, material},
    net::{
        CEILING, HEADER, LOGIT, PHASES, POINT_BYTES, ROWS, SCALE, WIDTH, WeightsFile, for_each_row,
    },
};

pub(super) const BATCH: usize = 1024;
const LIMIT: f32 = CEILING as f32 / SCALE as f32;

type Row = [f32; WIDTH];

pub(super) struct Learner {
    weights: Vec<Row>,
    gradient: Vec<Row>,
    /// Running means of the gradient and of its square.
    moments: Vec<(Row, Row)>,
    steps: i32,
}

/// A position on its way through the network.
struct Pass {
    rows: ArrayVec<usize, 48>,
    output: usize,
    active: Row,
    logit: f32,
}

impl Learner {
    pub fn resume(file: &WeightsFile) -> Learner {
        let (rows, _) = file[HEADER.len()..].as_chunks::<WIDTH>();
        let real = |byte: u8| f32::from(byte.cast_signed()) / SCALE as f32;
        Learner {
            weights: rows.iter().map(|row| row.map(real)).collect(),
            gradient: vec![[0.0; WIDTH]; ROWS],
            moments: vec![([0.0; WIDTH], [0.0; WIDTH]); ROWS],
            steps: 0,
        }
    }

    /// Only the points start at random. Rows that no game turns on stay zero, and compress away.
    /// So do the hidden units after the first `units`.
    pub fn fresh(units: usize, rng: &mut Pcg32) -> Learner {
        let mut learner = Learner::resume(&[0; _]);
        for byte in 0..PHASES * POINT_BYTES {
            for_each_row(byte / POINT_BYTES, byte % POINT_BYTES, u8::MAX, |row| {
                learner.weights[row][..units].fill_with(|| rng.random_range(-0.15..0.2));
            });
        }
        learner
    }

    pub fn file(&self) -> WeightsFile {
        let stored = |weight: &f32| ((weight * SCALE as f32).round() as i8).cast_unsigned();
        let mut bytes = HEADER
            .iter()
            .copied()
            .chain(self.weights.as_flattened().iter().map(stored));
        std::array::from_fn(|_| bytes.next().unwrap_or_default())
    }

    fn forward(&self, game: &Mill) -> Pass {
        let input = input(game);
        let mut rows = ArrayVec::new();
        for (place, &byte) in input.bytes.iter().enumerate() {
            for_each_row(input.phase, place, byte, |row| rows.push(row));
        }
        let mut hidden = [0.0; WIDTH];
        rows.iter()
            .for_each(|&row| add(&mut hidden, &self.weights[row]));
        let active = hidden.map(|sum| sum.clamp(0.0, LIMIT));
        let output = input.output_row();
        let learnt: f32 = active
            .iter()
            .zip(&self.weights[output])
            .map(|(active, weight)| active * active * weight)
            .sum();
        Pass {
            rows,
            output,
            active,
            logit: learnt + material(game) as f32 / LOGIT as f32,
        }
    }

    /// The mean squared error of the expected score.
    pub fn error(&self, samples: &[Sample]) -> f32 {
        let miss =
            |sample: &Sample| expected_score(self.forward(&sample.game).logit) - sample.score;
        samples
            .iter()
            .map(|sample| miss(sample).powi(2))
            .sum::<f32>()
            / samples.len() as f32
    }

    /// One step down the cross-entropy of a random batch, each sample in a random mirror.
    pub fn step(&mut self, samples: &[Sample], rate: f32, rng: &mut Pcg32) {
        let batch: Vec<Sample> = (0..BATCH)
            .filter_map(|_| samples.choose(rng).copied())
            .collect();
        for Sample { game, score } in batch {
            let pass = self
                .forward(&game.mirrored(rng.random_range(0..game.symmetries() as u32) as usize));
            let miss = (expected_score(pass.logit) - score) / BATCH as f32;
            let output = &self.weights[pass.output];
            let blame: Row = std::array::from_fn(|unit| {
                let active = pass.active[unit];
                if active < LIMIT {
                    2.0 * miss * active * output[unit]
                } else {
                    0.0
                }
            });
            add(
                &mut self.gradient[pass.output],
                &pass.active.map(|active| miss * active * active),
            );
            pass.rows
                .iter()
                .for_each(|&row| add(&mut self.gradient[row], &blame));
        }
        self.descend(rate);
    }

    fn descend(&mut self, rate: f32) {
        self.steps += 1;
        let rate = rate * (1.0 - 0.999_f32.powi(self.steps)).sqrt();
        let rows = self
            .weights
            .iter_mut()
            .zip(&mut self.gradient)
            .zip(&mut self.moments);
        for ((weights, gradient), (mean, square)) in rows {
            for unit in 0..WIDTH {
                // The tiny terms keep idle rows clear of subnormal numbers, which are slow.
                mean[unit] = 0.9 * mean[unit] + 0.1 * gradient[unit] + 1e-20;
                square[unit] =
                    0.999 * square[unit] + 0.001 * gradient[unit] * gradient[unit] + 1e-20;
                let change = rate * mean[unit] / (square[unit].sqrt() + 1e-6);
                weights[unit] = (weights[unit] - change).clamp(-LIMIT, LIMIT);
            }
            *gradient = [0.0; WIDTH];
        }
    }
}

#[inline]
fn add(sum: &mut Row, row: &Row) {
    sum.iter_mut()
        .zip(row)
        .for_each(|(sum, weight)| *sum += weight);
}
