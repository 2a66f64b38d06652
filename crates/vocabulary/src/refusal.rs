//! Why the rules say no. The English is for the CLI and for programmers.

keyed! {
    /// Why a tap or a written move is not allowed.
    #[derive(thiserror::Error)]
    pub enum Refusal {
        #[error("the game is over")]
        GameOver,
        #[error("it is not a move in this game's notation")]
        NotAMove,
        #[error("the board has no such point")]
        NoSuchPoint,
        #[error("that point is taken")]
        Occupied,
        #[error("there is nothing there to move")]
        Empty,
        #[error("that belongs to the other player")]
        NotYours,
        #[error("that piece has nowhere to go")]
        Stuck,
        #[error("that is not the next point along a line")]
        NotAdjacent,
        #[error("there are still pieces in hand to place")]
        MustPlace,
        #[error("there are no pieces left in hand")]
        NothingInHand,
        #[error("it makes a mill, so it must shoot")]
        MustShoot,
        #[error("it earns no such shot")]
        NoShotEarned,
        #[error("there is no enemy piece there")]
        NotAnEnemy,
        #[error("that piece is safe in a mill")]
        Safe,
        #[error("a piece may not leave a mill just made for a new mill")]
        LeavesFreshMill,
        #[error("a piece may not go straight back to make a mill")]
        StraightBack,
        #[error("an enemy piece must be removed first")]
        MustRemove,
        #[error("the player is blocked and must pass")]
        MustPass,
        #[error("only a blocked player may pass")]
        CannotPass,
        #[error("the move must leave the blocked player a move")]
        MustOpenWay,
        #[error("a jump is allowed only when there is no slide")]
        JumpOnlyWhenStuck,
        #[error("that hole has fewer than two seeds")]
        TooFewSeeds,
        #[error("a single seed may move only into an empty hole")]
        SingleBlocked,
        #[error("the first move must lift the third front hole from the player's own left")]
        NotTheOpening,
        #[error("it captures, so it must name each extra hole that it takes")]
        MustTakeExtra,
        #[error("it earns no such extra hole")]
        NoExtraEarned,
        #[error("the other player has no seeds left there")]
        NoSeedsToTake,
    }

    /// Why a written position cannot be set up.
    #[derive(thiserror::Error)]
    pub enum PositionError {
        #[error("it needs the rows, the side to move and, in Morabaraba and Shax only, both hands")]
        Fields,
        #[error("its rows do not fit this game's board")]
        Shape,
        #[error("a point must be x, o or a dot")]
        Symbol,
        #[error("the side to move must be x or o")]
        Turn,
        #[error("a count of seeds or of pieces in hand is not a whole number")]
        Count,
        #[error("it has more pieces or seeds than the game is played with")]
        TooMany,
        #[error("it lacks pieces that cannot have been lost yet")]
        TooFew,
        #[error("the pieces still to place do not fit the side to move")]
        OutOfTurn,
        #[error("both sides have won")]
        BothWon,
    }
}
