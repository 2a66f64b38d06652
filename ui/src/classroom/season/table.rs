//! A season's table of children, and the words that explain it.

use kgomo_api::classroom::{Listed, SeasonStanding, SeasonView};
use leptos::prelude::*;

use crate::{
    classroom::{finale::Placed, group, line, standings, team_table, words},
    words::{date, game_name},
};

/// The most tournaments that a page has columns for. A spreadsheet has them all.
const MOST_COLUMNS: usize = 12;

fn columns(season: &SeasonView) -> &[Listed] {
    match season.tournaments.len() {
        2..=MOST_COLUMNS => &season.tournaments,
        _ => &[],
    }
}

pub fn describe(tournament: &Listed) -> String {
    let game = Some(game_name(&tournament.game)).filter(|it| !tournament.name.contains(it));
    words::facts([
        Some(tournament.name.clone()),
        game,
        Some(date(tournament.started)),
    ])
}

/// Each child has their class and their team beside them, if there are several.
pub fn placed(season: &SeasonView) -> Vec<Placed> {
    let mut neighbours = season.children.windows(2);
    let is_mixed = neighbours.any(|it| it[0].player.class != it[1].player.class);
    let placed = |it: &SeasonStanding| {
        let class = it.player.class.clone().filter(|_| is_mixed);
        let note = words::facts([class, it.team.clone().filter(|_| !season.teams.is_empty())]);
        Placed {
            place: it.place,
            name: it.player.name.clone(),
            note: Some(note).filter(|it| !it.is_empty()),
            points: it.points,
        }
    };
    season.children.iter().map(placed).collect()
}

pub fn children(season: &SeasonView) -> AnyView {
    let count = columns(season).len();
    let mut headings = vec![
        t!("classroom-place"),
        t!("classroom-child"),
        t!("classroom-points"),
        t!("classroom-won"),
    ];
    headings.extend((1..=count).map(|number| format!("#{number}")));
    let row = |(it, placed): (&SeasonStanding, Placed)| {
        let mut row = vec![
            it.place.to_string(),
            placed.name,
            words::points(it.points),
            it.wins.to_string(),
        ];
        row.extend(
            it.each
                .iter()
                .take(count)
                .map(|it| it.map_or("–".into(), words::points)),
        );
        (row, placed.note)
    };
    let rows = season.children.iter().zip(placed(season)).map(row);
    standings::ranking(headings, rows.collect())
}

/// How it is scored, and why the places may yet change.
pub fn notes(season: &SeasonView) -> Vec<String> {
    let any = |is: fn(&Listed) -> bool| season.tournaments.iter().any(is);
    let mut notes = vec![t!("season-scoring")];
    notes.extend(any(|it| !it.finished).then(|| t!("season-under-way")));
    notes.extend(any(|it| it.disputed).then(|| t!("classroom-disputed")));
    notes
}

pub fn legend(season: &SeasonView) -> AnyView {
    let numbered = columns(season).iter().zip(1..);
    let numbered = numbered.map(|(it, number)| format!("#{number} {}", describe(it)));
    let lines = notes(season).into_iter().chain(numbered);
    group("classroom-note", lines.map(|text| line("", text)).collect())
}

pub fn exported(season: &SeasonView) -> Vec<Vec<String>> {
    let mut headings = vec![
        t!("classroom-place"),
        t!("classroom-child"),
        t!("classroom-list-class"),
        t!("team"),
        t!("classroom-points"),
        t!("classroom-won"),
    ];
    headings.extend(season.tournaments.iter().map(describe));
    let row = |it: &SeasonStanding| {
        let mut row = vec![
            it.place.to_string(),
            it.player.name.clone(),
            it.player.class.clone().unwrap_or_default(),
            it.team.clone().unwrap_or_default(),
            words::decimal(it.points),
            it.wins.to_string(),
        ];
        row.extend(
            it.each
                .iter()
                .map(|it| it.map(words::decimal).unwrap_or_default()),
        );
        row
    };
    let mut rows = vec![headings];
    rows.extend(season.children.iter().map(row));
    rows.extend(notes(season).into_iter().map(|note| vec![note]));
    rows.extend(team_table::exported(&season.teams));
    rows
}
