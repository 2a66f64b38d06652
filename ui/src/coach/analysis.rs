//! The analysis board: try moves for either side, beside the engine's best lines.

use kgomo_api::{
    Error,
    coach::{Analyse, Analysis, BestLine, Effort, Study},
};
use leptos::prelude::*;

use super::{
    address, advice,
    desk::{self, Desk, Intent},
    graph,
};
use crate::{
    backend, board, focus, learn, route, timing, toast,
    widgets::{self, Icon},
    words,
};

/// Stepping quickly through a game starts no search for the moves passed.
const SETTLE_MS: u32 = 120;

pub fn screen(study: Study, ply: usize) -> AnyView {
    desk::open(study, ply, |desk| {
        desk.board.on_tap(move |point| desk.ask(Intent::Tap(point)));
        Effect::new(move || {
            route::rename(&address::write(
                address::ANALYSIS,
                &desk.study.read(),
                desk.ply.get(),
            ))
        });
        let set_up = move || {
            let from = Some(desk.board.view.get_untracked().position);
            route::go(&address::write(
                address::SET_UP,
                &Study {
                    from,
                    moves: Vec::new(),
                    ..desk.so_far()
                },
                0,
            ));
        };
        let buttons = vec![
            widgets::icon_button(Icon::EDIT, t!("coach-set-up"), set_up),
            widgets::link(
                "quiet icon-only",
                Some(Icon::OPEN),
                t!("open-title"),
                "open/analysis",
            ),
        ];
        desk.render(
            t!("coach-analysis"),
            buttons.into_any(),
            panel(desk),
            desk::SPARRING_PARTNER,
        )
    })
}

/// The analysis of the board, first at a glance and then in depth.
fn analysis_of(desk: Desk) -> RwSignal<Option<(Analysis, Effort)>> {
    let found = RwSignal::new(None);
    let study = Memo::new(move |_| {
        desk.ply.track();
        desk.so_far()
    });
    Effect::new(move || {
        let study = study.get();
        found.set(None);
        backend::spawn(async move {
            timing::sleep(SETTLE_MS).await;
            for effort in [Effort::Glance, Effort::Deep] {
                match backend::call(Analyse {
                    study: study.clone(),
                    effort,
                })
                .await
                {
                    Ok(analysis) => found.set(Some((analysis, effort))),
                    Err(Error::Cancelled) => return,
                    Err(error) => return toast::error(&error),
                }
            }
        });
    });
    found
}

fn panel(desk: Desk) -> AnyView {
    let found = analysis_of(desk);
    let best = move || found.get()?.0.advice;
    Effect::new(move || {
        let untouched = desk.board.view.read().draft.is_empty() && !desk.board.animating.get();
        desk.board.marks.set(
            best()
                .filter(|_| untouched)
                .as_ref()
                .map(advice::marks)
                .unwrap_or_default(),
        );
    });
    let why = move || {
        best().map(|best| {
            advice::instruction(&best.deed) + " " + &advice::reason(&best, &desk.game())
        })
    };
    let lines = move || {
        found.get().map(|(analysis, _)| {
            analysis
                .lines
                .into_iter()
                .map(|line| line_button(desk, line))
                .collect_view()
        })
    };
    let busy = move || {
        if matches!(*found.read(), Some((_, Effort::Deep))) {
            "false"
        } else {
            "true"
        }
    };
    view! {
        <p role="status" class="centred"><b>{move || headline(desk)}</b>" "{move || desk.refusal.get().or_else(|| detail(desk))}</p>
        <div class="coach-lines" role="group" aria-label=t!("coach-lines") aria-busy=busy tabindex="-1">{lines}</div>
        <p class="coach-says">{move || why().map(|text| learn::linked(&text))}</p>
        {desk.steps().list(Callback::new(move |ply| desk.ask(Intent::Go(ply))))}
    }
    .into_any()
}

fn headline(desk: Desk) -> String {
    let name = |side| words::side_name(&desk.game(), side);
    match desk.board.end.get().map(|end| end.winner) {
        Some(Some(winner)) => t!("coach-won", side = name(winner)),
        Some(None) => t!("coach-drawn"),
        None => t!("status-turn", name = name(desk.board.view.read().turn)),
    }
}

fn detail(desk: Desk) -> Option<String> {
    let view = desk.board.view.read();
    match desk.board.end.get() {
        Some(end) => {
            let loser =
                words::side_name(&view.game, end.winner.map_or(view.turn, |winner| !winner));
            Some(words::ending(&view.game, end, &loser))
        }
        None if view.draft.is_empty() => board::note(&view).or_else(|| board::prompt(&view)),
        None => board::prompt(&view),
    }
}

fn line_button(
    desk: Desk,
    BestLine {
        moves,
        chance,
        wins_in,
    }: BestLine,
) -> Option<AnyView> {
    let (first, rest) = moves.split_first()?;
    let notation = first.clone();
    let play = move |_| {
        // The button is about to go, and the focus should stay by the lines.
        focus::give(".coach-lines");
        desk.ask(Intent::Play(notation.clone()));
    };
    let line = view! {
        <button type="button" class="button" on:click=play>
            <b>{first.clone()}</b>
            <span>{graph::standing(&desk.game(), chance, wins_in)}</span>
            <small>{rest.join(" ")}</small>
        </button>
    };
    Some(line.into_any())
}
