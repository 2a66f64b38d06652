/// How the game stands for the side to move. A ply is one player's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// A forced win, in at most this many plies.
    Win(u8),
    /// A forced loss, in at most this many plies.
    Loss(u8),
    /// A judgement, in hundredths of a piece.
    Estimate(i32),
}

/// A [`Score`] as one number, which the search can compare and negate.
pub(crate) type Value = i32;

/// A win on the board. Each ply before it takes one off.
pub(crate) const WON: Value = 30_000;
pub(crate) const INFINITE: Value = WON + 1;
/// No estimate, even with a level's noise added, comes near a forced result.
const DECIDED: Value = WON - u8::MAX as Value;

/// The plies to the end of the game, if the value is a forced win or loss.
#[inline]
pub(crate) fn plies_to_end(value: Value) -> Option<Value> {
    (value.abs() >= DECIDED).then(|| WON - value.abs())
}

#[inline]
pub(crate) fn decided(value: Value) -> bool {
    plies_to_end(value).is_some()
}

impl Score {
    pub(crate) fn of(value: Value) -> Score {
        match plies_to_end(value) {
            Some(plies) if value > 0 => Score::Win(plies as u8),
            Some(plies) => Score::Loss(plies as u8),
            None => Score::Estimate(value),
        }
    }
}
