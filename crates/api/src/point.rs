use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// A point or hole, named as in the notation: `d2` is file 3, rank 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Point {
    pub file: u8,
    pub rank: u8,
}

as_text!(Point);

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = char::from(b'a'.saturating_add(self.file));
        write!(f, "{letter}{}", self.rank.saturating_add(1))
    }
}

impl FromStr for Point {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Point, Self::Err> {
        match *text.as_bytes() {
            [file @ b'a'..=b'z', rank @ b'1'..=b'9'] => Ok(Point {
                file: file - b'a',
                rank: rank - b'1',
            }),
            _ => Err("a point is a letter and a digit, such as d2"),
        }
    }
}
