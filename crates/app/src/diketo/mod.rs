//! Diketo runs.

use kgomo_api::GameId;

use crate::App;

routes!();

pub async fn remove(_: &App, _: GameId) {}

#[derive(Default)]
pub struct Memory {}
