//! Players, results, the leaderboard and backups.
//!
//! Only players and results are stored. Ratings and standings are worked out from them when they
//! are asked for, so they always follow a correction, a merge or a restore.

mod backup;
mod erase;
mod filed;
mod history;
mod kind;
mod leaderboard;
mod merge;
mod pages;
mod pin;
mod players;
mod ratings;
mod results;
mod roll;
mod sheet;

pub use erase::Deleted;
pub use filed::person;
pub use kind::{Kind, Shared};
pub use merge::{Merge, Record, Revised, hash};
pub use pin::guard;
pub use players::{Players, enrol, newcomers, players};
pub use results::{Entered, best_clear, enter, file, file_clear, game, recent, withdraw};
pub use sheet::Sheet;

use kgomo_api::{PlayerId, settings::Settings};

use crate::{
    App,
    catalogue::Choices,
    classroom, diketo, learn,
    play::{self, SavedGame},
    settings,
    shelf::Shelf,
};

#[derive(Default)]
pub struct Memory {
    last_page: pages::LastPage,
    unlocked: pin::Unlocked,
}

routes!(
    roll::one,
    roll::list,
    roll::add,
    roll::edit,
    roll::merge,
    erase::delete,
    results::name_player,
    results::correct,
    history::one,
    history::list,
    leaderboard::board_game,
    leaderboard::clears,
    leaderboard::profile,
    pin::has,
    pin::set,
    pin::unlock,
    backup::make,
    backup::open,
    sheet::make,
);

/// Every kind of document that a backup holds besides the results. The players come last.
fn kinds() -> impl Iterator<Item = &'static Kind> {
    const CORE: &[Kind] = &[
        Kind::local::<SavedGame>(play::PREFIX),
        Kind::local::<Choices>("choices"),
        Kind::local::<Settings>("settings"),
        Kind::local::<Shelf>("shelf"),
        Kind::shared::<Players>(players::KEY),
    ];
    [classroom::KEPT, diketo::KEPT, learn::KEPT, CORE]
        .into_iter()
        .flatten()
}

pub async fn name(app: &App, id: PlayerId) -> Option<String> {
    Some(players(app).await.get(id)?.name)
}

/// Whoever is playing on the device, if they are still a player.
pub async fn playing(app: &App) -> Option<PlayerId> {
    resolve(app, settings::current(app).await.player).await
}

/// As [`Players::resolve`], but for nobody it reads nothing.
pub async fn resolve(app: &App, id: Option<PlayerId>) -> Option<PlayerId> {
    let id = id?;
    players(app).await.resolve(id)
}
