//! Putting children in teams, and how the teams stand.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use kgomo_api::{
    Error, PlayerId, Side,
    classroom::{Outcome, Points, SetTeam, TeamStanding},
};

use super::{
    pairing::{Teams, earned},
    rounds::Rounds,
    standings::give_places,
    tournament::Tournament,
};
use crate::{
    context::Context,
    lean::Arrange,
    name,
    players::{self, Players, name_order},
};

pub async fn set(cx: &Context, SetTeam { players, team }: SetTeam) -> Result<(), Error> {
    let set = |all: &mut Players| all.set_team(cx.stamp(), &players, team.as_deref());
    cx.store.update(players::KEY, set).await
}

/// The teams' games in some tournaments, by the key of each team's name.
#[derive(Default)]
pub struct Tally(BTreeMap<String, (TeamStanding, BTreeSet<PlayerId>)>);

impl Tally {
    /// `children` are those of the tournament who count towards their team's size.
    pub fn add(
        &mut self,
        players: &Players,
        tournament: &Tournament,
        children: &[PlayerId],
        rounds: &Rounds,
    ) {
        let teams = Teams::named(
            children
                .iter()
                .map(|&id| (id, tournament.team(players, id))),
        );
        let mut scores = vec![(0, 0); teams.names.len()];
        let pairings = rounds.all.iter().flatten();
        for pairing in pairings.filter(|it| matches!(it.outcome, Outcome::Won(_) | Outcome::Drawn))
        {
            let pair = pairing.pair();
            let Some(pair) = pair.filter(|it| !teams.are_mates(it.0[0], it.0[1])) else {
                continue;
            };
            for side in Side::BOTH {
                if let Some(team) = teams.number(pair[side]) {
                    scores[team].0 += 1;
                    scores[team].1 += earned(pairing.outcome, side).0;
                }
            }
        }
        for (number, (name, (games, points))) in teams.names.iter().zip(scores).enumerate() {
            let blank = || (blank(name), BTreeSet::new());
            let (row, members) = self.0.entry(name::key(name)).or_insert_with(blank);
            row.games += games;
            row.points.0 += points;
            let theirs = children
                .iter()
                .filter(|&&id| teams.number(id) == Some(number));
            members.extend(theirs.filter_map(|&id| players.resolve(id)));
        }
    }

    /// Ranks teams by the share of the points that they won against others, which favours no size.
    /// A total would favour the largest, and so would an average that counted its byes.
    pub fn standings(self) -> Vec<TeamStanding> {
        if self.0.len() < 2 {
            return Vec::new();
        }
        let finished = |(row, members): (TeamStanding, BTreeSet<_>)| {
            let most = u64::from(row.games * Points::WIN.0);
            let share = (u64::from(row.points.0) * 1000 + most / 2).checked_div(most);
            TeamStanding {
                children: members.len().try_into().unwrap_or(u16::MAX),
                share: share.map(|it| it as u16),
                ..row
            }
        };
        let mut rows = Vec::from_iter(self.0.into_values().map(finished));
        rows.arrange_by(|it| name_order(&it.name));
        give_places(&mut rows, |it| Reverse(it.share), |it| &mut it.place);
        rows
    }
}

fn blank(name: &str) -> TeamStanding {
    TeamStanding {
        place: 0,
        name: name.into(),
        children: 0,
        games: 0,
        points: Points(0),
        share: None,
    }
}
