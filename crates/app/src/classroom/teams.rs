//! Putting children in teams, and how the teams stand.

use std::{cmp::Reverse, collections::BTreeSet};

use kgomo_api::{
    Error, PlayerId, Side,
    classroom::{Outcome, Pairing, Points, SetTeam, TeamStanding},
};

use super::{
    pairing::{Teams, earned},
    standings::give_places,
};
use crate::{
    context::Context,
    lean::{Arrange, Gather},
    players::{self, Players, name_order},
};

pub async fn set(cx: &Context, SetTeam { players, team }: SetTeam) -> Result<(), Error> {
    let set = |all: &mut Players| all.set_team(cx.stamp(), &players, team.as_deref());
    cx.store.update(players::KEY, set).await
}

/// Ranks teams by the share of the points that they won against others, which favours no size. A
/// total would favour the largest, and so would an average that counted its byes.
pub fn standings<'a>(
    players: &Players,
    entrants: &[PlayerId],
    pairings: impl Iterator<Item = &'a Pairing>,
) -> Vec<TeamStanding> {
    let teams = Teams::of(players, entrants.iter().copied());
    if teams.names.len() < 2 {
        return Vec::new();
    }
    let blank = |name: &String| TeamStanding {
        place: 0,
        name: name.clone(),
        children: 0,
        games: 0,
        points: Points(0),
        share: None,
    };
    let mut rows = Vec::from_iter(teams.names.iter().map(blank));
    let child = |&id| Some((teams.number(id)?, players.resolve(id)));
    for (team, _) in entrants.iter().filter_map(child).gather::<BTreeSet<_>>() {
        rows[team].children = rows[team].children.saturating_add(1);
    }
    for pairing in pairings.filter(|it| matches!(it.outcome, Outcome::Won(_) | Outcome::Drawn)) {
        let pair = pairing.pair();
        let Some(pair) = pair.filter(|it| !teams.are_mates(it.0[0], it.0[1])) else {
            continue;
        };
        for side in Side::BOTH {
            if let Some(team) = teams.number(pair[side]) {
                rows[team].games += 1;
                rows[team].points.0 += earned(pairing.outcome, side).0;
            }
        }
    }
    for row in &mut rows {
        let most = u64::from(row.games * Points::WIN.0);
        let share = (u64::from(row.points.0) * 1000 + most / 2).checked_div(most);
        row.share = share.map(|it| it as u16);
    }
    rows.arrange_by(|it| name_order(&it.name));
    give_places(&mut rows, |it| Reverse(it.share), |it| &mut it.place);
    rows
}
