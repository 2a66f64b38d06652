//! The analysis board: try moves for either side, beside the engine's best lines.

use kgomo_api::{
    GameId,
    coach::{BestLine, Study},
    notebook::{Change, Keeping, OpenStudy, Page, Place, Source},
};
use leptos::prelude::*;

use super::{
    address, advice,
    deepening::Deepening,
    graph, notes,
    study_board::{self, Intent, StudyBoard},
    study_menu, tree,
};
use crate::{
    backend, board, focus, learn, notebook, route,
    widgets::{self, Icon},
    words,
};

pub fn screen(source: Source, place: Place) -> AnyView {
    let game = match source {
        Source::Game(game) => Some(game),
        _ => None,
    };
    backend::load(OpenStudy { source, place }, move |page| {
        study_board::open(
            page.line.clone(),
            page.place.ply as usize,
            move |study_board| {
                study_board.plain_counters.set(page.plain_counters);
                study_board.page.set(Some(page));
                render(study_board, game)
            },
        )
    })
}

/// `game` is the stored game that it was opened from.
fn address_of(page: &Page, place: &Place, game: Option<GameId>) -> String {
    match (page.keeping, game) {
        (Keeping::Nowhere, Some(game)) if !page.can_undo => {
            format!("coach/game/{game}/{}", address::write_place(place))
        }
        (Keeping::Nowhere, _) => address::write(address::ANALYSIS, &page.line, place.ply as usize),
        _ => format!("coach/study/{}/{}", page.id, address::write_place(place)),
    }
}

fn render(study_board: StudyBoard, game: Option<GameId>) -> AnyView {
    let board = study_board.board;
    board.on_tap(move |point| study_board.ask(Intent::Tap(point)));
    Effect::new(move || {
        let place = study_board.place();
        route::rename(&tree::read(study_board, |page| {
            address_of(page, &place, game)
        }))
    });
    let set_up = move || {
        let study = Study {
            from: Some(board.view.get_untracked().position),
            moves: Vec::new(),
            ..study_board.so_far()
        };
        route::go(&address::write(address::SET_UP, &study, 0));
    };
    let (menu, describing) = (RwSignal::new(false), RwSignal::new(false));
    let buttons = vec![
        widgets::icon_button(Icon::EDIT, t!("coach-set-up"), set_up),
        widgets::icon_button(Icon::MENU, t!("menu"), move || menu.set(true)),
    ];
    let mut tools = study_board.step_buttons();
    tools.extend([
        tree::main_line_button(study_board),
        notes::button(study_board),
        study_board.try_button("primary icon-only", study_board::SPARRING_PARTNER),
        study_menu::render(study_board, menu, describing),
    ]);
    let status = view! {
        <p role="status" class="centred"><b>{move || headline(study_board)}</b>" "{move || study_board.refusal.get().or_else(|| detail(study_board))}</p>
    };
    let panel = vec![
        status.into_any(),
        tree::here(study_board),
        computer(study_board),
        keeping(study_board, describing),
        tree::sheet(study_board),
    ];
    let bar = widgets::bar(t!("coach-analysis"), buttons.into_any());
    study_board.render(bar, panel.into_any(), tools)
}

/// Where the study is kept, with the ways to save it and to undo a change.
fn keeping(study_board: StudyBoard, describing: RwSignal<bool>) -> AnyView {
    let is = move |test: fn(&Page) -> bool| Memo::new(move |_| tree::read(study_board, test));
    let (is_draft, can_undo) = (is(|it| it.keeping == Keeping::Draft), is(|it| it.can_undo));
    let name = move || match is_draft.get() {
        true => Some(t!("study-draft")),
        false => tree::read(study_board, |page| notebook::title(&page.details)),
    };
    let save = move || {
        widgets::button("quiet", None, t!("study-save"), move || {
            describing.set(true)
        })
    };
    view! {
        <div class="study-keeping">
            <small><bdi>{name}</bdi></small>
            {move || is_draft.get().then(save)}
            {widgets::button_if(can_undo.into(), "quiet icon-only steady", Some(Icon::UNDO), t!("undo"), move || study_board.change(Change::Undo))}
        </div>
    }
    .into_any()
}

/// The engine's lines. In a study from the notebook they wait to be asked for, and the moves come first.
fn computer(study_board: StudyBoard) -> AnyView {
    let is_shown = RwSignal::new(tree::read(study_board, |page| {
        page.keeping != Keeping::Notebook
    }));
    let switch = move |class, label: String| {
        widgets::button(class, Some(Icon::COMPUTER), label, move || {
            // The button is about to go.
            focus::give(".study-panel");
            study_board::stop();
            study_board.board.marks.set(Vec::new());
            is_shown.set(!is_shown.get_untracked());
        })
    };
    let content = move || match is_shown.get() {
        true => untrack(|| {
            best_lines(
                study_board,
                switch("quiet icon-only", t!("study-hide-computer")),
            )
        }),
        false => switch("quiet", t!("coach-lines")),
    };
    content.into_any()
}

fn best_lines(study_board: StudyBoard, hide: AnyView) -> AnyView {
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
        <div class="coach-depth">{hide}{deepening.controls()}</div>
        <div class="coach-lines" role="group" aria-label=t!("coach-lines") aria-busy=busy tabindex="-1">{lines}</div>
        <p class="coach-says">{move || why().map(|text| learn::linked(&text))}</p>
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
