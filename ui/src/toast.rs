//! Short messages over whatever screen is showing.

use std::time::Duration;

use kgomo_api::{Error, Notice};
use leptos::prelude::*;

use crate::{
    host, i18n,
    lasting::Lasting,
    widgets::{self, Icon},
    words,
};

const SHOWN_FOR: Duration = Duration::from_secs(6);

static MESSAGE: Lasting<(u32, Option<String>)> = Lasting::new();
/// News of the store stays until it is closed. `true` once it has been.
static NOTICES: Lasting<Vec<(Notice, bool)>> = Lasting::new();
static KEPT_MESSAGE: Lasting<Option<String>> = Lasting::new();
/// This has a line of its own, as it comes unasked and must not replace a message.
static OFFLINE_READY: Lasting<bool> = Lasting::new();

pub fn show(text: String) {
    let number = MESSAGE.read_untracked().0 + 1;
    MESSAGE.set((number, Some(text)));
    let hide = move || {
        if MESSAGE.read_untracked().0 == number {
            MESSAGE.write().1 = None;
        }
    };
    set_timeout(hide, SHOWN_FOR);
}

/// For a message that takes longer to read. It stays until it is closed or the screen is left.
/// An empty text takes the last one away.
pub fn show_on_this_screen(text: String) {
    KEPT_MESSAGE.set((!text.is_empty()).then_some(text));
}

pub fn offline_ready() {
    OFFLINE_READY.set(true);
    set_timeout(|| OFFLINE_READY.set(false), SHOWN_FOR);
}

pub fn error(error: &Error) {
    // The other tab has a whole screen to itself.
    if !matches!(error, Error::Cancelled | Error::OtherTab) {
        show(words::error(error));
    }
}

/// Shows a notice once. A failure to save comes with every move, and must not bury the game.
pub fn notice(notice: Notice) {
    if notice == Notice::SavedAgain {
        NOTICES
            .write()
            .retain(|(notice, _)| !matches!(notice, Notice::NotSaved(_)));
        show(words::notice(&notice));
    } else if !NOTICES
        .read_untracked()
        .iter()
        .any(|(shown, _)| *shown == notice)
    {
        NOTICES.write().push((notice, false));
    }
}

fn banner(text: String, close: impl Fn() + 'static) -> impl IntoView {
    view! {
        <div class="toast notice">
            {widgets::icon(Icon::WARNING)}
            <p>{text}</p>
            {widgets::icon_button(Icon::CLOSE, t!("close"), close)}
        </div>
    }
}

pub fn region() -> impl IntoView {
    let notices = || {
        i18n::current()?;
        let open = NOTICES
            .get()
            .into_iter()
            .enumerate()
            .filter(|(_, (_, closed))| !closed);
        let banners = open.map(|(index, (notice, _))| {
            banner(words::notice(&notice), move || {
                NOTICES.write()[index].1 = true
            })
        });
        Some(banners.collect_view())
    };
    let kept = || Some(banner(KEPT_MESSAGE.get()?, || KEPT_MESSAGE.set(None)));
    let network = || {
        i18n::current()?;
        host::network_is_down().then(|| {
            let text = match host::is_guest() {
                true => t!("room-reconnecting"),
                false => t!("network-down"),
            };
            view! { <div class="toast notice">{widgets::icon(Icon::WARNING)}<p>{text}</p></div> }
        })
    };
    let offline = || {
        i18n::current()?;
        let is_shown = OFFLINE_READY.get();
        is_shown.then(|| view! { <p class="offline-ready">{t!("offline-ready")}</p> })
    };
    let message = || {
        MESSAGE
            .get()
            .1
            .map(|text| view! { <p class="toast">{text}</p> })
    };
    view! { <div class="toasts" role="alert">{notices} {kept} {network} {message} {offline}</div> }
}
