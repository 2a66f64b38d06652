use std::fmt;

use super::Jump;
use crate::{
    Bitboard, Board, BySide, PositionError, Refusal, Side, Spot,
    position::{check_hands, fields, read_turn},
};

pub(super) static BOARD: Board = Board::new(
    "b3/a2 b2 c2/a1 b1 c1",
    &["b3 a2 a1", "b3 c2 c1", "b3 b2 b1", "a2 b2 c2", "a1 b1 c1"],
    &["b3/c2 b2 a2/c1 b1 a1"],
);

const SEEDS: u8 = 3;

/// One moment of a game of Tsoro Yematatu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tsoro {
    pub(super) seeds: BySide<Bitboard>,
    pub(super) turn: Side,
    /// Slides and jumps so far.
    pub(super) quiet: u8,
    jump: Jump,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Place {
        to: Spot,
    },
    /// A slide or a jump.
    Shift {
        from: Spot,
        to: Spot,
    },
}

impl Default for Move {
    fn default() -> Move {
        Move::Place { to: Spot::new(0) }
    }
}

impl Move {
    pub(super) fn from(self) -> Option<Spot> {
        match self {
            Move::Place { .. } => None,
            Move::Shift { from, .. } => Some(from),
        }
    }

    pub(super) fn to(self) -> Spot {
        let (Move::Place { to } | Move::Shift { to, .. }) = self;
        to
    }
}

impl Tsoro {
    /// An empty board.
    pub(super) fn new(jump: Jump) -> Tsoro {
        Tsoro {
            seeds: BySide::default(),
            turn: Side::First,
            quiet: 0,
            jump,
        }
    }

    pub(super) fn hand(&self, side: Side) -> u8 {
        SEEDS.saturating_sub(self.seeds[side].len())
    }

    pub(super) fn empty(&self) -> Bitboard {
        BOARD.all() - self.seeds[Side::First] - self.seeds[Side::Second]
    }

    pub(super) fn placing(&self) -> bool {
        self.hand(self.turn) > 0
    }

    pub(super) fn has_line(&self, side: Side) -> bool {
        BOARD.lines().contains(&self.seeds[side])
    }

    /// The mover's seeds that share a line with `to`, and so could slide or jump there.
    fn in_line_with(&self, to: Spot) -> Bitboard {
        BOARD.partners(BOARD.all(), to) & self.seeds[self.turn]
    }

    /// The mover's seeds that may go to the empty point `to`.
    pub(super) fn movers(&self, to: Spot) -> Bitboard {
        let sliders = BOARD.neighbours(to) & self.seeds[self.turn];
        if self.jump == Jump::LastResort && !sliders.is_empty() {
            sliders
        } else {
            self.in_line_with(to)
        }
    }

    fn check_own(&self, spot: Spot) -> Result<(), Refusal> {
        if self.seeds[self.turn].contains(spot) {
            Ok(())
        } else if self.empty().contains(spot) {
            Err(Refusal::Empty)
        } else {
            Err(Refusal::NotYours)
        }
    }

    /// Judges any conceivable move.
    pub(super) fn check(&self, wanted: Move) -> Result<Move, Refusal> {
        match wanted.from() {
            None if self.placing() => {}
            None => return Err(Refusal::NothingInHand),
            Some(_) if self.placing() => return Err(Refusal::MustPlace),
            Some(from) => self.check_own(from)?,
        }
        match wanted {
            _ if !self.empty().contains(wanted.to()) => Err(Refusal::Occupied),
            Move::Shift { from, to } if !self.in_line_with(to).contains(from) => {
                Err(Refusal::NotAdjacent)
            }
            Move::Shift { from, to } if !self.movers(to).contains(from) => {
                Err(Refusal::JumpOnlyWhenStuck)
            }
            _ => Ok(wanted),
        }
    }

    pub(super) fn read_position(&self, position: &str) -> Result<Tsoro, PositionError> {
        let [rows, turn] = fields(position)?;
        let game = Tsoro {
            seeds: BOARD.read(rows)?,
            turn: read_turn(turn)?,
            ..Tsoro::new(self.jump)
        };
        if Side::BOTH
            .iter()
            .any(|&side| game.seeds[side].len() > SEEDS)
        {
            return Err(PositionError::TooMany);
        }
        check_hands(game.hand(Side::First), game.hand(Side::Second), game.turn)?;
        if Side::BOTH.iter().all(|&side| game.has_line(side)) {
            return Err(PositionError::BothWon);
        }
        Ok(game)
    }
}

impl fmt::Display for Tsoro {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        BOARD.write(self.seeds, f)?;
        write!(f, " {}", self.turn.letter())
    }
}
