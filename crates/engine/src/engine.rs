use kgomo_rules::{Game, History, Playthrough, with_history};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::{
    Level, Score,
    judge::Judge,
    score::Value,
    search::{Findings, Plan, Table, Whim, search},
};

/// The plies at the start of a game in which every level varies its play.
const OPENING_PLIES: usize = 4;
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

/// The search and its memory, which grows with the job to at most 8 MB.
///
/// No answer depends on an earlier one. Each method asks `stop` every thousand nodes or so, and
/// once that is true gives the best answer so far.
#[derive(Default)]
pub struct Engine {
    table: Table,
}

impl Engine {
    pub fn new() -> Engine {
        Engine::default()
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
        // One seed may serve for a whole game.
        let mut rng = Pcg32::seed_from_u64(seed ^ (game.ply() as u64).rotate_right(16));
        let opening =
            game.ply() < OPENING_PLIES && game.start() == Playthrough::new(game.rules()).start();
        let careless = rng.random_ratio(effort.careless, 100);
        with_history!(game.history(), history => {
            let studied = Judge::studied(history.current());
            let (judge, nodes, noise) = if careless {
                (Judge::Glance, 0, CARELESS_NOISE)
            } else if opening {
                (studied, effort.nodes, effort.noise.max(studied.opening_noise()))
            } else {
                (studied, effort.nodes, effort.noise)
            };
            let whim = Whim { seed: rng.random(), noise, any_loss: opening };
            let plan = Plan { whim, ..Plan::one_move(judge, nodes, stop) };
            choice(history, &search(history, &mut self.table, plan))
        })
    }

    /// The strongest move found within this many nodes. `None` only if the game is over.
    pub fn best(
        &mut self,
        game: &Playthrough,
        nodes: u64,
        stop: &dyn Fn() -> bool,
    ) -> Option<Choice> {
        with_history!(game.history(), history => {
            let plan = Plan::one_move(Judge::studied(history.current()), nodes, stop);
            choice(history, &search(history, &mut self.table, plan))
        })
    }

    /// Up to `lines` moves with their scores, best first. None if the game is over.
    pub fn analyse(
        &mut self,
        game: &Playthrough,
        nodes: u64,
        lines: usize,
        stop: &dyn Fn() -> bool,
    ) -> Vec<Line> {
        self.analyse_among(game, None, nodes, lines, stop)
    }

    /// As [`Engine::analyse`], but of only those first moves that `among` accepts.
    pub(crate) fn analyse_among(
        &mut self,
        game: &Playthrough,
        among: Option<&dyn Fn(&str) -> bool>,
        nodes: u64,
        lines: usize,
        stop: &dyn Fn() -> bool,
    ) -> Vec<Line> {
        with_history!(game.history(), history => {
            let judge = Judge::studied(history.current());
            let plan = Plan { lines: Some(lines), among, ..Plan::one_move(judge, nodes, stop) };
            let found = search(history, &mut self.table, plan).lines.into_iter();
            found.map(|line| Line {
                moves: write_line(*history.current(), &line.moves),
                score: Score::of(line.value),
            }).collect()
        })
    }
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
