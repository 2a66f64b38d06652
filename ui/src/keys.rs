//! The keys of the screen that is showing, and the sheet that lists them.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

use leptos::{ev, prelude::*};
use web_sys::KeyboardEvent;

use crate::{focus, i18n, lasting::Lasting, route, widgets};

/// In the order that they are listed, and tried.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Left,
    Right,
    Arrows,
    Enter,
    /// It works only while the board has the focus, so that speech input cannot set it off.
    Letter(&'static str),
    Escape,
}

struct Binding {
    key: Key,
    meaning: String,
    act: Box<dyn Fn()>,
}

thread_local! {
    static BINDINGS: RefCell<Vec<Weak<Binding>>> = const { RefCell::new(Vec::new()) };
}
static LISTING: Lasting<bool> = Lasting::new();

/// Gives a key a meaning, for as long as this part of the screen is showing.
pub fn bind(key: Key, meaning: String, act: Box<dyn Fn()>) {
    let binding = Rc::new(Binding { key, meaning, act });
    BINDINGS.with_borrow_mut(|bindings| {
        bindings.retain(|binding| binding.strong_count() > 0);
        let place = bindings.partition_point(|it| it.upgrade().is_some_and(|it| it.key < key));
        bindings.insert(place, Rc::downgrade(&binding));
    });
    StoredValue::new_local(binding);
}

fn bindings() -> Vec<Rc<Binding>> {
    BINDINGS.with_borrow(|bindings| bindings.iter().filter_map(Weak::upgrade).collect())
}

pub fn list() {
    LISTING.set(true);
}

impl Key {
    fn is(self, pressed: &str) -> bool {
        match self {
            Key::Left => pressed == "ArrowLeft",
            Key::Right => pressed == "ArrowRight",
            // A list that scrolls keeps its own arrows.
            Key::Arrows => {
                pressed.starts_with("Arrow") && !focus::exists("[tabindex='0']:focus:not(button)")
            }
            Key::Enter => pressed == "Enter",
            Key::Letter(letter) => {
                pressed.eq_ignore_ascii_case(letter) && focus::exists("[data-point]:focus")
            }
            Key::Escape => pressed == "Escape",
        }
    }

    fn name(self) -> String {
        match self {
            Key::Left => "←".into(),
            Key::Right => "→".into(),
            Key::Arrows => "← ↑ → ↓".into(),
            Key::Enter => t!("key-enter-name"),
            Key::Letter(letter) => letter.into(),
            Key::Escape => t!("key-escape-name"),
        }
    }
}

/// Whether a key is the browser's, a field's or a dialog's.
pub fn is_taken(event: &KeyboardEvent) -> bool {
    event.ctrl_key()
        || event.meta_key()
        || event.alt_key()
        || focus::exists(
            "[type=text]:focus, [type=number]:focus, textarea:focus, select:focus, dialog[open]",
        )
        || (event.key().starts_with("Arrow") && focus::exists("input:focus"))
}

/// Listens to the keyboard, and is where the list opens. It belongs once in the page.
pub fn sheet() -> impl IntoView {
    window_event_listener(ev::keydown, |event| match event.key().as_str() {
        _ if is_taken(&event) || event.default_prevented() => {}
        "?" => list(),
        pressed => {
            if let Some(binding) = bindings().iter().find(|binding| binding.key.is(pressed)) {
                (binding.act)();
            }
        }
    });
    let open = RwSignal::from(LISTING.clone());
    Effect::watch(route::path, move |_, _, _| open.set(false), false);
    move || i18n::current().map(|_| widgets::dialog(open, t!("keys-title"), rows))
}

fn rows() -> AnyView {
    let bindings = bindings();
    let own = bindings.iter().filter(|binding| binding.key != Key::Escape);
    let rows = own
        .map(|binding| (binding.key.name(), binding.meaning.clone()))
        .chain([
            (t!("key-tab-name"), t!("key-tab")),
            (Key::Escape.name(), t!("key-escape")),
            ("?".into(), t!("key-help")),
        ]);
    let rows = rows.map(|(key, meaning)| view! { <dt><kbd>{key}</kbd></dt><dd>{meaning}</dd> });
    view! { <dl class="keys">{rows.collect_view()}</dl> }.into_any()
}
