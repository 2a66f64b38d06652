use std::fmt::{Debug, Display};

use crate::{Event, Outcome, Point, PositionError, Refusal, Scene, Side, catalog::Listed};

/// The one interface of the board games, for the search, the app, the CLI and the tests.
///
/// A value is one moment of a game: the board, the rules in force, and as much of the past as
/// those rules need. Only repetition takes more, and [`History`](crate::History) judges that.
/// It displays as the notation's position. A *ply* is one player's move.
///
/// Only this crate's games implement it, so it may gain methods.
pub trait Game: Listed + Copy + Eq + Debug + Display + Send + Sync + 'static {
    /// One player's whole turn. The default only fills empty slots, and need not be legal.
    type Move: Copy + Eq + Default + Debug + Send + Sync + 'static;

    /// The written position, with no past, under the same rules as `self`.
    fn set_up(&self, position: &str) -> Result<Self, PositionError>;

    /// Who moves next. Turns need not alternate: Shax's last placer may also remove first.
    fn turn(&self) -> Side;

    /// How the game has ended, repetition aside.
    fn outcome(&self) -> Option<Outcome>;

    /// Visits each legal move once, without allocating. The game must not be over.
    fn for_each_move(&self, visit: impl FnMut(Self::Move));

    /// How many moves [`Game::for_each_move`] would visit.
    #[inline]
    fn count_moves(&self) -> usize {
        let mut count = 0;
        self.for_each_move(|_| count += 1);
        count
    }

    /// The legal moves: none once the game is over.
    fn legal_moves(&self) -> Vec<Self::Move> {
        let mut moves = Vec::new();
        if self.outcome().is_none() {
            self.for_each_move(|legal| moves.push(legal));
        }
        moves
    }

    /// Plays a move that is known to be legal. Any other leaves a meaningless position.
    fn play_unchecked(&mut self, legal: Self::Move);

    /// The position after a move that is known to be legal.
    #[inline]
    #[must_use]
    fn after(&self, legal: Self::Move) -> Self {
        let mut next = *self;
        next.play_unchecked(legal);
        next
    }

    /// The same board with the other side to move, to see what that side threatens.
    #[must_use]
    fn turn_skipped(&self) -> Self;

    /// Equal for positions that the repetition rule counts as the same.
    fn repetition_key(&self) -> u64;

    /// How many plies back this position could have stood before.
    fn repeatable_plies(&self) -> usize;

    /// Quiet plies that would draw the game from here.
    fn plies_to_draw(&self) -> u8;

    /// A well-mixed hash of all that decides the game's future, for a transposition table.
    /// Draws by quiet moves that are `horizon` plies away or more all hash alike.
    fn table_key(&self, horizon: u8) -> u64;

    /// How many ways the board maps onto itself. Symmetry 0 changes nothing.
    fn symmetries(&self) -> usize;

    /// The position under one of its [`Game::symmetries`].
    #[must_use]
    fn mirrored(&self, symmetry: usize) -> Self;

    /// The move that matches this one in the mirrored position.
    fn mirror_move(&self, original: Self::Move, symmetry: usize) -> Self::Move;

    /// The move in the notation.
    fn write_move(&self, legal: Self::Move) -> String;

    /// The legal move that the text names, or why there is none. The game must not be over.
    fn read_move(&self, text: &str) -> Result<Self::Move, Refusal>;

    /// Adds a tap to `draft`, which is empty or an earlier [`Step::Part`].
    /// The game must not be over.
    fn tap(&self, draft: &[Point], point: Point) -> Result<Step<Self::Move>, Refusal>;

    /// What the player sees after the taps of `draft`, as if the game were not over.
    fn scene(&self, draft: &[Point]) -> Scene;

    /// What a legal move does, in order.
    fn events(&self, legal: Self::Move) -> Vec<Event>;

    /// What the taps of `draft` have done so far: the start of the whole move's events.
    fn draft_events(&self, _draft: &[Point]) -> Vec<Event> {
        Vec::new()
    }
}

/// Where a run of taps has got to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step<M> {
    /// The taps make this whole move.
    Whole(M),
    /// The move needs more taps. These are the taps that stand so far.
    Part(Vec<Point>),
}

/// Spreads every bit of `value` over the result. No two values give the same result.
#[inline]
pub(crate) const fn scramble(value: u64) -> u64 {
    let value = (value ^ value >> 31).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let value = (value ^ value >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    value ^ value >> 32
}
