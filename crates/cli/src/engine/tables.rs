use std::{io::Write, path::PathBuf};

use anyhow::Context;
use kgomo_engine::{
    Level,
    lab::{Audit, Census},
};
use kgomo_rules::Rules;

use crate::game_args::read_rules;

#[derive(clap::Args)]
pub struct Args {
    /// Gives the board. A check and a table follow all of these rules, and the counts assume free re-making
    #[arg(long, value_name = "ID", default_value = "morabaraba", value_parser = read_rules)]
    rules: Rules,
    /// Check this level's moves in random won and drawn positions
    #[arg(long, value_parser = super::read_level)]
    level: Option<Level>,
    /// The most positions of each kind to check
    #[arg(long, value_name = "N", default_value_t = 50, requires = "level")]
    positions: u32,
    /// The same seed picks the same positions
    #[arg(long, value_name = "S", default_value_t = 1, requires = "level")]
    seed: u64,
    /// Write the engine's table for these rules to this file, and count nothing
    #[arg(long, value_name = "FILE", conflicts_with = "level")]
    out: Option<PathBuf>,
}

pub fn run(args: Args, out: &mut dyn Write) -> anyhow::Result<()> {
    let audit =
        Audit::new(args.rules).context("the tables are for Morabaraba and Shax, with flying")?;
    if let Some(path) = &args.out {
        let table = || {
            audit
                .file()
                .context("under these rules a loss takes too long for a table")
        };
        return super::make_file(path, out, table);
    }
    for census in audit.censuses() {
        let Census {
            herds: herds @ (mover, other),
            wins,
            draws,
            losses,
            ..
        } = census;
        write!(
            out,
            "{mover} v {other}: {wins} won, {draws} drawn, {losses} lost"
        )?;
        if let Some(level) = args.level {
            let [wins, draws] = audit.check(herds, level, args.positions, args.seed);
            write!(
                out,
                "; kept {} of {} wins and {} of {} draws",
                wins.kept, wins.of, draws.kept, draws.of
            )?;
        }
        writeln!(out)?;
    }
    Ok(())
}
