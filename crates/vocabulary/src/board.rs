//! What a board shows, and what happens on it.

use crate::Side;

wire! {
    /// How a board's points or holes are arranged.
    #[derive(Copy, Eq)]
    pub enum Layout {
        /// Points joined by lines, on a square of `size` files and ranks.
        Grid { size: u8 },
        /// Points joined by lines, on three files that meet at the top.
        Triangle,
        /// Two rows of holes for each side.
        Rows { files: u8 },
    }

    #[derive(Copy, Default, Eq)]
    pub struct Tally {
        pub in_hand: u8,
        pub on_board: u8,
        /// Pieces shot or removed, or seeds taken off the board.
        pub lost: u8,
    }

    /// A standing fact that the board alone does not show.
    #[derive(Copy, Eq)]
    pub enum Note {
        /// No shot yet and few points left, and a full board would lose for the first player.
        BoardFilling,
        /// This side made Shax's first mill. It stands until the opening removals are done.
        FirstMill(Side),
        /// This side is down to three pieces and may fly.
        Flying(Side),
        /// This position has stood twice, so once more is a draw.
        Repeated,
        /// The rules fix this side's first move.
        Opening,
    }
}

keyed! {
    /// What the player to move is asked to do next.
    pub enum Prompt {
        Place,
        /// Choose a piece to slide (or, in Tsoro, to jump).
        Move,
        MoveTo,
        /// Choose a piece to fly.
        Fly,
        FlyTo,
        Shoot,
        /// One of Shax's opening removals.
        Remove,
        /// Blocked: the only move is a pass.
        Pass,
        /// Choose a piece whose move frees the blocked player.
        OpenWay,
        Sow,
        /// With no hole of two seeds, choose a single seed to move.
        Single,
        /// After a capture, choose another of the enemy's holes to empty.
        TakeExtra,
    }

    pub enum NoShot {
        /// The move exactly reversed the player's previous one.
        Reversed,
        /// Shax's mills shoot nothing while placing.
        WhilePlacing,
        /// The move after a pass never shoots.
        AfterPass,
    }

    pub enum LapKind {
        First,
        Relay,
        Captured,
    }
}

impl Prompt {
    /// Whether the player is to choose something of the enemy's to take.
    pub fn takes(self) -> bool {
        matches!(self, Prompt::Shoot | Prompt::Remove | Prompt::TakeExtra)
    }
}

impl Layout {
    /// Whether the board has holes that hold seeds, and not points that hold a piece.
    pub fn has_holes(self) -> bool {
        matches!(self, Layout::Rows { .. })
    }
}
