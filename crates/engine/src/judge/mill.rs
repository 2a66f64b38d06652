//! Morabaraba and Shax, judged by a trained network from the cows and the shapes that they make.

use std::sync::OnceLock;

use kgomo_rules::{
    Game, Side,
    mill::{Mill, Stage, Variant},
};

use super::{
    PIECE,
    net::{Input, Net, WeightsFile},
    shapes::Shapes,
};
use crate::score::Value;

/// What a cow is worth before the network has its say. It keeps a won game moving forward.
const COW: Value = PIECE / 2;

static MORABARABA: Trained = Trained::new(include_bytes!("../../weights/morabaraba.bin"));
static SHAX: Trained = Trained::new(include_bytes!("../../weights/shax.bin"));

/// Built-in weights, and the network that is made of them when it is first needed.
pub(crate) struct Trained {
    pub weights: &'static WeightsFile,
    net: OnceLock<Net>,
}

impl Trained {
    const fn new(weights: &'static WeightsFile) -> Trained {
        Trained {
            weights,
            net: OnceLock::new(),
        }
    }

    /// `None` for another board, since the inputs are laid out for these 24 points.
    pub fn of(variant: Variant) -> Option<&'static Trained> {
        match variant {
            Variant::Morabaraba => Some(&MORABARABA),
            Variant::Shax => Some(&SHAX),
            _ => None,
        }
    }

    pub fn net(&self) -> &Net {
        self.net.get_or_init(|| Net::new(self.weights))
    }
}

/// Cows, Shax's first mill, and a slight liking for two in a row.
pub(super) fn glance(game: &Mill) -> Value {
    let worth = |side| {
        let pieces = Value::from(game.herd(side)) + Value::from(game.first_mill() == Some(side));
        pieces * PIECE + Value::from(!game.open_mills(side).is_empty()) * PIECE / 10
    };
    worth(game.turn()) - worth(!game.turn())
}

#[inline]
pub(super) fn estimate(net: &Net, game: &Mill) -> Value {
    material(game) + net.run(&input(game))
}

#[inline]
pub(crate) fn material(game: &Mill) -> Value {
    (Value::from(game.herd(game.turn())) - Value::from(game.herd(!game.turn()))) * COW
}

#[inline]
pub(crate) fn input(game: &Mill) -> Input {
    let (mover, other) = (game.turn(), !game.turn());
    let (options, hand) = (game.options(), game.hand(mover));
    let pair = |low: u8, high: u8| low | high << 4;
    let herds = pair(game.herd(mover), game.herd(other));
    let rules = pair(
        options.short_draw as u8,
        options.remake as u8 | (options.flying as u8) << 2,
    );
    let shapes = Shapes::of(game);
    let removal = match game.stage() {
        Stage::FirstRemoval => Some(0),
        Stage::SecondRemoval => Some(1),
        _ => None,
    };
    let (phase, counts, moment, output_set) = if hand > 0 || removal.is_some() {
        let second = u8::from(mover == Side::Second);
        let first_mill = game
            .first_mill()
            .map_or(0, |side| 1 + u8::from(side == mover));
        let output_set = removal.unwrap_or(2 * hand + second);
        (
            0,
            shapes.placing(),
            pair(hand, 2 * first_mill + second),
            output_set,
        )
    } else {
        let size = |side| u8::from(game.herd(side) > 3) + u8::from(game.herd(side) > 6);
        let lead = (4 + game.herd(mover))
            .saturating_sub(game.herd(other))
            .min(8);
        let counts = shapes.moving([game.flies(mover), game.flies(other)]);
        (
            1,
            counts,
            pair(lead, u8::from(game.stage() == Stage::AfterPass)),
            3 * size(mover) + size(other),
        )
    };
    let [a, b, c, _] = game.cows(mover).0.to_le_bytes();
    let [d, e, f, _] = game.cows(other).0.to_le_bytes();
    let [g, h, i, j, k] = counts;
    Input {
        phase,
        bytes: [a, b, c, d, e, f, g, h, i, j, k, herds, moment, rules],
        output_set: output_set.into(),
    }
}
