//! What a position is worth to the side to move, without searching.

pub(crate) mod mill;
mod moruba;
pub(crate) mod net;
mod shapes;
mod take_off;

use std::any::Any;

use kgomo_rules::{Game, mill::Mill, moruba::Moruba, take_off::TakeOff};

use crate::score::Value;
use mill::Trained;
use net::Net;

/// The worth of one cow or seed.
pub(crate) const PIECE: Value = 100;
/// An estimate fades over this many plies before a draw by counting.
const FADE: Value = 20;
/// What is left of it at the draw, where each of those plies is worth one.
const UNFADED: Value = 12;

#[derive(Clone, Copy)]
pub(crate) enum Judge<'a> {
    /// What a beginner sees: who has more pieces, and little else.
    Glance,
    Cows(&'a Net),
    Seeds,
    SeedsLeft,
    /// For a game with no judge of its own: who has more moves.
    Freedom,
}

/// The game as a `T`, if it is one. The compiler settles which.
#[inline]
fn as_game<T: Game>(game: &impl Game) -> Option<&T> {
    (game as &dyn Any).downcast_ref()
}

impl Judge<'_> {
    /// The best judge of this game.
    pub fn studied(game: &impl Game) -> Judge<'static> {
        if let Some(game) = as_game::<Mill>(game) {
            Trained::of(game.options()).map_or(Judge::Glance, |it| Judge::Cows(it.net()))
        } else if as_game::<Moruba>(game).is_some() {
            Judge::Seeds
        } else if as_game::<TakeOff>(game).is_some() {
            Judge::SeedsLeft
        } else {
            Judge::Freedom
        }
    }

    #[inline]
    pub fn estimate(self, game: &impl Game) -> Value {
        let estimate = if let Some(game) = as_game::<Mill>(game) {
            match self {
                Judge::Cows(net) => mill::estimate(net, game),
                _ => return mill::glance(game),
            }
        } else if let Some(game) = as_game::<Moruba>(game) {
            match self {
                Judge::Seeds => moruba::estimate(game),
                _ => return moruba::glance(game),
            }
        } else if let Some(game) = as_game::<TakeOff>(game) {
            match self {
                Judge::SeedsLeft => take_off::estimate(game),
                _ => return take_off::glance(game),
            }
        } else if let Judge::Glance = self {
            return 0;
        } else {
            let spare = game.count_moves() as Value - game.turn_skipped().count_moves() as Value;
            spare.clamp(-100, 100) * PIECE / 10
        };
        estimate * (Value::from(game.plies_to_draw()).min(FADE) + UNFADED) / (FADE + UNFADED)
    }

    /// How far a search of this depth is likely to move an estimate, at most.
    #[inline]
    pub fn margin(self, depth: i32) -> Value {
        match self {
            Judge::Cows(_) => 15 + 20 * depth,
            Judge::Seeds | Judge::SeedsLeft => 3 * PIECE * depth,
            Judge::Glance | Judge::Freedom => 200 * PIECE,
        }
    }

    /// Enough noise to vary the first moves of a game, and no more.
    pub fn opening_noise(self) -> Value {
        match self {
            Judge::Cows(_) => PIECE / 8,
            Judge::Seeds => 4 * PIECE,
            Judge::SeedsLeft | Judge::Glance | Judge::Freedom => PIECE,
        }
    }
}
