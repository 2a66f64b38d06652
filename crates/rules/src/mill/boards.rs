use crate::Board;

const POINTS: &str = "a7 d7 g7/b6 d6 f6/c5 d5 e5/a4 b4 c4 e4 f4 g4/c3 d3 e3/b2 d2 f2/a1 d1 g1";

/// Left for right, top for bottom, across a diagonal, and the inner square for the outer.
const MIRRORS: [&str; 4] = [
    "g7 d7 a7/f6 d6 b6/e5 d5 c5/g4 f4 e4 c4 b4 a4/e3 d3 c3/f2 d2 b2/g1 d1 a1",
    "a1 d1 g1/b2 d2 f2/c3 d3 e3/a4 b4 c4 e4 f4 g4/c5 d5 e5/b6 d6 f6/a7 d7 g7",
    "g1 g4 g7/f2 f4 f6/e3 e4 e5/d1 d2 d3 d5 d6 d7/c3 c4 c5/b2 b4 b6/a1 a4 a7",
    "c5 d5 e5/b6 d6 f6/a7 d7 g7/c4 b4 a4 g4 f4 e4/a1 d1 g1/b2 d2 f2/c3 d3 e3",
];

#[rustfmt::skip]
const SQUARES_AND_SPOKES: [&str; 16] = [
    // The three squares.
    "a7 d7 g7", "g7 g4 g1", "a1 d1 g1", "a7 a4 a1",
    "b6 d6 f6", "f6 f4 f2", "b2 d2 f2", "b6 b4 b2",
    "c5 d5 e5", "e5 e4 e3", "c3 d3 e3", "c5 c4 c3",
    // The spokes.
    "d7 d6 d5", "e4 f4 g4", "d3 d2 d1", "a4 b4 c4",
];

const DIAGONALS: [&str; 4] = ["a7 b6 c5", "g7 f6 e5", "g1 f2 e3", "a1 b2 c3"];

const SESOTHO_POINTS: &str =
    "a7 d7 g7/b6 d6 f6/c5 d5 e5/a4 b4 c4 d4 e4 f4 g4/c3 d3 e3/b2 d2 f2/a1 d1 g1";

/// The centre tells the inner square from the outer, so there is one mirror fewer.
const SESOTHO_MIRRORS: [&str; 3] = [
    "g7 d7 a7/f6 d6 b6/e5 d5 c5/g4 f4 e4 d4 c4 b4 a4/e3 d3 c3/f2 d2 b2/g1 d1 a1",
    "a1 d1 g1/b2 d2 f2/c3 d3 e3/a4 b4 c4 d4 e4 f4 g4/c5 d5 e5/b6 d6 f6/a7 d7 g7",
    "g1 g4 g7/f2 f4 f6/e3 e4 e5/d1 d2 d3 d4 d5 d6 d7/c3 c4 c5/b2 b4 b6/a1 a4 a7",
];

const SHORT_DIAGONALS: [&str; 4] = ["a7 b6", "g7 f6", "g1 f2", "a1 b2"];
const CENTRE_IN_THE_MIDDLE: [&str; 2] = ["c4 d4 e4", "d3 d4 d5"];
const CENTRE_AT_AN_END: [&str; 4] = ["b4 c4 d4", "d4 e4 f4", "d2 d3 d4", "d4 d5 d6"];

/// One of the boards that a mill game is played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pattern {
    /// 24 points, with lines along the corner diagonals.
    Diagonals,
    /// 24 points, with no diagonals.
    Plain,
    /// 25 points and short diagonals. The centre counts only as the middle of a mill.
    Sesotho,
    /// The same, but any three neighbours along the cross are a mill.
    SesothoAnyThree,
}

/// In the order of [`Pattern`].
static BOARDS: [Board; 4] = [
    Board::new(POINTS, &SQUARES_AND_SPOKES, &MIRRORS).with_lines(&DIAGONALS),
    Board::new(POINTS, &SQUARES_AND_SPOKES, &MIRRORS),
    sesotho(),
    sesotho().with_lines(&CENTRE_AT_AN_END),
];

const fn sesotho() -> Board {
    Board::new(SESOTHO_POINTS, &SQUARES_AND_SPOKES, &SESOTHO_MIRRORS)
        .with_lines(&CENTRE_IN_THE_MIDDLE)
        .with_links(&SHORT_DIAGONALS)
}

impl Pattern {
    #[inline]
    pub(super) fn board(self) -> &'static Board {
        &BOARDS[self as usize]
    }
}
