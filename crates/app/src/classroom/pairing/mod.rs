//! Who plays whom. Nothing here knows of storage, and the same past always gives the same round,
//! so two devices that agree on the results pair alike.

pub mod knockout;
mod matching;
pub mod round_robin;
pub mod swiss;
mod teams;

pub use teams::Teams;

use std::{cmp::Ordering, collections::BTreeMap};

use kgomo_api::{
    BySide, PlayerId, Side,
    classroom::{Outcome, Pairing, Points},
};

use crate::lean::Arrange;

/// A round's tables, and those who have none.
#[derive(Default)]
pub struct Seating {
    pub pairs: Vec<BySide<PlayerId>>,
    pub byes: Vec<PlayerId>,
}

/// What the rounds so far mean for one player's next pairing.
#[derive(Default)]
pub struct Past {
    pub points: Points,
    pub opponents: Vec<PlayerId>,
    pub byes: usize,
    /// The rounds that the player was there for.
    pub rounds: usize,
    /// First moves less second moves.
    pub balance: i32,
    pub last_side: Option<Side>,
}

pub struct Pasts(BTreeMap<PlayerId, Past>);

static NO_PAST: Past = Past {
    points: Points(0),
    opponents: Vec::new(),
    byes: 0,
    rounds: 0,
    balance: 0,
    last_side: None,
};

impl Pasts {
    pub fn of(rounds: &[Vec<Pairing>]) -> Pasts {
        let mut pasts = BTreeMap::<PlayerId, Past>::new();
        for (pairing, side) in rounds
            .iter()
            .flatten()
            .flat_map(|pairing| Side::BOTH.map(|side| (pairing, side)))
        {
            let Some(player) = pairing.players[side] else {
                continue;
            };
            let past = pasts.entry(player).or_default();
            past.rounds += 1;
            past.points.0 += earned(pairing.outcome, side).0;
            past.byes += usize::from(pairing.outcome == Outcome::Bye);
            if let Some(opponent) = pairing.players[!side] {
                past.opponents.push(opponent);
                past.balance += if side == Side::First { 1 } else { -1 };
                past.last_side = Some(side);
            }
        }
        pasts
            .values_mut()
            .for_each(|past| past.opponents.arrange_by(|&it| it));
        Pasts(pasts)
    }

    pub fn have_met(&self, a: PlayerId, b: PlayerId) -> bool {
        self[a].opponents.binary_search(&b).is_ok()
    }

    /// The first move goes to whoever has had fewer, then to whoever went second last, then to `a`.
    pub fn seat(&self, a: PlayerId, b: PlayerId) -> BySide<PlayerId> {
        match self[a].first_moves().cmp(&self[b].first_moves()) {
            Ordering::Greater => BySide([b, a]),
            _ => BySide([a, b]),
        }
    }
}

impl std::ops::Index<PlayerId> for Pasts {
    type Output = Past;

    fn index(&self, player: PlayerId) -> &Past {
        self.0.get(&player).unwrap_or(&NO_PAST)
    }
}

impl Past {
    fn first_moves(&self) -> (i32, i32) {
        (
            self.balance,
            self.last_side
                .map_or(0, |side| if side == Side::First { 1 } else { -1 }),
        )
    }
}

/// A bye counts as a win here. A round robin's standings leave it out.
pub fn earned(outcome: Outcome, side: Side) -> Points {
    match outcome {
        Outcome::Won(winner) | Outcome::Walkover(winner) if winner == side => Points::WIN,
        Outcome::Bye => Points::WIN,
        Outcome::Drawn => Points::DRAW,
        _ => Points(0),
    }
}

/// Who sits in a child's place once two have been swapped.
pub fn exchanged(child: PlayerId, [a, b]: [PlayerId; 2]) -> PlayerId {
    match child {
        _ if child == a => b,
        _ if child == b => a,
        _ => child,
    }
}
