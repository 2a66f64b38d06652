use std::io::Write;

use crate::game_args::GameArgs;

#[derive(clap::Args)]
pub struct Args {
    /// How many whole moves to look ahead
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    depth: u8,
    #[command(flatten)]
    game: GameArgs,
}

pub fn run(args: Args, out: &mut dyn Write) -> anyhow::Result<()> {
    Ok(writeln!(out, "{}", args.game.game()?.perft(args.depth))?)
}
