use std::io::Write;

#[derive(clap::Subcommand)]
pub enum Command {}

pub fn run(command: Command, _out: &mut dyn Write) -> anyhow::Result<()> {
    match command {}
}
