//! Kgomo's games and engine, for matches, analysis and scripts.

mod engine;
mod game_args;
mod perft;
mod puzzles;
mod replay;
mod roster;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::{Parser, Subcommand};

const BAD_INPUT: u8 = 2;

/// Kgomo's games and engine, for matches, analysis and scripts.
#[derive(Parser)]
#[command(version, arg_required_else_help = false)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print the position, legal moves and result at the start and after each move, as JSON lines
    Replay(replay::Args),
    /// Count the ways to play a number of moves
    Perft(perft::Args),
    #[command(flatten)]
    Engine(engine::Command),
    /// Print the names that the app reads from a class list
    Roster(roster::Args),
    /// Mine a book of puzzles
    Puzzles(puzzles::Args),
}

fn main() -> ExitCode {
    match Cli::try_parse() {
        Ok(cli) => finish(run(cli.command, &mut io::stdout())),
        Err(help) if !help.use_stderr() => finish(help.print().map_err(Into::into)),
        Err(error) => {
            // Clap's first paragraph names the cause, and the rest is usage.
            let message = error.to_string();
            let cause = message.split("\n\n").next().unwrap_or_default();
            refuse(cause.trim_start_matches("error: "))
        }
    }
}

fn run(command: Command, out: &mut dyn Write) -> anyhow::Result<()> {
    match command {
        Command::Replay(args) => replay::run(args, out),
        Command::Perft(args) => perft::run(args, out),
        Command::Engine(command) => engine::run(command, out),
        Command::Roster(args) => roster::run(args, out),
        Command::Puzzles(args) => puzzles::run(args, out),
    }
}

fn finish(result: anyhow::Result<()>) -> ExitCode {
    let reader_left = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    match result {
        Err(error) if !error.downcast_ref().is_some_and(reader_left) => {
            refuse(&format!("{error:#}"))
        }
        _ => ExitCode::SUCCESS,
    }
}

fn refuse(cause: &str) -> ExitCode {
    let lines: Vec<&str> = cause.split(char::is_control).map(str::trim).collect();
    // With stderr closed there is nobody to tell, and the status still says it.
    let _ = writeln!(io::stderr(), "kgomo-cli: {}", lines.join(" ").trim_end());
    ExitCode::from(BAD_INPUT)
}
