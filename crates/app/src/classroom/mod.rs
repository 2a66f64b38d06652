//! Tournaments.

use crate::{App, play::SavedGame};

routes!();

pub async fn game_ended(_: &App, _: &SavedGame) {}
