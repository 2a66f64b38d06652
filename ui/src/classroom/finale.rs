//! How a tournament or a season is shown to the whole class: a podium, the top ten and the teams.

use kgomo_api::classroom::{Points, Standing, TeamStanding, TournamentView};
use leptos::prelude::*;

use super::{group, line, standings, team_table, words};

const LAST_PLACE: u16 = 10;
/// Those who share a place are all shown or none is, and these are the most that a wall takes.
const MOST_SHOWN: usize = 12;

pub struct Placed {
    pub place: u16,
    pub name: String,
    /// What else tells who they are, such as their team.
    pub note: Option<String>,
    pub points: Points,
}

pub fn of_tournament(view: &TournamentView) -> AnyView {
    let has_played = |it: &&Standing| it.wins + it.draws + it.losses > 0;
    let placed = view.standings.iter().filter(has_played).map(|it| Placed {
        place: it.place,
        name: words::name_of(it),
        note: words::team(view, Some(it.id)),
        points: it.points,
    });
    show(placed.collect(), &view.teams)
}

/// `placed` has the leader first.
pub fn show(mut placed: Vec<Placed>, teams: &[TeamStanding]) -> AnyView {
    let too_far = placed.get(MOST_SHOWN).map_or(u16::MAX, |it| it.place);
    placed.retain(|it| it.place <= LAST_PLACE && it.place <= too_far);
    let crowd = placed.extract_if(.., |it| it.place == too_far).count();
    let crowd = (crowd > 0).then(|| {
        line(
            "finale-crowd",
            t!("finale-crowd", place = too_far, count = crowd),
        )
    });
    let step = |place: u16| {
        let sharing = placed.iter().filter(|it| it.place == place);
        let names = Vec::from_iter(sharing.map(|it| line("", it.name.clone())));
        (!names.is_empty()).then(
            || view! { <li data-place=place.to_string()><b>{place.to_string()}</b>{names}</li> },
        )
    };
    let row = |it: &Placed| {
        let cells = vec![
            it.place.to_string(),
            it.name.clone(),
            words::points(it.points),
        ];
        (cells, it.note.clone())
    };
    let leaders = (!placed.is_empty()).then(|| {
        let headings = vec![
            t!("classroom-place"),
            t!("classroom-child"),
            t!("classroom-points"),
        ];
        let table = standings::ranking(headings, placed.iter().map(row).collect());
        let podium = view! { <ol class="podium">{[1, 2, 3].map(step)}</ol> };
        vec![podium.into_any(), group("finale-leaders", vec![table])]
    });
    let teams = group("finale-teams", vec![team_table::brief(teams)]);
    group("finale", vec![leaders.into_any(), teams, crowd.into_any()])
}
