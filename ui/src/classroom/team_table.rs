//! How the teams stand, in a tournament or a season. With no teams, each part here is nothing.

use kgomo_api::classroom::{Points, TeamStanding};
use leptos::prelude::*;

use super::{group, line, nothing, standings, words};

fn score(team: &TeamStanding) -> String {
    let percent = |share| format!("{}%", f64::from(share) / 10.0);
    team.share.map_or("–".into(), percent)
}

fn headings() -> Vec<String> {
    vec![
        t!("classroom-place"),
        t!("team"),
        t!("team-score"),
        t!("classroom-points"),
        t!("team-games"),
        t!("classroom-children"),
    ]
}

fn row(team: &TeamStanding, score: String, points: fn(Points) -> String) -> Vec<String> {
    vec![
        team.place.to_string(),
        team.name.clone(),
        score,
        points(team.points),
        team.games.to_string(),
        team.children.to_string(),
    ]
}

/// The first `columns` of the table, and how it is scored.
fn table(teams: &[TeamStanding], columns: usize) -> AnyView {
    if teams.is_empty() {
        return nothing();
    }
    let cut = |cells: Vec<String>| cells[..columns].to_vec();
    let rows = teams
        .iter()
        .map(|it| cut(row(it, score(it), words::points)));
    let grid = standings::grid(
        "classroom-standings team-table",
        cut(headings()),
        rows.collect(),
    );
    group("", vec![grid, line("classroom-note", t!("team-scoring"))])
}

pub fn whole(teams: &[TeamStanding]) -> AnyView {
    table(teams, headings().len())
}

/// Places, names and scores.
pub fn brief(teams: &[TeamStanding]) -> AnyView {
    table(teams, 3)
}

pub fn card(teams: &[TeamStanding]) -> AnyView {
    let card = || group("card", vec![standings::scrolling(whole(teams))]);
    (!teams.is_empty()).then(card).into_any()
}

/// For a wall that the children's table fills.
pub fn one_line(teams: &[TeamStanding]) -> AnyView {
    let each = teams
        .iter()
        .map(|it| Some(format!("{} {}", it.name, score(it))));
    let all = (!teams.is_empty()).then(|| line("classroom-byes", words::facts(each)));
    all.into_any()
}

/// Rows for a spreadsheet, to go under the children's.
pub fn exported(teams: &[TeamStanding]) -> Vec<Vec<String>> {
    if teams.is_empty() {
        return Vec::new();
    }
    let mut headings = headings();
    headings[2] += " (%)";
    let percent = |it: &TeamStanding| it.share.map(|share| (f64::from(share) / 10.0).to_string());
    let rows = teams
        .iter()
        .map(|it| row(it, percent(it).unwrap_or_default(), words::decimal));
    let top = [vec![String::new()], headings].into_iter();
    top.chain(rows).chain([vec![t!("team-scoring")]]).collect()
}
