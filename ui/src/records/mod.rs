//! Players and their results: naming, the leaderboard, past games and backups.

mod backup;
mod clears;
mod correction;
mod disagreements;
mod effects;
mod emblem;
mod filters;
mod graph;
mod history;
mod leaderboard;
mod merging;
mod naming;
mod picker;
mod pin;
mod players;
mod profile;
mod sheets;

pub use disagreements::{banner as settle_banner, mark as disputed_mark};
pub use emblem::{badge, chip};
pub use filters::class_filter;
pub use naming::{name_clear, name_players, who_is_playing};
pub use picker::{is_found_by, named, picker, searchable};
pub use pin::{call_guarded, guarded, pin_prompt};
pub use profile::screen as profile_screen;
pub use sheets::buttons as sheet_buttons;

use kgomo_api::{GameKey, VariantArray, diketo::Pace, records::Error};
use leptos::prelude::*;

use crate::{
    backend::watch,
    games, route,
    widgets::{self, Icon},
};

pub fn screen(path: &[&str]) -> Option<AnyView> {
    Some(match *path {
        [] => leaderboard::screen(None, None),
        ["board", game] => leaderboard::screen(Some(GameKey(game.into())), None),
        ["diketo", pace] => {
            let pace = Pace::VARIANTS
                .iter()
                .find(|&&known| <&str>::from(known) == pace)?;
            leaderboard::screen(Some(games::diketo()), Some(*pace))
        }
        ["games"] => {
            let corrected = Trigger::new();
            let games = history::list(None, corrected);
            tabbed_after(corrected, "records/games", t!("records-games"), games)
        }
        ["players"] => players::screen(),
        ["player", id] => profile::screen(id.parse().ok()?),
        ["backup"] => backup::screen(),
        ["disagreements"] => disagreements::screen(),
        _ => return None,
    })
}

pub fn error(error: &Error) -> String {
    match error {
        Error::NoSuchPlayer => t!("records-error-no-such-player"),
        Error::SamePlayer => t!("records-error-same-player"),
        Error::InTournament => t!("records-error-in-tournament"),
        Error::Locked => t!("records-pin-needed"),
        Error::WrongPin => t!("records-error-wrong-pin"),
        Error::NotAPin => t!("records-error-not-a-pin"),
        Error::NotABackup => t!("records-error-not-a-backup"),
        Error::DamagedBackup => t!("records-error-damaged-backup"),
        Error::NewerBackup => t!("records-error-newer-backup"),
    }
}

/// One of the four main screens. Going between them adds nothing to the history, so Back leaves.
fn tabbed(here: &str, title: String, content: AnyView) -> AnyView {
    tabbed_after(Trigger::new(), here, title, content)
}

/// As [`tabbed`], for a screen that notifies `changed` when it may have made or ended a disagreement.
fn tabbed_after(changed: Trigger, here: &str, title: String, content: AnyView) -> AnyView {
    let tabs = [
        ("records", Icon::TROPHY, t!("records-leaderboard")),
        ("records/games", Icon::LIST, t!("records-games-tab")),
        ("records/players", Icon::PEOPLE, t!("records-players")),
        ("records/backup", Icon::SAVE, t!("records-backup")),
    ];
    let tabs = tabs.into_iter().map(|(path, picture, label)| {
        let go = move |event: web_sys::MouseEvent| {
            event.prevent_default();
            route::replace(path);
        };
        view! { <a href=route::href(path) aria-current=(path == here).then_some("page") on:click=go>{widgets::icon(picture)}{label}</a> }
    });
    let tabs = view! { <nav class="records-tabs" aria-label=t!("records-sections")>{tabs.collect_view()}</nav> };
    widgets::page(
        title,
        vec![
            tabs.into_any(),
            disagreements::device_banner(changed),
            content,
        ]
        .into_any(),
    )
}

/// A form that Enter or its last button submits.
pub fn form(fields: Vec<AnyView>, label: String, submit: Box<dyn Fn()>) -> AnyView {
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        submit();
    };
    view! { <form class="stack" on:submit=submit>{fields}<button type="submit" class="button primary">{label}</button></form> }.into_any()
}

/// How many rows a long list starts with, and gains at each press of [`more`].
const ROWS: u32 = 50;

/// How many rows a long list shows.
pub fn row_limit() -> RwSignal<u32> {
    crate::visit::remembered("rows", ROWS)
}

/// Offers the next rows of a list that has more than it shows.
pub fn more(limit: RwSignal<u32>, total: u32) -> AnyView {
    let left = total.saturating_sub(limit.get_untracked());
    (left > 0)
        .then(|| {
            widgets::button("", None, t!("records-more", count = left), move || {
                *limit.write() += ROWS
            })
        })
        .into_any()
}
