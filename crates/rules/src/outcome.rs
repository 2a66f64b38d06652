use crate::Side;

/// How the rules ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// `None` is a draw.
    pub winner: Option<Side>,
    pub ending: Ending,
}

impl Outcome {
    pub(crate) const fn win(winner: Side, ending: Ending) -> Outcome {
        Outcome {
            winner: Some(winner),
            ending,
        }
    }

    pub(crate) const fn draw(ending: Ending) -> Outcome {
        Outcome {
            winner: None,
            ending,
        }
    }

    /// The result in the notation: `x`, `o` or `draw`.
    pub const fn result(self) -> &'static str {
        match self.winner {
            Some(Side::First) => "x",
            Some(Side::Second) => "o",
            None => "draw",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The loser fell to two pieces.
    TwoLeft,
    /// The loser had no legal move.
    Blocked,
    /// Every point filled with no shot: a loss for the first player, or a draw under a house rule.
    FullBoard,
    /// The winner has three on a line.
    ThreeInLine,
    /// The loser had no hole of two seeds or more.
    NothingToSow,
    /// The same position stood for the third time.
    Repetition,
    /// The long limit on quiet moves ran out.
    QuietMoves,
    /// The rule set's ten quiet moves each ran out.
    ShortDraw,
    /// Both sides fell to three pieces, where that draws at once.
    ThreeEach,
    /// All of the loser's seeds were taken off the board.
    NoSeeds,
}
