//! Ignores the second of two quick taps, clicks or presses of Enter, on every screen.
//!
//! A second tap is aimed at what the first one saw. By then that control has sent its command, or
//! another has appeared or moved under the finger. So the place of a tap is deaf until the tap's
//! commands have been answered, and for a moment after. The rest of the screen answers at once.
//!
//! A control that is meant to be tapped quickly, such as Scoop, has the class `repeats`. One that
//! is tapped again and again at a slower beat, such as Undo, has the class `steady`.

use std::{cell::RefCell, rc::Rc};

use leptos::prelude::*;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent};

use crate::timing;

/// Two taps closer together than this are one.
pub const QUICK_MS: f64 = 300.0;
/// Taps on a `steady` control all count if they begin this far apart.
const STEADY_MS: f64 = 250.0;
/// How far a second tap may land from the first, in CSS pixels. Targets are further apart.
const NEAR: f64 = 32.0;
/// A command is a tap's if it is sent this soon after the tap, or after another of its commands…
const FOLLOWS_MS: f64 = 100.0;
/// …and no later than this after the tap itself, so that a long review can be stopped.
const LAST_COMMAND_MS: f64 = 1000.0;

const CONTROLS: &str = "a, button, label, summary, input, select, textarea, dialog, .repeats";
const REPEATS: &str = ".repeats, .repeats [data-point], textarea, \
    input:not([type=radio], [type=checkbox])";

#[derive(PartialEq)]
enum Source {
    Pointer(i32, i32),
    Key(String),
}

struct Press {
    source: Source,
    control: Option<Element>,
    is_ignored: bool,
    began: f64,
    /// When the finger or key last did anything.
    made: f64,
    /// The same, or when one of its commands was last answered.
    active: f64,
    /// Each of its commands that is on its way holds a clone.
    unanswered: Rc<()>,
}

thread_local! {
    static LAST: RefCell<Option<Press>> = const { RefCell::new(None) };
}

impl Press {
    fn new(source: Source, event: &Event) -> Press {
        Press {
            source,
            control: target(event).and_then(|target| target.closest(CONTROLS).ok()?),
            is_ignored: false,
            began: event.time_stamp(),
            made: timing::now(),
            active: timing::now(),
            unanswered: Default::default(),
        }
    }

    fn is_on(&self, selector: &str) -> bool {
        let control = self.control.as_ref();
        control.is_some_and(|control| control.matches(selector) == Ok(true))
    }

    fn is_recent(&self, event: &Event) -> bool {
        Rc::strong_count(&self.unanswered) > 1 || event.time_stamp() < self.active + QUICK_MS
    }

    fn is_in_place_of(&self, first: &Press) -> bool {
        match (&self.source, &first.source) {
            (Source::Pointer(x, y), Source::Pointer(first_x, first_y)) => {
                f64::from(x - first_x).hypot(f64::from(y - first_y)) < NEAR
                    || (self.control == first.control && self.is_on("a, button, label"))
            }
            (key, first_key) => key == first_key,
        }
    }

    fn prolong(&mut self) {
        self.made = timing::now();
        self.active = self.made;
    }
}

/// Listens before any control does. Call this once.
pub fn start() {
    listen("pointerdown", pointer_down);
    listen("pointerup", |event| {
        let pointer: &PointerEvent = event.unchecked_ref();
        with_last(|last| {
            last.source = Source::Pointer(pointer.client_x(), pointer.client_y());
            last.prolong();
        });
    });
    // The finger went on to scroll.
    listen("pointercancel", |_| LAST.set(None));
    listen("mousedown", |event| {
        // A list would open, or the phone's keyboard, or the page's text would be selected.
        if is_of_ignored_tap(event) {
            stop(event);
        }
    });
    listen("click", |event| match is_of_ignored_tap(event) {
        true => stop(event),
        false => _ = with_last(Press::prolong),
    });
    listen("keydown", key_down);
    // Enter after a paste sends something new.
    listen("input", |_| {
        LAST.with_borrow_mut(|last| last.take_if(|last| matches!(last.source, Source::Key(_))));
    });
}

fn pointer_down(event: &Event) {
    let pointer: &PointerEvent = event.unchecked_ref();
    let press = Press::new(
        Source::Pointer(pointer.client_x(), pointer.client_y()),
        event,
    );
    // Scripts play a board with the mouse, as fast as they like.
    let is_free = pointer.pointer_type() == "mouse" && press.is_on("[data-point]");
    let repeats = press.is_on(REPEATS);
    let steady = press.control.clone().filter(|_| press.is_on(".steady"));
    let is_second = |first: &Press| {
        let is_steady = steady.is_some()
            && steady == first.control
            && event.time_stamp() >= first.began + STEADY_MS;
        !(is_free || is_steady || (repeats && first.is_on(REPEATS)))
    };
    if note(press, event, is_second) {
        event.stop_propagation();
    }
}

fn key_down(event: &Event) {
    // A browser that fills in a field sends a `keydown` with no key.
    let Some(keyboard) = event.dyn_ref::<KeyboardEvent>() else {
        return;
    };
    let key = keyboard.key();
    let is_guarded = match &*key {
        "Enter" => is_within(event, "a, button, input"),
        " " => is_within(event, "button"),
        _ => false,
    } && !is_within(event, "[data-point], button.repeats");
    let is_second = note(Press::new(Source::Key(key), event), event, |_| is_guarded);
    if is_second || (is_guarded && keyboard.repeat()) {
        stop(event);
    }
}

/// Remembers a press, and says whether to ignore it.
fn note(press: Press, event: &Event, is_guarded: impl Fn(&Press) -> bool) -> bool {
    LAST.with_borrow_mut(|last| match last {
        Some(first)
            if first.is_recent(event) && press.is_in_place_of(first) && is_guarded(first) =>
        {
            first.is_ignored = true;
            first.prolong();
            true
        }
        _ => {
            *last = Some(press);
            false
        }
    })
}

fn is_of_ignored_tap(event: &Event) -> bool {
    // A click that a key, a script or a screen reader makes counts no presses.
    let is_pointers = event.unchecked_ref::<MouseEvent>().detail() > 0;
    is_pointers && with_last(|last| last.is_ignored && last.is_recent(event)) == Some(true)
}

/// A command on its way. Drop it when the answer comes.
pub struct Unanswered(Rc<()>);

/// Keeps the last tap's place deaf while a command is on its way, if that tap sent it.
pub fn command_sent() -> Option<Unanswered> {
    let now = timing::now();
    with_last(|last| {
        (now < last.active + FOLLOWS_MS && now < last.made + LAST_COMMAND_MS)
            .then(|| Unanswered(last.unanswered.clone()))
    })?
}

impl Drop for Unanswered {
    fn drop(&mut self) {
        with_last(|last| {
            if Rc::ptr_eq(&last.unanswered, &self.0) {
                last.active = timing::now();
            }
        });
    }
}

fn with_last<T>(look: impl FnOnce(&mut Press) -> T) -> Option<T> {
    LAST.with_borrow_mut(|last| last.as_mut().map(look))
}

fn listen(kind: &str, hear: fn(&Event)) {
    let hear = Closure::<dyn Fn(Event)>::new(move |event| hear(&event)).into_js_value();
    _ = window().add_event_listener_with_callback_and_bool(kind, hear.unchecked_ref(), true);
}

fn stop(event: &Event) {
    event.prevent_default();
    event.stop_propagation();
}

fn target(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

/// Whether an event happened on or inside an element that matches.
pub fn is_within(event: &Event, selector: &str) -> bool {
    target(event).is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}
