//! Addresses. A screen's is after the `#`, so that the site works from any folder of a static host,
//! and each has a real history entry for Android's back button.

use std::cell::Cell;

use leptos::{ev, prelude::*};
use wasm_bindgen::JsValue;

use crate::{lasting::Lasting, toast, visit};

static PATH: Lasting<String> = Lasting::new();

thread_local! {
    /// How many of Kgomo's own screens lie behind this one in the history.
    static DEPTH: Cell<Option<f64>> = const { Cell::new(None) };
}

pub fn start() {
    let query = window().location().search().unwrap_or_default();
    let play = web_sys::UrlSearchParams::new_with_str(&query)
        .ok()
        .and_then(|query| query.get("play"));
    // The browser would scroll before the screen that it comes back to has loaded.
    if let Ok(history) = window().history() {
        _ = js_sys::Reflect::set(&history, &"scrollRestoration".into(), &"manual".into());
    }
    arrive();
    if let Some(rules) = play {
        replace(&format!("play/{rules}"));
    }
    window_event_listener(ev::hashchange, |_| {
        toast::show_on_this_screen(String::new());
        arrive();
    });
}

fn arrive() {
    let known = window()
        .history()
        .and_then(|history| history.state())
        .ok()
        .and_then(|state| state.as_f64());
    let depth = known.unwrap_or(DEPTH.get().map_or(0.0, |depth| depth + 1.0));
    DEPTH.set(Some(depth));
    visit::move_to(depth as u32, known.is_none());
    let hash = window().location().hash().unwrap_or_default();
    let path = js_sys::decode_uri(&hash).map_or(hash, String::from);
    write_history(None);
    PATH.set(path.trim_start_matches(['#', '/']).into());
}

fn write_history(address: Option<&str>) {
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&JsValue::from(DEPTH.get()), "", address);
    }
}

/// The address without its `#/`. Reactive.
pub fn path() -> String {
    PATH.get()
}

pub fn href(path: &str) -> String {
    format!("#/{path}")
}

pub fn go(path: &str) {
    _ = window().location().set_hash(&href(path));
}

/// Shows a screen in place of this one in the history. With the same path, it shows it afresh.
pub fn replace(path: &str) {
    if *PATH.read_untracked() != path {
        visit::forget();
    }
    rename(path);
    PATH.set(path.into());
}

/// Goes to a screen that has come unasked. Back then finds the home screen, and not the one that
/// led here.
pub fn replace_or_go(path: &str) {
    let is_home = PATH.read_untracked().is_empty();
    if is_home { go(path) } else { replace(path) }
}

/// Changes the address, and leaves the screen as it is.
pub fn rename(path: &str) {
    write_history(Some(
        &(window().location().pathname().unwrap_or_default() + &href(path)),
    ));
    *PATH.write_untracked() = path.into();
}

/// Goes to the screen before, or home if this was the first.
pub fn back() {
    match window().history() {
        Ok(history) if DEPTH.get() > Some(0.0) => _ = history.back(),
        _ => replace(""),
    }
}
