//! Help with a stored game. Any that is given while the game goes on is noted in its record.

use kgomo_api::{
    Error, GameId, Refusal,
    coach::{self, Advice, Deed, GetHint, GetStudy, GetThreats, Study},
    play::{Origin, Revision, Setup},
};

use super::job::{self, Question};
use crate::{board, context::Context, mirror::Mirror, play, players, saved::SavedGame};

fn outside_tournament(saved: SavedGame) -> Result<SavedGame, Error> {
    match (saved.origin, saved.end) {
        (Origin::Pairing(..), None) => Err(Error::Coach(coach::Error::InTournament)),
        _ => Ok(saved),
    }
}

/// The game, if it is still as the player sees it and a person is to move.
async fn awaiting_a_person(
    cx: &Context,
    id: GameId,
    revision: Revision,
) -> Result<SavedGame, Error> {
    let saved = outside_tournament(play::load(cx, id).await?)?;
    if saved.revision != revision {
        Err(Error::Stale)
    } else if saved.end.is_some() {
        Err(Error::Refused(Refusal::GameOver))
    } else {
        let turn = board::replay(&saved.study())?.turn();
        if saved.setup.seats[turn].is_computer() {
            return Err(Error::NotYourTurn);
        }
        players::act_for(cx, saved.holder(turn)).await?;
        Ok(saved)
    }
}

async fn note_help(cx: &Context, saved: &SavedGame) -> Result<(), Error> {
    if saved.end.is_none() && !saved.help.hint {
        play::note_hint(cx, saved.id).await?;
    }
    Ok(())
}

pub async fn hint(
    cx: &Context,
    GetHint {
        game,
        revision,
        draft,
    }: GetHint,
) -> Result<Advice, Error> {
    let saved = awaiting_a_person(cx, game, revision).await?;
    let advice = job::ask(cx, Some(game), saved.study(), Question::Hint { draft }).await?;
    note_help(cx, &saved).await?;
    Ok(advice)
}

pub async fn threats(
    cx: &Context,
    GetThreats { game, revision }: GetThreats,
) -> Result<Vec<Deed>, Error> {
    let saved = awaiting_a_person(cx, game, revision).await?;
    let threats = kgomo_engine::coach::threats(&board::replay(&saved.study())?);
    if !threats.is_empty() {
        note_help(cx, &saved).await?;
    }
    Ok(threats.mirror())
}

/// A game that the session has a seat in, to be looked at with the coach.
pub async fn load_for_study(cx: &Context, game: GameId) -> Result<SavedGame, Error> {
    let saved = play::load(cx, game).await?;
    let mut is_seated = cx.session.guest.is_none();
    for player in saved.people() {
        is_seated |= players::act_for(cx, Some(player)).await.is_ok();
    }
    let saved = is_seated.then_some(saved).ok_or(Error::NotAllowed)?;
    let saved = outside_tournament(saved)?;
    note_help(cx, &saved).await?;
    Ok(saved)
}

pub async fn open(cx: &Context, GetStudy { game }: GetStudy) -> Result<(Study, Setup), Error> {
    let saved = load_for_study(cx, game).await?;
    Ok((saved.study(), saved.setup))
}
