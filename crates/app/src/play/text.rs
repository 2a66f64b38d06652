//! A game as text, to be opened on any device.

use kgomo_api::{
    BySide, Error, GameId, RulesId, Side, TextError,
    play::{
        End, ExportGame, GameView, GetGame, ImportGame, Origin, Seat, Setup, TEXT_LIMIT_MB,
        TextNote,
    },
    records::Verdict,
};
use kgomo_rules::{Annotated, Playthrough, Reading};

use super::{
    begin, get, load,
    tags::{self, COMPUTERS, Declared, ENDING, MOVES, NAMES, RESULT},
    view::names,
};
use crate::{
    board, context::Context, mirror::Mirror, name, saved::SavedGame, shelf, versions::hash,
};

/// How many of the things that were left out of a text are quoted to the player.
const QUOTED: usize = 3;
/// How many ids to try for an imported game. A deleted result's id cannot be reused, so each
/// deletion uses one up.
const IDS: u32 = 16;

pub async fn export(cx: &Context, ExportGame { game }: ExportGame) -> Result<String, Error> {
    Ok(as_text(cx, &load(cx, game).await?).await?.to_string())
}

/// The game as it stands, with all else that its text had if it was opened from one.
pub async fn as_text(cx: &Context, saved: &SavedGame) -> Result<Annotated, Error> {
    let game = board::replay(&saved.study())?;
    let mut text = Annotated::new(&game);
    if let Some(notes) = &saved.notes {
        // Playing on from a draw changes the rules.
        text = read(format!("[Rules \"{}\"]\n{notes}", game.rules()).as_bytes())?.text;
        text.make_main_line(&game);
    }
    let (kept, names) = (std::mem::take(&mut text.tags), names(cx, saved).await);
    let mut write = |name, value: &str| tags::set(&mut text.tags, name, value);
    for side in Side::BOTH {
        write(NAMES[side], names[side].as_deref().unwrap_or_default());
        if let Seat::Computer(level) = saved.setup.seats[side] {
            write(COMPUTERS[side], &level.0.to_string());
        }
    }
    let verdict = saved.end.map(Verdict::from);
    if let Some(end) = saved.end {
        write(RESULT, verdict.and_then(tags::written).unwrap_or_default());
        write(ENDING, end.ending.into());
        // Nothing else would show that such a text has lost its last lines.
        if game.outcome().is_none() {
            write(MOVES, &game.ply().to_string());
        }
    }
    let still_holds = |result: &str| tags::verdict(result.trim()) == verdict;
    text.result = text.result.filter(|it| still_holds(it));
    for (name, value) in kept {
        let is_named = Side::BOTH
            .iter()
            .any(|&it| name == NAMES[it] && names[it].is_some());
        if !is_named && (name != RESULT || still_holds(&value)) {
            text.tags
                .retain(|tag| tag.0 != name || ![RESULT, ENDING].contains(&&*name));
            text.tags.push((name, value));
        }
    }
    Ok(text)
}

/// All of a text that the stored game does not hold otherwise, from the line after its rules.
fn notes_of(mut text: Annotated, guests: &BySide<Option<String>>) -> Option<String> {
    let result = tags::get(&text.tags, RESULT).unwrap_or_default();
    let as_written = tags::verdict(result).and_then(tags::written);
    let understood = [
        (NAMES.0[0], guests.0[0].is_some()),
        (NAMES.0[1], guests.0[1].is_some()),
        (
            RESULT,
            as_written.is_some_and(|it| it.eq_ignore_ascii_case(result)),
        ),
        (ENDING, tags::ending(&text.tags).is_some()),
        (COMPUTERS.0[0], true),
        (COMPUTERS.0[1], true),
        (MOVES, true),
    ];
    for (name, _) in understood.into_iter().filter(|it| it.1) {
        tags::set(&mut text.tags, name, "");
    }
    let has_any = !text.is_bare() || !text.tags.is_empty() || text.result.is_some();
    has_any.then(|| text.to_string().splitn(3, '\n').skip(2).collect())
}

pub async fn import(cx: &Context, ImportGame { bytes }: ImportGame) -> Result<GameView, Error> {
    let reading = read(&bytes)?;
    let (text, mut text_notes) = (reading.text, Vec::new());
    let game = text.main_line();
    let end = match (game.outcome().mirror(), tags::declared(&text, game.ply())) {
        (_, Declared::Overruled(end)) | (Some(end), _) | (None, Declared::Decided(end)) => {
            Some(end)
        }
        (None, Declared::Nothing) => None,
        (None, Declared::OnTheBoard) => {
            text_notes.push(TextNote::MovesMissing);
            None
        }
    };
    text_notes.extend(notes(reading.left_out, reading.unplayable));
    text_notes.extend(reading.has_more.then_some(TextNote::MoreGames));
    let setup = Setup {
        seats: tags::seats(&text.tags),
        ..Setup::friends(RulesId(game.rules().to_string()))
    };
    let guests = BySide(
        NAMES
            .0
            .map(|side| name::tidy(tags::get(&text.tags, side)?).ok()),
    );
    let saved = SavedGame {
        from: Some(game.start()).filter(|start| *start != Playthrough::new(game.rules()).start()),
        moves: game.moves(),
        end,
        notes: notes_of(text, &guests),
        guests: Some(guests),
        ..begin::blank(cx, setup, Origin::Imported).await?
    };
    // Numbering the moves may have taken the text past the limit.
    as_text(cx, &saved).await?;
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
    .into_iter()
    .chain(saved.notes.clone())
    .collect::<Vec<_>>()
    .join("\n")
}

pub fn read(bytes: &[u8]) -> Result<Reading, Error> {
    Annotated::read(bytes).map_err(explain)
}

/// What the player should know of the start of each thing that was left out, or not played.
pub fn notes(left_out: Vec<String>, unplayable: Vec<String>) -> Vec<TextNote> {
    let sample = |mut quotes: Vec<String>| {
        let more = quotes.drain(QUOTED.min(quotes.len())..).len() as u32;
        (!quotes.is_empty()).then_some((quotes, more))
    };
    let left_out = sample(left_out).map(|(quotes, more)| TextNote::LeftOut { quotes, more });
    let unplayable = sample(unplayable).map(|(quotes, more)| TextNote::Unplayable { quotes, more });
    left_out.into_iter().chain(unplayable).collect()
}

pub fn explain(error: kgomo_rules::TextError) -> Error {
    use kgomo_rules::TextError as Cause;
    match error {
        Cause::TooLarge => Error::FileTooLarge {
            limit_mb: TEXT_LIMIT_MB,
        },
        Cause::TooDeep => Error::Text(TextError::TooDeep {
            limit: Annotated::DEEPEST as u32,
        }),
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
