//! The games that have screens, in the order that they are listed.

use kgomo_api::GameKey;

pub const ON_BOARDS: [&str; 4] = ["morabaraba", "shax", "tsoro", "moruba"];
pub const DIKETO: &str = "diketo";

pub fn diketo() -> GameKey {
    GameKey(DIKETO.into())
}

pub fn all() -> impl Iterator<Item = GameKey> {
    let games = ON_BOARDS.into_iter().chain([DIKETO]);
    games.map(|game| GameKey(game.into()))
}
