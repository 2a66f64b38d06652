//! Trains a mill game's network: play some games, fit the latest of them, and go round again.

use kgomo_rules::{Playthrough, Rules, mill::Mill};
use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::{
    learner::{BATCH, Learner},
    mill,
    self_play::{Sample, play},
};
use crate::{
    judge::{
        mill::{Trained, has_centre},
        net::{Net, WIDTH, WeightsFile},
    },
    search::Table,
};

/// New positions in each round.
const ROUND: usize = 20_000;
/// How often each position is learnt from, on average.
const REUSE: usize = 12;
const FIRST_RATE: f32 = 0.004;
const LAST_RATE: f32 = 0.0002;

/// A run of training. The same settings give the same weights on the same kind of machine.
pub struct Training {
    /// The games' starts, taken in turn.
    starts: Vec<Mill>,
    resumed: Option<&'static WeightsFile>,
}

fn start(rules: Rules) -> Option<Mill> {
    mill(&Playthrough::new(rules))
}

impl Training {
    /// Half the games are under `rules`, and the rest under each rule set on the same board.
    /// With `resume`, it goes on from the built-in weights. `None` for a game with no network.
    pub fn new(rules: Rules, resume: bool) -> Option<Training> {
        let chosen = start(rules)?;
        let built_in = Trained::of(chosen.options())?;
        let mut related = Vec::from_iter(Rules::all().filter(|it| it.course() == rules.course()));
        // The Sesotho board has one rule set, and a house rule that changes its lines.
        related.extend(rules.with("centre", "any"));
        Some(Training {
            starts: related
                .into_iter()
                .filter_map(start)
                .flat_map(|other| [chosen, other])
                .collect(),
            resumed: resume.then_some(built_in.weights),
        })
    }

    /// Searches `nodes` for each move, and gives the bytes of a weights file.
    ///
    /// After each round, `report` gets the games so far, and the mean squared error of the expected
    /// score on positions not yet learnt from.
    pub fn run(
        &self,
        rounds: u32,
        nodes: u64,
        seed: u64,
        mut report: impl FnMut(usize, f32),
    ) -> Vec<u8> {
        let (starts, resume) = (&self.starts, self.resumed.is_some());
        let mut rng = Pcg32::seed_from_u64(seed);
        // Unused units compress away, and the web app has room for only half a third network.
        let units = WIDTH >> u8::from(has_centre(starts[0].options()));
        let mut learner = self
            .resumed
            .map_or_else(|| Learner::fresh(units, &mut rng), Learner::resume);
        let (mut table, mut samples, mut games) = (Table::default(), Vec::<Sample>::new(), 0);
        for round in 0..rounds {
            let net = Net::new(&learner.file());
            let old = samples.len();
            while samples.len() < old + ROUND {
                samples.extend(play(
                    starts[games % starts.len()],
                    &net,
                    nodes,
                    &mut table,
                    &mut rng,
                ));
                games += 1;
            }
            report(games, learner.error(&samples[old..]));
            // From nothing, the older half was played by a much weaker engine.
            let recent = &samples[if resume { 0 } else { old / 2 }..];
            let left = 1.0 - (round + 1) as f32 / rounds as f32;
            let warm = if resume {
                (round as f32 / 20.0).min(1.0) / 2.0
            } else {
                1.0
            };
            for _ in 0..ROUND * REUSE / BATCH {
                learner.step(recent, LAST_RATE + FIRST_RATE * left * warm, &mut rng);
            }
        }
        learner.file().to_vec()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::net::HEADER;

    fn weights(rules: &str) -> &'static WeightsFile {
        let options = start(rules.parse().unwrap()).unwrap().options();
        Trained::of(options).unwrap().weights
    }

    #[test]
    fn the_built_in_weights_are_of_this_version_and_survive_a_round_trip() {
        for file in ["morabaraba", "morabaraba-sesotho", "shax"].map(weights) {
            assert!(file.starts_with(HEADER));
            assert!(Learner::resume(file).file() == *file);
        }
    }

    #[test]
    fn learning_from_some_games_lowers_the_error_on_others() {
        let (mut rng, mut table) = (Pcg32::seed_from_u64(1), Table::default());
        let (start, net) = (
            start("morabaraba".parse().unwrap()).unwrap(),
            Net::new(weights("morabaraba")),
        );
        let samples: Vec<_> = (0..150)
            .flat_map(|_| play(start, &net, 50, &mut table, &mut rng))
            .collect();
        let (unseen, taught) = samples.split_at(samples.len() / 4);
        let mut learner = Learner::fresh(WIDTH, &mut rng);
        let before = learner.error(unseen);
        (0..80).for_each(|_| learner.step(taught, FIRST_RATE, &mut rng));
        let (after, built_in) = (
            learner.error(unseen),
            Learner::resume(weights("morabaraba")).error(unseen),
        );
        assert!(
            built_in < after && after < 0.8 * before,
            "{before} {after} {built_in}"
        );
    }
}
