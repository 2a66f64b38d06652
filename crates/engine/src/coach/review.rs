//! Looking back over a game.

use std::cmp::Reverse;

use kgomo_rules::{Playthrough, Side};

use super::{
    Advice, Deed, Standing, advise_against, deed,
    standing::{CERTAIN, EVEN, share},
};
use crate::{Engine, Line};

/// For each position of the graph.
pub(super) const GLANCE_NODES: u64 = 40_000;
/// For a second look at the moves that the graph blames.
pub(super) const STUDY_NODES: u64 = 100_000;
const SUSPECTS: usize = 6;
const MOMENTS: usize = 3;
/// A move that gives away fewer percentage points than this decided nothing.
const LEAST_LOSS: u8 = 4;

/// A move that gave much away.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Moment {
    /// How many moves came before it.
    pub ply: usize,
    pub side: Side,
    pub played: Deed,
    pub better: Advice,
}

/// The first player's chance, and the best line if the game is not over.
pub(super) fn weigh(
    engine: &mut Engine,
    game: &Playthrough,
    nodes: u64,
    stop: &dyn Fn() -> bool,
) -> (u8, Option<Line>) {
    match engine.analyse(game, nodes, 1, stop).pop() {
        Some(line) => (Standing::of(game, line.score).chance, Some(line)),
        None => {
            let winner = game.outcome().and_then(|outcome| outcome.winner);
            (winner.map_or(EVEN, |side| share(side, CERTAIN)), None)
        }
    }
}

pub(super) fn rewound(game: &Playthrough, ply: usize) -> Playthrough {
    let mut earlier = game.clone();
    while earlier.ply() > ply && earlier.undo() {}
    earlier
}

/// The first player's [`Standing::chance`] after each of these numbers of moves.
///
/// Once `stop` is true it gives those that it has finished, and always at least one.
pub fn judge(
    game: &Playthrough,
    plies: std::ops::Range<usize>,
    stop: &dyn Fn() -> bool,
) -> Vec<u8> {
    let mut engine = Engine::new();
    let mut chances = Vec::new();
    for ply in plies.take_while(|&ply| ply <= game.ply()) {
        let (chance, _) = weigh(&mut engine, &rewound(game, ply), GLANCE_NODES, stop);
        if !chances.is_empty() && stop() {
            break;
        }
        chances.push(chance);
    }
    chances
}

/// Up to three moves that decided the game, in the order played. `chances` are from [`judge`].
///
/// The mistakes of a `computer` count for half, since the person has less to learn from them.
/// Once `stop` is true it gives only those that it has finished studying.
pub fn turning_points(
    game: &Playthrough,
    chances: &[u8],
    computer: Option<Side>,
    stop: &dyn Fn() -> bool,
) -> Vec<Moment> {
    let loss = |side, before, after| share(side, before).saturating_sub(share(side, after));
    let mut suspects = Vec::new();
    let mut earlier = game.clone();
    while earlier.undo() {
        let (ply, side) = (earlier.ply(), earlier.turn());
        if let Some(&[before, after]) = chances.get(ply..ply + 2)
            && loss(side, before, after) >= LEAST_LOSS
        {
            suspects.push((
                Reverse(loss(side, before, after) >> u8::from(computer == Some(side))),
                ply,
            ));
        }
    }
    suspects.sort_unstable();

    let (mut engine, moves) = (Engine::new(), game.moves());
    let confirm = |&(_, ply): &(_, usize)| {
        let before = rewound(game, ply);
        let (chance, best) = weigh(&mut engine, &before, STUDY_NODES, stop);
        let best = best.filter(|line| line.moves[0] != moves[ply])?;
        let (chance_after, _) = weigh(&mut engine, &rewound(game, ply + 1), STUDY_NODES, stop);
        let side = before.turn();
        if stop() || loss(side, chance, chance_after) < LEAST_LOSS {
            return None;
        }
        let played = deed::named(&before, &moves[ply])?;
        Some(Moment {
            ply,
            side,
            better: advise_against(&before, &best, Some(&played))?,
            played,
        })
    };
    let mut moments: Vec<_> = suspects
        .iter()
        .take(SUSPECTS)
        .filter_map(confirm)
        .take(MOMENTS)
        .collect();
    moments.sort_unstable_by_key(|moment| moment.ply);
    moments
}
