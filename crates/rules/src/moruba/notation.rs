use std::fmt;

use super::{
    Moruba,
    rows::{COLUMNS, Rows, in_written_order},
};
use crate::{
    BySide, PositionError,
    position::{fields, read_count, read_turn},
};

const ROWS: usize = 4;
/// A set-up position may have fewer, for a lesson or a study.
const MOST_SEEDS: usize = 64;

impl fmt::Display for Moruba {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, (side, hole)) in in_written_order().enumerate() {
            let before = match place {
                0 => "",
                _ if place % usize::from(COLUMNS) == 0 => "/",
                _ => ",",
            };
            write!(f, "{before}{}", self.rows[side].seeds(hole))?;
        }
        write!(f, " {}", self.turn.letter())
    }
}

impl Moruba {
    pub(super) fn read_position(&self, position: &str) -> Result<Moruba, PositionError> {
        let [board, turn] = fields(position)?;
        let whole_row = |row: &str| row.split(',').count() == usize::from(COLUMNS);
        if board.split('/').count() != ROWS || !board.split('/').all(whole_row) {
            return Err(PositionError::Shape);
        }
        let mut rows = BySide::<Rows>::default();
        let mut total = 0;
        for (count, (side, hole)) in board.split(['/', ',']).zip(in_written_order()) {
            let seeds = read_count(count)?;
            rows[side].add(hole, seeds);
            total += usize::from(seeds);
        }
        if total > MOST_SEEDS {
            return Err(PositionError::TooMany);
        }
        Ok(Moruba {
            rows,
            turn: read_turn(turn)?,
            ..Moruba::new(self.resow)
        })
    }
}
