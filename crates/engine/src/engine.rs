use kgomo_rules::{Game, History, Playthrough, with_history};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;

use crate::{
    Level, Score,
    judge::{Judge, opening_noise},
    knowledge::{
        book::{self, Book},
        endgames::Endgames,
    },
    score::Value,
    search::{Findings, Plan, Whim, search},
};

/// The plies at the start of a game in which every level varies its play.
const OPENING_PLIES: usize = 4;
/// The whole engine varies those plies this many times less than a level does.
const STEADIER: Value = 4;
/// Less than a piece, so that even a careless move takes what is there to take.
const CARELESS_NOISE: Value = 60;

/// The computer's move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    pub notation: String,
    /// The last depth, in plies, to which every move was searched.
    pub depth: u8,
    /// The positions that were reached and judged.
    pub nodes: u64,
}

/// One move, the play that is expected to follow it, and how that stands for the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub moves: Vec<String>,
    pub score: Score,
}

/// The best lines from a position, and how far they were searched.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Study {
    /// Best first.
    pub lines: Vec<Line>,
    pub depth: u8,
    /// A longer search would find nothing more.
    pub is_final: bool,
}

/// The search. Its memory grows with the job, to under 64 MB.
///
/// No answer depends on an earlier one. Each method asks `stop` every thousand nodes or so, and
/// once that is true gives the best answer so far.
#[derive(Default)]
pub struct Engine {
    helpers: usize,
    depth: Option<u8>,
}

impl Engine {
    pub fn new() -> Engine {
        Engine::default()
    }

    /// Searches on this many threads, except for a level's move. On more than one, the same
    /// question may get another answer.
    pub fn with_threads(self, threads: usize) -> Engine {
        let helpers = threads.saturating_sub(1);
        Engine { helpers, ..self }
    }

    /// Searches no deeper than this many plies, except for a level's move.
    pub fn with_depth(self, plies: u8) -> Engine {
        let depth = Some(plies);
        Engine { depth, ..self }
    }

    /// A search at full strength.
    fn plan<'a>(&self, game: &Playthrough, nodes: u64, stop: &'a dyn Fn() -> bool) -> Plan<'a> {
        let judge = with_history!(game.history(), history => Judge::studied(history.current()));
        let plan = Plan::one_move(judge, nodes, stop);
        Plan {
            endgames: Endgames::of(game.rules()),
            threads: 1 + self.helpers,
            depth: self.depth.map_or(plan.depth, i32::from),
            ..plan
        }
    }

    /// The level's move, which the same seed repeats. `None` only if the game is over.
    pub fn choose(
        &mut self,
        game: &Playthrough,
        level: Level,
        seed: u64,
        stop: &dyn Fn() -> bool,
    ) -> Option<Choice> {
        let effort = level.effort(game.rules());
        let (mut rng, opening) = (rng(game, seed), is_opening(game));
        let careless = rng.random_ratio(effort.careless, 100);
        with_history!(game.history(), history => {
            let (studied, nodes) = match (Judge::studied(history.current()), effort.trained_nodes) {
                (trained @ Judge::Trained(_), Some(nodes)) => (trained, nodes),
                _ => (Judge::Counting, effort.nodes),
            };
            let (judge, nodes, noise) = if careless {
                (Judge::Glance, 0, CARELESS_NOISE)
            } else if opening {
                (studied, nodes, effort.noise.max(studied.opening_noise(history.current())))
            } else {
                (studied, nodes, effort.noise)
            };
            let whim = Whim { seed: rng.random(), noise, any_loss: opening };
            let endgames = Endgames::of(game.rules()).filter(|_| level == Level::HIGHEST);
            let plan = Plan { whim, endgames, ..Plan::one_move(judge, nodes, stop) };
            choice(history, &search(history, plan))
        })
    }

    /// The strongest move found within this many nodes. `None` only if the game is over.
    pub fn best(
        &mut self,
        game: &Playthrough,
        nodes: u64,
        stop: &dyn Fn() -> bool,
    ) -> Option<Choice> {
        let plan = self.plan(game, nodes, stop);
        with_history!(game.history(), history => choice(history, &search(history, plan)))
    }

    /// The whole engine's move: from the opening book, or else the best that is found before `stop`.
    /// The seed picks among equally good moves. `None` only if the game is over.
    pub fn strongest(
        &mut self,
        game: &Playthrough,
        seed: u64,
        stop: &dyn Fn() -> bool,
    ) -> Option<Choice> {
        let mut rng = rng(game, seed);
        let book =
            Book::of(game.rules()).filter(|_| game.ply() < book::PLIES && self.depth.is_none());
        with_history!(game.history(), history => {
            let now = history.current();
            let known = book.map(|book| book.moves(now)).unwrap_or_default();
            if let Some(&known) = known.choose(&mut rng) {
                let nodes = now.count_moves() as u64;
                return Some(Choice { notation: now.write_move(known), depth: 1, nodes });
            }
            let noise = if is_opening(game) { opening_noise(now) / STEADIER } else { 0 };
            let whim = Whim { seed: rng.random(), noise, any_loss: false };
            choice(history, &search(history, Plan { whim, ..self.plan(game, u64::MAX, stop) }))
        })
    }

    /// As [`Engine::analyse`], for as long as `stop` allows.
    pub fn study(&mut self, game: &Playthrough, lines: usize, stop: &dyn Fn() -> bool) -> Study {
        self.study_among(game, None, u64::MAX, lines, stop)
    }

    /// Up to `lines` moves with their scores, best first. None if the game is over.
    pub fn analyse(
        &mut self,
        game: &Playthrough,
        nodes: u64,
        lines: usize,
        stop: &dyn Fn() -> bool,
    ) -> Vec<Line> {
        self.study_among(game, None, nodes, lines, stop).lines
    }

    /// The best lines among those first moves that `among` accepts.
    pub(crate) fn study_among(
        &mut self,
        game: &Playthrough,
        among: Option<&dyn Fn(&str) -> bool>,
        nodes: u64,
        lines: usize,
        stop: &dyn Fn() -> bool,
    ) -> Study {
        let plan = Plan {
            lines: Some(lines),
            among,
            ..self.plan(game, nodes, stop)
        };
        with_history!(game.history(), history => {
            let Findings { lines, depth, is_final, .. } = search(history, plan);
            let lines = lines.into_iter().map(|line| Line {
                moves: write_line(*history.current(), &line.moves),
                score: Score::of(line.value),
            });
            Study { lines: lines.collect(), depth, is_final }
        })
    }
}

/// One seed may serve for a whole game.
fn rng(game: &Playthrough, seed: u64) -> Pcg32 {
    Pcg32::seed_from_u64(seed ^ (game.ply() as u64).rotate_right(16))
}

fn is_opening(game: &Playthrough) -> bool {
    game.ply() < OPENING_PLIES && game.start() == Playthrough::new(game.rules()).start()
}

fn choice<G: Game>(history: &History<G>, findings: &Findings<G>) -> Option<Choice> {
    Some(Choice {
        notation: history
            .current()
            .write_move(findings.lines.first()?.moves[0]),
        depth: findings.depth,
        nodes: findings.nodes,
    })
}

fn write_line<G: Game>(mut game: G, moves: &[G::Move]) -> Vec<String> {
    let write = |&next: &G::Move| {
        let text = game.write_move(next);
        game.play_unchecked(next);
        text
    };
    moves.iter().map(write).collect()
}
