//! Short messages over whatever screen is showing.

use std::time::Duration;

use kgomo_api::{Error, Notice};
use leptos::prelude::*;

use crate::{
    i18n,
    widgets::{self, Icon},
    words,
};

const SHOWN_FOR: Duration = Duration::from_secs(6);

thread_local! {
    static MESSAGE: ArcRwSignal<(u32, Option<String>)> = ArcRwSignal::default();
    /// News of the store stays until it is closed. `true` once it has been.
    static NOTICES: ArcRwSignal<Vec<(Notice, bool)>> = ArcRwSignal::default();
}

pub fn show(text: String) {
    let message = MESSAGE.with(Clone::clone);
    let number = message.read_untracked().0 + 1;
    message.set((number, Some(text)));
    set_timeout(
        move || {
            if message.read_untracked().0 == number {
                message.write().1 = None;
            }
        },
        SHOWN_FOR,
    );
}

pub fn error(error: &Error) {
    if *error != Error::Cancelled {
        show(words::error(error));
    }
}

/// Shows a notice once. A failure to save comes with every move, and must not bury the game.
pub fn notice(notice: Notice) {
    let notices = NOTICES.with(Clone::clone);
    if notice == Notice::SavedAgain {
        notices
            .write()
            .retain(|(notice, _)| !matches!(notice, Notice::NotSaved(_)));
        show(words::notice(&notice));
    } else if !notices
        .read_untracked()
        .iter()
        .any(|(shown, _)| *shown == notice)
    {
        notices.write().push((notice, false));
    }
}

pub fn region() -> impl IntoView {
    let notices = || {
        i18n::current()?;
        let open = NOTICES
            .with(|notices| notices.get())
            .into_iter()
            .enumerate()
            .filter(|(_, (_, closed))| !closed);
        let banners = open.map(|(index, (notice, _))| {
            let close = move || NOTICES.with(|notices| notices.write()[index].1 = true);
            view! {
                <div class="toast notice">
                    {widgets::icon(Icon::WARNING)}
                    <p>{words::notice(&notice)}</p>
                    {widgets::icon_button(Icon::CLOSE, t!("close"), close)}
                </div>
            }
        });
        Some(banners.collect_view())
    };
    let message = || {
        MESSAGE
            .with(|message| message.get().1)
            .map(|text| view! { <p class="toast">{text}</p> })
    };
    view! { <div class="toasts" role="alert">{notices} {message}</div> }
}
