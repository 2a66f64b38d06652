//! Giving a player what was done on this device before they gave a name.

use kgomo_api::{Error, GameId, Side, kraal::KeepUnnamed, play::Seat, shelf::Shelved};

use super::side_of;
use crate::{
    context::Context, diketo, notebook, pin, players, progress, records, results, saved, shelf,
};

async fn results(cx: &Context) -> Vec<(GameId, Side)> {
    let (pages, players) = (results::all(&cx.store).await, players::all(&cx.store).await);
    let unnamed = pages.listed();
    let unnamed = unnamed.filter_map(|(id, result)| Some((id, side_of(result, None, &players)?)));
    unnamed.collect()
}

/// The latest first. A tournament's game is its players', whoever was playing on the device.
async fn unfinished(cx: &Context) -> Vec<Shelved> {
    let mut games = Vec::new();
    for game in shelf::begun_by(&cx.store, None).await {
        let is_unnamed = match &game.table {
            Some(table) => table.seats.0.contains(&Seat::Person(None)),
            None => {
                let run = cx
                    .store
                    .find::<saved::SavedRun>(&saved::run_key(game.id))
                    .await;
                run.is_some_and(|run| run.pairing.is_none())
            }
        };
        if is_unnamed && shelf::has_moves(&cx.store, &game).await {
            games.push(game);
        }
    }
    games
}

pub async fn has_any(cx: &Context) -> bool {
    let progress = progress::of(&cx.store, None).await;
    progress.values().any(|done| done.has_begun())
        || !unfinished(cx).await.is_empty()
        || !results(cx).await.is_empty()
}

pub async fn keep(cx: &Context, KeepUnnamed { player }: KeepUnnamed) -> Result<(), Error> {
    let player = players::all(&cx.store).await.find(player)?.id;
    for (game, side) in results(cx).await {
        pin::guard(cx).await?;
        records::set_player(cx, game, side, Some(player)).await?;
    }
    for game in unfinished(cx).await.into_iter().rev() {
        shelf::give(&cx.store, game, player).await;
    }
    progress::give_unnamed(&cx.store, player).await;
    notebook::mistakes::give_unnamed(&cx.store, player).await;
    diketo::give_unnamed_pace(&cx.store, player).await;
    Ok(())
}
