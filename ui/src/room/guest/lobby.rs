//! Keeping up with the room, under every screen.

use kgomo_api::{
    Error,
    room::{self, Lobby, WatchLobby},
};
use leptos::{html, prelude::*};

use crate::{
    backend, host,
    lasting::Lasting,
    route, settings, timing, toast,
    widgets::{self, Icon},
};

/// That of the child who is using the phone, and when it came.
static LOBBY: Lasting<Option<(Lobby, f64)>> = Lasting::new();
static PAUSED: Lasting<bool> = Lasting::new();

/// A part of the lobby, which tells its readers only when that part changes.
pub fn part<T>(pick: impl Fn(&Lobby) -> Option<T> + Send + Sync + 'static) -> Memo<Option<T>>
where
    T: PartialEq + Send + Sync + 'static,
{
    Memo::new(move |_| pick(&LOBBY.get()?.0))
}

/// How old the lobby is, in milliseconds.
pub fn age() -> u32 {
    let came = LOBBY.read_untracked().as_ref().map(|(_, came)| *came);
    came.map_or(0, |came| (timing::now() - came) as u32)
}

/// Reactive.
pub fn is_paused() -> bool {
    PAUSED.get()
}

pub fn is_coach_off() -> Signal<bool> {
    let is_off = part(|lobby| Some(lobby.is_coach_off));
    Signal::derive(move || is_off.get() == Some(true))
}

fn show(lobby: Option<Lobby>) {
    let is_paused = lobby.as_ref().is_some_and(|lobby| lobby.is_paused);
    if PAUSED.get_untracked() != is_paused {
        PAUSED.set(is_paused);
    }
    LOBBY.set(lobby.map(|lobby| (lobby, timing::now())));
}

pub fn follow() {
    let child = Memo::new(|_| host::children().first().copied());
    Effect::new(move |had: Option<bool>| {
        show(None);
        let has_child = child.get().is_some();
        if had.is_some() {
            settings::start();
        }
        // The screen that was open is no longer this child's.
        if had == Some(true) {
            route::replace("");
        }
        if has_child {
            backend::spawn(keep_up());
        }
        has_child
    });
}

async fn keep_up() {
    let mut revision = None;
    loop {
        match backend::news(WatchLobby { revision }).await {
            Ok(lobby) => {
                revision = Some(lobby.revision);
                show(Some(lobby));
            }
            // The host has let the child go, and this task goes with them.
            Err(Error::Room(room::Error::NotJoined | room::Error::Closed)) => return,
            Err(_) => timing::sleep(backend::RETRY_MS).await,
        }
    }
}

/// "Eyes on me". Nothing but the teacher closes it.
pub fn pause_sheet() -> AnyView {
    let sheet = || {
        is_paused().then(|| {
            let node = NodeRef::<html::Dialog>::new();
            let open = move || _ = node.get().map(|node| node.show_modal());
            Effect::new(open);
            view! {
                <dialog class="room-pause" node_ref=node aria-labelledby="room-pause" on:close=move |_| open()>
                    {widgets::icon(Icon::CLASS)}
                    <h2 id="room-pause" tabindex="-1">{t!("room-paused-title")}</h2>
                    <p>{t!("room-paused-line")}</p>
                    {toast::region()}
                </dialog>
            }
        })
    };
    sheet.into_any()
}
