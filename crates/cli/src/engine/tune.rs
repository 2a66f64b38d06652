use std::{io::Write, path::PathBuf};

use anyhow::Context;
use kgomo_engine::lab::Training;
use kgomo_rules::Rules;

use super::progress::Progress;
use crate::game_args::read_rules;

#[derive(clap::Args)]
pub struct Args {
    /// The rule set of half the games. The rest are under each rule set on the same board
    #[arg(long, value_name = "ID", value_parser = read_rules)]
    rules: Rules,
    /// Rounds of 20,000 new positions
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=2_000))]
    rounds: u32,
    /// The search behind each move. A new network begins with a fifth of it
    #[arg(long, value_name = "N", default_value_t = 500)]
    nodes: u64,
    /// The hidden units of a new network, rounded up to a multiple of 64
    #[arg(long, value_name = "N", default_value_t = 64, conflicts_with = "resume", value_parser = clap::value_parser!(u16).range(1..=Training::MOST_UNITS as i64))]
    units: u16,
    /// The same seed plays the same games
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Go on from the built-in weights, and not from nothing
    #[arg(long)]
    resume: bool,
    /// The weights file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

pub fn run(args: Args, out: &mut dyn Write) -> anyhow::Result<()> {
    let Args {
        rules,
        rounds,
        nodes,
        units,
        seed,
        resume,
        out: path,
    } = args;
    let training = Training::new(rules, resume)
        .context("only Morabaraba, Shax, and Moruba on eight columns have a network to train")?
        .with_units(units.into());
    super::make_file(&path, out, || {
        let progress = Progress::new(rounds)?;
        Ok(training.run(rounds, nodes, seed, |games, error| {
            progress.step(format!("{games} games, error {error:.4}"));
        }))
    })
}
