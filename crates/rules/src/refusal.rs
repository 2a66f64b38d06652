/// Why a tap or a written move is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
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
}
