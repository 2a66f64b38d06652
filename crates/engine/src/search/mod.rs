//! One search for every board game. This file deepens it step by step from the root.

mod path;
mod table;
mod team;
mod tree;

use std::cmp::Reverse;

use kgomo_rules::{Game, History, mill::Mill};
use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

use table::Table;
use team::{Claims, deepen_together};
use tree::{Child, MAX_DEPTH, Tree};

use crate::{
    judge::{Judge, as_game},
    knowledge::endgames::Endgames,
    score::{INFINITE, Value, WON, decided, plies_to_end},
};

/// A search that is smaller than this is over before another thread has started.
const NODES_ALONE: u64 = 10_000;
/// Where the endgame tables reach, a deeper search finds nothing more.
const ENDGAME_DEPTH: i32 = 4;
/// The plies of a win in two moves.
const QUICK_WIN: i32 = 3;
/// What a search that is measured in time can count on.
const NODES_IN_A_MOMENT: u64 = 1_000_000;

/// What to search for, and for how long.
#[derive(Clone, Copy)]
pub(crate) struct Plan<'a> {
    pub judge: Judge<'a>,
    pub endgames: Option<&'static Endgames>,
    /// With more than one, the search does not repeat.
    pub threads: usize,
    /// The depth at which to stop, in plies.
    pub depth: i32,
    /// Every move is looked at once, however few these are.
    pub nodes: u64,
    /// How many moves need a score. With `None`, only the choice of move matters.
    pub lines: Option<usize>,
    /// The moves to choose from, in the notation, unless they are all of them.
    pub among: Option<&'a dyn Fn(&str) -> bool>,
    pub whim: Whim,
    pub stop: &'a dyn Fn() -> bool,
}

impl<'a> Plan<'a> {
    pub fn one_move(judge: Judge<'a>, nodes: u64, stop: &'a dyn Fn() -> bool) -> Plan<'a> {
        Plan {
            judge,
            endgames: None,
            threads: 1,
            depth: MAX_DEPTH,
            nodes,
            lines: None,
            among: None,
            whim: Whim::default(),
            stop,
        }
    }
}

/// A liking for some moves over others. It never outweighs a forced win or loss.
#[derive(Clone, Copy, Default)]
pub(crate) struct Whim {
    pub seed: u64,
    /// The most that is added to a move's estimate.
    pub noise: Value,
    /// Whether a lost game may be lost in any way, and not only in the slowest.
    pub any_loss: bool,
}

pub(crate) struct Findings<G: Game> {
    /// Best first.
    pub lines: Vec<Variation<G>>,
    pub depth: u8,
    pub nodes: u64,
    /// Whether it ended of its own accord, with nothing more to find.
    pub is_final: bool,
}

#[derive(Clone)]
pub(crate) struct Variation<G: Game> {
    pub moves: Vec<G::Move>,
    pub value: Value,
}

#[derive(Clone)]
struct Candidate<G: Game> {
    child: Child<G>,
    liking: Value,
    line: Variation<G>,
}

impl<G: Game> Candidate<G> {
    fn appeal(&self) -> Value {
        shifted(self.line.value, self.liking)
    }

    /// Takes the line that the tree has just searched.
    fn found(&mut self, value: Value, tree: &Tree<G>) {
        self.line.value = value;
        self.line.moves.truncate(1);
        self.line.moves.extend(tree.best_line(1));
    }
}

fn shifted(value: Value, by: Value) -> Value {
    if decided(value) { value } else { value + by }
}

pub(crate) fn search<G: Game>(history: &History<G>, plan: Plan) -> Findings<G> {
    let claims = (plan.threads > 1).then(Claims::new);
    let mut tree = Tree::new(history, Table::new(), claims.as_ref(), plan);
    let mut candidates = candidates(history, &mut tree, plan);
    let wanted = plan.lines.unwrap_or(1).min(candidates.len());
    let forced = plan.lines.is_none() && candidates.len() == 1;
    let is_endgame = as_game::<Mill>(history.current()).is_some_and(Endgames::reaches);
    let deepest = match plan.endgames {
        _ if forced => 1,
        Some(_) if is_endgame => ENDGAME_DEPTH,
        _ => MAX_DEPTH,
    };
    if plan.lines.is_some() && affords_quick_win(plan, candidates.len()) {
        put_quick_win_first(&mut tree, &mut candidates);
    }
    let mut depth = 1;
    while depth < deepest.min(plan.depth) && !settled(&candidates[..wanted], depth) && !tree.poll()
    {
        tree.table.grow(tree.nodes);
        let finished = match plan.threads > 1 && tree.nodes > NODES_ALONE {
            true => deepen_together(history, &mut tree, &mut candidates, wanted, depth + 1),
            false => deepen(&mut tree, &mut candidates, wanted, depth + 1),
        };
        depth += i32::from(finished.is_some());
    }
    if plan.whim.any_loss
        && candidates
            .first()
            .is_some_and(|best| best.line.value < 0 && decided(best.line.value))
    {
        candidates.sort_by_key(|candidate| Reverse(candidate.liking));
    }
    let lines = candidates
        .into_iter()
        .take(wanted)
        .map(|candidate| candidate.line);
    Findings {
        lines: lines.collect(),
        depth: depth as u8,
        nodes: tree.nodes,
        is_final: !tree.halted,
    }
}

/// The root's moves, ranked as they look one ply on.
fn candidates<G: Game>(history: &History<G>, tree: &mut Tree<G>, plan: Plan) -> Vec<Candidate<G>> {
    let game = history.current();
    let mut rng = Pcg32::seed_from_u64(plan.whim.seed);
    let mut moves = history.legal_moves();
    if let Some(among) = plan.among {
        moves.retain(|&legal| among(&game.write_move(legal)));
    }
    moves.shuffle(&mut rng);
    if plan.lines.is_none() && game.repeatable_plies() == 0 {
        moves = without_mirror_images(game, moves);
    }
    let candidate = |played| {
        let child = tree.child(game, played, 0);
        let line = Variation {
            moves: vec![played],
            value: child.value,
        };
        Candidate {
            child,
            liking: rng.random_range(0..=plan.whim.noise),
            line,
        }
    };
    let mut candidates: Vec<_> = moves.into_iter().map(candidate).collect();
    candidates.sort_by_key(|candidate| Reverse(candidate.appeal()));
    candidates
}

/// Keeps the first of any moves that the position's own symmetry makes alike.
fn without_mirror_images<G: Game>(game: &G, mut moves: Vec<G::Move>) -> Vec<G::Move> {
    let symmetries: Vec<_> = (1..game.symmetries())
        .filter(|&symmetry| game.mirrored(symmetry) == *game)
        .collect();
    let mut images = Vec::new();
    moves.retain(|&legal| {
        let fresh = !images.contains(&legal);
        images.extend(
            symmetries
                .iter()
                .map(|&symmetry| game.mirror_move(legal, symmetry)),
        );
        fresh
    });
    moves
}

/// Whether every wanted line ends the game, well within the depth already searched.
fn settled<G: Game>(best: &[Candidate<G>], depth: i32) -> bool {
    best.iter().all(|candidate| {
        plies_to_end(candidate.line.value).is_some_and(|plies| 3 * plies <= 2 * depth + 1)
    })
}

/// The look for a quick win costs about the square of the moves, and must be a small share of the search.
fn affords_quick_win(plan: Plan, moves: usize) -> bool {
    plan.depth >= QUICK_WIN && 16 * (moves as u64).pow(2) <= plan.nodes.min(NODES_IN_A_MOMENT)
}

/// Pruning can hide a win in two moves that begins with a poor-looking one. This prunes nothing.
fn put_quick_win_first<G: Game>(tree: &mut Tree<G>, candidates: &mut [Candidate<G>]) -> Option<()> {
    for rank in 0..candidates.len() {
        let to_beat = candidates[0].line.value.max(WON - QUICK_WIN - 1);
        let candidate = &mut candidates[rank];
        let value = tree.try_move(&candidate.child, 1, QUICK_WIN, to_beat, INFINITE, 0)?;
        if value > to_beat {
            candidate.found(value, tree);
            candidates[..=rank].rotate_right(1);
        }
    }
    Some(())
}

/// Searches each move one ply deeper, and moves up any that beats one of the `wanted` best.
/// If the search is halted, those still hold the best that is known.
fn deepen<G: Game>(
    tree: &mut Tree<G>,
    candidates: &mut [Candidate<G>],
    wanted: usize,
    depth: i32,
) -> Option<()> {
    let mut finished = Some(());
    for rank in 0..candidates.len() {
        let to_beat = if rank < wanted {
            -INFINITE
        } else {
            candidates[wanted - 1].appeal()
        };
        let candidate = &mut candidates[rank];
        let alpha = shifted(to_beat, -candidate.liking);
        let late = (rank + 1).saturating_sub(wanted);
        let Some(value) = tree.try_move(&candidate.child, late, depth, alpha, INFINITE, 0) else {
            finished = None;
            break;
        };
        if value > alpha {
            candidate.found(value, tree);
            let appeal = candidate.appeal();
            let ahead = candidates[..rank.min(wanted)]
                .iter()
                .take_while(|other| other.appeal() >= appeal)
                .count();
            candidates[ahead..=rank].rotate_right(1);
        }
    }
    candidates[..wanted].sort_by_key(|candidate| Reverse(candidate.appeal()));
    finished
}
