use std::{
    io::Write,
    time::{Duration, Instant},
};

use anyhow::Context;
use kgomo_engine::{Engine, Level};

use crate::game_args::GameArgs;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("strength").required(true))]
pub struct Args {
    /// Play as this level does, from 1 to 8
    #[arg(long, group = "strength", value_parser = super::read_level, allow_negative_numbers = true)]
    level: Option<Level>,
    /// Play with the whole engine for this many milliseconds
    #[arg(
        long,
        value_name = "N",
        group = "strength",
        allow_negative_numbers = true
    )]
    ms: Option<u32>,
    /// The threads to search on
    #[arg(long, value_name = "T", default_value_t = 1, conflicts_with = "level", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
    /// Leave out the opening book, and stop at this depth if the time has not run out
    #[arg(long, value_name = "PLIES", conflicts_with = "level", value_parser = clap::value_parser!(u8).range(1..=60))]
    depth: Option<u8>,
    /// Makes a level's move or the book's repeatable [default: a new seed each time]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<u64>,
    #[command(flatten)]
    game: GameArgs,
}

pub fn run(args: Args, out: &mut dyn Write) -> anyhow::Result<()> {
    let game = args.game.game()?;
    let started = Instant::now();
    let allowed = Duration::from_millis(args.ms.unwrap_or_default().into());
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let engine = Engine::new().with_threads(args.threads.into());
    let mut engine = args.depth.into_iter().fold(engine, Engine::with_depth);
    let choice = match args.level {
        Some(level) => engine.choose(&game, level, seed, &|| false),
        None => engine.strongest(&game, seed, &|| started.elapsed() >= allowed),
    };
    let choice = choice.context("the game is over, so there is no move")?;
    Ok(writeln!(
        out,
        r#"{{"move": "{}", "depth": {}, "nodes": {}, "ms": {}}}"#,
        choice.notation,
        choice.depth,
        choice.nodes,
        started.elapsed().as_millis(),
    )?)
}

/// The standard library keys each hasher from the system's randomness.
fn fresh_seed() -> u64 {
    std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ())
}
