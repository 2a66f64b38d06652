use std::ops::{Index, IndexMut, Not};

keyed! {
    /// One of the two players: `x` in text is the first, and `o` the second.
    pub enum Side {
        #[serde(rename = "x")]
        First,
        #[serde(rename = "o")]
        Second,
    }
}

wire! {
    /// A value for each side.
    #[derive(Copy, Default, Eq)]
    pub struct BySide<T>(pub [T; 2]);
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::First, Side::Second];
}

impl Not for Side {
    type Output = Side;

    fn not(self) -> Side {
        Side::BOTH[1 - self as usize]
    }
}

impl<T> BySide<T> {
    pub fn from_fn(value: impl FnMut(Side) -> T) -> Self {
        BySide(Side::BOTH.map(value))
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}
