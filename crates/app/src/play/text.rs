//! A game as text, to be opened on any device.

use kgomo_api::{
    BySide, Error, RulesId, Side, TextError,
    play::{End, Ending, ExportGame, GameView, ImportGame, Origin, Seat, Setup, TEXT_LIMIT_MB},
};
use kgomo_rules::{GameText, Playthrough};

use super::{SavedGame, begin, open, view::names};
use crate::{App, mirror::Mirror, name};

const NAME_TAGS: BySide<&str> = BySide(["First", "Second"]);

pub async fn export(app: &App, ExportGame { game }: ExportGame) -> Result<String, Error> {
    let table = open(app, game).await?;
    let names = names(app, &table.saved).await;
    let mut tags = Vec::new();
    for side in Side::BOTH {
        tags.extend(
            names[side]
                .clone()
                .map(|name| (NAME_TAGS[side].into(), name)),
        );
        if let Seat::Computer(level) = table.saved.setup.seats[side] {
            tags.push((format!("{}Computer", NAME_TAGS[side]), level.0.to_string()));
        }
    }
    if let Some(end) = table.saved.end {
        tags.push(("Result".into(), end.result().into()));
        tags.push(("Ending".into(), <&str>::from(end.ending).into()));
    }
    Ok(GameText {
        tags,
        game: table.game,
    }
    .to_string())
}

pub async fn import(app: &App, ImportGame { bytes }: ImportGame) -> Result<GameView, Error> {
    let GameText { tags, game } = GameText::read(&bytes).map_err(explain)?;
    let tag = |name: &str| {
        tags.iter()
            .find(|(tag, _)| tag.eq_ignore_ascii_case(name))
            .map(|(_, value)| value.as_str())
    };
    let setup = Setup::friends(RulesId(game.rules().to_string()));
    let saved = SavedGame {
        from: Some(game.start()).filter(|start| *start != Playthrough::new(game.rules()).start()),
        moves: game.moves(),
        end: tag("Result").and_then(|result| declared_end(result, tag("Ending"))),
        guests: Some(BySide(NAME_TAGS.0.map(|side| name::tidy(tag(side)?).ok()))),
        ..begin::blank(app, setup, Origin::Imported).await?
    };
    begin::store(app, saved).await
}

/// The end that the tags declare. It stands only if the moves themselves do not end the game.
fn declared_end(result: &str, ending: Option<&str>) -> Option<End> {
    let winner = match result.to_ascii_lowercase().as_str() {
        "x" => Side::First,
        "o" => Side::Second,
        "draw" => {
            return Some(End {
                winner: None,
                ending: Ending::Agreed,
            });
        }
        _ => return None,
    };
    let ending = if ending == Some(Ending::OutOfTime.into()) {
        Ending::OutOfTime
    } else {
        Ending::Resigned
    };
    Some(End {
        winner: Some(winner),
        ending,
    })
}

fn explain(error: kgomo_rules::TextError) -> Error {
    use kgomo_rules::TextError as Cause;
    match error {
        Cause::TooLarge => Error::FileTooLarge {
            limit_mb: TEXT_LIMIT_MB,
        },
        Cause::NoGame => Error::Text(TextError::NoGame),
        Cause::NewerVersion => Error::Text(TextError::NewerVersion),
        Cause::UnknownRules(rules) => Error::UnknownRules { rules },
        Cause::BadPosition(cause) => Error::Position(cause.mirror()),
        Cause::IllegalMove {
            number,
            text,
            refusal,
        } => Error::Text(TextError::IllegalMove {
            number: number.try_into().unwrap_or(u32::MAX),
            text,
            refusal: refusal.mirror(),
        }),
    }
}
