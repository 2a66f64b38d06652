//! Games that the engine plays against itself, and what it can learn from them.

use kgomo_rules::{History, Side};
use rand::{Rng, seq::IndexedRandom};
use rand_pcg::Pcg32;

use crate::{
    judge::{Judge, learnt::Learnt, net::Net},
    score::Value,
    search::{Plan, Whim, search},
};

/// How much of a position's label comes from later in the game, and not from its own search.
const LATER: f32 = 0.75;
/// The search judges many positions that follow a blunder, so the games must have some.
const BLUNDERS_IN_100: u32 = 4;
/// Most games are left once one side expects this score, since close positions teach more.
const SURE: f32 = 0.97;
const PLAYED_OUT_IN_100: u32 = 25;
/// A move may seem better than it is by a logit divided by this.
const STEADINESS: Value = 8;
/// A game is left once it has gone this many plies with no placement or shot.
const LONGEST_LULL: usize = 24;
/// Further into a lull, the draw counter sways a label and the network cannot see why.
const TAUGHT_LULL: usize = 12;

/// A position, and the mover's expected score from it.
#[derive(Clone, Copy)]
pub(super) struct Sample<G> {
    pub game: G,
    pub score: f32,
}

pub(super) fn expected_score(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

fn for_side(side: Side, first_players_score: f32) -> f32 {
    match side {
        Side::First => first_players_score,
        Side::Second => 1.0 - first_players_score,
    }
}

/// Plays one game, and labels its positions by temporal differences.
pub(super) fn play<G: Learnt>(start: G, net: &Net, nodes: u64, rng: &mut Pcg32) -> Vec<Sample<G>> {
    let mut history = History::new(start);
    let random_plies = rng.random_range(1..=6);
    let to_the_end = rng.random_ratio(PLAYED_OUT_IN_100, 100);
    let mut steps = Vec::new();
    while history.outcome().is_none() && history.current().lull() < LONGEST_LULL {
        let game = *history.current();
        let whim = Whim {
            seed: rng.random(),
            noise: G::LOGIT / STEADINESS,
            any_loss: false,
        };
        let plan = Plan {
            lines: Some(1),
            whim,
            ..Plan::one_move(Judge::Trained(net), nodes, &|| false)
        };
        let best = search(&history, plan).lines.swap_remove(0);
        let blunder = steps.len() < random_plies || rng.random_ratio(BLUNDERS_IN_100, 100);
        let random = blunder
            .then(|| history.legal_moves().choose(rng).copied())
            .flatten();
        let score = expected_score(best.value as f32 / G::LOGIT as f32);
        steps.push((Sample { game, score }, blunder));
        if !to_the_end && !blunder && score > SURE {
            break;
        }
        history.play_unchecked(random.unwrap_or(best.moves[0]));
    }

    let mut later = history
        .outcome()
        .map(|outcome| outcome.winner.map_or(0.5, |winner| for_side(winner, 1.0)));
    for (sample, blunder) in steps.iter_mut().rev() {
        let turn = sample.game.turn();
        if let Some(later) = later.filter(|_| !*blunder) {
            sample.score += LATER * (for_side(turn, later) - sample.score);
        }
        later = Some(for_side(turn, sample.score));
    }
    let samples = steps.into_iter().map(|(sample, _)| sample);
    samples
        .filter(|sample| sample.game.lull() <= TAUGHT_LULL)
        .collect()
}
