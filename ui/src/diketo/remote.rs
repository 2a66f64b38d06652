//! A tournament's run whose other player may be on another screen in the room.

use kgomo_api::{PlayerId, diketo::RunView, room::WatchRun};
use leptos::prelude::*;

use super::{game::Game, phase::Phase};
use crate::{backend, host, room, route, timing};

/// Who holds the gho, in a tournament.
pub fn thrower(view: &RunView) -> Option<PlayerId> {
    view.players.map(|players| players[view.turn])
}

pub fn is_thrown_elsewhere(view: &RunView) -> bool {
    view.end.is_none() && !room::acts_for(thrower(view))
}

/// Shows each throw that is made elsewhere, between this screen's own.
pub fn follow(game: Game) {
    if let Some(tournament) = game
        .view
        .read_untracked()
        .tournament
        .filter(|_| host::is_guest())
    {
        let is_unfinished = Signal::derive(move || game.view.read().end.is_none());
        room::guest::leave_if_decided(tournament, is_unfinished);
    }
    Effect::new(move || {
        let shown = game.view.get();
        if is_thrown_elsewhere(&shown) {
            game.handing_over.set(true);
        }
        if shown.players.is_none() || shown.end.is_some() || !room::is_live() {
            return;
        }
        let (run, revision) = (shown.id, shown.revision);
        backend::spawn(async move {
            loop {
                match backend::news(WatchRun { run, revision }).await {
                    Ok(view) if view.revision == revision => {}
                    Ok(view) if game.phase.get_untracked() == Phase::Ready => {
                        game.news.set(None);
                        game.handing_over.set(view.end.is_none());
                        return game.show(view);
                    }
                    Ok(_) => return,
                    // The teacher has given the table its result.
                    Err(kgomo_api::Error::NoSuchGame) => return route::back(),
                    Err(_) => timing::sleep(backend::RETRY_MS).await,
                }
            }
        });
    });
}
