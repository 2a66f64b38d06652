//! A round's tables. A tap on a name is a win for that child.

use kgomo_api::{
    Side,
    classroom::{Change, Format, Outcome, Pairing, PlayPairing, TournamentView},
    records::Verdict,
};
use leptos::prelude::*;

use super::{group, line, nothing, tournament::OpenTournament, words};
use crate::{
    records, route,
    widgets::{self, Icon},
};

/// The most rows that a wall shows at once.
const MOST_ROWS: usize = 8;

pub fn round(opened: OpenTournament, view: &TournamentView) -> AnyView {
    let (number, pairings) = opened.shown(view);
    let played = pairings
        .iter()
        .filter(|pairing| pairing.outcome != Outcome::Bye);
    let tables: Vec<AnyView> = played.map(|pairing| table(opened, view, pairing)).collect();
    let columns = tables.len().div_ceil(MOST_ROWS).clamp(1, 3);
    let rows = tables.len().div_ceil(columns).clamp(3, MOST_ROWS);
    let warning = match view.plan.format {
        _ if number == view.round => nothing(),
        Format::Knockout => line("classroom-lead", t!("classroom-correct-knockout")),
        _ => line("classroom-lead", t!("classroom-correct")),
    };
    group("stack classroom-room", vec![
        warning,
        view! { <ol class="classroom-tables" style:--columns=columns.to_string() style:--rows=rows.to_string()>{tables}</ol> }.into_any(),
        words::byes(view, &pairings).map_or_else(nothing, |byes| line("classroom-byes", byes)),
        words::waiting(view).filter(|_| number == view.round).map_or_else(nothing, |names| line("classroom-byes", names)),
        words::rematches(&pairings).map_or_else(nothing, |tables| line("classroom-byes", tables)),
    ])
}

fn table(opened: OpenTournament, view: &TournamentView, pairing: &Pairing) -> AnyView {
    let (id, played) = (pairing.id, pairing.games.len());
    let is_decided = matches!(pairing.outcome, Outcome::Won(_) | Outcome::Drawn);
    // A tap is for the next game, or corrects the last. Past the first game it could mean either.
    let game = played - usize::from(is_decided);
    let can_enter = pairing.pair().is_some();
    let enter = move |verdict| match game {
        0 => opened.change(Change::Result {
            pairing: id,
            game: 0,
            verdict,
        }),
        _ => opened.tapped.set(Some((id, verdict))),
    };

    let seat = |side: Side| {
        let name = words::name(view, pairing.players[side]);
        let team = words::team(view, pairing.players[side]);
        let mark = |verdict: &Verdict| match *verdict {
            Verdict::Won(winner) if winner == side => "1",
            Verdict::Won(_) => "0",
            _ => "½",
        };
        let marks = match pairing.outcome {
            Outcome::Walkover(winner) if winner != side => t!("classroom-away"),
            _ => pairing.games.iter().map(mark).collect::<Vec<_>>().join(" "),
        };
        let won = matches!(pairing.outcome, Outcome::Won(winner) | Outcome::Walkover(winner) if winner == side);
        let starts = pairing.outcome == Outcome::Open && Pairing::starter(game) == side;
        let label = if starts {
            t!("classroom-starter-wins", name = &name)
        } else {
            t!("classroom-wins", name = &name)
        };
        view! {
            <button
                type="button"
                class="classroom-seat"
                class:starts=starts
                disabled=!can_enter
                title=label
                aria-pressed=won.to_string()
                on:click=move |_| enter(Verdict::Won(side))
            >
                <span>{name}{team.map(|team| view! { " "<small>{team}</small> })}</span>
                <b>{marks}</b>
            </button>
        }
        .into_any()
    };

    let is_on_device = view.on_device.contains(&id);
    let screen = if view.plan.rules.is_some() {
        "game"
    } else {
        "diketo/run"
    };
    let play = move || {
        records::guarded(
            PlayPairing {
                tournament: opened.id,
                pairing: id,
            },
            move |game| route::go(&format!("{screen}/{game}")),
        )
    };
    let mut actions = Vec::new();
    if can_enter {
        let class = if pairing.outcome == Outcome::Drawn {
            "icon-only classroom-drawn"
        } else {
            "icon-only"
        };
        actions.push(widgets::button(
            class,
            Some(Icon::DRAW),
            t!("classroom-draw"),
            move || enter(Verdict::Drawn),
        ));
    }
    if can_enter && pairing.outcome == Outcome::Open {
        let (class, label) = if is_on_device {
            ("icon-only primary", t!("classroom-resume"))
        } else {
            ("icon-only", t!("classroom-play"))
        };
        actions.push(widgets::button(class, Some(Icon::PLAY), label, play));
    }
    if played > 0 {
        let undo = Change::Result {
            pairing: id,
            game: played as u8 - 1,
            verdict: Verdict::Struck,
        };
        actions.push(opened.button("icon-only", Icon::CLOSE, t!("classroom-take-back"), undo));
    }
    let state = match pairing.outcome {
        Outcome::Drawn => t!("classroom-table-drawn", table = pairing.table),
        Outcome::Open if played > 0 => t!(
            "classroom-table-game",
            table = pairing.table,
            game = played + 1
        ),
        _ => t!("classroom-table-number", table = pairing.table),
    };
    view! {
        <li>
            <div class="classroom-table" class:done=pairing.outcome != Outcome::Open role="group" aria-label=state data-table=pairing.table.to_string()>
                <b class="classroom-number" aria-hidden="true">{pairing.table.to_string()}</b>
                {records::disputed_mark(pairing.disputed)}
                {group("classroom-seats", Side::BOTH.map(seat).into())}
                {group("classroom-actions", actions)}
            </div>
        </li>
    }
    .into_any()
}
