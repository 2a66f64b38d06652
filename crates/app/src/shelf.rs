//! The list of games in progress. Each game is a document of its own.

use kgomo_api::{
    Error, GameId,
    shelf::{Discard, GetShelf, Shelved},
};
use serde::{Deserialize, Serialize};

use crate::{App, diketo, play, records, settings, store::Document};

const KEY: &str = "shelf";

/// The latest first.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Shelf(Vec<Shelved>);

impl Document for Shelf {}

routes!(list, discard);

/// Every player's games, the latest first.
pub async fn all(app: &App) -> Vec<Shelved> {
    app.store.get_or_default::<Shelf>(KEY).await.0.clone()
}

/// Makes a game the latest. This writes nothing if it already is, so it may follow every move.
pub async fn put_on_top(app: &App, game: Shelved) {
    if app.store.get_or_default::<Shelf>(KEY).await.0.first() != Some(&game) {
        rearrange(app, game.id, Some(game)).await;
    }
}

pub async fn take_off(app: &App, id: GameId) {
    rearrange(app, id, None).await;
}

async fn rearrange(app: &App, id: GameId, top: Option<Shelved>) {
    app.store
        .edit(KEY, |Shelf(games)| {
            games.retain(|game| game.id != id);
            games.splice(..0, top);
        })
        .await;
}

/// Throws a game in progress away.
pub async fn throw_away(app: &App, game: &Shelved) {
    take_off(app, game.id).await;
    match game.table {
        Some(_) => play::remove(app, game.id).await,
        None => diketo::remove(app, game.id).await,
    }
}

pub async fn list(app: &App, _: GetShelf) -> Result<Vec<Shelved>, Error> {
    let player = settings::current(app).await.player;
    let mut games = Vec::new();
    for game in all(app).await {
        if records::resolve(app, game.owner).await == player {
            games.push(game);
        }
    }
    Ok(games)
}

async fn discard(app: &App, Discard { game }: Discard) -> Result<Vec<Shelved>, Error> {
    let games = all(app).await;
    throw_away(
        app,
        games
            .iter()
            .find(|shelved| shelved.id == game)
            .ok_or(Error::NoSuchGame)?,
    )
    .await;
    list(app, GetShelf {}).await
}
