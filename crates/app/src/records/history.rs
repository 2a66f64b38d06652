//! Reading results back.

use kgomo_api::{
    Error, GameId,
    records::{Contestant, GetResult, GetResults, ResultView, Results},
};

use crate::{
    context::Context,
    players::{self, Players},
    results::{self, GameResult},
};

pub async fn one(cx: &Context, GetResult { game }: GetResult) -> Result<ResultView, Error> {
    let result = results::get(&cx.store, game)
        .await
        .ok_or(Error::NoSuchGame)?;
    let mut view = result.view(game, &*players::all(&cx.store).await);
    for side in &mut view.sides.0 {
        if side
            .player()
            .is_some_and(|it| !players::is_visible(cx, it.id))
        {
            *side = Contestant::Nobody;
        }
    }
    Ok(view)
}

pub async fn list(
    cx: &Context,
    GetResults { player, limit }: GetResults,
) -> Result<Results, Error> {
    let (pages, players) = (results::all(&cx.store).await, players::all(&cx.store).await);
    let mut results = pages.in_order();
    results.retain(|(_, result)| match player {
        Some(id) => result.is_played_by(id, &players),
        None => !result.is_orphan(&players),
    });
    results.reverse();
    Ok(first(limit, &results, &players))
}

pub fn first(limit: u32, results: &[(GameId, &GameResult)], players: &Players) -> Results {
    let rows = results
        .iter()
        .take(limit as usize)
        .map(|(id, result)| result.view(*id, players));
    Results {
        rows: rows.collect(),
        total: results.len() as u32,
        classes: players.classes(),
    }
}
