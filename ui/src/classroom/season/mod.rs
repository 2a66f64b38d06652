//! A season: tournaments added up, on the screen, the wall and paper.

mod edit;
mod table;

use kgomo_api::classroom::{DeleteSeason, GetSeason, ListSeasons, ListedSeason, SeasonView};
use leptos::prelude::*;

use super::{finale, group, hub, line, nothing, paper, projector, standings, team_table, words};
use crate::{
    backend, records, route,
    widgets::{self, Icon},
};

pub fn screen(path: &[&str]) -> Option<AnyView> {
    let (id, show): (_, fn(SeasonView) -> AnyView) = match *path {
        ["new"] => return Some(edit::screen(None)),
        [id] => (id, overview),
        [id, "edit"] => (id, |season| edit::screen(Some(season))),
        [id, "projector"] => (id, wall),
        [id, "sheet"] => (id, sheet),
        _ => return None,
    };
    let season = id.parse().ok()?;
    Some(backend::load(GetSeason { season }, show))
}

/// The card on the Classroom screen, once there is anything to add up.
pub fn list(has_tournaments: bool) -> AnyView {
    let entry = |season: &ListedSeason| {
        let count = t!("season-tournaments", count = season.tournaments.len());
        let caption = widgets::captioned(widgets::icon(Icon::CHART), season.name.clone(), count);
        let content = vec![caption, records::disputed_mark(season.disputed)];
        widgets::link_around(
            "",
            &format!("classroom/season/{}", season.id),
            content.into_any(),
        )
    };
    backend::load(ListSeasons {}, move |seasons| {
        let listed = match seasons.is_empty() {
            true if !has_tournaments => return nothing(),
            true => line("classroom-note", t!("season-line")),
            false => group("classroom-listed", seasons.iter().map(entry).collect()),
        };
        let new = widgets::link(
            "",
            Some(Icon::PLUS),
            t!("season-new"),
            "classroom/season/new",
        );
        widgets::card(t!("seasons-title"), vec![listed, new].into_any())
    })
}

fn overview(season: SeasonView) -> AnyView {
    let link = |class, picture, label, part| {
        widgets::link(
            class,
            Some(picture),
            label,
            &format!("classroom/season/{}/{part}", season.id),
        )
    };
    let buttons = vec![
        link(
            "primary",
            Icon::CLASS,
            t!("classroom-projector"),
            "projector",
        ),
        link("", Icon::PRINT, t!("classroom-print"), "sheet"),
        link("", Icon::EDIT, t!("records-edit"), "edit"),
    ];
    let (rows, file) = (table::exported(&season), words::file_name(&season.name));
    let export = records::sheet_buttons(t!("classroom-export"), file, move || {
        words::sheet(rows.clone())
    });
    let children = match season.children.is_empty() {
        true => widgets::empty(Icon::CHART, t!("season-empty")),
        false => standings::scrolling(table::children(&season)),
    };
    let tournaments = (!season.tournaments.is_empty()).then(|| {
        widgets::card(
            t!("classroom-tournaments"),
            hub::entries(&season.tournaments),
        )
    });
    let parts = vec![
        group("row fill", buttons),
        team_table::card(&season.teams),
        group("card stack", vec![children, table::legend(&season)]),
        tournaments.into_any(),
        group("row fill", vec![export]),
        group("row", vec![delete_button(&season)]),
    ];
    widgets::page(season.name, parts.into_any())
}

fn delete_button(season: &SeasonView) -> AnyView {
    let question = t!("season-delete-question", name = season.name.clone());
    let season = season.id;
    let delete =
        move || records::guarded(DeleteSeason { season }, |()| route::replace("classroom"));
    let ask = move || widgets::confirm(question.clone(), t!("season-delete"), delete);
    widgets::button("danger", Some(Icon::DELETE), t!("season-delete"), ask)
}

fn wall(season: SeasonView) -> AnyView {
    let body = match season.children.is_empty() {
        true => widgets::empty(Icon::CHART, t!("season-empty")),
        false => finale::show(table::placed(&season), &season.teams),
    };
    let notes = line("classroom-note", table::notes(&season).join(" "));
    projector::wall(season.name, Vec::new(), vec![body, notes])
}

fn sheet(season: SeasonView) -> AnyView {
    let parts = vec![
        line(
            "paper-subtitle",
            t!("season-tournaments", count = season.tournaments.len()),
        ),
        team_table::whole(&season.teams),
        table::children(&season),
        table::legend(&season),
    ];
    let (file, sheet) = (
        words::file_name(&season.name),
        paper::paper("", season.name.clone(), parts),
    );
    paper::print_preview(season.name, file.into(), nothing(), sheet)
}
