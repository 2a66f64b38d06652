//! The analysis board: try moves for either side, beside the engine's best lines.

use kgomo_api::coach::{BestLine, Study};
use leptos::prelude::*;

use super::{
    address, advice,
    deepening::Deepening,
    graph,
    study_board::{self, Intent, StudyBoard},
};
use crate::{
    board, focus, learn, route,
    widgets::{self, Icon},
    words,
};

pub fn screen(study: Study, ply: usize) -> AnyView {
    study_board::open(study, ply, |study_board| {
        study_board
            .board
            .on_tap(move |point| study_board.ask(Intent::Tap(point)));
        Effect::new(move || {
            route::rename(&address::write(
                address::ANALYSIS,
                &study_board.study.read(),
                study_board.ply.get(),
            ))
        });
        let set_up = move || {
            let from = Some(study_board.board.view.get_untracked().position);
            route::go(&address::write(
                address::SET_UP,
                &Study {
                    from,
                    moves: Vec::new(),
                    ..study_board.so_far()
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
        study_board.render(
            t!("coach-analysis"),
            buttons.into_any(),
            panel(study_board),
            study_board::SPARRING_PARTNER,
        )
    })
}

fn panel(study_board: StudyBoard) -> AnyView {
    let deepening = Deepening::of(study_board);
    let found = deepening.found;
    let best = move || found.get()?.advice;
    Effect::new(move || {
        let untouched =
            study_board.board.view.read().draft.is_empty() && !study_board.board.animating.get();
        study_board.board.marks.set(
            best()
                .filter(|_| untouched)
                .as_ref()
                .map(advice::marks)
                .unwrap_or_default(),
        );
    });
    let why = move || {
        best().map(|best| {
            advice::instruction(&best.deed) + " " + &advice::reason(&best, &study_board.game())
        })
    };
    // The buttons stay as their lines change, so that a deeper search takes away no focus.
    let count = Memo::new(move |_| found.read().as_ref().map_or(0, |it| it.lines.len()));
    let lines = move || {
        let line = |rank: usize| Signal::derive(move || found.get()?.lines.into_iter().nth(rank));
        Vec::from_iter((0..count.get()).map(|rank| line_button(study_board, line(rank))))
    };
    let busy = move || (!deepening.is_sound.get()).to_string();
    view! {
        <p role="status" class="centred"><b>{move || headline(study_board)}</b>" "{move || study_board.refusal.get().or_else(|| detail(study_board))}</p>
        {deepening.controls()}
        <div class="coach-lines" role="group" aria-label=t!("coach-lines") aria-busy=busy tabindex="-1">{lines}</div>
        <p class="coach-says">{move || why().map(|text| learn::linked(&text))}</p>
        {study_board.steps().list(Callback::new(move |ply| study_board.ask(Intent::Go(ply))))}
    }
    .into_any()
}

fn headline(study_board: StudyBoard) -> String {
    let name = |side| words::side_name(&study_board.game(), side);
    match study_board.board.end.get().map(|end| end.winner) {
        Some(Some(winner)) => t!("coach-won", side = name(winner)),
        Some(None) => t!("coach-drawn"),
        None => t!(
            "status-turn",
            name = name(study_board.board.view.read().turn)
        ),
    }
}

fn detail(study_board: StudyBoard) -> Option<String> {
    let view = study_board.board.view.read();
    match study_board.board.end.get() {
        Some(end) => {
            let loser =
                words::side_name(&view.game, end.winner.map_or(view.turn, |winner| !winner));
            Some(words::ending(&view.game, end, &loser))
        }
        None if view.draft.is_empty() => board::note(&view).or_else(|| board::prompt(&view)),
        None => board::prompt(&view),
    }
}

fn line_button(study_board: StudyBoard, line: Signal<Option<BestLine>>) -> AnyView {
    let first = move || line.get()?.moves.into_iter().next();
    let rest = move || Some(line.get()?.moves.get(1..)?.join(" "));
    let standing = move || {
        let line = line.get()?;
        Some(graph::standing(
            &study_board.game(),
            line.chance,
            line.wins_in,
        ))
    };
    let play = move |_| {
        // The button is about to go, and the focus should stay by the lines.
        focus::give(".coach-lines");
        if let Some(notation) = untrack(first) {
            study_board.ask(Intent::Play(notation));
        }
    };
    view! {
        <button type="button" class="button" on:click=play>
            <b>{first}</b>
            <span>{standing}</span>
            <small>{rest}</small>
        </button>
    }
    .into_any()
}
