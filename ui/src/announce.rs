//! Words for screen readers alone.

use leptos::prelude::*;

/// A screen reader may still be reading these when the next arrives.
const KEPT: usize = 4;

thread_local! {
    static SAID: ArcRwSignal<Vec<(u32, String)>> = ArcRwSignal::new(Vec::new());
}

pub fn say(text: String) {
    SAID.with(|said| {
        let mut said = said.write();
        let number = said.last().map_or(0, |(number, _)| number + 1);
        said.push((number, text));
        if said.len() > KEPT {
            said.remove(0);
        }
    });
}

pub fn region() -> impl IntoView {
    let said = SAID.with(Clone::clone);
    view! {
        <div id="announcer" class="unseen" aria-live="polite">
            <For each=move || said.get() key=|(number, _)| *number children=|(_, text)| view! { <p>{text}</p> } />
        </div>
    }
}
