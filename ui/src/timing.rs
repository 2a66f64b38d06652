use std::time::Duration;

use leptos::prelude::*;

pub async fn sleep(ms: u32) {
    let (done, wait) = futures::channel::oneshot::channel();
    set_timeout(move || _ = done.send(()), Duration::from_millis(ms.into()));
    _ = wait.await;
}

/// Milliseconds since the page opened, on the clock that events are stamped by.
pub fn now() -> f64 {
    window()
        .performance()
        .map_or(0.0, |performance| performance.now())
}

pub fn reduced_motion() -> bool {
    window()
        .match_media("(prefers-reduced-motion: reduce)")
        .ok()
        .flatten()
        .is_some_and(|query| query.matches())
}

pub fn utc_offset_minutes() -> i16 {
    -js_sys::Date::new_0().get_timezone_offset() as i16
}
