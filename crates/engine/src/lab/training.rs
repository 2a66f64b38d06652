//! Trains a game's network: play some games, fit the latest of them, and go round again.

use kgomo_rules::{AnyHistory, Playthrough, Rules, with_history};
use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::{
    learner::{BATCH, Learner, MOST_BLOCKS},
    self_play::play,
};
use crate::judge::{
    Judge, as_game,
    learnt::Learnt,
    net::{BLOCK, Net},
};

/// New positions in each round.
const ROUND: usize = 20_000;
/// How often each position is learnt from, on average.
const REUSE: usize = 12;
const FIRST_RATE: f32 = 0.003;
const LAST_RATE: f32 = 0.00005;

/// A run of training. The same settings give the same weights on the same kind of machine.
pub struct Training {
    /// The games' rules, taken in turn.
    rules: Vec<Rules>,
    resumed: Option<&'static Net>,
    blocks: usize,
}

impl Training {
    pub const MOST_UNITS: usize = MOST_BLOCKS * BLOCK;

    /// Half the games are under `rules`, and the rest under each rule set on the same board.
    /// With `resume`, it goes on from the built-in weights. `None` for a game with no network.
    pub fn new(rules: Rules, resume: bool) -> Option<Training> {
        let start = Playthrough::new(rules);
        let judge = with_history!(start.history(), history => Judge::studied(history.current()));
        let Judge::Trained(built_in) = judge else {
            return None;
        };
        let mut related = Vec::from_iter(Rules::all().filter(|it| it.course() == rules.course()));
        // These house rules change the game enough to need games of their own.
        related.extend(rules.with("centre", "any"));
        related.extend(rules.with("extra", "2"));
        Some(Training {
            rules: related.into_iter().flat_map(|it| [rules, it]).collect(),
            resumed: resume.then_some(built_in),
            blocks: 1,
        })
    }

    /// The hidden units of a network that is not resumed, rounded up to a multiple of 64.
    pub fn with_units(self, units: usize) -> Training {
        let blocks = units.div_ceil(BLOCK).clamp(1, MOST_BLOCKS);
        Training { blocks, ..self }
    }

    /// Searches up to `nodes` for each move, and gives the bytes of a weights file.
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
        use kgomo_rules::{mill::Mill, moruba::Moruba, take_off::TakeOff};
        let run = match Playthrough::new(self.rules[0]).history() {
            AnyHistory::Moruba(_) => Training::train::<Moruba>,
            AnyHistory::TakeOff(_) => Training::train::<TakeOff>,
            _ => Training::train::<Mill>,
        };
        run(self, rounds, nodes, Pcg32::seed_from_u64(seed), &mut report)
    }

    fn train<G: Learnt>(
        &self,
        rounds: u32,
        nodes: u64,
        mut rng: Pcg32,
        report: &mut dyn FnMut(usize, f32),
    ) -> Vec<u8> {
        let starts = Vec::from_iter(self.rules.iter().filter_map(|&rules| start::<G>(rules)));
        let resume = self.resumed.is_some();
        let mut learner =
            (self.resumed).map_or_else(|| Learner::fresh(self.blocks, &mut rng), Learner::resume);
        let (mut samples, mut games) = (Vec::new(), 0);
        for round in 0..rounds {
            let net = Net::in_training(G::SHAPE, learner.file());
            let done = (round + 1) as f32 / rounds as f32;
            // A new network learns as much from a shallow search, and sooner.
            let nodes = (nodes as f32 * if resume { 1.0 } else { 0.2 + 0.8 * done }) as u64;
            let old = samples.len();
            while samples.len() < old + ROUND {
                let start = starts[games % starts.len()];
                samples.extend(play(start, &net, nodes, &mut rng));
                games += 1;
            }
            report(games, learner.error(&samples[old..]));
            // From nothing, the older half was played by a much weaker engine.
            let recent = &samples[if resume { 0 } else { old / 2 }..];
            let warm = match resume {
                true => (round as f32 / 40.0).min(1.0) / 4.0,
                false => 1.0,
            };
            for _ in 0..ROUND * REUSE / BATCH {
                learner.step(
                    recent,
                    LAST_RATE + FIRST_RATE * (1.0 - done) * warm,
                    &mut rng,
                );
            }
        }
        learner.file()
    }
}

fn start<G: Learnt>(rules: Rules) -> Option<G> {
    with_history!(Playthrough::new(rules).history(), it => as_game(it.current()).copied())
}

#[cfg(test)]
mod tests {
    use kgomo_rules::{mill::Mill, moruba::Moruba, take_off::TakeOff};

    use super::*;
    use crate::judge::net::HEADER;

    /// A new network learns from some of the built-in one's games, and is tried on others.
    fn learns<G: Learnt>(rules: &str) {
        let mut rng = Pcg32::seed_from_u64(1);
        let start = start::<G>(rules.parse().unwrap()).unwrap();
        let net = start.net().unwrap();
        let samples: Vec<_> = (0..200)
            .flat_map(|_| play(start, net, 50, &mut rng))
            .collect();
        let (unseen, taught) = samples.split_at(samples.len() / 4);
        let (mut learner, built_in) = (Learner::fresh(1, &mut rng), Learner::resume(net));
        assert!(built_in.file()[HEADER.len()..] == *net.rows().as_flattened());
        let before = learner.error(unseen);
        (0..40).for_each(|_| learner.step(taught, FIRST_RATE, &mut rng));
        let (after, built_in) = (learner.error(unseen), built_in.error(unseen));
        assert!(
            built_in < after && after < before,
            "{rules}: {before} {after} {built_in}"
        );
    }

    #[test]
    fn learning_from_some_games_lowers_the_error_on_others() {
        for rules in ["morabaraba", "morabaraba-sesotho", "shax"] {
            learns::<Mill>(rules);
        }
        learns::<Moruba>("moruba");
        learns::<TakeOff>("moruba-traditional");
    }
}
