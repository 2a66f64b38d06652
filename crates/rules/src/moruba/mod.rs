//! Moruba under the Mzansi rules: four rows of eight holes, with captured seeds sown again.

mod sowing;

use std::fmt;

use crate::{
    BySide, Countdown, Ending, Event, Game, History, Layout, Outcome, Point, PositionError, Prompt,
    Refusal, Scene,
    Sentence::{Added, Chosen, Fixed},
    Side, Step, Tally, Topic,
    game::scramble,
    rows::{self, Columns, Hole, QUIET_LIMIT, Rows},
    rule_set::{RuleSet, rule_option},
    sheet::topic,
};

const COLUMNS: Columns = Columns(8);

rule_option! {
    /// Where captured seeds are sown from.
    Resow = "resow" {
        /// The hole that the turn began with.
        TurnStart = "turn-start",
        /// The hole that the capturing lap began with, as in Omweso.
        LastLap = "last-lap",
    }
}

#[rustfmt::skip]
const TOPICS: &[Topic] = &[
    topic("aim", &[Fixed("moruba-aim")], None),
    topic("sowing", &[Fixed("moruba-rows"), Fixed("moruba-sow"), Fixed("moruba-empty")], Some("round")),
    topic("capturing", &[Fixed("moruba-capture"), Chosen("resow")], Some("capture")),
    topic("relays", &[Fixed("moruba-relay"), Added("moruba-laps")], Some("relay")),
    topic("draws", &[Added("repetition"), Added("moruba-quiet")], None),
];

pub(crate) const RULE_SETS: &[RuleSet] = &[RuleSet {
    id: "moruba",
    game: "moruba",
    rating: "moruba",
    course: "moruba",
    options: &[Resow::TurnStart.option()],
    topics: TOPICS,
    start: |rules| History::new(Moruba::new(Resow::of(rules))).into(),
}];

/// One moment of a game of Moruba. A move is the hole lifted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moruba {
    rows: BySide<Rows<2>>,
    turn: Side,
    /// Plies since the last capture.
    quiet: u8,
    resow: Resow,
}

impl Moruba {
    /// Two seeds in every hole.
    fn new(resow: Resow) -> Moruba {
        Moruba {
            rows: BySide([Rows::filled(COLUMNS.holes(), 2); 2]),
            turn: Side::First,
            quiet: 0,
            resow,
        }
    }

    /// The seeds in the side's two rows.
    #[inline]
    pub fn seeds(&self, side: Side) -> u8 {
        self.rows[side].total()
    }

    /// The seeds in each of the side's holes, in the order that they are sown.
    #[doc(hidden)]
    #[inline]
    pub fn holes(&self, side: Side) -> [u8; 16] {
        self.rows[side].first_sixteen()
    }

    /// How many of the side's holes have two seeds or more.
    #[inline]
    pub fn liftable_holes(&self, side: Side) -> usize {
        self.rows[side].count_holding(2).into()
    }

    fn check(&self, point: Point) -> Result<Hole, Refusal> {
        match COLUMNS.hole(point)? {
            (owner, _) if owner != self.turn => Err(Refusal::NotYours),
            (owner, hole) if self.rows[owner].seeds(hole) < 2 => Err(Refusal::TooFewSeeds),
            (_, hole) => Ok(hole),
        }
    }
}

impl fmt::Display for Moruba {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        rows::write_position(COLUMNS, &self.rows, self.turn, f)
    }
}

impl Game for Moruba {
    type Move = Hole;

    fn set_up(&self, position: &str) -> Result<Moruba, PositionError> {
        let (rows, turn) = rows::read_position(COLUMNS, position)?;
        Ok(Moruba {
            rows,
            turn,
            ..Moruba::new(self.resow)
        })
    }

    #[inline]
    fn turn(&self) -> Side {
        self.turn
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        if self.liftable_holes(self.turn) == 0 {
            Some(Outcome::win(!self.turn, Ending::NothingToSow))
        } else {
            (self.plies_to_draw() == 0).then_some(Outcome::draw(Ending::QuietMoves))
        }
    }

    #[inline]
    fn for_each_move(&self, visit: impl FnMut(Hole)) {
        Hole::each(self.rows[self.turn].holding(2)).for_each(visit);
    }

    #[inline]
    fn count_moves(&self) -> usize {
        self.liftable_holes(self.turn)
    }

    #[inline]
    fn play_unchecked(&mut self, legal: Hole) {
        self.sow(legal, |_| {});
    }

    #[inline]
    fn turn_skipped(&self) -> Moruba {
        Moruba {
            turn: !self.turn,
            ..*self
        }
    }

    #[inline]
    fn repetition_key(&self) -> u64 {
        rows::key(&self.rows, self.turn)
    }

    /// Captured seeds can be won back, so no move rules a position out for good.
    #[inline]
    fn repeatable_plies(&self) -> usize {
        usize::MAX
    }

    #[inline]
    fn plies_to_draw(&self) -> u8 {
        (2 * QUIET_LIMIT).saturating_sub(self.quiet)
    }

    #[inline]
    fn table_key(&self, horizon: u8) -> u64 {
        self.repetition_key() ^ scramble(self.plies_to_draw().min(horizon).into())
    }

    /// Sowing goes one way round, so a mirror changes the game.
    fn symmetries(&self) -> usize {
        1
    }

    fn mirrored(&self, _symmetry: usize) -> Moruba {
        *self
    }

    fn mirror_move(&self, original: Hole, _symmetry: usize) -> Hole {
        original
    }

    fn write_move(&self, legal: Hole) -> String {
        COLUMNS.point(self.turn, legal).to_string()
    }

    fn read_move(&self, text: &str) -> Result<Hole, Refusal> {
        self.check(text.parse()?)
    }

    fn tap(&self, _draft: &[Point], point: Point) -> Result<Step<Hole>, Refusal> {
        self.check(point).map(Step::Whole)
    }

    fn scene(&self, _draft: &[Point]) -> Scene {
        let liftable = self.rows[self.turn].holding(2);
        let cells = rows::cells(COLUMNS, &self.rows, (self.turn, liftable));
        Scene {
            layout: Layout::Rows { files: COLUMNS.0 },
            targets: cells
                .iter()
                .filter_map(|cell| cell.lap_end.and(Some(cell.point)))
                .collect(),
            cells,
            lines: Vec::new(),
            links: Vec::new(),
            has_heaps: false,
            prompt: Some(Prompt::Sow),
            selected: None,
            safe: Vec::new(),
            tallies: BySide::from_fn(|side| Tally {
                on_board: self.seeds(side),
                ..Tally::default()
            }),
            countdown: Some(Countdown::new(QUIET_LIMIT, self.quiet)),
            notes: Vec::new(),
        }
    }

    fn events(&self, legal: Hole) -> Vec<Event> {
        let mut events = Vec::new();
        let mut played = *self;
        played.sow(legal, |deed| events.push(self.event_of(deed)));
        events
    }
}
