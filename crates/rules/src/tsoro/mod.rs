//! Tsoro Yematatu: three seeds each, on a triangle of seven points.

mod state;

pub use state::Tsoro;
use state::{BOARD, Move};

use crate::{
    AnyHistory, Bitboard, BySide, Countdown, Ending, Event, Game, History, Layout, Outcome, Point,
    PositionError, Prompt, Refusal, Rules, Scene,
    Sentence::{Added, Chosen, Fixed},
    Side, Spot, Step, Tally, Topic,
    game::scramble,
    rule_set::{RuleSet, rule_option},
    sheet::topic,
};

/// Slides or jumps each before the game is drawn.
const QUIET_LIMIT: u8 = 20;

rule_option! {
    /// When a seed may jump over another.
    Jump = "jump" {
        AnyTime = "any-time",
        /// Only for a player with no slide.
        LastResort = "last-resort",
    }
}

#[rustfmt::skip]
const TOPICS: &[Topic] = &[
    topic("aim", &[Fixed("tsoro-aim")], Some("line")),
    topic("placing", &[Fixed("tsoro-place")], None),
    topic("moving", &[Fixed("tsoro-move"), Chosen("jump")], Some("jump")),
    topic("draws", &[Added("repetition"), Added("tsoro-quiet")], None),
];

pub(crate) const RULE_SETS: &[RuleSet] = &[
    RuleSet {
        id: "tsoro",
        game: "tsoro",
        rating: "tsoro",
        course: "tsoro",
        options: &[Jump::AnyTime.option()],
        topics: TOPICS,
        start,
    },
    RuleSet {
        id: "tsoro-last-resort",
        game: "tsoro",
        rating: "tsoro",
        course: "tsoro",
        options: &[Jump::LastResort.option()],
        topics: TOPICS,
        start,
    },
];

fn start(rules: Rules) -> AnyHistory {
    History::new(Tsoro::new(Jump::of(rules))).into()
}

impl Game for Tsoro {
    type Move = Move;

    fn set_up(&self, position: &str) -> Result<Tsoro, PositionError> {
        self.read_position(position)
    }

    fn turn(&self) -> Side {
        self.turn
    }

    fn outcome(&self) -> Option<Outcome> {
        let winner = Side::BOTH.into_iter().find(|&side| self.has_line(side));
        let drawn = (self.plies_to_draw() == 0).then_some(Outcome::draw(Ending::QuietMoves));
        winner
            .map(|side| Outcome::win(side, Ending::ThreeInLine))
            .or(drawn)
    }

    fn for_each_move(&self, mut visit: impl FnMut(Move)) {
        let placing = self.placing();
        for to in self.empty() {
            if placing {
                visit(Move::Place { to });
            } else {
                self.movers(to)
                    .iter()
                    .for_each(|from| visit(Move::Shift { from, to }));
            }
        }
    }

    fn play_unchecked(&mut self, legal: Move) {
        if let Some(from) = legal.from() {
            self.seeds[self.turn] ^= from.bit();
            self.quiet = self.quiet.saturating_add(1);
        }
        self.seeds[self.turn] |= legal.to().bit();
        self.turn = !self.turn;
    }

    fn turn_skipped(&self) -> Tsoro {
        let mut skipped = *self;
        skipped.turn = !self.turn;
        skipped
    }

    fn repetition_key(&self) -> u64 {
        u64::from(self.seeds[Side::First].0 << 16 | self.seeds[Side::Second].0 << 1)
            | self.turn as u64
    }

    fn repeatable_plies(&self) -> usize {
        self.quiet.into()
    }

    fn plies_to_draw(&self) -> u8 {
        (2 * QUIET_LIMIT).saturating_sub(self.quiet)
    }

    fn table_key(&self, horizon: u8) -> u64 {
        scramble(!(self.repetition_key() << 8 | u64::from(self.plies_to_draw().min(horizon))))
    }

    fn symmetries(&self) -> usize {
        BOARD.symmetries()
    }

    fn mirrored(&self, symmetry: usize) -> Tsoro {
        let mut mirrored = *self;
        mirrored.seeds = BySide::from_fn(|side| BOARD.mirror(self.seeds[side], symmetry));
        mirrored
    }

    fn mirror_move(&self, original: Move, symmetry: usize) -> Move {
        let spot = |spot| BOARD.mirror_spot(spot, symmetry);
        match original {
            Move::Place { to } => Move::Place { to: spot(to) },
            Move::Shift { from, to } => Move::Shift {
                from: spot(from),
                to: spot(to),
            },
        }
    }

    fn write_move(&self, legal: Move) -> String {
        match legal {
            Move::Place { to } => BOARD.point(to).to_string(),
            Move::Shift { from, to } => format!("{}-{}", BOARD.point(from), BOARD.point(to)),
        }
    }

    fn read_move(&self, text: &str) -> Result<Move, Refusal> {
        self.check(match text.split_once('-') {
            Some((from, to)) => Move::Shift {
                from: BOARD.read_spot(from)?,
                to: BOARD.read_spot(to)?,
            },
            None => Move::Place {
                to: BOARD.read_spot(text)?,
            },
        })
    }

    fn tap(&self, draft: &[Point], point: Point) -> Result<Step<Move>, Refusal> {
        let spot = BOARD.spot(point)?;
        match lifted(draft) {
            _ if self.placing() => self.check(Move::Place { to: spot }).map(Step::Whole),
            Some(from) if from == spot => Ok(Step::Part(Vec::new())),
            Some(from) if !self.seeds[self.turn].contains(spot) => {
                self.check(Move::Shift { from, to: spot }).map(Step::Whole)
            }
            _ => {
                let to = self.empty().first().ok_or(Refusal::Stuck)?;
                match self.check(Move::Shift { from: spot, to }) {
                    Ok(_) => Ok(Step::Part(vec![point])),
                    Err(Refusal::NotAdjacent) => Err(Refusal::Stuck),
                    Err(refusal) => Err(refusal),
                }
            }
        }
    }

    fn scene(&self, draft: &[Point]) -> Scene {
        let (prompt, targets) = if self.placing() {
            (Prompt::Place, self.empty())
        } else if draft.is_empty() {
            (
                Prompt::Move,
                self.empty()
                    .first()
                    .map_or(Bitboard::EMPTY, |to| self.movers(to)),
            )
        } else {
            (Prompt::MoveTo, self.empty())
        };
        Scene {
            layout: Layout::Triangle,
            cells: BOARD.cells(self.seeds),
            lines: BOARD.lines_within(BOARD.all()).collect(),
            links: Vec::new(),
            has_heaps: false,
            prompt: Some(prompt),
            targets: BOARD.points(targets),
            selected: draft.first().copied(),
            safe: Vec::new(),
            tallies: BySide::from_fn(|side| Tally {
                in_hand: self.hand(side),
                on_board: self.seeds[side].len(),
                lost: 0,
            }),
            countdown: (!self.placing()).then(|| Countdown::new(QUIET_LIMIT, self.quiet)),
            notes: Vec::new(),
        }
    }

    fn events(&self, legal: Move) -> Vec<Event> {
        let to = BOARD.point(legal.to());
        let movement = match legal.from() {
            None => Event::Placed { at: to },
            Some(from) if BOARD.neighbours(from).contains(legal.to()) => Event::Slid {
                from: BOARD.point(from),
                to,
            },
            Some(from) => Event::Jumped {
                from: BOARD.point(from),
                to,
            },
        };
        let lines = BOARD.lines_within(self.after(legal).seeds[self.turn]);
        [movement]
            .into_iter()
            .chain(lines.map(|points| Event::Line { points }))
            .collect()
    }
}

fn lifted(draft: &[Point]) -> Option<Spot> {
    BOARD.spot(*draft.first()?).ok()
}
