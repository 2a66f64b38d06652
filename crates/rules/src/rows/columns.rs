use crate::{Bitboard, Event, LapKind, Point, Refusal, Side, Spot};

/// One of a player's own holes, numbered as they are sown: the back row, then the front.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Hole(pub(super) u8);

impl Hole {
    #[inline]
    pub(crate) const fn bit(self) -> Bitboard {
        Spot::new(self.0 as usize).bit()
    }

    /// The holes of a set, in the order that they are sown.
    #[inline]
    pub(crate) fn each(holes: Bitboard) -> impl Iterator<Item = Hole> {
        holes.iter().map(|spot| Hole(spot.index() as u8))
    }
}

/// The holes in one row, from which each hole's name and neighbours follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Columns(pub u8);

impl Columns {
    /// The holes of one player.
    #[inline]
    pub const fn holes(self) -> u8 {
        2 * self.0
    }

    /// A player's front-row hole, counted from 0 at their own left.
    #[inline]
    pub const fn front(self, from_left: u8) -> Hole {
        Hole(self.holes() - 1 - from_left)
    }

    /// Where the last of this many seeds falls.
    #[inline]
    pub const fn ahead(self, from: Hole, seeds: u8) -> Hole {
        Hole(from.0.wrapping_add(seeds) % self.holes())
    }

    /// The holes that are just before these.
    #[inline]
    pub const fn behind(self, holes: Bitboard) -> Bitboard {
        Bitboard(holes.0 >> 1 | (holes.0 & 1) << (self.holes() - 1))
    }

    /// For a front-row hole, the enemy's front and back holes in its column, by their own numbers.
    #[inline]
    pub const fn facing(self, hole: Hole) -> Option<[Hole; 2]> {
        match hole.0.checked_sub(self.0) {
            Some(along) => Some([self.front(along), Hole(along)]),
            None => None,
        }
    }

    /// The name of a hole of `side`. The second player's rows are the first's, turned about.
    pub fn point(self, side: Side, hole: Hole) -> Point {
        let (file, rank) = if hole.0 < self.0 {
            (hole.0, 0)
        } else {
            (self.holes() - 1 - hole.0, 1)
        };
        let point = match side {
            Side::First => Point::new(file, rank),
            Side::Second => Point::new(self.0 - 1 - file, 3 - rank),
        };
        point.expect("the board lies within a1 to l4")
    }

    /// The hole with this name, and whose it is.
    pub fn hole(self, point: Point) -> Result<(Side, Hole), Refusal> {
        self.in_written_order()
            .find(|&(side, hole)| self.point(side, hole) == point)
            .ok_or(Refusal::NoSuchPoint)
    }

    /// Every hole in the order of a position: from the top row down, each from the left.
    pub fn in_written_order(self) -> impl Iterator<Item = (Side, Hole)> {
        (0..4 * self.0).map(move |place| {
            let file = place % self.0;
            match place / self.0 {
                0 => (Side::Second, Hole(self.0 - 1 - file)),
                1 => (Side::Second, Hole(self.0 + file)),
                2 => (Side::First, self.front(file)),
                _ => (Side::First, Hole(file)),
            }
        })
    }

    /// The sowing of one handful, as a player sees it.
    pub fn lap(self, side: Side, kind: LapKind, from: Hole, seeds: u8) -> Event {
        let drop = |seed| self.point(side, self.ahead(from, seed));
        Event::Lap {
            kind,
            from: self.point(side, from),
            drops: (1..=seeds).map(drop).collect(),
        }
    }
}
