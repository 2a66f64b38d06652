//! The tournament on a wall. Results can be entered here too, as one laptop often does both.

use kgomo_api::classroom::{Format, TournamentView};
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::{
    bracket, finale, group, line, live, nothing, progress,
    standings::{self, Detail},
    tables, team_table, timer,
    tournament::{self, OpenTournament},
    words,
};
use crate::{
    host,
    widgets::{self, Icon},
};

/// The standings stand in up to three even columns, and take another when they pass this many rows.
const COLUMN_ROWS: usize = 10;
/// The smallest that the type becomes, as a percentage of the size that `projector.css` gives it.
const SMALLEST_TYPE: u8 = 50;

pub fn screen(opened: OpenTournament) -> AnyView {
    let shows_all = RwSignal::new(false);
    let has_finale = Memo::new(move |_| {
        opened.tab.get() == tournament::STANDINGS && !opened.view().champions.is_empty()
    });
    let all_places = live(move || {
        let toggle = || {
            widgets::toggle(t!("finale-all"), shows_all.into(), move |on| {
                shows_all.set(on)
            })
        };
        has_finale.get().then(toggle).into_any()
    });
    let is_over = Memo::new(move |_| opened.view().progress.is_over());
    let head = live(move || match is_over.get() {
        true => opened.part(|_, view| standings::champion(view)),
        false => group(
            "classroom-wall-head",
            vec![
                opened
                    .part(|_, view| view! { <h2>{words::round(view, view.round)}</h2> }.into_any()),
                opened.part(|_, view| line("", words::time_up(&view.plan))),
                untrack(|| timer::timer(opened)),
            ],
        ),
    });
    let body = live(move || {
        opened.part(if opened.tab.get() == tournament::PAIRINGS {
            tables::round
        } else if has_finale.get() && !shows_all.get() {
            |_, view| finale::of_tournament(view)
        } else {
            |_, view| vec![team_table::one_line(&view.teams), table(view)].into_any()
        })
    });
    let step = opened.part(|opened, view| {
        if view.progress.is_over() {
            nothing()
        } else {
            progress::next_step(opened, view)
        }
    });
    let controls = vec![
        step,
        opened.part(progress::undo),
        all_places,
        opened.tabs(Vec::new()),
        opened.room_strip(true),
    ];
    Effect::new(move || {
        drop((opened.view(), opened.tab.get(), shows_all.get()));
        request_animation_frame(fit_to_wall);
    });
    wall(opened.view().name.clone(), controls, vec![head, body])
}

/// A screen that fills the wall, under a bar with these controls.
pub fn wall(title: String, mut controls: Vec<AnyView>, parts: Vec<AnyView>) -> AnyView {
    controls.extend(host::can_fullscreen().then(|| {
        let label = t!("classroom-full-screen");
        widgets::icon_button(Icon::FULL_SCREEN, label, host::toggle_fullscreen)
    }));
    request_animation_frame(fit_to_wall);
    let resizing = window_event_listener(leptos::ev::resize, |_| fit_to_wall());
    on_cleanup(|| resizing.remove());
    let bar = widgets::bar(title, controls.into_any());
    group("classroom-wall", vec![bar, parts.into_any()])
}

/// Nobody can scroll a wall, so the type shrinks until the whole page shows. How far depends on the
/// names, the byes and the language.
fn fit_to_wall() {
    let Some(page) = document().document_element() else {
        return;
    };
    let Ok(Some(wall)) = page.query_selector(".classroom-wall") else {
        return;
    };
    let style = wall.unchecked_ref::<web_sys::HtmlElement>().style();
    for percent in (SMALLEST_TYPE..=100).rev().step_by(5) {
        _ = style.set_property("--fit", &(f32::from(percent) / 100.0).to_string());
        if page.scroll_height() <= page.client_height() {
            break;
        }
    }
}

fn table(view: &TournamentView) -> AnyView {
    if view.plan.format == Format::Knockout {
        return standings::scrolling(bracket::for_wall(view));
    }
    let children = view.standings.len().max(1);
    let rows = children.div_ceil(children.div_ceil(COLUMN_ROWS).min(3));
    let columns: Vec<AnyView> = view
        .standings
        .chunks(rows)
        .map(|part| standings::table(view, part, Detail::Brief))
        .collect();
    let count = columns.len().to_string();
    let columns = view! { <div class="classroom-columns" style:--columns=count style:--rows=rows.clamp(8, 17).to_string()>{columns}</div> };
    vec![
        standings::scrolling(columns.into_any()),
        standings::legend(view),
    ]
    .into_any()
}
