//! Whether the coach's percentages come true: a level plays itself, and each position's chance is
//! set beside its game's result. A rule set's id, as an argument, leaves out the others.

use kgomo_engine::{Engine, Level, Score, coach::Standing};
use kgomo_rules::{Playthrough, Rules};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;

const GAMES: u64 = 100;
const LEVELS: [u8; 3] = [3, 5, 7];
/// One position in so many is judged.
const SAMPLED: u32 = 8;
/// As a review gives each position.
const NODES: u64 = 40_000;
/// The first moves are random, so that the games differ.
const OPENING: usize = 2;
/// The lowest chance of each band.
const BANDS: [u8; 4] = [50, 60, 75, 90];

/// A position with no sure result, from the side that leads in it.
struct Sample {
    estimate: f64,
    chance: u8,
    /// That side's share of the point, in percent.
    result: f64,
}

fn play(rules: Rules, level: Level, seed: u64) -> Vec<Sample> {
    let (mut game, mut rng) = (Playthrough::new(rules), Pcg32::seed_from_u64(seed));
    let (mut engine, mut leads, never) = (Engine::new(), Vec::new(), &|| false);
    while let Some(choice) = engine.choose(&game, level, rng.random(), never) {
        if rng.random_ratio(1, SAMPLED)
            && let score @ Score::Estimate(estimate) =
                engine.analyse(&game, NODES, 1, never)[0].score
        {
            let leader = [game.turn(), !game.turn()][usize::from(estimate < 0)];
            let first = Standing::of(&game, score).chance;
            leads.push((leader, estimate.abs(), first.max(100 - first)));
        }
        let random = game.legal().choose(&mut rng).cloned();
        let random = random.filter(|_| game.ply() < OPENING);
        game.play(&random.unwrap_or(choice.notation)).unwrap();
    }
    let winner = game.outcome().unwrap().winner;
    let sample = |(leader, estimate, chance): (_, i32, _)| Sample {
        estimate: estimate.into(),
        chance,
        result: winner.map_or(50.0, |winner| if winner == leader { 100.0 } else { 0.0 }),
    };
    leads.into_iter().map(sample).collect()
}

/// The logistic scale whose curve lies nearest the results.
fn best_scale(samples: &[Sample]) -> u32 {
    let error = |scale: &u32| -> u64 {
        let chance = |it: &Sample| 100.0 / (1.0 + (-it.estimate / f64::from(*scale)).exp());
        let squares = samples.iter().map(|it| (chance(it) - it.result).powi(2));
        squares.sum::<f64>() as u64
    };
    (8..4000).step_by(4).min_by_key(error).unwrap()
}

fn main() {
    println!("the leader's chance, and what it scored, in percent (positions); the best scale");
    let sets = Rules::all().filter(|it| it.id() == it.course() && it.game() != "tsoro");
    let only: Option<Rules> = std::env::args().find_map(|it| it.parse().ok());
    let sets = sets.filter(|&it| only.is_none_or(|only| it == only));
    for (rules, level) in sets.flat_map(|rules| LEVELS.map(|level| (rules, level))) {
        let played = (0..GAMES).flat_map(|seed| play(rules, Level::new(level).unwrap(), seed));
        let samples = Vec::from_iter(played);
        print!("{:20} level {level}", rules.id());
        for band in BANDS {
            let is_in = |it: &&Sample| BANDS.iter().rfind(|&&low| it.chance >= low) == Some(&band);
            let within = Vec::from_iter(samples.iter().filter(is_in));
            let mean = |of: fn(&Sample) -> f64| {
                within.iter().map(|it| of(it)).sum::<f64>() / within.len() as f64
            };
            let (said, scored) = (mean(|it| it.chance.into()), mean(|it| it.result));
            print!("{said:5.0}{scored:4.0} ({:4})", within.len());
        }
        println!("{:6}", best_scale(&samples));
    }
}
