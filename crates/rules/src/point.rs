use std::{fmt, str::FromStr};

use crate::Refusal;

/// A point or hole on any board, named as in the notation: `d2` is file 3, rank 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    file: u8,
    rank: u8,
}

impl Point {
    /// The point at this file and rank, both counted from 0. No board goes past `z9`.
    pub const fn new(file: u8, rank: u8) -> Option<Point> {
        if file < 26 && rank < 9 {
            Some(Point { file, rank })
        } else {
            None
        }
    }

    /// The point named by a letter and a digit, such as `b'd'` and `b'2'`.
    pub(crate) const fn named(letter: u8, digit: u8) -> Option<Point> {
        Point::new(letter.wrapping_sub(b'a'), digit.wrapping_sub(b'1'))
    }

    pub const fn file(self) -> u8 {
        self.file
    }

    pub const fn rank(self) -> u8 {
        self.rank
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file), self.rank + 1)
    }
}

impl FromStr for Point {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Point, Refusal> {
        match *text.as_bytes() {
            [letter @ b'a'..=b'z', digit @ b'0'..=b'9'] => {
                Point::named(letter, digit).ok_or(Refusal::NoSuchPoint)
            }
            _ => Err(Refusal::NotAMove),
        }
    }
}
