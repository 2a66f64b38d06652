//! The standings, on a screen, a wall or paper.

use kgomo_api::classroom::{Format, Standing, TournamentView};
use leptos::prelude::*;

use super::{group, line, nothing, team_table, words};
use crate::{
    i18n::keyed,
    records,
    widgets::{self, Icon},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Full,
    /// Without wins, draws and losses.
    Brief,
}

fn tie_break_names(view: &TournamentView) -> impl Iterator<Item = String> {
    view.tie_breaks
        .iter()
        .map(|&tie_break| t!(keyed("classroom-tie-break", tie_break)))
}

fn game_headings() -> [String; 3] {
    [
        t!("classroom-won"),
        t!("classroom-drawn"),
        t!("classroom-lost"),
    ]
}

pub fn table(view: &TournamentView, standings: &[Standing], detail: Detail) -> AnyView {
    let mut headings = vec![
        t!("classroom-place"),
        t!("classroom-child"),
        t!("classroom-points"),
    ];
    match detail {
        Detail::Full => headings.extend(tie_break_names(view).chain(game_headings())),
        Detail::Brief => headings.extend(
            (1..=view.tie_breaks.len())
                .map(|number| t!("classroom-tie-break-number", number = number)),
        ),
    }
    let row = |standing: &Standing| {
        let mut cells = vec![
            standing.place.to_string(),
            words::name_of(standing),
            words::points(standing.points),
        ];
        cells.extend(
            standing
                .tie_breaks
                .iter()
                .map(|&points| words::points(points)),
        );
        if detail == Detail::Full {
            cells.extend(
                [standing.wins, standing.draws, standing.losses].map(|count| count.to_string()),
            );
        }
        (cells, words::team(view, Some(standing.id)))
    };
    ranking(headings, standings.iter().map(row).collect())
}

/// A row's cells, and a note in small type for its second, which is a name.
pub type Row = (Vec<String>, Option<String>);

/// A table of children by their places.
pub fn ranking(headings: Vec<String>, rows: Vec<Row>) -> AnyView {
    noted_grid("classroom-standings", headings, rows)
}

pub fn grid(class: &'static str, headings: Vec<String>, rows: Vec<Vec<String>>) -> AnyView {
    noted_grid(
        class,
        headings,
        rows.into_iter().map(|it| (it, None)).collect(),
    )
}

fn noted_grid(class: &'static str, headings: Vec<String>, rows: Vec<Row>) -> AnyView {
    let headings: Vec<_> = headings
        .into_iter()
        .map(|text| view! { <th scope="col"><span>{text}</span></th> })
        .collect();
    let row = |(cells, mut note): Row| {
        let cells = cells.into_iter().enumerate().map(|(at, text)| {
            let note = note
                .take_if(|_| at == 1)
                .map(|note| view! { " "<small>{note}</small> });
            view! { <td>{text}{note}</td> }
        });
        view! { <tr>{cells.collect_view()}</tr> }
    };
    view! {
        <table class=class>
            <thead><tr>{headings}</tr></thead>
            <tbody>{rows.into_iter().map(row).collect::<Vec<_>>()}</tbody>
        </table>
    }
    .into_any()
}

/// What is too wide for a phone scrolls sideways, by keyboard too.
pub fn scrolling(wide: AnyView) -> AnyView {
    view! { <div class="classroom-scroll" tabindex="0" role="region" aria-label=t!("classroom-standings")>{wide}</div> }.into_any()
}

/// How points are won, and what each tie-break is.
pub fn legend(view: &TournamentView) -> AnyView {
    let tie_breaks = view
        .tie_breaks
        .iter()
        .zip(1..)
        .map(|(&it, number)| t!(keyed("classroom-tie-break-line", it), number = number));
    let lines = [t!(keyed("classroom-scoring", view.plan.format))]
        .into_iter()
        .chain(tie_breaks)
        .chain(words::dispute(view));
    group("classroom-note", lines.map(|text| line("", text)).collect())
}

pub fn champions(view: &TournamentView) -> Option<String> {
    let champions = view.champions.iter();
    let names: Vec<String> = champions.map(|&id| words::name(view, Some(id))).collect();
    (!names.is_empty()).then(|| {
        t!(
            "classroom-champions",
            count = names.len(),
            names = names.join(", ")
        )
    })
}

/// The champion of a tournament that is over, or why it has none.
pub fn champion(view: &TournamentView) -> AnyView {
    let (Some(champions), [first, second, ..]) = (champions(view), &view.standings[..]) else {
        let why = words::dispute(view).unwrap_or_else(|| t!("classroom-no-champion"));
        return line("classroom-lead", why);
    };
    let by_tie_break =
        first.points == second.points && second.place > 1 && view.plan.format != Format::Knockout;
    view! {
        <div class="classroom-champion">
            {widgets::icon(Icon::TROPHY)}
            <h2 tabindex="-1" data-first-focus="">{champions}</h2>
            {if by_tie_break { line("", t!("classroom-by-tie-break")) } else { nothing() }}
        </div>
    }
    .into_any()
}

pub fn export(view: &TournamentView) -> AnyView {
    let team = |team: String| (!view.teams.is_empty()).then_some(team);
    let mut headings = vec![
        t!("classroom-place"),
        t!("classroom-child"),
        t!("classroom-list-class"),
    ];
    headings.extend(team(t!("team")).into_iter().chain([t!("classroom-points")]));
    headings.extend(game_headings().into_iter().chain(tie_break_names(view)));
    let row = |it: &Standing| {
        let player = it.player.clone()?;
        let mut row = vec![
            it.place.to_string(),
            player.name,
            player.class.unwrap_or_default(),
        ];
        row.extend(team(it.team.clone().unwrap_or_default()));
        row.push(words::decimal(it.points));
        row.extend([it.wins, it.draws, it.losses].map(|count| count.to_string()));
        row.extend(it.tie_breaks.iter().copied().map(words::decimal));
        Some(row)
    };
    let mut rows = vec![headings];
    rows.extend(view.standings.iter().filter_map(row));
    rows.extend(team_table::exported(&view.teams));
    let name = words::sheet_name(view, &t!("classroom-standings"));
    records::sheet_buttons(t!("classroom-export"), name, move || {
        words::sheet(rows.clone())
    })
}
