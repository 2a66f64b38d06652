//! Swiss: everyone plays every round, against someone with about the same points.

use std::cmp::Reverse;

use kgomo_api::PlayerId;

use super::{Pasts, Seating, matching::Allowed};
use crate::lean::Arrange;

/// Nobody gets further than this from an even share of first moves, unless it saves a rematch.
const MOST_IMBALANCE: i32 = 2;

/// Seats `players`, who are in the order of the draw.
pub fn seat(players: &[PlayerId], pasts: &Pasts) -> Seating {
    let mut ranked = players.to_vec();
    ranked.arrange_by(|&player| Reverse(pasts[player].points));
    let past: Vec<_> = ranked.iter().map(|&player| &pasts[player]).collect();

    let is_new = |a: usize, b: usize| !pasts.have_met(ranked[a], ranked[b]);
    let is_fair =
        |a: usize, b: usize| (past[a].balance + past[b].balance).abs() < 2 * MOST_IMBALANCE;
    let rules = [
        Allowed::new(ranked.len(), |a, b| is_new(a, b) && is_fair(a, b)),
        Allowed::new(ranked.len(), is_new),
    ];

    // The bye is for the lowest of those who have had the fewest, and have missed the least.
    let mut byes: Vec<Option<usize>> = vec![None];
    if ranked.len() % 2 == 1 {
        let fewest = past.iter().map(|past| past.byes).min();
        let mut due: Vec<usize> = (0..ranked.len())
            .filter(|&at| Some(past[at].byes) == fewest)
            .collect();
        due.arrange_by(|&at| Reverse((past[at].rounds, at)));
        byes = due.into_iter().map(Some).collect();
    }
    let without = |bye: Option<usize>| {
        (0..ranked.len())
            .filter(|&at| Some(at) != bye)
            .collect::<Vec<_>>()
    };
    let mut ways = rules
        .iter()
        .flat_map(|allowed| byes.iter().map(move |&bye| (allowed, bye)));
    let seats_all =
        |&(allowed, bye): &(&Allowed, _)| allowed.most_pairs(&without(bye)) == ranked.len() / 2;
    let (allowed, bye) = ways.find(seats_all).unwrap_or((&rules[1], byes[0]));

    let mut pool = without(bye);
    let mut pairs = allowed.pair_off(&mut pool, |pool, at| {
        let (player, opponent) = (past[pool[0]], past[pool[at]]);
        (
            player.points.0.abs_diff(opponent.points.0),
            (player.balance + opponent.balance).abs(),
            at,
        )
    });
    // Only those for whom no new opponent is left meet again.
    pairs.extend(pool.as_chunks().0);
    Seating {
        pairs: pairs
            .into_iter()
            .map(|[a, b]| pasts.seat(ranked[a], ranked[b]))
            .collect(),
        byes: bye.map(|at| ranked[at]).into_iter().collect(),
    }
}
