//! The ideas behind good moves and puzzles.

keyed! {
    #[derive(Hash)]
    pub enum Motive {
        /// It leaves the other side no move, or only a pass.
        ShutsIn,
        /// It wins the game now.
        Wins,
        /// It draws the game now.
        Draws,
        /// It makes a mill that shoots.
        Mill,
        /// It makes Shax's first mill.
        FirstMill,
        /// It captures `count` seeds.
        Captures,
        /// It threatens lines at two points or more, and no reply stops them all.
        TwoThreats,
        /// It takes the point where the other side would have completed a line.
        Blocks,
        /// The other side could have captured `count` seeds from a column. Now it cannot capture that
        /// column, or as many from any other.
        SavesColumn,
        /// It steps out of a mill, and no reply fills the gap or shoots.
        OpensMill,
        /// It cuts the other side's moves to `count`.
        HemsIn,
        /// It threatens a line, or a capture of `count` seeds, that it did not threaten before.
        Threatens,
        /// It places a piece on `count` lines with no enemy on them.
        OpenLines,
        /// It raises the player's own moves to `count`.
        MakesRoom,
        /// It is the only move.
        Only,
        /// Nothing simple is to be said for it.
        Quiet,
    }

    /// How good a move was, from the best to the worst.
    #[derive(PartialOrd, Ord)]
    pub enum Grade {
        /// There was no other.
        Forced,
        Best,
        Good,
        Inaccuracy,
        Mistake,
        Blunder,
    }

    #[derive(PartialOrd, Ord)]
    pub enum Difficulty {
        Easy,
        Medium,
        Hard,
    }

    /// The idea behind a puzzle's solution.
    pub enum Theme {
        /// Complete a line.
        Line,
        /// Take the point that the other side needs.
        Block,
        /// Make two threats with one move.
        Fork,
        /// Make a threat that leaves the other side no choice.
        Threat,
        /// Leave the other side with no move.
        Trap,
        Flight,
        Jump,
        /// Stop a threat by shooting or capturing first.
        Strike,
        /// Move seeds out of a threatened column.
        Escape,
        /// Capture with the first lap.
        Column,
        /// Capture after a relay.
        Relay,
        /// A move whose point shows only later.
        Plan,
    }
}
