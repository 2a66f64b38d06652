use std::{fs, io::Write, path::PathBuf};

use anyhow::Context;
use cpu_time::ThreadTime;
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
    /// The search behind each move
    #[arg(long, value_name = "N", default_value_t = 500)]
    nodes: u64,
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
        seed,
        resume,
        out: path,
    } = args;
    let training =
        Training::new(rules, resume).context("only Morabaraba and Shax have a network to train")?;
    let unwritable = || format!("cannot write {}", path.display());
    // A bad path should cost no training, and a stopped run should leave old weights whole.
    fs::File::options()
        .create(true)
        .append(true)
        .open(&path)
        .with_context(unwritable)?;
    let (started, progress) = (ThreadTime::now(), Progress::new(rounds)?);
    let weights = training.run(rounds, nodes, seed, |games, error| {
        progress.step(format!("{games} games, error {error:.4}"));
    });
    fs::write(&path, weights).with_context(unwritable)?;
    let seconds = started.elapsed().as_secs();
    Ok(writeln!(
        out,
        "Wrote {} after {seconds} s of CPU time",
        path.display()
    )?)
}
