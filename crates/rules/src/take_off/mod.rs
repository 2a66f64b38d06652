//! Moruba with captures taken off the board: the Traditional rules, Mefuvha and Tsoro.

mod options;
mod sowing;
mod taps;

pub(crate) use options::RULE_SETS;

use std::fmt;

use options::{Options, Start};

use crate::{
    Bitboard, BySide, Ending, Event, Game, Outcome, Point, PositionError, Refusal, Scene, Side,
    Step,
    game::scramble,
    rows::{self, Hole, MOST_WORDS, QUIET_LIMIT, Rows},
};

/// One moment of a game of Moruba in which captured seeds leave the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TakeOff {
    rows: BySide<Rows<MOST_WORDS>>,
    /// The seeds that each side began this game with.
    dealt: BySide<u8>,
    /// Whether the side has yet to make Mefuvha's opening move.
    opens: BySide<bool>,
    turn: Side,
    /// Plies since the last capture.
    quiet: u8,
    options: Options,
}

/// One whole turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Move {
    from: Hole,
    /// The enemy's holes that are emptied besides the captured column.
    extra: Bitboard,
}

impl TakeOff {
    fn new(options: Options) -> TakeOff {
        TakeOff::arranged(options, BySide([options.starting_rows(); 2]), Side::First)
    }

    /// The usual start has its opening, whether or not it was written out as a position.
    fn arranged(options: Options, rows: BySide<Rows<MOST_WORDS>>, turn: Side) -> TakeOff {
        let is_start = turn == Side::First && rows.0 == [options.starting_rows(); 2];
        TakeOff {
            rows,
            dealt: BySide::from_fn(|side| rows[side].total()),
            opens: BySide([is_start && options.start == Start::Mefuvha; 2]),
            turn,
            quiet: 0,
            options,
        }
    }

    /// The seeds in the side's two rows.
    #[inline]
    pub fn seeds(&self, side: Side) -> u8 {
        self.rows[side].total()
    }

    /// The seeds in each of the side's first sixteen holes, in the order that they are sown.
    #[doc(hidden)]
    #[inline]
    pub fn holes(&self, side: Side) -> [u8; 16] {
        self.rows[side].first_sixteen()
    }

    #[doc(hidden)]
    pub fn columns(&self) -> u8 {
        self.options.columns.0
    }

    /// How many more of the enemy's holes a capture empties.
    #[doc(hidden)]
    #[inline]
    pub fn extra_holes(&self) -> u8 {
        self.options.extra
    }

    /// Whether the mover has no hole of two seeds or more.
    fn has_only_singles(&self) -> bool {
        self.rows[self.turn].holding(2).is_empty()
    }
}

impl fmt::Display for TakeOff {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        rows::write_position(self.options.columns, &self.rows, self.turn, f)
    }
}

impl Game for TakeOff {
    type Move = Move;

    fn set_up(&self, position: &str) -> Result<TakeOff, PositionError> {
        let (rows, turn) = rows::read_position(self.options.columns, position)?;
        Ok(TakeOff::arranged(self.options, rows, turn))
    }

    #[inline]
    fn turn(&self) -> Side {
        self.turn
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        if !self.liftable().is_empty() {
            (self.plies_to_draw() == 0).then_some(Outcome::draw(Ending::QuietMoves))
        } else if self.seeds(self.turn) == 0 {
            Some(Outcome::win(!self.turn, Ending::NoSeeds))
        } else {
            Some(Outcome::win(!self.turn, Ending::Blocked))
        }
    }

    #[inline]
    fn for_each_move(&self, mut visit: impl FnMut(Move)) {
        for from in Hole::each(self.liftable()) {
            let extras = self.extras(from);
            let visit = &mut |extra| visit(Move { from, extra });
            (extras.choice).for_each_subset(extras.count, Bitboard::EMPTY, visit);
        }
    }

    #[inline]
    fn play_unchecked(&mut self, legal: Move) {
        self.apply(legal);
    }

    #[inline]
    fn turn_skipped(&self) -> TakeOff {
        TakeOff {
            turn: !self.turn,
            ..*self
        }
    }

    #[inline]
    fn repetition_key(&self) -> u64 {
        rows::key(&self.rows, self.turn)
    }

    #[inline]
    fn repeatable_plies(&self) -> usize {
        self.quiet.into()
    }

    #[inline]
    fn plies_to_draw(&self) -> u8 {
        (2 * QUIET_LIMIT).saturating_sub(self.quiet)
    }

    #[inline]
    fn table_key(&self, horizon: u8) -> u64 {
        let opening = u64::from(self.opens[self.turn]) << 8;
        self.repetition_key() ^ scramble(opening | u64::from(self.plies_to_draw().min(horizon)))
    }

    /// Sowing goes one way round, so a mirror changes the game.
    fn symmetries(&self) -> usize {
        1
    }

    fn mirrored(&self, _symmetry: usize) -> TakeOff {
        *self
    }

    fn mirror_move(&self, original: Move, _symmetry: usize) -> Move {
        original
    }

    fn write_move(&self, legal: Move) -> String {
        let mut text = self
            .options
            .columns
            .point(self.turn, legal.from)
            .to_string();
        for point in self.enemy_points(legal.extra) {
            text += &format!("x{point}");
        }
        text
    }

    /// The extra holes may come in any order.
    fn read_move(&self, text: &str) -> Result<Move, Refusal> {
        let mut so_far = None;
        for name in text.split('x') {
            so_far = Some(self.extended(so_far, name.parse()?)?);
        }
        let whole = so_far.filter(|&so_far| self.is_whole(so_far));
        whole.ok_or(Refusal::MustTakeExtra)
    }

    fn tap(&self, draft: &[Point], point: Point) -> Result<Step<Move>, Refusal> {
        let so_far = self.extended(self.read_draft(draft), point)?;
        Ok(if self.is_whole(so_far) {
            Step::Whole(so_far)
        } else {
            Step::Part([draft, &[point]].concat())
        })
    }

    fn scene(&self, draft: &[Point]) -> Scene {
        self.scene_of(self.read_draft(draft))
    }

    fn events(&self, legal: Move) -> Vec<Event> {
        self.events_of(legal)
    }

    fn draft_events(&self, draft: &[Point]) -> Vec<Event> {
        let sowing = self.read_draft(&draft[..draft.len().min(1)]);
        sowing.map(|it| self.events_of(it)).unwrap_or_default()
    }
}
