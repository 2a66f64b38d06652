use super::{FullBoard, Mill, ShortDraw, Variant, state::LAST_THREE};
use crate::{Ending, Outcome};

/// Quiet moves each before the rule set's short draw.
const SHORT_LIMIT: u8 = 10;
/// Quiet moves each before any game is drawn.
const LONG_LIMIT: u8 = 50;

impl Mill {
    /// The endings that come before any draw by counting.
    #[inline]
    pub(super) fn decision(&self) -> Option<Outcome> {
        let (mover, other) = (self.turn, !self.turn);
        if self.herds[mover] < LAST_THREE {
            Some(Outcome::win(other, Ending::TwoLeft))
        } else if self.herds[other] < LAST_THREE {
            Some(Outcome::win(mover, Ending::TwoLeft))
        } else if self.options.variant == Variant::Shax || !self.blocked() {
            None
        } else if !self.empty().is_empty() {
            Some(Outcome::win(other, Ending::Blocked))
        } else if self.options.full_board == FullBoard::Draw {
            Some(Outcome::draw(Ending::FullBoard))
        } else {
            Some(Outcome::win(other, Ending::FullBoard))
        }
    }

    #[inline]
    pub(super) fn draw(&self) -> Option<Outcome> {
        let ending = if self.options.short_draw == ShortDraw::Classic && self.sides_on_three() == 2
        {
            Ending::ThreeEach
        } else if self.quiet < 2 * SHORT_LIMIT {
            return None;
        } else if self.quiet_limit() == SHORT_LIMIT {
            Ending::ShortDraw
        } else if self.quiet >= 2 * LONG_LIMIT {
            Ending::QuietMoves
        } else {
            return None;
        };
        Some(Outcome::draw(ending))
    }

    /// The quiet moves each that draw the game, with the herds as they are.
    #[inline]
    pub(super) fn quiet_limit(&self) -> u8 {
        let short = match self.options.short_draw {
            ShortDraw::BothThree => self.sides_on_three() == 2,
            ShortDraw::EitherThree => self.sides_on_three() > 0,
            ShortDraw::Classic => true,
            ShortDraw::None => false,
        };
        if short { SHORT_LIMIT } else { LONG_LIMIT }
    }

    #[inline]
    fn sides_on_three(&self) -> u8 {
        u8::from(self.herds[self.turn] == LAST_THREE)
            + u8::from(self.herds[!self.turn] == LAST_THREE)
    }
}
