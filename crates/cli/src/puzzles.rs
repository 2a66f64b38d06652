use std::io::Write;

use kgomo_engine::lab::mine_book;
use kgomo_rules::Rules;

use crate::game_args::read_rules;

#[derive(clap::Args)]
pub struct Args {
    /// The rule set to find puzzles for.
    #[arg(long, value_name = "ID", default_value = "morabaraba", value_parser = read_rules)]
    rules: Rules,
    /// The same seed always gives the same puzzles. The app's own come from the default.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: Args, out: &mut dyn Write) -> anyhow::Result<()> {
    let book = mine_book(args.rules, args.seed)?;
    Ok(out.write_all(book.as_bytes())?)
}
