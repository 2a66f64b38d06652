//! A season's tables, added up from its tournaments as they now stand.

use std::{cmp::Reverse, collections::BTreeMap};

use kgomo_api::{
    Error,
    classroom::{GetSeason, Points, SeasonStanding, SeasonView},
};

use super::{forget, open, seasons, standings::give_places, teams::Tally, view};
use crate::{
    context::Context,
    lean::Arrange,
    players::{self, name_order},
};

pub async fn get(cx: &Context, GetSeason { season: id }: GetSeason) -> Result<SeasonView, Error> {
    let (season, players) = (seasons::get(cx, id).await?, players::all(&cx.store).await);
    let mut all = Vec::new();
    for id in season.tournaments() {
        all.extend(open(cx, id).await);
        forget(cx, id);
    }
    all.arrange_by(|it| it.head.started);

    let (mut children, mut tournaments) = (BTreeMap::new(), Vec::new());
    let mut teams = Tally::default();
    for (at, tournament) in all.iter().enumerate() {
        let (rounds, mut entrants) = (tournament.rounds(), Vec::new());
        for standing in tournament.standings(&rounds) {
            let games = standing.wins + standing.draws + standing.losses;
            let has_taken_part = games > 0 || standing.points > Points(0);
            let player = tournament.player(&players, standing.id);
            let Some(player) = player.filter(|_| has_taken_part) else {
                continue;
            };
            let child = children.entry(player.id).or_insert_with(|| SeasonStanding {
                place: 0,
                team: None,
                player: player.clone(),
                points: Points(0),
                wins: 0,
                each: vec![None; all.len()],
            });
            // As in their latest tournament.
            (child.player, child.team) = (player, tournament.team(&players, standing.id).cloned());
            child.points.0 += standing.points.0;
            child.wins += u32::from(standing.wins);
            child.each[at].get_or_insert_default().0 += standing.points.0;
            entrants.push(standing.id);
        }
        tournaments.push(view::listed(tournament, &rounds, &players));
        teams.add(&players, tournament, &entrants, &rounds);
    }
    let mut children = Vec::from_iter(children.into_values());
    children.arrange_by(|it| name_order(&it.player.name));
    let rank = |it: &SeasonStanding| Reverse((it.points, it.wins));
    give_places(&mut children, rank, |it| &mut it.place);
    Ok(SeasonView {
        id,
        name: season.name.to_string(),
        tournaments,
        children,
        teams: teams.standings(),
    })
}
