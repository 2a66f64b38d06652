use std::fmt;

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
