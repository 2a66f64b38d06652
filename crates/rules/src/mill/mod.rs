//! Morabaraba and Shax: one game of cows and mills, with rule options.

mod boards;
mod ending;
mod events;
mod moves;
mod notation;
mod options;
mod play;
mod refusing;
mod remaking;
mod scene;
mod sheet;
mod shooting;
mod state;
mod taps;

pub use boards::Pattern;
pub(crate) use options::RULE_SETS;
pub use options::{Flying, Options, Remake, ShortDraw, Variant};
pub use state::{Mill, Stage};

use moves::Move;
use options::{FullBoard, Safety, Shots};
use state::HERD;

use crate::{
    BySide, Event, Game, Outcome, Point, PositionError, Refusal, Scene, Side, Step, game::scramble,
};

impl Game for Mill {
    type Move = Move;

    fn set_up(&self, position: &str) -> Result<Mill, PositionError> {
        self.read_position(position)
    }

    #[inline]
    fn turn(&self) -> Side {
        self.turn
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.decision().or_else(|| self.draw())
    }

    #[inline]
    fn for_each_move(&self, visit: impl FnMut(Move)) {
        self.generate(visit);
    }

    #[inline]
    fn count_moves(&self) -> usize {
        self.count()
    }

    #[inline]
    fn play_unchecked(&mut self, legal: Move) {
        self.apply(legal);
    }

    #[inline]
    fn turn_skipped(&self) -> Mill {
        let stage = if self.stage == Stage::AfterPass {
            Stage::Usual
        } else {
            self.stage
        };
        Mill {
            turn: !self.turn,
            stage,
            ..*self
        }
    }

    /// Exact on boards of up to 27 points.
    #[inline]
    fn repetition_key(&self) -> u64 {
        let half = |side| u64::from(self.cows[side].0) << 4 | u64::from(self.hands[side]);
        half(Side::First) << 32 | half(Side::Second) << 1 | self.turn as u64
    }

    #[inline]
    fn repeatable_plies(&self) -> usize {
        self.quiet.into()
    }

    #[inline]
    fn plies_to_draw(&self) -> u8 {
        (2 * self.quiet_limit()).saturating_sub(self.quiet)
    }

    #[inline]
    fn table_key(&self, horizon: u8) -> u64 {
        let trail = |side| self.trails[side].map_or(0, remaking::Trail::code);
        let past = trail(Side::First) << 32
            | trail(Side::Second) << 16
            | u64::from(self.plies_to_draw().min(horizon)) << 8
            | (self.stage as u64) << 2
            | self.first_mill.map_or(2, |side| side as u64);
        scramble(self.repetition_key() ^ scramble(past))
    }

    fn symmetries(&self) -> usize {
        self.board().symmetries()
    }

    fn mirrored(&self, symmetry: usize) -> Mill {
        let board = self.board();
        let trail = |side| self.trails[side].map(|trail| trail.mirrored(board, symmetry));
        Mill {
            cows: BySide::from_fn(|side| board.mirror(self.cows[side], symmetry)),
            trails: BySide::from_fn(trail),
            ..*self
        }
    }

    fn mirror_move(&self, original: Move, symmetry: usize) -> Move {
        let spot = |spot| self.board().mirror_spot(spot, symmetry);
        let shots = self.board().mirror(original.shots(), symmetry);
        match original {
            Move::Place { to, .. } => Move::Place {
                to: spot(to),
                shots,
            },
            Move::Shift { from, to, .. } => Move::Shift {
                from: spot(from),
                to: spot(to),
                shots,
            },
            Move::Remove { at } => Move::Remove { at: spot(at) },
            Move::Pass => Move::Pass,
        }
    }

    fn write_move(&self, legal: Move) -> String {
        notation::write_move(self.board(), legal)
    }

    fn read_move(&self, text: &str) -> Result<Move, Refusal> {
        self.check(notation::read_move(self.board(), text)?)
    }

    fn tap(&self, draft: &[Point], point: Point) -> Result<Step<Move>, Refusal> {
        self.add_tap(draft, point)
    }

    fn scene(&self, draft: &[Point]) -> Scene {
        self.scene_of(self.read_draft(draft))
    }

    fn events(&self, legal: Move) -> Vec<Event> {
        self.events_of(legal)
    }

    fn draft_events(&self, draft: &[Point]) -> Vec<Event> {
        match self.read_draft(draft) {
            taps::Draft::Landed { path, .. } => self.path_events(path),
            _ => Vec::new(),
        }
    }
}
