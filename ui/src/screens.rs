//! Which screen each address shows.

use kgomo_api::Error;
use leptos::prelude::*;

use crate::{
    announce, backend, classroom, coach, diketo, focus, home, host, i18n, kraal, learn, notebook,
    play, records, room, route, settings, shelf, widgets,
};

/// The screen for the address. It is built afresh when the language changes.
pub fn current() -> impl IntoView {
    move || {
        let path = route::path();
        i18n::current()?;
        if let Some(boot) = document().get_element_by_id("boot") {
            boot.remove();
        }
        let path: Vec<&str> = path.split('/').filter(|part| !part.is_empty()).collect();
        window().scroll_to_with_x_and_y(0.0, 0.0);
        focus::settle();
        announce::forget();
        let for_guest = host::is_guest().then(|| room::guest::screen(&path));
        let shown = match for_guest.flatten() {
            Some(screen) => screen,
            None if host::in_other_tab() => untrack(host::other_tab_screen),
            None => untrack(|| first_screen(&path).unwrap_or_else(|| later(&path))),
        };
        Some(view! { <main>{shown}</main> })
    }
}

/// The screens on the way to a first move.
fn first_screen(path: &[&str]) -> Option<AnyView> {
    match *path {
        [] => Some(home::screen()),
        ["settings"] => Some(settings::screen()),
        ["new", game] => Some(play::setup_screen(game)),
        ["play", "diketo"] => diketo::screen(&["solo"]),
        ["play", rules] => Some(play::at_once(rules)),
        ["game", id] => Some(play::screen(id.parse().ok()?)),
        ["diketo", ref rest @ ..] => diketo::screen(rest),
        _ => None,
    }
}

fn later_screen(path: &[&str]) -> Option<AnyView> {
    match *path {
        ["kraal"] => Some(kraal::screen()),
        ["shelf"] => Some(shelf::screen()),
        ["open"] => Some(play::open_screen(play::Destination::Table)),
        ["open", "analysis"] => Some(play::open_screen(play::Destination::Analysis)),
        ["house", rules] => Some(play::house_rules_screen(rules)),
        ["replay", id] => Some(play::replay_screen(id.parse().ok()?)),
        ["classroom", ref rest @ ..] => classroom::screen(rest),
        ["coach", ref rest @ ..] => coach::screen(rest),
        ["learn", ref rest @ ..] => learn::screen(rest),
        ["notebook", ref rest @ ..] => notebook::screen(rest),
        ["records", ref rest @ ..] => records::screen(rest),
        ["room", ref rest @ ..] if host::can_open_room() => room::teacher::screen(rest),
        _ => None,
    }
}

type Screens = fn(&[&str]) -> Option<AnyView>;

/// The code that only [`later_screen`] reaches becomes a file of its own, which this fetches.
#[cfg(feature = "split")]
#[wasm_split_helpers::wasm_split(later, fallible)]
fn later_screens() -> Result<Screens, wasm_split_helpers::SplitLoaderError> {
    Ok(later_screen)
}

#[cfg(not(feature = "split"))]
async fn later_screens() -> Result<Screens, ()> {
    Ok(later_screen)
}

fn later(path: &[&str]) -> AnyView {
    let path = path.join("/");
    let fetched = async { later_screens().await.map_err(|_| Error::NotLoaded) };
    backend::wait_for(fetched, move |screens| {
        screens(&Vec::from_iter(path.split('/'))).unwrap_or_else(not_found)
    })
}

pub fn not_found() -> AnyView {
    widgets::page(
        t!("not-found-title"),
        widgets::empty(widgets::Icon::WARNING, t!("not-found")),
    )
}
