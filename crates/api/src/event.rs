use crate::{LapKind, NoShot, Point, Side};

wire! {
    /// What one side did, in the order that a player sees it.
    pub struct Played {
        pub side: Side,
        pub events: Vec<Event>,
    }

    pub enum Event {
        Placed { at: Point },
        Slid { from: Point, to: Point },
        Flew { from: Point, to: Point },
        Jumped { from: Point, to: Point },
        /// A mill, or Tsoro's winning line.
        Line { points: [Point; 3] },
        /// The mill just made earns no shot.
        NoShot(NoShot),
        Shot { at: Point },
        /// One of Shax's two opening removals.
        Removed { at: Point },
        Passed,
        /// One seed drops in each of `drops`. `from` is emptied first, unless captured seeds are sown.
        Lap { kind: LapKind, from: Point, drops: Vec<Point> },
        Captured { holes: [Point; 2], seeds: u8 },
        /// Their seeds leave the board. They are a captured column, or else the `extra` holes chosen.
        TakenOff { holes: Vec<Point>, seeds: u8, extra: bool },
        /// The turn stopped only because it reached its last allowed lap.
        LapLimit,
    }
}
