use crate::{Point, Refusal, Side};

/// The holes in one row.
pub(super) const COLUMNS: u8 = 8;
const HOLES: u8 = 2 * COLUMNS;
/// A seed in every hole.
const ONE_EACH: u128 = u128::MAX / 0xFF;

/// One of a player's own holes, numbered as they are sown: the back row, then the front.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Hole(u8);

impl Hole {
    #[inline]
    const fn index(self) -> usize {
        (self.0 % HOLES) as usize
    }

    /// Where the last of this many seeds falls, sown from here.
    #[inline]
    pub(super) const fn ahead(self, seeds: u8) -> Hole {
        Hole(self.0.wrapping_add(seeds) % HOLES)
    }

    /// For a front-row hole, the enemy's front and back holes in its column, by their own numbers.
    #[inline]
    pub(super) const fn facing(self) -> Option<[Hole; 2]> {
        match self.0.checked_sub(COLUMNS) {
            Some(along) => Some([Hole(HOLES - 1 - along), Hole(along)]),
            None => None,
        }
    }

    /// The name of this hole of `side`. The second player's rows are the first's, turned about.
    pub(super) fn point(self, side: Side) -> Point {
        let (file, rank) = if self.0 < COLUMNS {
            (self.0, 0)
        } else {
            (HOLES - 1 - self.0, 1)
        };
        let point = match side {
            Side::First => Point::new(file, rank),
            Side::Second => Point::new(COLUMNS - 1 - file, 3 - rank),
        };
        point.expect("the board lies within a1 to h4")
    }

    /// The hole with this name, and whose it is.
    pub(super) fn at(point: Point) -> Result<(Side, Hole), Refusal> {
        in_written_order()
            .find(|&(side, hole)| hole.point(side) == point)
            .ok_or(Refusal::NoSuchPoint)
    }
}

/// Every hole in the order of a position: from the top row down, each from the left.
pub(super) fn in_written_order() -> impl Iterator<Item = (Side, Hole)> {
    let (back, front) = (0..COLUMNS, COLUMNS..HOLES);
    let second = back
        .clone()
        .rev()
        .chain(front.clone())
        .map(|hole| (Side::Second, Hole(hole)));
    second.chain(
        front
            .rev()
            .chain(back)
            .map(|hole| (Side::First, Hole(hole))),
    )
}

/// One player's two rows. Each hole is a byte, so a whole lap is one addition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Rows(u128);

impl Rows {
    pub(super) const fn each(seeds: u8) -> Rows {
        Rows(ONE_EACH * seeds as u128)
    }

    /// The seeds in each hole, by [`Hole::index`].
    #[inline]
    pub(super) const fn counts(self) -> [u8; HOLES as usize] {
        self.0.to_le_bytes()
    }

    #[inline]
    pub(super) const fn seeds(self, hole: Hole) -> u8 {
        (self.0 >> (8 * hole.index())) as u8
    }

    #[inline]
    pub(super) fn total(self) -> u8 {
        self.counts().into_iter().fold(0, u8::wrapping_add)
    }

    /// The holes of two seeds or more.
    #[inline]
    pub(super) fn liftable(self) -> impl Iterator<Item = Hole> {
        // No hole holds more than 64, so adding 126 sets a byte's top bit from two seeds up.
        let mut marks = (self.0 + ONE_EACH * 126) & (ONE_EACH * 128);
        std::iter::from_fn(move || {
            let hole = (marks != 0).then(|| Hole((marks.trailing_zeros() / 8) as u8))?;
            marks &= marks - 1;
            Some(hole)
        })
    }

    pub(super) fn add(&mut self, hole: Hole, seeds: u8) {
        self.0 += u128::from(seeds) << (8 * hole.index());
    }

    #[inline]
    pub(super) fn lift(&mut self, hole: Hole) -> u8 {
        let seeds = self.seeds(hole);
        self.0 &= !(0xFF << (8 * hole.index()));
        seeds
    }

    /// Drops one seed in each hole after `from`, for as long as they last.
    #[inline]
    pub(super) fn sow(&mut self, from: Hole, seeds: u8) {
        let rest = ONE_EACH & !(u128::MAX << (8 * (seeds % HOLES)));
        self.0 += Rows::each(seeds / HOLES).0 + rest.rotate_left(8 * from.ahead(1).index() as u32);
    }

    #[inline]
    pub(super) const fn halves(self) -> [u64; 2] {
        [self.0 as u64, (self.0 >> 64) as u64]
    }
}
