use crate::{BySide, GameKey, Layout, Note, Played, Point, Prompt, Side, Tally};

wire! {
    /// All that a board shows. It is the same for a game, a replay, a lesson and a diagram.
    pub struct BoardView {
        pub game: GameKey,
        pub layout: Layout,
        /// The notation's position after the last whole move.
        pub position: String,
        pub turn: Side,
        pub cells: Vec<Cell>,
        pub lines: Vec<[Point; 3]>,
        /// Pairs of points that are joined, though on no line.
        #[serde(default)]
        pub links: Vec<[Point; 2]>,
        /// Whether captured seeds go to a heap beside the rows.
        #[serde(default)]
        pub has_heaps: bool,
        /// `None` once the game is over.
        pub prompt: Option<Prompt>,
        /// The taps of a move that is not yet whole. They go back with the next tap.
        pub draft: Vec<Point>,
        /// What may be tapped next.
        pub targets: Vec<Point>,
        pub selected: Option<Point>,
        /// While a shot is chosen, the enemy pieces that a mill protects.
        pub safe: Vec<Point>,
        pub tallies: BySide<Tally>,
        pub countdown: Option<Countdown>,
        /// Whether the countdown is short enough to be shown.
        #[serde(default)]
        pub draw_is_near: bool,
        pub notes: Vec<Note>,
        /// The latest move, whole or not, to be marked on the board.
        pub last: Option<Played>,
        /// What this command made happen, to be animated and announced.
        pub news: Vec<Played>,
    }

    #[derive(Copy)]
    pub struct Cell {
        pub point: Point,
        /// Whose piece stands here, or whose hole this is.
        pub owner: Option<Side>,
        /// Pieces or seeds.
        pub count: u8,
        /// For a hole that may be lifted now, where its first lap would end.
        pub lap_end: Option<Point>,
    }

    /// Quiet moves each before a draw.
    #[derive(Copy)]
    pub struct Countdown {
        pub left: u8,
    }
}
