//! Morabaraba and Shax, judged by a trained network from the cows and the shapes that they make.

use kgomo_rules::{
    Bitboard, Game, Side,
    mill::{Mill, Options, Pattern, Stage, Variant},
};

use super::{
    PIECE,
    learnt::Learnt,
    net::{Input, Net, Shape, pair},
    shapes::{self, Shapes},
};
use crate::score::Value;

const COW: Value = PIECE / 2;

static MORABARABA: Net = Net::built_in(Mill::SHAPE, data!("morabaraba.net"));
static SHAX: Net = Net::built_in(Mill::SHAPE, data!("shax.net"));
static SESOTHO: Net = Net::built_in(Mill::SHAPE, data!("morabaraba-sesotho.net"));

/// The Sesotho board's centre, among its points in the order of a position.
const CENTRE: u32 = 12;

type Seen = Input<[u8; Mill::SHAPE.bytes()]>;

impl Learnt for Mill {
    /// The phases are placing and moving.
    const SHAPE: Shape = Shape {
        phases: 2,
        point_bytes: 6,
        pair_bytes: 8,
    };
    const LOGIT: Value = 64;
    type Bytes = [u8; Mill::SHAPE.bytes()];

    fn net(&self) -> Option<&'static Net> {
        let options = self.options();
        match (options.variant, options.pattern) {
            (Variant::Morabaraba, Pattern::Diagonals) => Some(&MORABARABA),
            (Variant::Morabaraba, _) if has_centre(options) => Some(&SESOTHO),
            (Variant::Shax, Pattern::Plain) => Some(&SHAX),
            _ => None,
        }
    }

    #[inline]
    fn input(&self) -> Seen {
        input(self)
    }

    #[inline]
    fn material(&self) -> Value {
        (Value::from(self.herd(self.turn())) - Value::from(self.herd(!self.turn()))) * COW
    }

    fn lull(&self) -> usize {
        self.repeatable_plies()
    }
}

#[inline]
fn has_centre(options: Options) -> bool {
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
fn input(game: &Mill) -> Seen {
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
fn input_with_centre(game: &Mill) -> Seen {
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

/// `cows` has the mover's first, and `counts` are of the shapes.
#[inline(always)]
fn assemble(game: &Mill, cows: [Bitboard; 2], counts: [u8; 5], rules: u8) -> Seen {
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
