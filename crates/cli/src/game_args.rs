use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, anyhow};
use kgomo_rules::{GameText, Playthrough, Rules, RulesError};

/// The arguments that name a game and how far it has got.
#[derive(clap::Args)]
pub struct GameArgs {
    /// A rule set, then any house rules: shax,flying=off
    #[arg(long, value_name = "ID", default_value = "morabaraba", value_parser = read_rules)]
    rules: Rules,
    /// The position to start from, instead of the usual start
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true)]
    from: Option<String>,
    /// A saved game to go on from, or - for standard input
    #[arg(long, conflicts_with_all = ["rules", "from"])]
    file: Option<PathBuf>,
    /// Moves played from the start
    moves: Vec<String>,
}

impl GameArgs {
    /// The game with all of its moves played.
    pub fn game(&self) -> anyhow::Result<Playthrough> {
        let mut game = match (&self.file, &self.from) {
            (Some(path), _) => {
                read_game(path).with_context(|| format!("cannot read {}", path.display()))?
            }
            (None, Some(position)) => Playthrough::from_position(self.rules, position)
                .with_context(|| format!("the position {position:?} is impossible"))?,
            (None, None) => Playthrough::new(self.rules),
        };
        // No move holds a space, so a quoted list of moves is read as a list.
        for text in self.moves.iter().flat_map(|moves| moves.trim().split(' ')) {
            let number = game.ply() + 1;
            game.play(text)
                .with_context(|| format!("move {number}, {text:?}, is illegal"))?;
        }
        Ok(game)
    }
}

/// Reads the value of a `--rules` argument. A refusal lists what would have been accepted.
pub fn read_rules(text: &str) -> anyhow::Result<Rules> {
    text.parse().map_err(|error| {
        let set = text
            .split(',')
            .next()
            .and_then(|id| id.trim().parse::<Rules>().ok());
        let options = set.into_iter().flat_map(|set| set.options());
        let choices: Vec<&str> = match error {
            RulesError::UnknownSet(_) => Rules::all().map(|rules| rules.id()).collect(),
            RulesError::UnknownOption(_) => options.map(|option| option.name).collect(),
            RulesError::UnknownValue { name, .. } => options
                .filter(|option| option.name == name)
                .flat_map(|option| option.values)
                .copied()
                .collect(),
            _ => return error.into(),
        };
        anyhow!("{error}; choose from {}", choices.join(", "))
    })
}

fn read_game(path: &Path) -> anyhow::Result<Playthrough> {
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path)?)
    };
    let mut bytes = Vec::new();
    source
        .take(GameText::MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(GameText::read(&bytes)?.game)
}
