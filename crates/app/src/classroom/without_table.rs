//! Results that stay on the leaderboard though their table has gone, and so are corrected there.

use kgomo_api::{
    Error, GameId, PairingId, TournamentId,
    classroom::{CorrectWithoutTable, IsWithoutTable},
    records,
};

use super::{meeting, open_even_if_deleted, save, tournament::Tournament};
use crate::context::Context;

struct Found {
    tournament: Tournament,
    is_deleted: bool,
    pairing: PairingId,
    number: u8,
}

async fn find(cx: &Context, id: TournamentId, result: GameId) -> Option<Found> {
    let (tournament, is_deleted) = open_even_if_deleted(cx, id).await?;
    let (pairing, number) = tournament.game_with(result)?;
    (is_deleted || tournament.rounds().find(pairing).is_none()).then_some(Found {
        tournament,
        is_deleted,
        pairing,
        number,
    })
}

pub async fn ask(
    cx: &Context,
    IsWithoutTable { tournament, game }: IsWithoutTable,
) -> Result<bool, Error> {
    Ok(find(cx, tournament, game).await.is_some())
}

pub async fn correct(
    cx: &Context,
    CorrectWithoutTable {
        tournament,
        game,
        verdict,
    }: CorrectWithoutTable,
) -> Result<(), Error> {
    let found = find(cx, tournament, game).await;
    let Found {
        mut tournament,
        is_deleted,
        pairing,
        number,
    } = found.ok_or(records::Error::InTournament)?;
    let (stamp, verdict) = (tournament.stamp, meeting::across(number, verdict));
    let meeting = tournament.meetings.entry(pairing).or_default();
    meeting.enter(stamp, pairing, number, verdict);
    save(cx, &tournament, is_deleted).await
}
