//! Pairing in order of preference, without leaving anyone out who could have had a game.

use petgraph::{algo::maximum_matching, graph::UnGraph};

use crate::lean::Arrange;

/// Which of some numbered players may meet.
pub struct Allowed(Vec<Vec<bool>>);

impl Allowed {
    pub fn new(players: usize, may_meet: impl Fn(usize, usize) -> bool) -> Allowed {
        Allowed(
            (0..players)
                .map(|a| (0..players).map(|b| a != b && may_meet(a, b)).collect())
                .collect(),
        )
    }

    /// The most pairs that can be made of `pool`.
    pub fn most_pairs(&self, pool: &[usize]) -> usize {
        if self.first_fit_seats_all(pool) {
            return pool.len() / 2;
        }
        let places = (0..pool.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
        let edges = places.filter(|&(a, b)| self.0[pool[a]][pool[b]]);
        maximum_matching(&UnGraph::<(), ()>::from_edges(
            edges.map(|(a, b)| (a as u32, b as u32)),
        ))
        .len()
    }

    /// Nearly always true in a Swiss, and far quicker than the exact search.
    fn first_fit_seats_all(&self, pool: &[usize]) -> bool {
        let mut waiting: Vec<usize> = Vec::new();
        for &player in pool.iter().rev() {
            match waiting.iter().position(|&other| self.0[player][other]) {
                Some(at) => _ = waiting.remove(at),
                None => waiting.push(player),
            }
        }
        waiting.len() < 2
    }

    /// Takes pairs out of `pool`, from its front. Each player gets the opponent of least `cost`
    /// (given the pool and the opponent's place in it) among those who still leave the most pairs.
    pub fn pair_off<Cost: Ord>(
        &self,
        pool: &mut Vec<usize>,
        cost: impl Fn(&[usize], usize) -> Cost,
    ) -> Vec<[usize; 2]> {
        let (mut pairs, mut left_over) = (Vec::new(), Vec::new());
        let most = self.most_pairs(pool);
        while let Some(&player) = pool.first() {
            let mut choices: Vec<usize> = (1..pool.len())
                .filter(|&at| self.0[player][pool[at]])
                .collect();
            choices.arrange_by(|&at| cost(pool, at));
            let rest = |at: usize| [&pool[1..at], &pool[at + 1..]].concat();
            match choices
                .into_iter()
                .find(|&at| pairs.len() + 1 + self.most_pairs(&rest(at)) == most)
            {
                Some(at) => pairs.push([player, pool.remove(at)]),
                None => left_over.push(player),
            }
            pool.remove(0);
        }
        *pool = left_over;
        pairs
    }
}
