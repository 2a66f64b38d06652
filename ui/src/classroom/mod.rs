//! The teacher's screens: class lists, tournaments, teams, seasons, the projector and sheets to print.

mod attendance;
mod bracket;
mod class_list;
mod finale;
mod guide;
mod hub;
mod learnt;
mod paper;
mod progress;
mod projector;
mod results;
mod season;
mod setup;
mod standings;
mod swap;
mod tables;
mod teach;
mod team_table;
mod teams;
mod timer;
mod tournament;
mod which_game;
mod who;
mod words;

pub use timer::{in_game as round_timer, timer_face};

use kgomo_api::classroom::{Error, MOST_ENTRANTS};
use leptos::prelude::*;

use crate::i18n::keyed;

pub fn screen(path: &[&str]) -> Option<AnyView> {
    Some(match *path {
        [] => hub::screen(),
        ["guide"] => guide::screen(),
        ["list"] => class_list::screen(),
        ["new"] => setup::screen(),
        ["teams"] => teams::screen(),
        ["progress"] => learnt::screen(),
        ["season", ref rest @ ..] => season::screen(rest)?,
        ["teach", game, ref rest @ ..] => teach::screen(game, rest)?,
        ["board", game] => paper::board_screen(game, None),
        ["board", game, rules] => paper::board_screen(game, Some(rules)),
        ["tournament", id] => tournament::open(id.parse().ok()?, tournament::screen),
        ["tournament", id, "projector"] => tournament::open(id.parse().ok()?, projector::screen),
        ["tournament", id, sheet] => tournament::open(id.parse().ok()?, paper::screen(sheet)?),
        _ => return None,
    })
}

pub fn error(error: &Error) -> String {
    t!(keyed("classroom-error", *error), most = MOST_ENTRANTS)
}

/// A line of text. Many parts share this, so that each is not a view type of its own in the wasm.
fn line(class: &'static str, text: String) -> AnyView {
    view! { <p class=class>{text}</p> }.into_any()
}

fn group(class: &'static str, parts: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{parts}</div> }.into_any()
}

/// A part that is drawn again when what it reads changes.
fn live(draw: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    (Box::new(draw) as Box<dyn Fn() -> AnyView + Send>).into_any()
}

fn nothing() -> AnyView {
    ().into_any()
}

fn folded(summary: AnyView, parts: Vec<AnyView>) -> AnyView {
    view! { <details class="card classroom-fold"><summary>{summary}</summary>{group("stack", parts)}</details> }.into_any()
}
