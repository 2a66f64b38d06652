//! Moruba's positions, judged by seeds held and holes that can be lifted.

use kgomo_rules::{Game, moruba::Moruba};

use super::PIECE;
use crate::score::Value;

const LIFTABLE_HOLE: Value = PIECE;
/// Having the move usually means a capture.
const TURN: Value = 2 * PIECE;

/// The seeds that the mover has won. Each is one more here and one fewer there.
#[inline]
pub(super) fn seeds_won(game: &Moruba) -> Value {
    let seeds = |side| Value::from(game.seeds(side));
    (seeds(game.turn()) - seeds(!game.turn())) / 2
}

/// A beginner sees that a move captures, but hardly tells a large capture from a small one.
pub(super) fn glance(game: &Moruba) -> Value {
    seeds_won(game) * PIECE / 3
}

#[inline]
pub(super) fn estimate(game: &Moruba) -> Value {
    let liftable = |side| game.liftable_holes(side) as Value;
    let (mover, other) = (game.turn(), !game.turn());
    seeds_won(game) * PIECE + (liftable(mover) - liftable(other)) * LIFTABLE_HOLE + TURN
}
