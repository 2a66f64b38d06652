//! Morabaraba and Shax, judged by a trained network from the cows and the shapes that they make.

use std::sync::OnceLock;

use kgomo_rules::{
    Bitboard, Game, Side,
    mill::{Mill, Options, Pattern, Stage, Variant},
};

use super::{
    PIECE,
    net::{Input, Net, WeightsFile},
    shapes::{self, Shapes},
};
use crate::score::Value;

/// What a cow is worth before the network has its say. It keeps a won game moving forward.
const COW: Value = PIECE / 2;

static MORABARABA: Trained = Trained::new(include_bytes!("../../weights/morabaraba.bin"));
static SHAX: Trained = Trained::new(include_bytes!("../../weights/shax.bin"));
static SESOTHO: Trained = Trained::new(include_bytes!("../../weights/sesotho.bin"));

/// The Sesotho board's centre, among its points in the order of a position.
const CENTRE: u32 = 12;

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

    /// `None` for a game and board that no network has been trained on.
    pub fn of(options: Options) -> Option<&'static Trained> {
        match (options.variant, options.pattern) {
            (Variant::Morabaraba, Pattern::Diagonals) => Some(&MORABARABA),
            (Variant::Morabaraba, _) if has_centre(options) => Some(&SESOTHO),
            (Variant::Shax, Pattern::Plain) => Some(&SHAX),
            _ => None,
        }
    }

    pub fn net(&self) -> &Net {
        self.net.get_or_init(|| Net::new(self.weights))
    }
}

#[inline]
pub(crate) fn has_centre(options: Options) -> bool {
    matches!(options.pattern, Pattern::Sesotho | Pattern::SesothoAnyThree)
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
    let (options, sides) = (game.options(), [game.turn(), !game.turn()]);
    if has_centre(options) {
        return input_with_centre(game);
    }
    let rules = pair(
        options.short_draw as u8,
        options.remake as u8 | (options.flying as u8) << 2,
    );
    let shapes = Shapes::of(game);
    let counts = match is_placing(game) {
        true => shapes.placing(),
        false => shapes.moving([game.flies(sides[0]), game.flies(sides[1])]),
    };
    assemble(
        game,
        [game.cows(sides[0]), game.cows(sides[1])],
        counts,
        rules,
    )
}

/// The network has room for 24 points, so the centre takes the place of the house rules.
fn input_with_centre(game: &Mill) -> Input {
    let cows = [game.turn(), !game.turn()].map(|side| game.cows(side).0);
    let [mine, theirs] = cows.map(|cows| (cows >> CENTRE & 1) as u8);
    let any_three = u8::from(game.options().pattern == Pattern::SesothoAnyThree);
    let before = (1 << CENTRE) - 1;
    let squares = cows.map(|cows| Bitboard(cows & before | cows >> 1 & !before));
    let counts = shapes::line_by_line(game, is_placing(game));
    assemble(
        game,
        squares,
        counts,
        pair(mine | theirs << 1 | any_three << 2, 0),
    )
}

/// Shax's opening removals count as placing.
#[inline]
fn is_placing(game: &Mill) -> bool {
    game.hand(game.turn()) > 0 || matches!(game.stage(), Stage::FirstRemoval | Stage::SecondRemoval)
}

#[inline]
fn pair(low: u8, high: u8) -> u8 {
    low | high << 4
}

/// `cows` has the mover's first, and `counts` are of the shapes.
#[inline(always)]
fn assemble(game: &Mill, cows: [Bitboard; 2], counts: [u8; 5], rules: u8) -> Input {
    let (mover, other) = (game.turn(), !game.turn());
    let hand = game.hand(mover);
    let herds = pair(game.herd(mover), game.herd(other));
    let removal = match game.stage() {
        Stage::FirstRemoval => Some(0),
        Stage::SecondRemoval => Some(1),
        _ => None,
    };
    let (phase, moment, output_set) = if is_placing(game) {
        let second = u8::from(mover == Side::Second);
        let first_mill = game
            .first_mill()
            .map_or(0, |side| 1 + u8::from(side == mover));
        let output_set = removal.unwrap_or(2 * hand + second);
        (0, pair(hand, 2 * first_mill + second), output_set)
    } else {
        let size = |side| u8::from(game.herd(side) > 3) + u8::from(game.herd(side) > 6);
        let lead = (4 + game.herd(mover))
            .saturating_sub(game.herd(other))
            .min(8);
        (
            1,
            pair(lead, u8::from(game.stage() == Stage::AfterPass)),
            3 * size(mover) + size(other),
        )
    };
    let [a, b, c, _] = cows[0].0.to_le_bytes();
    let [d, e, f, _] = cows[1].0.to_le_bytes();
    let [g, h, i, j, k] = counts;
    Input {
        phase,
        bytes: [a, b, c, d, e, f, g, h, i, j, k, herds, moment, rules],
        output_set: output_set.into(),
    }
}
