use std::fmt;

use super::{Columns, Rows};
use crate::{
    BySide, PositionError, Side,
    position::{fields, read_count, read_turn},
};

const ROWS: usize = 4;
/// Two in every hole. A set-up position may have fewer, for a lesson or a study.
const MOST_SEEDS_IN_A_COLUMN: usize = 2 * ROWS;

pub(crate) fn write_position<const WORDS: usize>(
    columns: Columns,
    rows: &BySide<Rows<WORDS>>,
    turn: Side,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    for (place, (side, hole)) in columns.in_written_order().enumerate() {
        let before = match place {
            0 => "",
            _ if place % usize::from(columns.0) == 0 => "/",
            _ => ",",
        };
        write!(f, "{before}{}", rows[side].seeds(hole))?;
    }
    write!(f, " {}", turn.letter())
}

pub(crate) fn read_position<const WORDS: usize>(
    columns: Columns,
    position: &str,
) -> Result<(BySide<Rows<WORDS>>, Side), PositionError> {
    let ([board, turn], width) = (fields(position)?, usize::from(columns.0));
    let whole_row = |row: &str| row.split(',').count() == width;
    if board.split('/').count() != ROWS || !board.split('/').all(whole_row) {
        return Err(PositionError::Shape);
    }
    let mut rows = BySide([Rows::EMPTY; 2]);
    let mut total = 0;
    for (count, (side, hole)) in board.split(['/', ',']).zip(columns.in_written_order()) {
        let seeds = read_count(count)?;
        rows[side].add(hole, seeds);
        total += usize::from(seeds);
    }
    if total > MOST_SEEDS_IN_A_COLUMN * width {
        return Err(PositionError::TooMany);
    }
    Ok((rows, read_turn(turn)?))
}
