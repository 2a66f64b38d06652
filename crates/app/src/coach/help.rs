//! Help with a stored game. Any that is given while the game goes on is noted in its record.

use kgomo_api::{
    Error, GameId, Refusal,
    coach::{self, Advice, Deed, GetHint, GetStudy, GetThreats, Study},
    play::{Origin, Revision, Setup},
};

use super::job::{self, Question};
use crate::{
    App, board,
    mirror::Mirror,
    play::{self, SavedGame},
};

async fn load(app: &App, id: GameId) -> Result<SavedGame, Error> {
    let saved = play::load(app, id).await?;
    match (saved.origin, saved.end) {
        (Origin::Pairing(..), None) => Err(Error::Coach(coach::Error::InTournament)),
        _ => Ok(saved),
    }
}

/// The game, if it is still as the player sees it and a person is to move.
async fn awaiting_a_person(app: &App, id: GameId, revision: Revision) -> Result<SavedGame, Error> {
    let saved = load(app, id).await?;
    if saved.revision != revision {
        Err(Error::Stale)
    } else if saved.end.is_some() {
        Err(Error::Refused(Refusal::GameOver))
    } else if saved.setup.seats[board::replay(&saved.study())?.turn().mirror()].is_computer() {
        Err(Error::NotYourTurn)
    } else {
        Ok(saved)
    }
}

async fn note_help(app: &App, saved: &SavedGame) -> Result<(), Error> {
    if saved.end.is_none() && !saved.help.hint {
        play::note_hint(app, saved.id).await?;
    }
    Ok(())
}

pub async fn hint(
    app: &App,
    GetHint {
        game,
        revision,
        draft,
    }: GetHint,
) -> Result<Advice, Error> {
    let saved = awaiting_a_person(app, game, revision).await?;
    let advice = job::ask(app, saved.study(), Question::Hint { draft }).await?;
    note_help(app, &saved).await?;
    Ok(advice)
}

pub async fn threats(
    app: &App,
    GetThreats { game, revision }: GetThreats,
) -> Result<Vec<Deed>, Error> {
    let saved = awaiting_a_person(app, game, revision).await?;
    let threats = kgomo_engine::coach::threats(&board::replay(&saved.study())?);
    if !threats.is_empty() {
        note_help(app, &saved).await?;
    }
    Ok(threats.mirror())
}

pub async fn open(app: &App, GetStudy { game }: GetStudy) -> Result<(Study, Setup), Error> {
    let saved = load(app, game).await?;
    note_help(app, &saved).await?;
    Ok((saved.study(), saved.setup))
}
