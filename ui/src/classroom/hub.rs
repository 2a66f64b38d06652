//! Where a teacher starts.

use kgomo_api::classroom::{ListTournaments, Listed};
use leptos::prelude::*;

use super::{group, line, season};
use crate::{
    backend, games, home, host,
    i18n::keyed,
    records, room, route,
    widgets::{self, Icon},
    words,
};

pub fn screen() -> AnyView {
    let tournaments = backend::load(ListTournaments {}, |listed| {
        let tournaments = (!listed.is_empty()).then(|| entries(&listed));
        let tournaments = tournaments.map(|it| widgets::card(t!("classroom-tournaments"), it));
        vec![tournaments.into_any(), season::list(!listed.is_empty())].into_any()
    });
    let games = games::all().map(|game| {
        widgets::link(
            "",
            None,
            words::game_name(&game),
            &format!("classroom/teach/{game}"),
        )
    });
    let start = vec![
        line("", t!("classroom-welcome")),
        widgets::link(
            "primary big",
            Some(Icon::TROPHY),
            t!("classroom-new"),
            "classroom/new",
        ),
        host::can_open_room().then(room::teacher::way_in).into_any(),
        group(
            "row fill",
            vec![
                widgets::link(
                    "",
                    Some(Icon::PEOPLE),
                    t!("classroom-add-list"),
                    "classroom/list",
                ),
                widgets::link("", Some(Icon::FLAG), t!("teams-title"), "classroom/teams"),
                widgets::link(
                    "",
                    Some(Icon::CHECK),
                    t!("learn-class"),
                    "classroom/progress",
                ),
                widgets::link(
                    "",
                    Some(Icon::BOOK),
                    t!("classroom-guide"),
                    "classroom/guide",
                ),
                widgets::link(
                    "",
                    Some(Icon::SAVE),
                    t!("classroom-backup"),
                    "records/backup",
                ),
            ],
        ),
    ];
    let parts = vec![
        group("card stack", start),
        tournaments,
        widgets::card(t!("teach-title"), group("row fill", games.collect())),
    ];
    widgets::page(t!("classroom-title"), parts.into_any())
}

pub fn entries(listed: &[Listed]) -> AnyView {
    group("classroom-listed", listed.iter().map(entry).collect())
}

fn entry(listed: &Listed) -> AnyView {
    let facts = [
        t!(keyed("classroom-format", listed.format)),
        words::date(listed.started),
    ]
    .join(" · ");
    let state = if listed.finished {
        t!("classroom-finished")
    } else {
        t!("classroom-under-way")
    };
    view! {
        <a href=route::href(&format!("classroom/tournament/{}", listed.id))>
            {home::emblem(&listed.game)}
            <span><b>{listed.name.clone()}</b><small>{facts}</small></span>
            {records::disputed_mark(listed.disputed)}
            <em class:under-way=!listed.finished>{state}</em>
        </a>
    }
    .into_any()
}
