//! What a position is worth to the side to move, without searching.

mod holes;
pub(crate) mod learnt;
mod mill;
mod moruba;
pub(crate) mod net;
mod shapes;
mod take_off;

use std::any::Any;

use kgomo_rules::{Game, mill::Mill, moruba::Moruba, take_off::TakeOff};

use crate::score::Value;
use learnt::Learnt;
use net::Net;

/// The worth of one cow or seed.
pub(crate) const PIECE: Value = 100;
/// No estimate is larger, so that none can be taken for a forced result.
const MOST: Value = 20_000;
/// An estimate fades over this many plies before a draw by counting.
const FADE: Value = 20;
/// What is left of it at the draw, where each of those plies is worth one.
const UNFADED: Value = 12;

#[derive(Clone, Copy)]
pub(crate) enum Judge<'a> {
    /// What a beginner sees: who has more pieces, and little else.
    Glance,
    /// Counts of seeds in Moruba, and of moves in a game with no judge of its own.
    Counting,
    Trained(&'a Net),
}

/// The game as a `T`, if it is one. The compiler settles which.
#[inline]
pub(crate) fn as_game<T: Game>(game: &impl Game) -> Option<&T> {
    (game as &dyn Any).downcast_ref()
}

#[inline]
fn trained<G: Learnt<Bytes = [u8; BYTES]>, const BYTES: usize>(net: &Net, game: &G) -> Value {
    (game.material() + net.run(&game.input()) * G::LOGIT / net::LOGIT).clamp(-MOST, MOST)
}

impl Judge<'_> {
    /// The best judge of this game.
    pub fn studied(game: &impl Game) -> Judge<'static> {
        let net = (as_game::<Mill>(game).and_then(Mill::net))
            .or(as_game::<Moruba>(game).and_then(Moruba::net))
            .or(as_game::<TakeOff>(game).and_then(TakeOff::net));
        net.map_or(Judge::Counting, Judge::Trained)
    }

    #[inline]
    pub fn estimate(self, game: &impl Game) -> Value {
        let estimate = if let Some(game) = as_game::<Mill>(game) {
            match self {
                Judge::Trained(net) => trained(net, game),
                _ => return mill::glance(game),
            }
        } else if let Some(game) = as_game::<Moruba>(game) {
            match self {
                Judge::Trained(net) => trained(net, game),
                Judge::Counting => moruba::estimate(game),
                Judge::Glance => return moruba::glance(game),
            }
        } else if let Some(game) = as_game::<TakeOff>(game) {
            match self {
                Judge::Trained(net) => trained(net, game),
                Judge::Counting => take_off::estimate(game),
                Judge::Glance => return take_off::glance(game),
            }
        } else if let Judge::Glance = self {
            return 0;
        } else {
            let spare = game.count_moves() as Value - game.turn_skipped().count_moves() as Value;
            spare.clamp(-100, 100) * PIECE / 10
        };
        estimate * (Value::from(game.plies_to_draw()).min(FADE) + UNFADED) / (FADE + UNFADED)
    }

    /// A level's [`opening_noise`]. A network sets Moruba's moves further apart than a count of seeds does.
    pub fn opening_noise(self, game: &impl Game) -> Value {
        match self {
            Judge::Trained(_) if has_seeds(game) => 3 * opening_noise(game),
            _ => opening_noise(game),
        }
    }

    /// How far a search of this depth is likely to move an estimate, at most.
    #[inline]
    pub fn margin(self, game: &impl Game, depth: i32) -> Value {
        match self {
            Judge::Trained(_) if as_game::<Mill>(game).is_some() => 15 + 20 * depth,
            Judge::Trained(_) | Judge::Counting if has_seeds(game) => 3 * PIECE * depth,
            _ => 200 * PIECE,
        }
    }
}

#[inline]
fn has_seeds(game: &impl Game) -> bool {
    as_game::<Moruba>(game).is_some() || as_game::<TakeOff>(game).is_some()
}

/// Enough noise to vary the first moves of a game, and no more.
pub(crate) fn opening_noise(game: &impl Game) -> Value {
    if as_game::<Mill>(game).is_some() {
        PIECE / 8
    } else if as_game::<Moruba>(game).is_some() {
        4 * PIECE
    } else {
        PIECE
    }
}
