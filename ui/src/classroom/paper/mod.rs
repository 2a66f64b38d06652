//! Sheets to print, or to save as a file that needs nothing else.

mod board;
mod puzzles;
mod sheets;

pub use puzzles::screen as puzzles_screen;

use kgomo_api::{
    GameKey, RulesId,
    classroom::{SuggestPlan, TournamentView},
};
use leptos::prelude::*;

use super::{group, line, nothing, standings, tournament::OpenTournament, words};
use crate::{
    backend, host, toast,
    widgets::{self, Icon},
};

/// The sheets' own styles. The page has them too, as one of the style sheets.
const STYLES: &str = include_str!("../../../styles/classroom-paper.css");

pub fn screen(sheet: &str) -> Option<fn(OpenTournament) -> AnyView> {
    Some(match sheet {
        "pairings" => |opened| {
            let sheet = opened.part(sheets::pairings);
            of_tournament(opened, t!("classroom-pairing-sheet"), nothing(), sheet)
        },
        "standings" => |opened| {
            let sheet = opened.part(sheets::standings);
            of_tournament(opened, t!("classroom-standings"), nothing(), sheet)
        },
        "certificates" => sheets::certificates,
        "board" => |opened| board::screen(opened.view().plan.clone()),
        _ => return None,
    })
}

/// A game's board, with these rules or else those that suit a class.
pub fn board_screen(game: &str, rules: Option<&str>) -> AnyView {
    let rules = rules.map(|id| RulesId(id.into()));
    backend::load(
        SuggestPlan {
            game: GameKey(game.into()),
            players: 30,
            lesson_minutes: 40,
            format: None,
        },
        |mut plan| {
            plan.rules = rules.or(plan.rules);
            board::screen(plan)
        },
    )
}

pub fn menu(opened: OpenTournament, view: &TournamentView) -> AnyView {
    let sheet = |label, sheet| widgets::link("", Some(Icon::PRINT), label, &opened.path(sheet));
    group(
        "card stack",
        vec![
            line("", t!("classroom-print-line")),
            group(
                "classroom-sheets",
                vec![
                    sheet(t!("classroom-board-sheet"), "board"),
                    sheet(t!("classroom-pairing-sheet"), "pairings"),
                    sheet(t!("classroom-standings"), "standings"),
                    sheet(t!("classroom-certificates"), "certificates"),
                    standings::export(view),
                ],
            ),
        ],
    )
}

fn of_tournament(
    opened: OpenTournament,
    title: String,
    options: AnyView,
    sheets: AnyView,
) -> AnyView {
    let sheet = title.clone();
    let file = Signal::derive(move || words::sheet_name(&opened.view(), &sheet));
    print_preview(title, file, options, sheets)
}

/// Shows sheets as they will be printed, under the buttons that print and save them.
pub fn print_preview(
    title: String,
    file: Signal<String>,
    options: AnyView,
    sheets: AnyView,
) -> AnyView {
    let print = if host::can_print() {
        widgets::button(
            "primary",
            Some(Icon::PRINT),
            t!("classroom-print-now"),
            host::print,
        )
    } else {
        nothing()
    };
    let keep = widgets::button("", Some(Icon::SAVE), t!("classroom-save-file"), move || {
        if let Some(page) = as_page() {
            save(file.get_untracked() + ".html", page);
        }
    });
    let controls = group("row", vec![print, keep, options]);
    group(
        "classroom-print-preview",
        vec![
            widgets::bar(title, nothing()),
            controls,
            group("papers", vec![sheets]),
        ],
    )
}

/// The browser writes the markup, so that a name in it stays text.
fn as_page() -> Option<String> {
    let markup = |selector| Some(document().query_selector(selector).ok()??.outer_html());
    let language = document().document_element()?.get_attribute("lang")?;
    Some(format!(
        "<!doctype html><html lang=\"{language}\"><meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width\">\
         {}<style>{STYLES}</style>{}</html>",
        markup("title")?,
        markup(".papers")?,
    ))
}

fn save(name: String, text: String) {
    backend::spawn(async move {
        match host::save_file(&name, text.as_bytes()).await {
            Ok(true) => toast::show(t!("classroom-saved")),
            Ok(false) => {}
            Err(error) => toast::error(&error),
        }
    });
}

pub fn paper(class: &'static str, title: String, parts: Vec<AnyView>) -> AnyView {
    view! { <section class=format!("paper {class}")><h2>{title}</h2>{parts}</section> }.into_any()
}
