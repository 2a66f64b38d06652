use crate::{BySide, Layout, Note, Point, Prompt, Side, Tally};

/// All that a player needs to see, in terms that fit every board game.
///
/// Part-way through a move it shows the board as the taps so far have left it: a cow that has
/// made a mill already stands on its new point while the shot is chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scene {
    pub layout: Layout,
    /// Every point or hole, in the order of the position's notation.
    pub cells: Vec<Cell>,
    /// The board's lines, each in order from one end to the other. Sowing games have none.
    pub lines: Vec<[Point; 3]>,
    /// Pairs of points that are joined, though on no line.
    pub links: Vec<[Point; 2]>,
    /// Whether captured seeds go to a heap beside the rows. The tallies say how many each side has lost.
    pub has_heaps: bool,
    /// `None` once the game is over.
    pub prompt: Option<Prompt>,
    /// What may be tapped next to carry the move on.
    pub targets: Vec<Point>,
    /// The piece that has been picked up and not yet put down.
    pub selected: Option<Point>,
    /// While a shot is chosen, the enemy pieces that a mill protects.
    pub safe: Vec<Point>,
    pub tallies: BySide<Tally>,
    /// The nearest draw by quiet moves, once quiet moves are being counted.
    pub countdown: Option<Countdown>,
    pub notes: Vec<Note>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub point: Point,
    /// Whose piece stands here, or whose hole this is.
    pub owner: Option<Side>,
    /// Pieces or seeds.
    pub count: u8,
    /// For a hole that may be lifted now, where its first lap would end.
    pub lap_end: Option<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Countdown {
    /// Quiet moves each before the draw, rounded up.
    pub left: u8,
    /// Quiet moves each that the rule allows: 10, 20 or 50.
    pub limit: u8,
}

impl Countdown {
    /// Whether the draw is close enough for a player to be told.
    pub fn is_near(self) -> bool {
        self.left <= 10
    }

    pub(crate) fn new(limit: u8, quiet_plies: u8) -> Countdown {
        Countdown {
            left: limit.saturating_sub(quiet_plies / 2),
            limit,
        }
    }
}
