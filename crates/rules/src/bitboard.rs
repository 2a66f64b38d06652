use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub};

/// A point of a [`Board`](crate::Board), numbered in the order of the position's notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spot(u8);

impl Spot {
    /// No board has more points than this.
    pub(crate) const LIMIT: usize = 32;

    /// The spot with this number, which must be under [`Spot::LIMIT`].
    #[inline]
    pub(crate) const fn new(index: usize) -> Spot {
        debug_assert!(index < Spot::LIMIT);
        Spot(index as u8)
    }

    #[inline]
    pub const fn index(self) -> usize {
        // The remainder spares every table look-up its bounds check.
        self.0 as usize % Spot::LIMIT
    }

    #[inline]
    pub const fn bit(self) -> Bitboard {
        Bitboard(1 << self.index())
    }
}

/// A set of spots, one bit each. It iterates from the lowest, and `a - b` is `a` without `b`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bitboard(pub u32);

impl Bitboard {
    pub(crate) const EMPTY: Bitboard = Bitboard(0);

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub const fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    #[inline]
    pub const fn contains(self, spot: Spot) -> bool {
        self.0 & spot.bit().0 != 0
    }

    #[inline]
    pub(crate) const fn covers(self, other: Bitboard) -> bool {
        self.0 & other.0 == other.0
    }

    #[inline]
    pub(crate) const fn first(self) -> Option<Spot> {
        if self.is_empty() {
            None
        } else {
            Some(Spot(self.0.trailing_zeros() as u8))
        }
    }

    #[inline]
    pub fn iter(self) -> Spots {
        Spots(self)
    }

    /// Visits each way of picking `size` of these spots, together with those already `picked`.
    pub(crate) fn for_each_subset(
        mut self,
        size: u8,
        picked: Bitboard,
        visit: &mut dyn FnMut(Bitboard),
    ) {
        if size == 0 {
            return visit(picked);
        }
        for spot in self {
            self ^= spot.bit();
            self.for_each_subset(size - 1, picked | spot.bit(), visit);
        }
    }
}

#[derive(Clone, Debug)]
pub struct Spots(Bitboard);

impl Iterator for Spots {
    type Item = Spot;

    #[inline]
    fn next(&mut self) -> Option<Spot> {
        let spot = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(spot)
    }
}

impl IntoIterator for Bitboard {
    type Item = Spot;
    type IntoIter = Spots;

    #[inline]
    fn into_iter(self) -> Spots {
        Spots(self)
    }
}

impl FromIterator<Spot> for Bitboard {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> Bitboard {
        spots
            .into_iter()
            .fold(Bitboard::EMPTY, |set, spot| set | spot.bit())
    }
}

impl BitAnd for Bitboard {
    type Output = Bitboard;

    #[inline]
    fn bitand(self, other: Bitboard) -> Bitboard {
        Bitboard(self.0 & other.0)
    }
}

impl BitOr for Bitboard {
    type Output = Bitboard;

    #[inline]
    fn bitor(self, other: Bitboard) -> Bitboard {
        Bitboard(self.0 | other.0)
    }
}

impl BitXor for Bitboard {
    type Output = Bitboard;

    #[inline]
    fn bitxor(self, other: Bitboard) -> Bitboard {
        Bitboard(self.0 ^ other.0)
    }
}

impl Sub for Bitboard {
    type Output = Bitboard;

    #[inline]
    fn sub(self, other: Bitboard) -> Bitboard {
        Bitboard(self.0 & !other.0)
    }
}

impl BitOrAssign for Bitboard {
    #[inline]
    fn bitor_assign(&mut self, other: Bitboard) {
        self.0 |= other.0;
    }
}

impl BitXorAssign for Bitboard {
    #[inline]
    fn bitxor_assign(&mut self, other: Bitboard) {
        self.0 ^= other.0;
    }
}
