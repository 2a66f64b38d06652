use std::{io::Write, path::PathBuf};

use anyhow::Context;
use kgomo_engine::lab::BookMaker;
use kgomo_rules::Rules;

use super::progress::Progress;
use crate::game_args::read_rules;

#[derive(clap::Args)]
pub struct Args {
    /// The rule set that the book's lines are searched under
    #[arg(long, value_name = "ID", value_parser = read_rules)]
    rules: Rules,
    /// How many lines to follow, with one search at the end of each
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    lines: u32,
    /// The size of each search
    #[arg(long, value_name = "N", default_value_t = 300_000)]
    nodes: u64,
    /// The same seed follows the same lines
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// The book's file, to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

pub fn run(args: Args, out: &mut dyn Write) -> anyhow::Result<()> {
    let mut maker = BookMaker::new(args.rules, args.nodes, args.seed)
        .context("only Morabaraba's rule sets and shax have a book, and not under house rules")?;
    super::make_file(&args.out, out, || {
        let progress = Progress::new(args.lines)?;
        for _ in 0..args.lines {
            progress.step(format!("the first player stands at {:+}", maker.grow()));
        }
        Ok(maker.file())
    })
}
