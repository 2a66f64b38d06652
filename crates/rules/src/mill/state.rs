use super::{Flying, Options, Variant, remaking::Trail};
use crate::{Bitboard, Board, BySide, PositionError, Side, position::check_hands};

/// The cows that each side starts with.
pub(super) const HERD: u8 = 12;
/// The fewest cows that can still make a mill.
pub(super) const LAST_THREE: u8 = 3;

/// One moment of a game of Morabaraba or Shax.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mill {
    pub(super) cows: BySide<Bitboard>,
    pub(super) hands: BySide<u8>,
    /// Cows on the board and in hand together, kept to spare the search a count at each node.
    pub(super) herds: BySide<u8>,
    pub(super) trails: BySide<Option<Trail>>,
    /// Plies since the last placement or shot.
    pub(super) quiet: u8,
    pub(super) turn: Side,
    pub(super) stage: Stage,
    pub(super) first_mill: Option<Side>,
    pub(super) options: Options,
}

/// What kind of move is due. Morabaraba has only the usual kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// A placement while the hand lasts, and after that a slide or a flight.
    Usual,
    FirstRemoval,
    SecondRemoval,
    /// The other player has passed, and is owed a way out.
    AfterPass,
}

impl Mill {
    /// An empty board.
    pub(super) fn new(options: Options) -> Mill {
        Mill {
            cows: BySide::default(),
            hands: BySide::new(HERD, HERD),
            herds: BySide::new(HERD, HERD),
            trails: BySide::default(),
            quiet: 0,
            turn: Side::First,
            stage: Stage::Usual,
            first_mill: None,
            options,
        }
    }

    /// A position with no past, under the same rules as `self`.
    pub fn arranged(
        &self,
        cows: BySide<Bitboard>,
        hands: BySide<u8>,
        turn: Side,
    ) -> Result<Mill, PositionError> {
        let (first, second) = (cows[Side::First], cows[Side::Second]);
        if !(first & second).is_empty() || !self.board().all().covers(first | second) {
            return Err(PositionError::Shape);
        }
        let herds = BySide::from_fn(|side| cows[side].len().saturating_add(hands[side]));
        let smaller = herds[Side::First].min(herds[Side::Second]);
        let larger = herds[Side::First].max(herds[Side::Second]);
        if larger > HERD {
            return Err(PositionError::TooMany);
        }
        check_hands(hands[Side::First], hands[Side::Second], turn)?;
        if self.options.variant == Variant::Shax && hands[turn] > 0 && smaller < HERD {
            return Err(PositionError::TooFew);
        }
        if larger < LAST_THREE {
            return Err(PositionError::BothWon);
        }
        Ok(Mill {
            cows,
            hands,
            herds,
            turn,
            ..Mill::new(self.options)
        })
    }

    #[inline]
    pub fn options(&self) -> Options {
        self.options
    }

    #[inline]
    pub fn board(&self) -> &'static Board {
        self.options.pattern.board()
    }

    /// Where the side's cows stand.
    #[inline]
    pub fn cows(&self, side: Side) -> Bitboard {
        self.cows[side]
    }

    #[inline]
    pub fn hand(&self, side: Side) -> u8 {
        self.hands[side]
    }

    /// The side's cows on the board and in hand together.
    #[inline]
    pub fn herd(&self, side: Side) -> u8 {
        self.herds[side]
    }

    #[inline]
    pub fn empty(&self) -> Bitboard {
        self.board().all() - self.cows[Side::First] - self.cows[Side::Second]
    }

    #[inline]
    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// Who made Shax's first mill, until the opening removals are done.
    #[inline]
    pub fn first_mill(&self) -> Option<Side> {
        self.first_mill
    }

    #[inline]
    pub fn flies(&self, side: Side) -> bool {
        self.herds[side] == LAST_THREE && self.hands[side] == 0 && self.options.flying == Flying::On
    }

    /// The empty points that would finish a line on which the side has two cows.
    #[inline]
    pub fn open_mills(&self, side: Side) -> Bitboard {
        self.board().closing_points(self.cows[side]) & self.empty()
    }

    #[inline]
    pub(super) fn removing(&self) -> bool {
        matches!(self.stage, Stage::FirstRemoval | Stage::SecondRemoval)
    }

    #[inline]
    pub(super) fn placing(&self) -> bool {
        self.hands[self.turn] > 0
    }
}
