//! Several threads on one search. Each searches the whole tree with the same table, and puts off
//! any move that another is in the middle of. When it comes back to it, the table has the answer.

use std::{
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    thread,
};

use kgomo_rules::{Game, History};

use super::{Candidate, Plan, Tree, deepen};

const CLAIMS: usize = 4096;
/// As much as a main thread has. A phone's other threads get far less.
const STACK_BYTES: usize = 8 << 20;

/// The moves that are being searched. A lost claim only costs time.
pub(super) struct Claims(Vec<AtomicU64>);

impl Claims {
    pub fn new() -> Claims {
        Claims((0..CLAIMS).map(|_| AtomicU64::new(0)).collect())
    }

    /// Whether no other thread had this one.
    #[inline]
    pub fn claim(&self, key: u64) -> bool {
        self.0[key as usize % CLAIMS].swap(key, Relaxed) != key
    }

    #[inline]
    pub fn release(&self, key: u64) {
        self.0[key as usize % CLAIMS].store(0, Relaxed);
    }
}

/// As [`deepen`], with helpers for as long as that takes.
pub(super) fn deepen_together<G: Game>(
    history: &History<G>,
    tree: &mut Tree<G>,
    candidates: &mut [Candidate<G>],
    wanted: usize,
    depth: i32,
) -> Option<()> {
    let Plan {
        judge,
        endgames,
        threads,
        ..
    } = tree.plan;
    let (claims, done) = (tree.claims, AtomicBool::new(false));
    let (table, order) = (tree.table.clone(), candidates.to_vec());
    let help = || {
        let stop = || done.load(Relaxed);
        let plan = Plan {
            endgames,
            ..Plan::one_move(judge, u64::MAX, &stop)
        };
        let mut tree = Tree::new(history, table.clone(), claims, plan);
        deepen(&mut tree, &mut order.clone(), wanted, depth);
        tree.nodes
    };
    thread::scope(|scope| {
        // Where no thread can be had, the search goes on alone.
        let spawn = |_| {
            (thread::Builder::new().stack_size(STACK_BYTES))
                .spawn_scoped(scope, help)
                .ok()
        };
        let helpers = Vec::from_iter((1..threads).filter_map(spawn));
        let finished = deepen(tree, candidates, wanted, depth);
        done.store(true, Relaxed);
        tree.nodes += helpers.into_iter().flat_map(|it| it.join()).sum::<u64>();
        finished
    })
}
