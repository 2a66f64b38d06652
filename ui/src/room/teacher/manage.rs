//! The teacher's own screen for a room that is open.

use kgomo_api::{
    records::GetPlayers,
    room::{Change, RoomView},
};
use leptos::{prelude::*, task::spawn_local};

use super::{ROOM, change, entrance, members, open, part, pause_button, read};
use crate::{
    backend, host,
    widgets::{self, Icon},
};

pub fn screen() -> AnyView {
    let way_in = vec![
        entrance::way_in(),
        entrance::addresses(),
        widgets::link(
            "primary",
            Some(Icon::CLASS),
            t!("classroom-projector"),
            "room/projector",
        ),
    ];
    let ask = || widgets::confirm(t!("room-close-question"), t!("room-close"), open::close);
    let controls = vec![
        switch(
            t!("room-let-join"),
            |room| room.is_joining_stopped,
            Change::StopJoining,
        ),
        switch(
            t!("room-let-coach"),
            |room| room.is_coach_off,
            Change::CoachOff,
        ),
        more_classes(),
        installer(),
        widgets::button("danger", Some(Icon::CLOSE), t!("room-close"), ask),
        view! { <p class="small muted">{t!("room-not-encrypted")}</p> }.into_any(),
    ];
    view! {
        {widgets::bar(t!("room-title"), pause_button())}
        <div class="page wide room-desk">
            <div class="stack">
                <section class="card stack" aria-label=t!("room-join")>{way_in}</section>
                {entrance::help()}
                {widgets::card(t!("classroom-tournaments"), tournaments())}
                {widgets::card(t!("settings"), controls.into_any())}
            </div>
            <section class="card stack"><h2>{entrance::count()}</h2>{members::list()}</section>
        </div>
    }
    .into_any()
}

/// It is on while `is_off` is false.
fn switch(label: String, is_off: fn(&RoomView) -> bool, turn_off: fn(bool) -> Change) -> AnyView {
    let is_on = Signal::derive(move || !is_off(&ROOM.get()));
    widgets::toggle(label, is_on, move |on| change(turn_off(!on)))
}

fn tournaments() -> AnyView {
    let all = part(|room| room.tournaments.clone());
    let row = |(id, name)| {
        view! {
            <div class="row fill">
                {widgets::link("", Some(Icon::TROPHY), name, &format!("classroom/tournament/{id}"))}
                {widgets::link("", Some(Icon::CLASS), t!("room-boards"), &format!("room/boards/{id}"))}
            </div>
        }
    };
    view! {
        {move || all.get().into_iter().map(row).collect_view()}
        {widgets::link("", Some(Icon::PLUS), t!("classroom-new"), "classroom/new")}
    }
    .into_any()
}

fn more_classes() -> AnyView {
    backend::load(GetPlayers {}, |roll| {
        let classes = open::classes(&roll);
        let missing = part(move |room| {
            let mut classes = classes.clone();
            for (_, children) in &mut classes {
                children.retain(|&id| room.members.iter().all(|it| it.player.id != id));
            }
            classes.retain(|(_, children)| !children.is_empty());
            classes
        });
        let button = |(class, children): (String, Vec<_>)| {
            let label = t!("room-class", class = class, count = children.len());
            widgets::button("", Some(Icon::PLUS), label, move || open::admit(&children))
        };
        let buttons = move || {
            let buttons = Vec::from_iter(missing.get().into_iter().map(button));
            (!buttons.is_empty())
                .then(|| view! { <h3>{t!("room-let-in")}</h3><div class="row">{buttons}</div> })
        };
        buttons.into_any()
    })
}

fn installer() -> AnyView {
    let file = part(|room| room.installer.clone());
    let hand_out = |on| {
        spawn_local(async move {
            host::hand_out_installer(on).await;
            _ = read().await;
        })
    };
    let button = move || match file.get() {
        Some(file) => widgets::button(
            "",
            Some(Icon::CLOSE),
            t!("room-stop-handing-out", file = file),
            move || hand_out(false),
        ),
        None => widgets::button("", Some(Icon::SAVE), t!("room-hand-out"), move || {
            hand_out(true)
        }),
    };
    button.into_any()
}
