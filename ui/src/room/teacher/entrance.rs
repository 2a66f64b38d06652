//! The way in, as the class sees it: the QR code, the address and the code.

use kgomo_api::room::{Entrance, QrCode};
use leptos::prelude::*;

use super::{part, pause_button};
use crate::{
    host,
    lasting::Lasting,
    records,
    widgets::{self, Icon},
};

/// A reader needs this many light squares all round.
const MARGIN: u16 = 4;
/// The wall names the latest to come in, up to this many.
const MOST_NAMED: usize = 24;

/// The url that the teacher has chosen, of several.
static CHOSEN: Lasting<String> = Lasting::new();

fn chosen() -> Memo<Option<Entrance>> {
    part(|room| {
        let (url, mut all) = (CHOSEN.get(), room.entrances.iter());
        all.find(|it| it.url == url)
            .or(room.entrances.first())
            .cloned()
    })
}

fn qr_code(QrCode { size, path }: QrCode) -> AnyView {
    let side = size + 2 * MARGIN;
    view! {
        <svg class="room-qr" role="img" aria-label=t!("room-qr") viewBox=format!("-{MARGIN} -{MARGIN} {side} {side}")>
            <path d=path />
        </svg>
    }
    .into_any()
}

pub fn way_in() -> AnyView {
    let (entrance, code) = (chosen(), part(|room| room.code.clone()));
    let is_stopped = part(|room| room.is_joining_stopped);
    let shown = move || {
        let Some(Entrance { url, qr_code, .. }) = entrance.get() else {
            return widgets::empty(Icon::WARNING, t!("room-error-no-network"));
        };
        if is_stopped.get() {
            return widgets::empty(Icon::PEOPLE, t!("room-joining-is-stopped"));
        }
        let code = code.get();
        let (left, right) = code.split_at(code.len() / 2);
        view! {
            <div class="room-entrance">
                {self::qr_code(qr_code)}
                <div>
                    <p>{t!("room-scan")}</p>
                    <p>{t!("room-or-type")}</p>
                    <b class="room-address">{url.trim_end_matches('/').to_owned()}</b>
                    <p>{t!("room-code")}</p>
                    <b class="room-code">{format!("{left} {right}")}</b>
                </div>
            </div>
        }
        .into_any()
    };
    shown.into_any()
}

/// For a computer that has several.
pub fn addresses() -> AnyView {
    let label = |it: &Entrance| {
        let address = it.url.trim_start_matches("http://").trim_end_matches('/');
        (it.url.clone(), format!("{} · {address}", it.network))
    };
    let all = part(move |room| Vec::from_iter(room.entrances.iter().map(label)));
    let entrance = chosen();
    let url = Signal::derive(move || entrance.get().map(|it| it.url).unwrap_or_default());
    let choices = move || {
        let all = Some(all.get()).filter(|all| all.len() > 1)?;
        Some(widgets::choices(
            t!("room-which-address"),
            all,
            url,
            |url| CHOSEN.set(url),
        ))
    };
    choices.into_any()
}

/// The usual causes, once nobody has come for a minute.
pub fn help() -> AnyView {
    let nobody_came = part(|room| room.nobody_came);
    let help = move || {
        let causes = t!("room-causes");
        let causes = causes
            .lines()
            .map(|cause| view! { <li>{cause.to_owned()}</li> });
        let list = view! { <ul class="classroom-guide">{causes.collect_view()}</ul> };
        nobody_came
            .get()
            .then(|| widgets::card(t!("room-nobody-came"), list.into_any()))
    };
    view! { <div class="room-help" aria-live="polite">{help}</div> }.into_any()
}

pub fn count() -> AnyView {
    let count = part(|room| {
        let joined = room.members.iter().filter(|it| it.joined.is_some());
        t!(
            "room-count",
            joined = joined.count(),
            all = room.members.len()
        )
    });
    count.into_any()
}

pub fn wall() -> AnyView {
    let joined = part(|room| {
        let mut joined = Vec::from_iter(room.members.iter().filter(|it| it.joined.is_some()));
        joined.sort_unstable_by_key(|it| {
            (
                std::cmp::Reverse(it.joined.map(|(_, when)| when)),
                it.player.id,
            )
        });
        Vec::from_iter(joined.iter().take(MOST_NAMED).map(|it| it.player.clone()))
    });
    let buttons = vec![
        pause_button(),
        widgets::link("", Some(Icon::TROPHY), t!("classroom-new"), "classroom/new"),
        widgets::icon_button(
            Icon::FULL_SCREEN,
            t!("classroom-full-screen"),
            host::toggle_fullscreen,
        ),
    ];
    view! {
        <div class="classroom-wall room-wall">
            {widgets::bar(t!("room-join"), buttons.into_any())}
            {way_in()}
            {addresses()}
            {help()}
            <h2>{count()}</h2>
            <div class="room-joined">{move || Vec::from_iter(joined.read().iter().map(records::badge))}</div>
        </div>
    }
    .into_any()
}
