use std::io::{BufWriter, Write};

use kgomo_rules::{Outcome, Playthrough};
use serde_json::json;

use crate::game_args::GameArgs;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
}

pub fn run(args: Args, out: &mut dyn Write) -> anyhow::Result<()> {
    let whole = args.game.game()?;
    let mut game = Playthrough::from_position(whole.rules(), &whole.start())?;
    let mut out = BufWriter::new(out);
    writeln!(out, "{}", line(&game))?;
    for text in whole.moves() {
        game.play(&text)?;
        writeln!(out, "{}", line(&game))?;
    }
    Ok(out.flush()?)
}

fn line(game: &Playthrough) -> String {
    let legal: Vec<String> = game
        .legal()
        .iter()
        .map(|text| json!(text).to_string())
        .collect();
    format!(
        r#"{{"position": {}, "legal": [{}], "result": {}}}"#,
        json!(game.position()),
        legal.join(", "),
        json!(game.outcome().map(Outcome::result)),
    )
}
