//! Opening the room for a class, and opening it again after a restart.

use kgomo_api::{
    PlayerId,
    records::{GetPlayers, Roll},
    room::{CloseRoom, OpenRoom},
};
use leptos::{prelude::*, task::spawn_local};

use super::{PHONE, ROOM, part, read};
use crate::{
    backend, records, route, toast,
    widgets::{self, Icon},
};

fn members() -> Vec<PlayerId> {
    ROOM.with_untracked(|room| room.members.iter().map(|it| it.player.id).collect())
}

/// Opens the room, which draws its screens afresh, and then runs `then`.
fn open(players: Vec<PlayerId>, then: fn()) {
    let address = ROOM.read_untracked().address;
    spawn_local(async move {
        let opened = records::call_guarded(OpenRoom { players, address }).await;
        match opened.and(read().await) {
            Ok(()) => then(),
            Err(error) => toast::error(&error),
        }
    });
}

/// Lets more children into a room that is open.
pub fn admit(more: &[PlayerId]) {
    open([&members(), more].concat(), || ());
}

pub fn close() {
    spawn_local(async {
        let closed = records::call_guarded(CloseRoom {}).await;
        if let Err(error) = closed.and(read().await) {
            toast::error(&error);
        }
    });
}

/// The classroom's link to the room.
pub fn way_in() -> AnyView {
    backend::spawn(async { _ = read().await });
    let is_open = part(|room| room.is_open);
    let label = move || match is_open.get() {
        true => t!("room-is-open"),
        false => t!("room-open"),
    };
    (move || widgets::link("big", Some(PHONE), label(), "room")).into_any()
}

/// On the home screen: the way back to a room that is open, or was when Kgomo last closed.
pub fn reopen_banner() -> AnyView {
    let state = part(|room| (room.is_open, room.members.is_empty()));
    let banner = move || match state.get() {
        (true, _) => widgets::link("big", Some(PHONE), t!("room-is-open"), "room"),
        (false, true) => ().into_any(),
        (false, false) => reopen_card(),
    };
    view! { <div class="room-news">{banner}</div> }.into_any()
}

fn reopen_card() -> AnyView {
    let ask = || widgets::confirm(t!("room-close-question"), t!("room-close"), close);
    let content = view! {
        <p>{t!("room-reopen-line")}</p>
        <div class="row fill">
            {widgets::button("primary big room-reopen", Some(PHONE), t!("room-reopen"), || open(members(), || ()))}
            {widgets::button("", None, t!("room-close"), ask)}
        </div>
    };
    widgets::card(t!("room-title"), content.into_any())
}

/// Each class, and its children. With more than one class, or none, there is also everyone.
pub fn classes(roll: &Roll) -> Vec<(String, Vec<PlayerId>)> {
    let of = |class: Option<&String>| {
        let members = roll.players.iter();
        let members = members.filter(|it| class.is_none() || it.class.as_ref() == class);
        Vec::from_iter(members.map(|it| it.id))
    };
    let mut classes = Vec::from_iter(roll.classes.iter().map(|it| (it.clone(), of(Some(it)))));
    if classes
        .iter()
        .all(|(_, members)| members.len() < roll.players.len())
    {
        classes.push((t!("room-everyone"), of(None)));
    }
    classes.retain(|(_, members)| !members.is_empty());
    classes
}

pub fn screen() -> AnyView {
    let choices = backend::load(GetPlayers {}, |roll| {
        let button = |(class, members): (String, Vec<PlayerId>)| {
            let label = t!("room-class", class = class, count = members.len());
            widgets::button("primary big", Some(Icon::PEOPLE), label, move || {
                open(members.clone(), || route::go("room/projector"))
            })
        };
        let buttons = Vec::from_iter(classes(&roll).into_iter().map(button));
        view! {
            <p>{t!("room-about")}</p>
            <div class="row fill room-classes">{buttons}</div>
            {widgets::link("", Some(Icon::PLUS), t!("classroom-add-list"), "classroom/list")}
            <p class="small muted">{t!("room-not-encrypted")}</p>
        }
        .into_any()
    });
    let was_open = part(|room| !room.members.is_empty());
    let parts = vec![
        (move || was_open.get().then(reopen_card)).into_any(),
        widgets::card(t!("room-pick-class"), choices),
    ];
    widgets::page(t!("room-open"), parts.into_any())
}
