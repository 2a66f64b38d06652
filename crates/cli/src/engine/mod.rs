//! The commands that use the engine, and those that make it.

mod best;
mod contest;
mod openings;
mod peer;
mod player;
mod tables;
mod tally;
mod tune;

use std::io::Write;

use indicatif::{ProgressBar, ProgressStyle};
use kgomo_engine::Level;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the computer's move
    Best(best::Args),
    /// Play a match, and print the score, the Elo difference and each side's CPU time
    Match(contest::Args),
    /// Train the network that judges Morabaraba or Shax, on the engine's own games
    Tune(tune::Args),
    /// Solve the mill games' smallest endgames, and check a level's play against them
    Tables(tables::Args),
}

pub fn run(command: Command, out: &mut dyn Write) -> anyhow::Result<()> {
    match command {
        Command::Best(args) => best::run(args, out),
        Command::Match(args) => contest::run(args, out),
        Command::Tables(args) => tables::run(args, out),
        Command::Tune(args) => tune::run(args, out),
    }
}

fn read_level(text: &str) -> anyhow::Result<Level> {
    let level = text.parse().ok().and_then(Level::new);
    level.ok_or_else(|| anyhow::anyhow!("a level is a number from 1 to {}", Level::HIGHEST.get()))
}

/// A bar on a terminal. Anywhere else, a line for each tenth of the work.
struct Progress(ProgressBar);

impl Progress {
    fn new(steps: u32) -> anyhow::Result<Progress> {
        let style = ProgressStyle::with_template("{bar:30} {pos}/{len}, {eta} left: {msg}")?;
        Ok(Progress(ProgressBar::new(steps.into()).with_style(style)))
    }

    fn step(&self, news: String) {
        self.0.inc(1);
        let (done, steps) = (self.0.position(), self.0.length().unwrap_or_default());
        if self.0.is_hidden() && done.is_multiple_of(steps.div_ceil(10)) {
            // Progress that nobody can read is no reason to stop.
            let _ = writeln!(std::io::stderr(), "{done}/{steps}: {news}");
        }
        self.0.set_message(news);
    }
}
