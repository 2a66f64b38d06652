use crate::{BySide, Cell, Playthrough, Rules, Side, position::fields};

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
