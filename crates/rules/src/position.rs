use crate::{BySide, Cell, Playthrough, Rules, Side};

/// Why a written position cannot be set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    #[error("it needs the rows, the side to move and, in Morabaraba and Shax only, both hands")]
    Fields,
    #[error("its rows do not fit this game's board")]
    Shape,
    #[error("a point must be x, o or a dot")]
    Symbol,
    #[error("the side to move must be x or o")]
    Turn,
    #[error("a count of seeds or of pieces in hand is not a whole number")]
    Count,
    #[error("it has more pieces or seeds than the game is played with")]
    TooMany,
    #[error("it lacks pieces that cannot have been lost yet")]
    TooFew,
    #[error("the pieces still to place do not fit the side to move")]
    OutOfTurn,
    #[error("both sides have won")]
    BothWon,
}

/// A position that a player is putting together piece by piece. It need not be possible yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arrangement {
    /// In the notation.
    pub position: String,
    /// What the side to move has in hand, in a game whose positions say so.
    pub in_hand: Option<u8>,
}

impl Arrangement {
    /// Writes down `cells`, which are a [`Scene`](crate::Scene)'s with any pieces on them.
    ///
    /// The other side's hand follows from the mover's, and both are cut to what the herds allow.
    pub fn new(rules: Rules, cells: &[Cell], turn: Side, in_hand: u8) -> Arrangement {
        let usual = Playthrough::new(rules);
        let scene = usual.scene(&[]);
        let sows = scene.lines.is_empty();
        let write = |cell: &Cell| match cell.owner {
            _ if sows => cell.count.to_string(),
            owner => owner.map_or('.', Side::letter).to_string(),
        };
        let rows = cells.chunk_by(|cell, next| cell.point.rank() == next.point.rank());
        let rows: Vec<_> = rows
            .map(|row| {
                row.iter()
                    .map(write)
                    .collect::<Vec<_>>()
                    .join(if sows { "," } else { "" })
            })
            .collect();
        let position = format!("{} {}", rows.join("/"), turn.letter());
        if fields::<2>(&usual.position()).is_ok() {
            return Arrangement {
                position,
                in_hand: None,
            };
        }
        let spare = BySide::from_fn(|side| {
            let placed = cells.iter().filter(|cell| cell.owner == Some(side));
            placed.fold(scene.tallies[side].in_hand, |spare, _| {
                spare.saturating_sub(1)
            })
        });
        // With the second player to move, the first has placed once more.
        let ahead = u8::from(turn == Side::Second);
        let second = in_hand
            .min(spare[Side::Second])
            .min(spare[Side::First] + ahead);
        let position = format!("{position} {} {second}", second.saturating_sub(ahead));
        Arrangement {
            position,
            in_hand: Some(second),
        }
    }
}

/// Splits a position into exactly `N` fields.
pub(crate) fn fields<const N: usize>(position: &str) -> Result<[&str; N], PositionError> {
    let fields: Vec<&str> = position.split_whitespace().take(N + 1).collect();
    fields.try_into().map_err(|_| PositionError::Fields)
}

pub(crate) fn read_turn(field: &str) -> Result<Side, PositionError> {
    match field {
        "x" => Ok(Side::First),
        "o" => Ok(Side::Second),
        _ => Err(PositionError::Turn),
    }
}

pub(crate) fn read_count(field: &str) -> Result<u8, PositionError> {
    if field.is_empty() || !field.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(PositionError::Count);
    }
    field.parse().map_err(|_| PositionError::TooMany)
}

/// The sides place in turn from equal hands, so the hands tell whose turn it is.
pub(crate) fn check_hands(first: u8, second: u8, turn: Side) -> Result<(), PositionError> {
    let in_step = match turn {
        Side::First => first == second,
        Side::Second => second.saturating_sub(1) == first,
    };
    in_step.then_some(()).ok_or(PositionError::OutOfTurn)
}
