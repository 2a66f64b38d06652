//! The game clock. Only the game on screen has one running, and it runs from the first move.

use std::{cell::Cell, time::Duration};

use kgomo_api::GameId;

use super::SavedGame;
use crate::App;

/// The game whose clock is running, and when its `thinking` was last brought up to date.
#[derive(Default)]
pub struct RunningClock(Cell<Option<(GameId, Duration)>>);

/// Adds to a game the time that its clock has run since it was last stored.
pub fn catch_up(app: &App, saved: &mut SavedGame) {
    if let Some((_, since)) = app.running.0.get().filter(|(id, _)| *id == saved.id) {
        let ran = app.clock.elapsed().saturating_sub(since).as_millis();
        saved.thinking = saved
            .thinking
            .saturating_add(ran.try_into().unwrap_or(u32::MAX));
    }
}

/// Runs the clock from now, for a game that is stored with its `thinking` up to date.
pub fn restart(app: &App, saved: &SavedGame) {
    let runs = saved.setup.clock.is_some() && saved.end.is_none() && !saved.moves.is_empty();
    app.running
        .0
        .set(runs.then(|| (saved.id, app.clock.elapsed())));
}

pub fn is_running(app: &App, id: GameId) -> bool {
    app.running
        .0
        .get()
        .is_some_and(|(running, _)| running == id)
}

pub fn stop(app: &App) {
    app.running.0.set(None);
}
