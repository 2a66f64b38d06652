use std::io::Write;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args, _out: &mut dyn Write) -> anyhow::Result<()> {
    anyhow::bail!("roster is not built yet")
}
