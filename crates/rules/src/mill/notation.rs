use std::fmt;

use super::{Mill, Move};
use crate::{
    Bitboard, Board, BySide, Point, PositionError, Refusal, Side,
    position::{fields, read_count, read_turn},
};

const PASS: &str = "pass";

impl fmt::Display for Mill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.board().write(self.cows, f)?;
        let (first, second) = (self.hands[Side::First], self.hands[Side::Second]);
        write!(f, " {} {first} {second}", self.turn.letter())
    }
}

impl Mill {
    pub(super) fn read_position(&self, position: &str) -> Result<Mill, PositionError> {
        let [rows, turn, first, second] = fields(position)?;
        let cows = self.board().read(rows)?;
        self.arranged(
            cows,
            BySide::new(read_count(first)?, read_count(second)?),
            read_turn(turn)?,
        )
    }
}

pub(super) fn alphabetical(board: &Board, shots: Bitboard) -> Vec<Point> {
    let mut points = board.points(shots);
    points.sort_unstable();
    points
}

pub(super) fn write_move(board: &Board, written: Move) -> String {
    let mut text = match written {
        Move::Place { to, .. } => board.point(to).to_string(),
        Move::Shift { from, to, .. } => format!("{}-{}", board.point(from), board.point(to)),
        Move::Remove { .. } => String::new(),
        Move::Pass => PASS.to_owned(),
    };
    text.extend(
        alphabetical(board, written.shots())
            .iter()
            .map(|point| format!("x{point}")),
    );
    text
}

/// Reads a move that may or may not be legal. Its shots may come in any order.
pub(super) fn read_move(board: &Board, text: &str) -> Result<Move, Refusal> {
    if text == PASS {
        return Ok(Move::Pass);
    }
    if let Some(name) = text.strip_prefix('x') {
        return Ok(Move::Remove {
            at: board.read_spot(name)?,
        });
    }
    let mut parts = text.split('x');
    let path = parts.next().unwrap_or_default();
    let mut shots = Bitboard::EMPTY;
    for name in parts {
        let cow = board.read_spot(name)?;
        if shots.contains(cow) {
            return Err(Refusal::NotAMove);
        }
        shots |= cow.bit();
    }
    Ok(match path.split_once('-') {
        Some((from, to)) => Move::Shift {
            from: board.read_spot(from)?,
            to: board.read_spot(to)?,
            shots,
        },
        None => Move::Place {
            to: board.read_spot(path)?,
            shots,
        },
    })
}
