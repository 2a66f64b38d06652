use std::fmt;

use crate::{Bitboard, BySide, Cell, Point, PositionError, Refusal, Side, Spot};

const MAX_LINES: usize = 24;
/// The lines through a point that are tested all at once.
const USUAL_LINES_THROUGH: usize = 4;
/// A set that no pieces cover.
const NO_PAIR: Bitboard = Bitboard(u32::MAX);
const MAX_SYMMETRIES: usize = 16;
/// A point's name and the character after it.
const STRIDE: usize = 3;

/// Points joined by lines of three, with the tables that follow from them.
#[derive(Debug)]
pub struct Board {
    names: &'static [u8],
    all: Bitboard,
    line_count: usize,
    /// Padded with empty lines, so that a loop over them has a fixed length and is vectorised.
    lines: [Bitboard; MAX_LINES],
    line_spots: [[Spot; 3]; MAX_LINES],
    /// The other two points of each line through a spot, padded with [`NO_PAIR`].
    partners: [[Bitboard; USUAL_LINES_THROUGH]; Spot::LIMIT],
    /// The one spot, if any, that is on more lines than that, and the pairs that did not fit.
    hub: Bitboard,
    hub_partners: [Bitboard; USUAL_LINES_THROUGH],
    neighbours: [Bitboard; Spot::LIMIT],
    symmetry_count: usize,
    images: [[Spot; Spot::LIMIT]; MAX_SYMMETRIES],
}

impl Board {
    /// Builds a board at compile time.
    ///
    /// `points` lists them as a position does, with `/` between rows. Each line runs from end to
    /// end. Each mirror is `points` as one reflection leaves it, and every choice of mirrors is a
    /// symmetry.
    pub(crate) const fn new(points: &'static str, lines: &[&str], mirrors: &[&str]) -> Board {
        let size = points.len().div_ceil(STRIDE);
        let mut board = Board {
            names: points.as_bytes(),
            all: Bitboard((1 << size) - 1),
            line_count: 0,
            lines: [Bitboard::EMPTY; MAX_LINES],
            line_spots: [[Spot::new(0); 3]; MAX_LINES],
            partners: [[NO_PAIR; USUAL_LINES_THROUGH]; Spot::LIMIT],
            hub: Bitboard::EMPTY,
            hub_partners: [NO_PAIR; USUAL_LINES_THROUGH],
            neighbours: [Bitboard::EMPTY; Spot::LIMIT],
            symmetry_count: 1 << mirrors.len(),
            images: [[Spot::new(0); Spot::LIMIT]; MAX_SYMMETRIES],
        };
        let mut entry = 0;
        while entry < board.symmetry_count * size {
            let (symmetry, spot) = (entry / size, entry % size);
            board.images[symmetry][spot] = if symmetry == 0 {
                Spot::new(spot)
            } else {
                let mirror = symmetry.ilog2() as usize;
                board.nth(
                    mirrors[mirror],
                    board.images[symmetry ^ 1 << mirror][spot].index(),
                )
            };
            entry += 1;
        }
        board.with_lines(lines)
    }

    /// The board with these lines too.
    pub(crate) const fn with_lines(mut self, lines: &[&str]) -> Board {
        let mut line = 0;
        while line < lines.len() {
            let names = lines[line];
            let spots = [self.nth(names, 0), self.nth(names, 1), self.nth(names, 2)];
            let whole = spots[0].bit().0 | spots[1].bit().0 | spots[2].bit().0;
            self.lines[self.line_count] = Bitboard(whole);
            self.line_spots[self.line_count] = spots;
            self.line_count += 1;
            let mut place = 0;
            while place < 3 {
                let spot = spots[place].index();
                let others = whole ^ 1 << spot;
                self.add_partners(spot, Bitboard(others));
                self.neighbours[spot].0 |= if place == 1 { others } else { spots[1].bit().0 };
                place += 1;
            }
            line += 1;
        }
        self
    }

    const fn add_partners(&mut self, spot: usize, pair: Bitboard) {
        let pairs = if self.partners[spot][USUAL_LINES_THROUGH - 1].0 == NO_PAIR.0 {
            &mut self.partners[spot]
        } else {
            self.hub.0 |= 1 << spot;
            assert!(self.hub.len() == 1);
            &mut self.hub_partners
        };
        let mut slot = 0;
        while pairs[slot].0 != NO_PAIR.0 {
            slot += 1;
        }
        pairs[slot] = pair;
    }

    /// Joins pairs of points that are on no line together, so that pieces can slide between them.
    pub(crate) const fn with_links(mut self, pairs: &[&str]) -> Board {
        let mut pair = 0;
        while pair < pairs.len() {
            let (one, other) = (self.nth(pairs[pair], 0), self.nth(pairs[pair], 1));
            self.neighbours[one.index()].0 |= other.bit().0;
            self.neighbours[other.index()].0 |= one.bit().0;
            pair += 1;
        }
        self
    }

    /// The spot that is named at this place in a list of names.
    const fn nth(&self, names: &str, place: usize) -> Spot {
        let (letter, digit) = (
            names.as_bytes()[place * STRIDE],
            names.as_bytes()[place * STRIDE + 1],
        );
        let mut spot = 0;
        while self.names[spot * STRIDE] != letter || self.names[spot * STRIDE + 1] != digit {
            spot += 1;
        }
        Spot::new(spot)
    }

    #[inline]
    pub fn all(&self) -> Bitboard {
        self.all
    }

    #[inline]
    pub fn lines(&self) -> &[Bitboard] {
        &self.lines[..self.line_count]
    }

    /// The spots one step from this one.
    #[inline]
    pub fn neighbours(&self, spot: Spot) -> Bitboard {
        self.neighbours[spot.index()]
    }

    /// The spots one step from any of these.
    #[inline]
    pub(crate) fn around(&self, spots: Bitboard) -> Bitboard {
        spots
            .iter()
            .fold(Bitboard::EMPTY, |near, spot| near | self.neighbours(spot))
    }

    /// The other two points of each line through `spot` that `pieces` holds both of.
    #[inline]
    pub(crate) fn partners(&self, pieces: Bitboard, spot: Spot) -> Bitboard {
        let held = |pairs: &[Bitboard; USUAL_LINES_THROUGH]| {
            let covered = pairs.map(|pair| if pieces.covers(pair) { pair.0 } else { 0 });
            Bitboard(covered.into_iter().fold(0, |held, pair| held | pair))
        };
        let usual = held(&self.partners[spot.index()]);
        if self.hub.contains(spot) {
            return usual | held(&self.hub_partners);
        }
        usual
    }

    /// How many lines a piece on `spot` makes with two of `pieces`.
    #[inline]
    pub(crate) fn count_lines(&self, pieces: Bitboard, spot: Spot) -> u8 {
        let held = |pairs: &[Bitboard; USUAL_LINES_THROUGH]| {
            pairs.iter().filter(|&&pair| pieces.covers(pair)).count() as u8
        };
        held(&self.partners[spot.index()])
            + held(&self.hub_partners) * u8::from(self.hub.contains(spot))
    }

    /// Whether a piece on `spot` makes a line with two of `pieces`.
    #[inline]
    pub fn completes(&self, pieces: Bitboard, spot: Spot) -> bool {
        !self.partners(pieces, spot).is_empty()
    }

    /// The third point of every line on which `pieces` has exactly two, whatever stands there.
    #[inline]
    pub fn closing_points(&self, pieces: Bitboard) -> Bitboard {
        Bitboard(self.lines.iter().fold(0, |points, &line| {
            let missing = (line - pieces).0;
            points
                | if missing & missing.wrapping_sub(1) == 0 {
                    missing
                } else {
                    0
                }
        }))
    }

    /// Those of `pieces` that stand in a whole line.
    #[inline]
    pub fn in_lines(&self, pieces: Bitboard) -> Bitboard {
        self.lines.iter().fold(Bitboard::EMPTY, |held, &line| {
            held | if pieces.covers(line) {
                line
            } else {
                Bitboard::EMPTY
            }
        })
    }

    pub(crate) fn symmetries(&self) -> usize {
        self.symmetry_count
    }

    #[inline]
    pub(crate) fn mirror_spot(&self, spot: Spot, symmetry: usize) -> Spot {
        self.images[symmetry % self.symmetry_count][spot.index()]
    }

    #[doc(hidden)]
    pub fn mirror(&self, spots: Bitboard, symmetry: usize) -> Bitboard {
        spots
            .iter()
            .map(|spot| self.mirror_spot(spot, symmetry))
            .collect()
    }

    /// The name of one of this board's spots.
    pub(crate) fn point(&self, spot: Spot) -> Point {
        let name = &self.names[spot.index() * STRIDE..];
        Point::named(name[0], name[1]).expect("a board is built from the names of points")
    }

    pub(crate) fn points(&self, spots: Bitboard) -> Vec<Point> {
        spots.iter().map(|spot| self.point(spot)).collect()
    }

    pub(crate) fn spot(&self, point: Point) -> Result<Spot, Refusal> {
        self.all
            .iter()
            .find(|&spot| self.point(spot) == point)
            .ok_or(Refusal::NoSuchPoint)
    }

    /// The lines that lie wholly within `spots`, each from end to end.
    pub(crate) fn lines_within(&self, spots: Bitboard) -> impl Iterator<Item = [Point; 3]> {
        self.lines()
            .iter()
            .zip(&self.line_spots)
            .filter(move |(line, _)| spots.covers(**line))
            .map(|(_, ends)| ends.map(|spot| self.point(spot)))
    }

    /// The neighbours that are on no line together.
    pub(crate) fn links(&self) -> Vec<[Point; 2]> {
        let mut links = Vec::new();
        for spot in self.all {
            let unlined = self.neighbours(spot) - self.partners(self.all, spot);
            for other in unlined.iter().filter(|&other| other > spot) {
                links.push([self.point(spot), self.point(other)]);
            }
        }
        links
    }

    /// The lines that a piece on `spot` makes with two of `pieces`.
    pub(crate) fn lines_made(
        &self,
        pieces: Bitboard,
        spot: Spot,
    ) -> impl Iterator<Item = [Point; 3]> {
        let point = self.point(spot);
        self.lines_within(pieces | spot.bit())
            .filter(move |line| line.contains(&point))
    }

    pub(crate) fn read_spot(&self, name: &str) -> Result<Spot, Refusal> {
        self.spot(name.parse()?)
    }

    pub(crate) fn cells(&self, pieces: BySide<Bitboard>) -> Vec<Cell> {
        let cell = |spot| {
            let owner = owner(pieces, spot);
            Cell {
                point: self.point(spot),
                owner,
                count: owner.is_some().into(),
                lap_end: None,
            }
        };
        self.all.iter().map(cell).collect()
    }

    fn ends_a_row(&self, spot: Spot) -> bool {
        self.names.get(spot.index() * STRIDE + 2) == Some(&b'/')
    }

    /// Writes the rows of a position.
    pub(crate) fn write(
        &self,
        pieces: BySide<Bitboard>,
        f: &mut fmt::Formatter<'_>,
    ) -> fmt::Result {
        for spot in self.all {
            let letter = owner(pieces, spot).map_or('.', Side::letter);
            write!(
                f,
                "{letter}{}",
                if self.ends_a_row(spot) { "/" } else { "" }
            )?;
        }
        Ok(())
    }

    /// Reads the rows of a position.
    pub(crate) fn read(&self, rows: &str) -> Result<BySide<Bitboard>, PositionError> {
        let mut pieces = BySide::<Bitboard>::default();
        let mut letters = rows.chars();
        for spot in self.all {
            match letters.next() {
                Some('x') => pieces[Side::First] |= spot.bit(),
                Some('o') => pieces[Side::Second] |= spot.bit(),
                Some('.') => {}
                Some('/') | None => return Err(PositionError::Shape),
                Some(_) => return Err(PositionError::Symbol),
            }
            if self.ends_a_row(spot) && letters.next() != Some('/') {
                return Err(PositionError::Shape);
            }
        }
        letters
            .next()
            .map_or(Ok(pieces), |_| Err(PositionError::Shape))
    }
}

fn owner(pieces: BySide<Bitboard>, spot: Spot) -> Option<Side> {
    Side::BOTH
        .into_iter()
        .find(|&side| pieces[side].contains(spot))
}
