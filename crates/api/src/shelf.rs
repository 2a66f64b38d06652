//! The games in progress.

use crate::{BySide, GameId, GameKey, PlayerId, RulesId, Timestamp, play::Seat};

wire! {
    pub struct Shelved {
        pub id: GameId,
        pub game: GameKey,
        /// `None` for Diketo.
        pub table: Option<Table>,
        pub started: Timestamp,
        /// Who was playing on the device when it began.
        pub owner: Option<PlayerId>,
    }

    pub struct Table {
        pub rules: RulesId,
        pub seats: BySide<Seat>,
    }

    /// Lists the games of whoever is playing, the latest first.
    pub struct GetShelf {}

    /// Throws a game in progress away, with no result.
    pub struct Discard {
        pub game: GameId,
    }
}

commands! {
    "get_shelf": GetShelf => Vec<Shelved>;
    "discard_game": Discard => Vec<Shelved>;
}
