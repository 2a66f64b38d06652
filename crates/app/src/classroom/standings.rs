//! Places, points and tie-breaks.

use std::{cmp::Reverse, collections::BTreeMap};

use kgomo_api::{
    PlayerId, Side,
    classroom::{Format, Outcome, Points, Progress, Standing, TieBreak},
};

use super::{
    pairing::{Pasts, earned},
    rounds::Rounds,
    tournament::Tournament,
};
use crate::lean::{Arrange, Gather};

pub fn tie_breaks(format: Format) -> &'static [TieBreak] {
    match format {
        Format::Swiss => &[TieBreak::Opponents, TieBreak::Beaten],
        Format::RoundRobin => &[TieBreak::HeadToHead, TieBreak::Beaten],
        Format::Knockout => &[],
    }
}

/// Puts rows in order of rank, and numbers them from 1. Those of one rank share a place.
pub fn give_places<T, K: Ord>(
    rows: &mut [T],
    rank: impl Fn(&T) -> K,
    place: fn(&mut T) -> &mut u16,
) {
    rows.arrange_by(&rank);
    let mut above = 0_u16;
    for level in rows.chunk_by_mut(|a, b| rank(a) == rank(b)) {
        level
            .iter_mut()
            .for_each(|row| *place(row) = above.saturating_add(1));
        above = above.saturating_add(level.len() as u16);
    }
}

/// What a player earned against one opponent, or from a bye.
#[derive(Clone, Copy)]
struct Score {
    against: Option<PlayerId>,
    points: Points,
}

impl Tournament {
    /// Every entrant, the leader first, without their names.
    pub fn standings(&self, rounds: &Rounds) -> Vec<Standing> {
        let scores = self.scores(rounds);
        let total = |scores: &Vec<Score>| Points(scores.iter().map(|score| score.points.0).sum());
        let points: BTreeMap<PlayerId, Points> = scores
            .iter()
            .map(|(&id, scores)| (id, total(scores)))
            .gather();
        let standing = |(&id, scores): (&PlayerId, &Vec<Score>)| {
            // A bye counts as a win against someone who did as the player did in every other round.
            let theirs = |score: &Score| match score.against {
                Some(opponent) => points[&opponent],
                None => Points(points[&id].0 - score.points.0),
            };
            let value = |tie_break, score: &Score| match tie_break {
                TieBreak::HeadToHead if theirs(score) == points[&id] => score.points.0,
                TieBreak::HeadToHead => 0,
                TieBreak::Opponents => theirs(score).0,
                TieBreak::Beaten => theirs(score).0 * score.points.0 / Points::WIN.0,
            };
            let sum = |&tie_break: &TieBreak| {
                Points(scores.iter().map(|score| value(tie_break, score)).sum())
            };
            let count = |points| {
                scores
                    .iter()
                    .filter(|score| score.against.is_some() && score.points == points)
                    .count() as u16
            };
            Standing {
                id,
                player: None,
                away: !self.is_here(id),
                place: 0,
                points: points[&id],
                wins: count(Points::WIN),
                draws: count(Points::DRAW),
                losses: count(Points(0)),
                tie_breaks: tie_breaks(self.format()).iter().map(sum).collect(),
                name: String::new(),
                team: None,
            }
        };
        let mut standings: Vec<Standing> = scores.iter().map(standing).collect();
        // In a knock-out the points are the rounds got through, and those still in are ahead.
        let is_in = |it: &Standing| {
            self.format() == Format::Knockout && it.losses == 0 && self.draw.has(it.id)
        };
        // In the end, a bye alone does not share a place with games that were played.
        let is_final = rounds.progress.is_over() && self.format() != Format::Knockout;
        let has_played = |it: &Standing| is_final && it.wins + it.draws + it.losses > 0;
        let rank =
            |it: &Standing| Reverse((is_in(it), it.points, it.tie_breaks.clone(), has_played(it)));
        give_places(&mut standings, rank, |it| &mut it.place);
        standings
    }

    /// Nobody until it is over, and nobody who has not played.
    pub fn champions(&self, rounds: &Rounds, standings: &[Standing]) -> Vec<PlayerId> {
        let pairings = || rounds.all.iter().flatten();
        let has_played = |&child: &PlayerId| {
            pairings().any(|it| it.side_of(child).is_some() && !it.games.is_empty())
        };
        let mut champions: Vec<_> = match self.format() {
            _ if !rounds.progress.is_over() => Vec::new(),
            Format::Knockout => pairings()
                .last()
                .and_then(|it| it.winner())
                .into_iter()
                .collect(),
            _ => standings
                .iter()
                .filter(|it| it.place == 1)
                .map(|it| it.id)
                .collect(),
        };
        champions.retain(has_played);
        champions
    }

    fn scores(&self, rounds: &Rounds) -> BTreeMap<PlayerId, Vec<Score>> {
        let mut scores: BTreeMap<_, _> = self.children().map(|id| (id, Vec::new())).gather();
        let is_round_robin = self.format() == Format::RoundRobin;
        // An extra round, or the last of a tournament that was ended early, is not scored until one
        // of its games has a result. Otherwise its bye alone would change the places.
        let is_extra =
            self.format() == Format::Swiss && rounds.current > self.head.plan.rounds.into();
        let is_unplayed = rounds.now().iter().all(|pairing| pairing.games.is_empty());
        let is_void = is_unplayed && (is_extra || *self.ended) && self.format() != Format::Knockout;
        let counted = &rounds.all[..rounds.all.len() - usize::from(is_void)];
        for pairing in counted.iter().flatten() {
            if pairing.outcome == Outcome::Open
                || (pairing.outcome == Outcome::Bye && is_round_robin)
            {
                continue;
            }
            for side in Side::BOTH {
                if let Some(player) = pairing.players[side] {
                    let score = Score {
                        against: pairing.players[!side],
                        points: earned(pairing.outcome, side),
                    };
                    scores.entry(player).or_default().push(score);
                }
            }
        }
        // Score unplayed games against a child who left as forfeit wins, so that everyone has the
        // same number of games.
        if is_round_robin && rounds.progress == Progress::Finished {
            let pasts = Pasts::of(&rounds.all);
            for (&player, scores) in &mut scores {
                let unmet = self
                    .children()
                    .filter(|&other| !pasts.have_met(player, other));
                let forfeits = unmet.filter(|&other| pasts[other].rounds < pasts[player].rounds);
                scores.extend(forfeits.map(|other| Score {
                    against: Some(other),
                    points: Points::WIN,
                }));
            }
        }
        scores
    }
}
