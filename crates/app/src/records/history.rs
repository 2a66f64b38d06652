//! Reading results back.

use kgomo_api::{
    Error, GameId,
    records::{GetResult, GetResults, ResultView, Results},
};

use super::{Players, filed::Filed, pages, players};
use crate::App;

pub async fn one(app: &App, GetResult { game }: GetResult) -> Result<ResultView, Error> {
    let result = pages::result(app, game).await.ok_or(Error::NoSuchGame)?;
    Ok(result.view(game, &*players(app).await))
}

pub async fn list(app: &App, GetResults { player, limit }: GetResults) -> Result<Results, Error> {
    let (pages, players) = (pages::all(app).await, players(app).await);
    let mut results = pages.in_order();
    results.retain(|(_, result)| match player {
        Some(id) => result.is_played_by(id, &players),
        None => !result.is_orphan(&players),
    });
    results.reverse();
    Ok(first(limit, &results, &players))
}

pub fn first(limit: u32, results: &[(GameId, &Filed)], players: &Players) -> Results {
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
