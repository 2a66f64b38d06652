//! What an open room adds to a tournament's screens.

use kgomo_api::{TournamentId, classroom::TournamentView, room::WatchTournament};
use leptos::prelude::*;

use super::{PHONE, open, part, pause_button, read};
use crate::{
    backend,
    widgets::{self, Icon},
};

/// Shows each change that a phone makes, while the room is open.
pub fn follow(tournament: TournamentId, show: Callback<TournamentView>) {
    backend::spawn(async { _ = read().await });
    let is_open = part(|room| room.is_open);
    Effect::new(move || {
        if is_open.get() {
            backend::spawn(async move {
                let mut revision = None;
                while let Ok(watched) = backend::news(WatchTournament {
                    tournament,
                    revision,
                })
                .await
                {
                    revision = Some(watched.revision);
                    show.run(watched.view);
                }
            });
        }
    });
}

/// The room's buttons. On the wall there is space only for those that are used during a round.
pub fn strip(view: Signal<TournamentView>, on_the_wall: bool) -> AnyView {
    let (id, has_boards) = view.with_untracked(|view| (view.id, view.plan.rules.is_some()));
    let is_open = part(|room| room.is_open);
    let outside = part(move |room| {
        let view = view.read();
        let here = view.standings.iter().filter(|it| !it.away);
        let ids = here.filter_map(|it| Some(it.player.as_ref()?.id));
        Vec::from_iter(ids.filter(|&id| room.members.iter().all(|it| it.player.id != id)))
    });
    let admit = move || {
        let outside = Some(outside.get()).filter(|it| !it.is_empty() && !on_the_wall)?;
        let label = t!("room-admit", count = outside.len());
        Some(widgets::button(
            "primary",
            Some(Icon::PLUS),
            label,
            move || open::admit(&outside),
        ))
    };
    let buttons = move || {
        let class = if on_the_wall { "icon-only" } else { "" };
        let boards = widgets::link(
            class,
            Some(Icon::CLASS),
            t!("room-boards"),
            &format!("room/boards/{id}"),
        );
        match is_open.get() {
            true => vec![
                widgets::link(class, Some(PHONE), t!("room-title"), "room"),
                has_boards.then_some(boards).into_any(),
                untrack(pause_button),
                admit.into_any(),
            ],
            false if on_the_wall => Vec::new(),
            false => vec![widgets::link("quiet", Some(PHONE), t!("room-open"), "room")],
        }
    };
    view! { <div class="row room-strip">{buttons}</div> }.into_any()
}
