//! A game as text, to be opened on any device.

use kgomo_api::{
    BySide, Error, GameId, RulesId, Side, TextError, VariantArray,
    play::{
        End, Ending, ExportGame, GameView, GetGame, ImportGame, Level, Origin, Seat, Setup,
        TEXT_LIMIT_MB, TextNote,
    },
};
use kgomo_rules::{GameText, Playthrough};

use super::{begin, computer, get, load, open, view::names};
use crate::{context::Context, mirror::Mirror, name, saved::SavedGame, shelf, versions::hash};

const NAME_TAGS: BySide<&str> = BySide(["First", "Second"]);
/// How many of the things that were left out of a text are quoted to the player.
const QUOTED: usize = 3;
/// How many ids to try for an imported game. A deleted result's id cannot be reused, so each
/// deletion uses one up.
const IDS: u32 = 16;

pub async fn export(cx: &Context, ExportGame { game }: ExportGame) -> Result<String, Error> {
    let table = open(cx, game).await?;
    let names = names(cx, &table.saved).await;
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
        if end.ending != Ending::Struck {
            tags.push(("Result".into(), end.result().into()));
        }
        tags.push(("Ending".into(), <&str>::from(end.ending).into()));
        // Nothing else would show that such a text has lost its last lines.
        if table.game.outcome().is_none() {
            tags.push(("Moves".into(), table.game.ply().to_string()));
        }
    }
    Ok(GameText {
        tags,
        game: table.game,
    }
    .to_string())
}

pub async fn import(cx: &Context, ImportGame { bytes }: ImportGame) -> Result<GameView, Error> {
    let (text, mut left_out) = GameText::read_leniently(&bytes).map_err(explain)?;
    let game = &text.game;
    let mut text_notes = Vec::new();
    let end = match (game.outcome().mirror(), declared(&text)) {
        (_, Declared::Overruled(end)) | (Some(end), _) | (None, Declared::Decided(end)) => {
            Some(end)
        }
        (None, Declared::Nothing) => None,
        (None, Declared::OnTheBoard) => {
            text_notes.push(TextNote::MovesMissing);
            None
        }
    };
    if !left_out.is_empty() {
        let more = left_out.len().saturating_sub(QUOTED) as u32;
        left_out.truncate(QUOTED);
        text_notes.push(TextNote::LeftOut {
            quotes: left_out,
            more,
        });
    }
    let setup = Setup {
        seats: seats(&text),
        ..Setup::friends(RulesId(game.rules().to_string()))
    };
    let saved = SavedGame {
        from: Some(game.start()).filter(|start| *start != Playthrough::new(game.rules()).start()),
        moves: game.moves(),
        end,
        guests: Some(BySide(
            NAME_TAGS.0.map(|side| name::tidy(tag(&text, side)?).ok()),
        )),
        ..begin::blank(cx, setup, Origin::Imported).await?
    };
    let view = match end {
        Some(_) => file_once(cx, saved).await?,
        None => shelve_once(cx, saved).await?,
    };
    Ok(GameView { text_notes, ..view })
}

/// A finished game takes its id from its content, so it is one result on every device.
async fn file_once(cx: &Context, mut saved: SavedGame) -> Result<GameView, Error> {
    let content = content(&saved);
    for attempt in 0..IDS {
        let game: GameId = hash(&format!("{attempt}\n{content}")).into();
        saved.id = game;
        if load(cx, game).await.is_err() {
            begin::store(cx, saved.clone()).await?;
        }
        // The id of a deleted result is never used again, so then nothing was filed.
        if load(cx, game).await.is_ok() {
            return get(cx, GetGame { game }).await;
        }
    }
    let id = cx.random();
    begin::store(cx, SavedGame { id, ..saved }).await
}

/// An unfinished game has an id of its own, as each device may play it on in another way.
/// A copy on the shelf that nobody has played on is opened in its place.
async fn shelve_once(cx: &Context, saved: SavedGame) -> Result<GameView, Error> {
    let wanted = content(&saved);
    for shelved in shelf::all(&cx.store).await {
        if shelved.owner == saved.owner
            && shelved
                .table
                .is_some_and(|table| table.rules == saved.setup.rules)
            && let Ok(copy) = load(cx, shelved.id).await
            && copy.origin == Origin::Imported
            && content(&copy) == wanted
        {
            return get(cx, GetGame { game: copy.id }).await;
        }
    }
    begin::store(cx, saved).await
}

/// What two texts of one game share, however each is laid out. Ids are made from it, so it must
/// stay as it is.
fn content(saved: &SavedGame) -> String {
    let player = |side| match saved.setup.seats[side] {
        Seat::Computer(level) => format!("computer {}", level.0),
        Seat::Person(_) => {
            let guest = saved
                .guests
                .as_ref()
                .and_then(|guests| guests[side].as_deref());
            format!("person {}", name::key(guest.unwrap_or_default()))
        }
    };
    let end = |end: End| format!("{} {}", end.result(), <&str>::from(end.ending));
    [
        saved.setup.rules.to_string(),
        saved.from.clone().unwrap_or_default(),
        player(Side::First),
        player(Side::Second),
        saved.moves.join(" "),
        saved.end.map(end).unwrap_or_default(),
    ]
    .join("\n")
}

fn tag<'a>(text: &'a GameText, name: &str) -> Option<&'a str> {
    let (_, value) = text
        .tags
        .iter()
        .find(|(tag, _)| tag.eq_ignore_ascii_case(name))?;
    Some(value.trim())
}

/// A level that does not exist is a person's seat, and so is the first of two computers.
fn seats(text: &GameText) -> BySide<Seat> {
    let [first, second] = NAME_TAGS.0.map(|side| {
        let level = Level(tag(text, &format!("{side}Computer"))?.parse().ok()?);
        computer::exists(level).then_some(level)
    });
    let levels = [first.filter(|_| second.is_none()), second];
    BySide(levels.map(|level| level.map_or(Seat::Person(None), Seat::Computer)))
}

/// What the tags say of a game's end.
enum Declared {
    Nothing,
    /// The game ended, and the text has it whole only if its moves end it.
    OnTheBoard,
    /// The players or the clock ended it, which no move shows.
    Decided(End),
    /// It was corrected or struck out afterwards, whatever the moves show.
    Overruled(End),
}

fn declared(text: &GameText) -> Declared {
    let counted = tag(text, "Moves").and_then(|count| count.parse().ok());
    if counted.is_some_and(|count| text.game.ply() < count) {
        return Declared::OnTheBoard;
    }
    let named = tag(text, "Ending").and_then(|name| {
        let mut endings = Ending::VARIANTS.iter().copied();
        endings.find(|&ending| name.eq_ignore_ascii_case(ending.into()))
    });
    let winner = match tag(text, "Result").map(str::to_ascii_lowercase).as_deref() {
        _ if named == Some(Ending::Struck) => None,
        Some("x") => Some(Side::First),
        Some("o") => Some(Side::Second),
        Some("draw") => None,
        _ => return Declared::Nothing,
    };
    let ending = match (named, winner) {
        (Some(ending @ (Ending::Corrected | Ending::Struck)), _) => {
            return Declared::Overruled(End { winner, ending });
        }
        (Some(ending @ (Ending::TimeCalled | Ending::Entered)), _) => ending,
        // The text stops among its tags.
        (None, _) if text.game.ply() == 0 => return Declared::OnTheBoard,
        (Some(Ending::OutOfTime), Some(_)) => Ending::OutOfTime,
        // A typed game gives only its result.
        (None | Some(Ending::Resigned | Ending::Agreed), Some(_)) => Ending::Resigned,
        (None | Some(Ending::Resigned | Ending::Agreed | Ending::OutOfTime), None) => {
            Ending::Agreed
        }
        (Some(_), _) => return Declared::OnTheBoard,
    };
    Declared::Decided(End { winner, ending })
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
        Cause::BadPosition(cause) => Error::Position(cause),
        Cause::IllegalMove {
            number,
            text,
            refusal,
        } => Error::Text(TextError::IllegalMove {
            number: number.try_into().unwrap_or(u32::MAX),
            text,
            refusal,
        }),
    }
}
