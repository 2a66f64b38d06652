//! The teacher's view of the standings, with the ways to end a tournament or go on with it.

use kgomo_api::classroom::{Change, DeleteTournament, Format, Progress, TournamentView};
use leptos::prelude::*;

use super::{
    bracket, finale, folded, group, nothing, progress, standings, team_table,
    tournament::OpenTournament,
};
use crate::{
    records, route,
    widgets::{self, Icon},
};

pub fn tab(opened: OpenTournament, view: &TournamentView) -> AnyView {
    let table = match view.plan.format {
        Format::Knockout => bracket::whole(view),
        _ => group(
            "card stack",
            vec![
                standings::scrolling(standings::table(
                    view,
                    &view.standings,
                    standings::Detail::Full,
                )),
                standings::legend(view),
            ],
        ),
    };
    let tables = vec![team_table::card(&view.teams), table];
    let ending = match view.progress {
        Progress::Ended => opened.button("", Icon::UNDO, t!("classroom-reopen"), Change::Reopen),
        Progress::Finished if view.can_go_on => opened.button(
            "",
            Icon::PLUS,
            t!("classroom-extra-round"),
            Change::RoundAfter(view.round),
        ),
        Progress::Finished => nothing(),
        _ => opened.careful_button(
            Icon::FLAG,
            t!("classroom-end"),
            t!("classroom-end-question"),
            Change::End,
        ),
    };
    let question = t!("classroom-delete-question", name = &view.name);
    let delete = move || {
        widgets::confirm(question.clone(), t!("classroom-delete"), move || {
            records::guarded(
                DeleteTournament {
                    tournament: opened.id,
                },
                |()| route::replace("classroom"),
            );
        });
    };
    let certificates = (!view.champions.is_empty()).then(|| {
        widgets::link(
            "primary",
            Some(Icon::PRINT),
            t!("classroom-certificates"),
            &opened.path("certificates"),
        )
    });
    let delete = widgets::button("danger", Some(Icon::DELETE), t!("classroom-delete"), delete);
    group(
        "stack",
        match view.progress.is_over() {
            true => vec![
                standings::champion(view),
                group("row fill", vec![certificates.into_any(), ending]),
                match view.champions.is_empty() {
                    true => tables.into_any(),
                    false => vec![
                        group("card", vec![finale::of_tournament(view)]),
                        folded(t!("finale-all").into_any(), tables),
                    ]
                    .into_any(),
                },
                group("row", vec![delete]),
            ],
            false => vec![
                progress::open_rounds(opened, view),
                tables.into_any(),
                group("row", vec![ending, delete]),
            ],
        },
    )
}
