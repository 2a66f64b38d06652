//! Round robin: everyone meets everyone once.

use std::cmp::Reverse;

use kgomo_api::{BySide, PlayerId};

use super::{Pasts, Seating, matching::Allowed};
use crate::lean::Arrange;

pub fn rounds(players: usize) -> usize {
    players - 1 + players % 2
}

/// The fewest rounds in which `players` could all have met.
pub fn rounds_left(players: &[PlayerId], pasts: &Pasts) -> usize {
    let unmet = unmet(players, pasts);
    let by_tables = (unmet.iter().sum::<usize>() / 2).div_ceil((players.len() / 2).max(1));
    unmet.into_iter().fold(by_tables, usize::max)
}

fn unmet(players: &[PlayerId], pasts: &Pasts) -> Vec<usize> {
    let of = |&a: &PlayerId| {
        let met = &pasts[a].opponents;
        let is_unmet = |b: &&PlayerId| a != **b && met.binary_search(b).is_err();
        players.iter().filter(is_unmet).count()
    };
    players.iter().map(of).collect()
}

/// Seats `players`, who are in the order of the draw, for the round after `played` others.
pub fn seat(players: &[PlayerId], pasts: &Pasts, played: usize) -> Seating {
    let on_schedule = |&player: &PlayerId| pasts[player].rounds == played;
    let scheduled = circle(players, played);
    let is_new = |&BySide([a, b]): &BySide<PlayerId>| !pasts.have_met(a, b);
    if players.iter().all(on_schedule) && scheduled.pairs.iter().all(is_new) {
        return scheduled;
    }
    catch_up(players, pasts)
}

/// Berger's tables: the last player stays put, and the others move round them.
fn circle(players: &[PlayerId], round: usize) -> Seating {
    let mut seating = Seating::default();
    if players.is_empty() {
        return seating;
    }
    let ring = rounds(players.len());
    let at = |step: usize| players[(round + step) % ring];
    match players.get(ring) {
        Some(&fixed) if round.is_multiple_of(2) => seating.pairs.push(BySide([at(0), fixed])),
        Some(&fixed) => seating.pairs.push(BySide([fixed, at(0)])),
        None => seating.byes.push(at(0)),
    }
    for step in 1..=ring / 2 {
        let (ahead, behind) = (at(step), at(ring - step));
        seating.pairs.push(BySide(if step % 2 == 0 {
            [ahead, behind]
        } else {
            [behind, ahead]
        }));
    }
    seating
}

/// Once children have come and gone, those with the most games still to play are seated first.
pub fn catch_up(players: &[PlayerId], pasts: &Pasts) -> Seating {
    let unmet = unmet(players, pasts);
    let mut pool: Vec<usize> = (0..players.len()).collect();
    pool.arrange_by(|&at| Reverse((unmet[at], pasts[players[at]].byes)));
    let allowed = Allowed::new(players.len(), |a, b| {
        !pasts.have_met(players[a], players[b])
    });
    let pairs = allowed.pair_off(&mut pool, |_, at| at);
    Seating {
        pairs: pairs
            .into_iter()
            .map(|[a, b]| pasts.seat(players[a], players[b]))
            .collect(),
        byes: pool.into_iter().map(|at| players[at]).collect(),
    }
}
