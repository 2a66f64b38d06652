//! Who is on this phone: changing places, adding a child, and "I'm done".

use futures::future::join_all;
use kgomo_api::{
    Error,
    records::{GetPlayer, Player},
    room::LeaveRoom,
};
use leptos::{prelude::*, task::spawn_local};

use crate::{
    backend, host, records, toast,
    widgets::{self, Icon},
};

pub fn switcher() -> AnyView {
    let (open, children) = (RwSignal::new(false), RwSignal::new(Vec::<Player>::new()));
    backend::spawn(async move {
        let ask = |player| backend::call_as(Some(player), GetPlayer { player });
        let players = join_all(untrack(host::children).into_iter().map(ask)).await;
        children.set(players.into_iter().flatten().collect());
    });
    let own = move || {
        Some(records::chip(
            children.read().first()?,
            Box::new(move || open.set(true)),
        ))
    };
    let sheet = move || {
        let children = children.get();
        let others = children.iter().skip(1).map(|child| {
            let id = child.id;
            records::chip(child, Box::new(move || host::switch_to(id)))
        });
        let done = children.first().map(|child| {
            let question = t!("room-done-question", name = &child.name);
            widgets::button("", Some(Icon::CHECK), t!("room-done"), move || {
                open.set(false);
                widgets::confirm(question.clone(), t!("room-done"), leave);
            })
        });
        view! {
            <div class="player-chips">{others.collect_view()}</div>
            {widgets::link("", Some(Icon::PLUS), t!("room-add-child"), "join")}
            {done}
        }
        .into_any()
    };
    view! {
        <div class="who-is-playing" role="group" aria-label=t!("records-playing")>{own}</div>
        {widgets::dialog(open, t!("records-playing"), sheet)}
    }
    .into_any()
}

fn leave() {
    spawn_local(async {
        match backend::call(LeaveRoom {}).await {
            Ok(()) | Err(Error::Room(_)) => toast::show(t!("room-left")),
            Err(error) => toast::error(&error),
        }
    });
}
