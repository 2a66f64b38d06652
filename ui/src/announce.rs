//! Words for screen readers alone.

use leptos::prelude::*;
use web_sys::Element;

/// A screen reader may still be reading these when the next arrives.
const KEPT: u32 = 4;

/// It is filled by hand, since a Leptos `For` keeps a little of every row that it has ever had.
pub fn region() -> impl IntoView {
    view! { <div id="announcer" class="unseen" aria-live="polite"></div> }
}

fn announcer() -> Option<Element> {
    document().get_element_by_id("announcer")
}

pub fn say(text: String) {
    let (Some(announcer), Ok(line)) = (announcer(), document().create_element("p")) else {
        return;
    };
    line.set_text_content(Some(&text));
    _ = announcer.append_child(&line);
    let oldest = announcer.first_element_child();
    if let Some(oldest) = oldest.filter(|_| announcer.child_element_count() > KEPT) {
        oldest.remove();
    }
}

/// What was said of one screen is not there to be found on the next.
pub fn forget() {
    if let Some(announcer) = announcer() {
        announcer.set_text_content(None);
    }
}
