//! Moruba with captures taken off, judged by the seeds that are left.

use kgomo_rules::{Game, take_off::TakeOff};

use super::PIECE;
use crate::score::Value;

/// On a full board, having the move usually means a capture.
const TURN: Value = 2 * PIECE;
/// With fewer seeds than this on the board, the move is worth less in proportion.
const FULL: Value = 32;

#[inline]
fn seeds(game: &TakeOff) -> [Value; 2] {
    [game.turn(), !game.turn()].map(|side| game.seeds(side).into())
}

/// A beginner sees that a move captures, but hardly tells a large capture from a small one.
pub(super) fn glance(game: &TakeOff) -> Value {
    let [own, other] = seeds(game);
    (own - other) * PIECE / 6
}

#[inline]
pub(super) fn estimate(game: &TakeOff) -> Value {
    let [own, other] = seeds(game);
    (own - other) * PIECE + TURN * (own + other).min(FULL) / FULL
}
