use crate::Point;

/// The one interface of the board games, for the search, the app, the CLI and the tests.
pub trait Game {}

/// Where a run of taps has got to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step<M> {
    /// The taps make this whole move.
    Whole(M),
    /// The move needs more taps. These are the taps that stand so far.
    Part(Vec<Point>),
}
