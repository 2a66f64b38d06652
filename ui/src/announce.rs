//! Words for screen readers alone.

use std::sync::atomic::{AtomicU32, Ordering};

use leptos::prelude::*;

use crate::lasting::Lasting;

/// A screen reader may still be reading these when the next arrives.
const KEPT: usize = 4;

static SAID: Lasting<Vec<(u32, String)>> = Lasting::new();

static COUNT: AtomicU32 = AtomicU32::new(0);

pub fn say(text: String) {
    let mut said = SAID.write();
    said.push((COUNT.fetch_add(1, Ordering::Relaxed), text));
    if said.len() > KEPT {
        said.remove(0);
    }
}

/// What was said of one screen is not there to be found on the next.
pub fn forget() {
    SAID.write().clear();
}

pub fn region() -> impl IntoView {
    view! {
        <div id="announcer" class="unseen" aria-live="polite">
            <For each=|| SAID.get() key=|(number, _)| *number children=|(_, text)| view! { <p>{text}</p> } />
        </div>
    }
}
