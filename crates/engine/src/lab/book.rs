//! Makes an opening book: it grows a tree of searched positions along the likeliest lines, and
//! carries what it finds at their ends back to the start.

use std::collections::HashMap;

use kgomo_rules::{Game, History, Playthrough, Rules, Side, mill::Mill};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::{
    judge::{Judge, learnt::Learnt},
    knowledge::book::{self, Book, likeness},
    score::Value,
    search::{Plan, search},
};

/// The moves that one search of a position adds to the tree.
const LINES: usize = 3;
/// A move that is this much worse than another is followed e times less often: by the side that
/// the book is played for, and by its opponent.
const SPREAD: [f32; 2] = [8.0, 30.0];
/// Of every four lines, how many are for the first player, who has a win to find.
const FIRST_PLAYERS_SHARE: u32 = 3;
/// Past this estimate the game is decided, and needs no book.
const DECIDED: Value = 6 * Mill::LOGIT;
/// A position is in the book once this many lines have gone through it.
const LEAST_VISITS: u32 = 8;
/// Moves this near the best are as good.
const AS_GOOD: Value = Mill::LOGIT / 10;

type Move = <Mill as Game>::Move;

struct Branch {
    played: Move,
    to: u64,
    /// For the side that plays it.
    value: Value,
    visits: u32,
}

#[derive(Default)]
struct Node {
    /// The mirror image to which the branches' moves belong.
    game: Option<Mill>,
    branches: Vec<Branch>,
    /// No move without a branch seemed better than this. `None` once each has one.
    rest: Option<Value>,
}

impl Node {
    fn value(&self) -> Value {
        let values = self.branches.iter().map(|branch| branch.value);
        values.chain(self.rest).max().unwrap_or_default()
    }
}

pub struct BookMaker {
    start: Mill,
    nodes: u64,
    tree: HashMap<u64, Node>,
    rng: Pcg32,
}

impl BookMaker {
    /// Each search is of `nodes`. `None` for rules that have no book.
    pub fn new(rules: Rules, nodes: u64, seed: u64) -> Option<BookMaker> {
        Some(BookMaker {
            start: Book::of(rules).and(super::mill(&Playthrough::new(rules)))?,
            nodes,
            tree: HashMap::new(),
            rng: Pcg32::seed_from_u64(seed),
        })
    }

    /// Follows one line to its end and searches there. Gives the first player's estimate at the start.
    pub fn grow(&mut self) -> i32 {
        let is_first = self.rng.random_ratio(FIRST_PLAYERS_SHARE, 4);
        self.visit(self.start, 0, Side::BOTH[usize::from(!is_first)])
    }

    fn visit(&mut self, game: Mill, ply: usize, side: Side) -> Value {
        let here = likeness(&game);
        let mut node = self.tree.remove(&here).unwrap_or_default();
        let game = *node.game.get_or_insert(game);
        // Every first move and every first reply is searched.
        let is_early = ply < 2;
        let best = node.branches.iter().map(|branch| branch.value).max();
        if best.is_none() || best < node.rest || is_early && node.rest.is_some() {
            self.widen(&mut node, &game);
        } else {
            let is_opponent = game.turn() != side;
            let spread = SPREAD[usize::from(is_opponent)]
                * f32::from(1 + 3 * u8::from(is_early && is_opponent));
            let mut lot = |branch: &Branch| {
                let chance = -(-self.rng.random::<f32>().ln()).ln();
                branch.value + (spread * chance.min(20.0)) as Value
            };
            let lots = Vec::from_iter(node.branches.iter().map(&mut lot));
            let chosen = node
                .branches
                .iter_mut()
                .zip(lots)
                .max_by_key(|(_, lot)| *lot);
            if let Some((branch, _)) = chosen {
                branch.visits += 1;
                let next = game.after(branch.played);
                if branch.value.abs() < DECIDED && ply + 1 < book::PLIES && next.outcome().is_none()
                {
                    branch.value = -self.visit(next, ply + 1, side);
                }
            }
        }
        // Another order of moves may have reached a branch's position, and learnt more of it.
        for branch in &mut node.branches {
            branch.value = (self.tree.get(&branch.to)).map_or(branch.value, |next| -next.value());
        }
        let value = node.value();
        self.tree.insert(here, node);
        value
    }

    /// Adds branches for the best of the moves that have none.
    fn widen(&self, node: &mut Node, game: &Mill) {
        let mut seen = Vec::from_iter(node.branches.iter().map(|branch| branch.to));
        let mut fresh = Vec::new();
        for legal in game.legal_moves() {
            let to = likeness(&game.after(legal));
            if !seen.contains(&to) {
                seen.push(to);
                fresh.push(game.write_move(legal));
            }
        }
        let plan = Plan {
            lines: Some(LINES),
            among: Some(&|text| fresh.iter().any(|fresh| fresh == text)),
            ..Plan::one_move(Judge::studied(game), self.nodes, &|| false)
        };
        let lines = search(&History::new(*game), plan).lines;
        node.rest = lines
            .last()
            .map(|last| last.value - AS_GOOD)
            .filter(|_| fresh.len() > LINES);
        node.branches.extend(lines.iter().map(|line| Branch {
            played: line.moves[0],
            to: likeness(&game.after(line.moves[0])),
            value: line.value,
            visits: 0,
        }));
    }

    /// The book's file. A move that few lines have tried is left out, however good it seems.
    pub fn file(&self) -> Vec<u8> {
        let mut keys = Vec::new();
        for (&from, node) in &self.tree {
            let visits: u32 = node.branches.iter().map(|branch| branch.visits).sum();
            let tried = || node.branches.iter().filter(|it| 6 * it.visits >= visits);
            let best = tried().map(|branch| branch.value).max();
            if let Some(best) = best.filter(|_| visits >= LEAST_VISITS) {
                let good = tried().filter(|branch| branch.value + AS_GOOD >= best);
                keys.extend(good.map(|branch| book::key(from, branch.to)));
            }
        }
        book::write(keys)
    }
}
