use crate::{LapKind, NoShot, Point};

/// One thing that happens during a move, in the order that a player sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Placed {
        at: Point,
    },
    Slid {
        from: Point,
        to: Point,
    },
    Flew {
        from: Point,
        to: Point,
    },
    Jumped {
        from: Point,
        to: Point,
    },
    /// The move completed this line: a mill, or Tsoro's winning line.
    Line {
        points: [Point; 3],
    },
    /// The mill just made earns no shot.
    NoShot(NoShot),
    Shot {
        at: Point,
    },
    /// One of Shax's two opening removals.
    Removed {
        at: Point,
    },
    Passed,
    /// One seed drops in each of `drops`. `from` is emptied first, unless captured seeds are sown.
    Lap {
        kind: LapKind,
        from: Point,
        drops: Vec<Point>,
    },
    /// Both holes are emptied into the hand.
    Captured {
        holes: [Point; 2],
        seeds: u8,
    },
    /// The holes are emptied, and their seeds leave the board. They are a captured column, from the
    /// front, or else the `extra` holes that the player chose.
    TakenOff {
        holes: Vec<Point>,
        seeds: u8,
        extra: bool,
    },
    /// The turn stopped only because it reached its last allowed lap.
    LapLimit,
}
