//! Swiss: everyone plays every round, against someone with about the same points.

use std::cmp::Reverse;

use kgomo_api::PlayerId;

use super::{Pasts, Seating, Teams, matching::Allowed};
use crate::lean::Arrange;

/// Nobody gets further than this from an even share of first moves, unless it saves a rematch.
const MOST_IMBALANCE: i32 = 2;

/// Seats `players`, who are in the order of the draw. Those in one of the teams meet only if the
/// numbers force it, or it saves a rematch.
pub fn seat(players: &[PlayerId], pasts: &Pasts, teams: &Teams) -> Seating {
    let mut ranked = players.to_vec();
    ranked.arrange_by(|&player| Reverse(pasts[player].points));
    let past: Vec<_> = ranked.iter().map(|&player| &pasts[player]).collect();

    let is_new = |a: usize, b: usize| !pasts.have_met(ranked[a], ranked[b]);
    let is_fair =
        |a: usize, b: usize| (past[a].balance + past[b].balance).abs() < 2 * MOST_IMBALANCE;
    let team: Vec<_> = ranked.iter().map(|&it| teams.number(it)).collect();
    let are_mates = |a: usize, b: usize| team[a].is_some() && team[a] == team[b];
    // The fewest pairs of team-mates among a pool, less some who are seated.
    let fewest_mates = |pool: &[usize], seated: &[usize]| {
        if teams.names.is_empty() {
            return 0;
        }
        let rest = pool.iter().filter(|it| !seated.contains(it));
        let largest = teams.largest(rest.map(|&at| team[at]));
        largest.saturating_sub((pool.len() - seated.len()) / 2)
    };
    let everyone = Vec::from_iter(0..ranked.len());

    // The bye is for the lowest of those who have had the fewest, and have missed the least. It
    // goes to the largest team if that parts two team-mates.
    let mut byes: Vec<Option<usize>> = vec![None];
    if ranked.len() % 2 == 1 {
        let fewest = past.iter().map(|past| past.byes).min();
        let mut due: Vec<usize> = (0..ranked.len())
            .filter(|&at| Some(past[at].byes) == fewest)
            .collect();
        due.arrange_by(|&at| {
            (
                fewest_mates(&everyone, &[at]),
                Reverse((past[at].rounds, at)),
            )
        });
        byes = due.into_iter().map(Some).collect();
    }
    let without = |bye: Option<usize>| {
        (0..ranked.len())
            .filter(|&at| Some(at) != bye)
            .collect::<Vec<_>>()
    };
    // A team of more than half meets itself least often if everyone else meets it.
    let is_crowded = fewest_mates(&everyone, byes[0].as_slice()) > 0;
    let size = |at: usize| {
        team.iter()
            .filter(|&&it| it.is_some() && it == team[at])
            .count()
    };
    let is_in_crowd = Vec::from_iter((0..team.len()).map(|at| size(at) * 2 > team.len()));
    let keeps_apart = |a: usize, b: usize| match is_crowded {
        true => is_in_crowd[a] || is_in_crowd[b],
        false => !are_mates(a, b),
    };
    let rule = |is_apart: bool, is_even: bool| {
        Allowed::new(ranked.len(), |a, b| {
            is_new(a, b) && (!is_apart || keeps_apart(a, b)) && (!is_even || is_fair(a, b))
        })
    };
    let mut rules = Vec::new();
    if !teams.names.is_empty() {
        rules.extend([rule(true, true), rule(true, false)]);
    }
    rules.extend([rule(false, true), rule(false, false)]);
    let mut ways = rules
        .iter()
        .flat_map(|allowed| byes.iter().map(move |&bye| (allowed, bye)));
    let seats_all =
        |&(allowed, bye): &(&Allowed, _)| allowed.most_pairs(&without(bye)) == ranked.len() / 2;
    let (allowed, bye) = ways
        .find(seats_all)
        .unwrap_or((&rules[rules.len() - 1], byes[0]));

    let mut pool = without(bye);
    let mut pairs = allowed.pair_off(&mut pool, |pool, at| {
        let (player, opponent) = (past[pool[0]], past[pool[at]]);
        let pair = [pool[0], pool[at]];
        (
            usize::from(are_mates(pair[0], pair[1])) + fewest_mates(pool, &pair),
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
