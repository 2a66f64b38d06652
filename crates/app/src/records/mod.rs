//! Players, results and the leaderboard.

use kgomo_api::{GameId, PlayerId, play::{End, Setup}};

use crate::{App, play::SavedGame};

#[derive(Default)]
pub struct Memory {}

routes!();

pub async fn file(_: &App, _: &SavedGame) {}

pub async fn game(_: &App, _: GameId) -> Option<SavedGame> { None }

pub async fn withdraw(_: &App, _: GameId) {}

pub async fn name(_: &App, _: PlayerId) -> Option<String> { None }

pub async fn recent(_: &App, _: usize) -> Vec<(Setup, End)> { Vec::new() }
