//! Putting whole games into the notebook, and taking studies out.

use std::collections::BTreeSet;

use kgomo_api::{
    Error, Refusal, TextError,
    notebook::{self, DeleteStudy, KeepGames, Keeping, KeptGames, MOST_GAMES, RecordGame, StudyId},
    play::TEXT_LIMIT_MB,
    records::Verdict,
};
use kgomo_rules::{Annotated, GameText};

use super::{details, stored};
use crate::{board, context::Context, lean::Gather, play, players, versions::hash};

/// How many of a file's bad games are explained.
const EXPLAINED: usize = 3;

/// Numbering the moves may take a text past the limit.
fn written(text: &Annotated) -> Result<String, Error> {
    let written = Some(text.to_string()).filter(|it| it.len() <= GameText::MAX_BYTES);
    written.ok_or(Error::FileTooLarge {
        limit_mb: TEXT_LIMIT_MB,
    })
}

pub async fn record(cx: &Context, request: RecordGame) -> Result<StudyId, Error> {
    // Unlike a pasted message, this must all be moves, so it is read strictly as one line.
    let moves = request.moves.replace(['\r', '\n'], " ");
    let typed = format!("[Rules \"{}\"]\n{moves}", board::rules(&request.rules)?);
    GameText::read(typed.as_bytes()).map_err(play::text_error)?;
    let mut text = play::read_text(typed.as_bytes())?.text;
    let has_nothing = text.is_bare() && text.result.is_none() && text.main_line().ply() == 0;
    if let Some(word) = moves.split_whitespace().next().filter(|_| has_nothing) {
        let (text, refusal) = (word.chars().take(10).collect(), Refusal::NotAMove);
        return Err(Error::Text(TextError::IllegalMove {
            number: 1,
            text,
            refusal,
        }));
    }
    let players = players::all(&cx.store).await;
    let mut details = request.details;
    let given = details::read(&text.tags, text.result, &players).result;
    let outcome = text.main_line().outcome();
    let played = outcome.map(|it| it.winner.map_or(Verdict::Drawn, Verdict::Won));
    details.result = details.result.or(given).or(played);
    text.result = None;
    details::write(&mut text, &details, &players)?;
    let id = cx.random();
    stored::put(cx, vec![(id, Some(written(&text)?))]).await;
    Ok(id)
}

/// A game takes its id from its text, so it is one study however often and wherever it is opened.
pub async fn file(cx: &Context, KeepGames { bytes }: KeepGames) -> Result<KeptGames, Error> {
    let games = Annotated::split(&bytes).map_err(play::text_error)?;
    if games.len() > MOST_GAMES {
        return Err(notebook::Error::TooManyGames.into());
    }
    let here = stored::all(&cx.store).await;
    let mut known: BTreeSet<StudyId> = here.iter().map(|kept| kept.id).gather();
    let (mut studies, mut news, mut refused) = (Vec::new(), Vec::new(), Vec::new());
    let (mut left_out, mut unplayable) = (Vec::new(), Vec::new());
    for (game, number) in games.iter().zip(1..) {
        match play::read_text(game.as_bytes()).and_then(|it| Ok((written(&it.text)?, it))) {
            Ok((text, reading)) => {
                let id = hash(&text).into();
                studies.push(id);
                news.extend(known.insert(id).then_some((id, Some(text))));
                left_out.extend(reading.left_out);
                unplayable.extend(reading.unplayable);
            }
            Err(error) => refused.push((number, error)),
        }
    }
    if let (true, [(_, error)]) = (studies.is_empty(), &refused[..]) {
        return Err(error.clone());
    }
    let (known, refused_in_all) = ((studies.len() - news.len()) as u32, refused.len() as u32);
    refused.truncate(EXPLAINED);
    stored::put(cx, news).await;
    Ok(KeptGames {
        studies,
        known,
        refused,
        refused_in_all,
        notes: play::text_notes(left_out, unplayable),
    })
}

pub async fn delete(cx: &Context, DeleteStudy { study }: DeleteStudy) -> Result<(), Error> {
    let found = stored::get(&cx.store, study).await;
    match found.ok_or(notebook::Error::NoSuchStudy)?.0 {
        Keeping::Notebook => stored::put(cx, vec![(study, None)]).await,
        _ => stored::put_draft(&cx.store, study, None).await,
    }
    Ok(())
}
