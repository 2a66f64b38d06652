//! The commands that use the engine, and those that make it.

mod best;
mod book;
mod contest;
mod openings;
mod other_build;
mod peer;
mod player;
mod progress;
mod tables;
mod tally;
mod tune;

use std::{fs, io::Write, path::Path};

use anyhow::Context;
use cpu_time::ThreadTime;
use kgomo_engine::Level;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the computer's move
    Best(best::Args),
    /// Play a match, and print the score, the Elo difference and each side's CPU time
    Match(contest::Args),
    /// Train the network that judges a game, on the engine's own games
    Tune(tune::Args),
    /// Solve the mill games' smallest endgames, and check a level's play against them
    Tables(tables::Args),
    /// Make an opening book
    Book(book::Args),
}

pub fn run(command: Command, out: &mut dyn Write) -> anyhow::Result<()> {
    match command {
        Command::Best(args) => best::run(args, out),
        Command::Book(args) => book::run(args, out),
        Command::Match(args) => contest::run(args, out),
        Command::Tables(args) => tables::run(args, out),
        Command::Tune(args) => tune::run(args, out),
    }
}

fn read_level(text: &str) -> anyhow::Result<Level> {
    let level = text.parse().ok().and_then(Level::new);
    level.ok_or_else(|| anyhow::anyhow!("a level is a number from 1 to {}", Level::HIGHEST.get()))
}

/// A bad path costs no work, and a stopped run leaves an old file whole.
fn make_file(
    path: &Path,
    out: &mut dyn Write,
    make: impl FnOnce() -> anyhow::Result<Vec<u8>>,
) -> anyhow::Result<()> {
    let unwritable = || format!("cannot write {}", path.display());
    let mut options = fs::File::options();
    (options.create(true).append(true).open(path)).with_context(unwritable)?;
    let started = ThreadTime::now();
    fs::write(path, make()?).with_context(unwritable)?;
    let (path, seconds) = (path.display(), started.elapsed().as_secs());
    Ok(writeln!(out, "Wrote {path} after {seconds} s of CPU time")?)
}
