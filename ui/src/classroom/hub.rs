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

/// So many of the latest tournaments are in sight, with any others that need the teacher.
const IN_SIGHT: usize = 5;

pub fn screen() -> AnyView {
    widgets::page(
        t!("classroom-title"),
        backend::load(ListTournaments {}, parts),
    )
}

/// A tournament that is under way comes first.
fn parts(listed: Vec<Listed>) -> AnyView {
    let (is_any, is_under_way) = (!listed.is_empty(), listed.iter().any(|it| !it.finished));
    let games = games::all().map(|game| {
        widgets::link(
            "",
            None,
            words::game_name(&game),
            &format!("classroom/teach/{game}"),
        )
    });
    let start = vec![
        (!is_any)
            .then(|| line("", t!("classroom-welcome")))
            .into_any(),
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
    let mut parts = vec![
        group("card stack", start),
        season::list(is_any),
        widgets::card(t!("teach-title"), group("row fill", games.collect())),
    ];
    if is_any {
        parts.insert(usize::from(!is_under_way), tournaments(listed));
    }
    parts.into_any()
}

fn tournaments(mut listed: Vec<Listed>) -> AnyView {
    let past_the_latest = IN_SIGHT.min(listed.len())..;
    let earlier =
        Vec::from_iter(listed.extract_if(past_the_latest, |it| it.finished && !it.disputed));
    let earlier = (!earlier.is_empty()).then(|| {
        let summary = t!("classroom-earlier", count = earlier.len()).into_any();
        widgets::fold(summary, false, Box::new(drop), entries(&earlier))
    });
    let parts = vec![entries(&listed), earlier.into_any()];
    widgets::card(t!("classroom-tournaments"), parts.into_any())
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
