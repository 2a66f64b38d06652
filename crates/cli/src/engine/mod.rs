//! The commands that use the engine, and those that make it.

mod best;
mod contest;
mod openings;
mod peer;
mod player;
mod progress;
mod tables;
mod tally;
mod tune;

use std::io::Write;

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
