//! How far a tournament has come, and the ways on and back.

use kgomo_api::classroom::{Change, Format, Outcome, Progress, TournamentView};
use leptos::prelude::*;

use super::{group, nothing, tournament::OpenTournament, words};
use crate::widgets::{self, Icon};

/// How many tables are open, in this round and the earlier ones.
fn missing(view: &TournamentView) -> usize {
    let rounds = view.open_rounds.iter().chain([&view.round]);
    let tables = rounds.flat_map(|&number| &view.rounds[usize::from(number) - 1]);
    tables.filter(|it| it.outcome == Outcome::Open).count()
}

pub fn next_step(opened: OpenTournament, view: &TournamentView) -> AnyView {
    let missing = missing(view);
    let mut tables = view.rounds[usize::from(view.round) - 1].iter();
    let is_round_over = tables.all(|it| it.outcome != Outcome::Open);
    let (next, label) = (Change::RoundAfter(view.round), t!("classroom-next-round"));
    let way_on = match view.progress {
        Progress::RoundOver => opened.button("primary", Icon::NEXT, label, next),
        Progress::Playing
            if view.round < view.last_round && view.plan.format != Format::Knockout =>
        {
            let question = t!("classroom-next-anyway", count = missing);
            opened.careful_button(Icon::NEXT, label, question, next)
        }
        _ => nothing(),
    };
    let time_up = (!view.on_device.is_empty() && view.plan.rules.is_some()).then(|| {
        opened.careful_button(
            Icon::CLOCK,
            t!("classroom-call-time"),
            words::call_time_question(view),
            Change::TimeUp,
        )
    });
    let status = match (missing, view.disagreements.len(), view.open_rounds.first()) {
        (0, count @ 1.., _) => t!("records-disagreements-left", count = count),
        (.., Some(&number)) if is_round_over => t!("classroom-open-round", number = number),
        _ => t!("classroom-missing", count = missing),
    };
    let status = view! { <p role="status">{status}</p> };
    group(
        "row classroom-next",
        vec![status.into_any(), time_up.into_any(), way_on],
    )
}

/// A way to each earlier round that still has an open table.
pub fn open_rounds(opened: OpenTournament, view: &TournamentView) -> AnyView {
    let button = |&number: &u16| {
        let label = t!("classroom-open-round", number = number);
        widgets::button("records-settle", Some(Icon::WARNING), label, move || {
            opened.show_round(number);
            window().scroll_to_with_x_and_y(0.0, 0.0);
        })
    };
    Vec::from_iter(view.open_rounds.iter().map(button)).into_any()
}

pub fn take_back_round(opened: OpenTournament, view: &TournamentView) -> AnyView {
    if !view.can_take_back_round || opened.shown(view).0 != view.round {
        return nothing();
    }
    let label = t!("classroom-take-back-round", number = view.round);
    opened.button("", Icon::UNDO, label, Change::TakeBackRound(view.round))
}

/// It is there even with nothing to undo, so that the screen does not shift under a finger.
pub fn undo(opened: OpenTournament, view: &TournamentView) -> AnyView {
    widgets::button_if(
        Signal::stored(view.undo.is_some()),
        "quiet icon-only classroom-undo",
        Some(Icon::UNDO),
        t!("classroom-undo", change = words::latest_change(view)),
        move || opened.undo(),
    )
}
