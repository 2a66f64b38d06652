//! The analysis board's side lines and comments: showing them, and changing them.

use kgomo_api::{
    Side,
    notebook::{Change, Notes, Page, Place, Remark, Rival},
};
use leptos::prelude::*;

use super::{
    score_sheet::{self, Entry},
    study_board::{Intent, StudyBoard},
};
use crate::{
    backend, focus, timing,
    widgets::{self, Icon},
};

const MARKS: [&str; 6] = ["!", "!!", "!?", "?!", "?", "??"];
/// A comment is saved once the typing has paused for this long.
const TYPING_MS: u32 = 400;

/// Reads the page of a board that has one. Reactive.
pub fn read<T: Default>(study_board: StudyBoard, look: impl FnOnce(&Page) -> T) -> T {
    study_board
        .page
        .read()
        .as_ref()
        .map(look)
        .unwrap_or_default()
}

fn remark(study_board: StudyBoard, ply: u32) -> Option<Remark> {
    read(study_board, |page| {
        let found = page.remarks.binary_search_by_key(&ply, |it| it.ply);
        Some(page.remarks[found.ok()?].clone())
    })
}

fn comment(text: String) -> Option<AnyView> {
    (!text.is_empty()).then(|| view! { <p class="comment"><bdi>{text}</bdi></p> }.into_any())
}

/// A button for each move that the study has in place of move `number`.
fn rivals(study_board: StudyBoard, number: u32, rivals: Vec<Rival>) -> Option<AnyView> {
    let button = |Rival { turn, moves }| {
        let go = move || {
            // The button is about to go.
            focus::give(".study-panel");
            let place = untrack(|| study_board.place()).turning(number - 1, turn);
            study_board.ask(Intent::Change(place, Change::Go))
        };
        let label = format!("{number}. {}", moves.join(" "));
        widgets::button("side-line", Some(Icon::BRANCH), label, go)
    };
    let buttons = Vec::from_iter(rivals.into_iter().map(button));
    (!buttons.is_empty()).then(|| widgets::group("row", buttons))
}

pub fn sheet(study_board: StudyBoard) -> AnyView {
    let side = move |number: usize| read(study_board, |page| page.sides.get(number - 1).copied());
    let entry = move |number: usize| {
        let Some(Remark {
            ply,
            notes,
            rivals: others,
        }) = remark(study_board, number as u32)
        else {
            return Entry::default();
        };
        let below = [comment(notes.comment), rivals(study_board, ply, others)];
        Entry {
            tail: Some(notes.marks.replace('$', " $").into_any()),
            above: comment(notes.before),
            below: below.iter().any(Option::is_some).then(|| below.into_any()),
            is_examined: false,
        }
    };
    score_sheet::render(
        study_board,
        move |number| side(number).unwrap_or(Side::First),
        entry,
    )
}

/// What is written about the board's own move, and the side lines that begin with the next.
pub fn here(study_board: StudyBoard) -> AnyView {
    let parts = move || {
        let ply = study_board.ply.get() as u32;
        let notes = remark(study_board, ply)
            .map(|it| it.notes)
            .unwrap_or_default();
        let next = remark(study_board, ply + 1);
        let onward = next.and_then(|it| rivals(study_board, ply + 1, it.rivals));
        [comment(notes.before), comment(notes.comment), onward]
    };
    view! { <div class="study-here">{parts}</div> }.into_any()
}

/// Goes to where the line leaves the game.
pub fn main_line_button(study_board: StudyBoard) -> AnyView {
    let fork = move || study_board.place().turns.first().map(|it| it.0);
    let go = move || {
        if let Some(fork) = untrack(fork) {
            let ply = fork.min(study_board.ply.get_untracked() as u32);
            let turns = Vec::new();
            study_board.ask(Intent::Change(Place { turns, ply }, Change::Go));
        }
    };
    let is_aside = Signal::derive(move || fork().is_some());
    widgets::button_if(
        is_aside,
        "icon-only",
        Some(Icon::RETURN),
        t!("study-main-line"),
        go,
    )
}

/// Opens a sheet for the board's own move.
pub fn notes_button(study_board: StudyBoard) -> AnyView {
    let open = RwSignal::new(false);
    let typed = RwSignal::new(None::<(Place, Notes)>);
    let save = move || {
        if let Some((place, notes)) = typed.try_update_untracked(Option::take).flatten() {
            study_board.ask(Intent::Change(place, Change::Annotate(notes)));
        }
    };
    // Running the effect again drops the wait that it began.
    Effect::new(move || {
        typed.track();
        match open.get() {
            true => backend::spawn(async move {
                timing::sleep(TYPING_MS).await;
                save();
            }),
            false => save(),
        }
    });
    let finish = Callback::new(move |change: Option<Change>| {
        save();
        open.set(false);
        change.into_iter().for_each(|it| study_board.change(it));
    });
    let label = t!("study-notes");
    vec![
        widgets::button("icon-only", Some(Icon::COMMENT), label.clone(), move || {
            open.set(true)
        }),
        widgets::dialog(open, label, move || notes_form(study_board, typed, finish)),
    ]
    .into_any()
}

fn notes_form(
    study_board: StudyBoard,
    typed: RwSignal<Option<(Place, Notes)>>,
    finish: Callback<Option<Change>>,
) -> AnyView {
    let place = study_board.place();
    let old = remark(study_board, place.ply)
        .map(|it| it.notes)
        .unwrap_or_default();
    let heads_a_side_line = place.turns.iter().any(|it| it.0 + 1 == place.ply);
    let is_aside = place.turns.iter().any(|it| it.0 < place.ply);
    let has_before = heads_a_side_line || !old.before.is_empty();
    let played = study_board
        .so_far()
        .moves
        .pop()
        .map(|it| format!("{}. {it}", place.ply));

    let mut marks = vec![(String::new(), t!("study-no-mark"))];
    let from_a_file = Some(&*old.marks).filter(|it| !it.is_empty() && !MARKS.contains(it));
    marks.extend(
        MARKS
            .into_iter()
            .chain(from_a_file)
            .map(|it| (it.into(), it.into())),
    );
    let [before, mark, comment] = [old.before, old.marks, old.comment].map(RwSignal::new);
    let notes = move || Notes {
        before: before.get(),
        marks: mark.get(),
        comment: comment.get(),
    };
    Effect::watch(
        notes,
        move |notes, _, _| typed.set(Some((place.clone(), notes.clone()))),
        false,
    );

    let act = |class, picture, label, change: Option<Change>| {
        widgets::button(class, Some(picture), label, move || {
            finish.run(change.clone())
        })
    };
    let is_move = played.is_some();
    view! {
        {played.map(|played| widgets::choices(played, marks, mark.into(), move |it| mark.set(it)))}
        {has_before.then(|| widgets::text_area(t!("study-before"), before))}
        {widgets::text_area(t!("study-comment"), comment)}
        <div class="menu">
            {is_aside.then(|| act("", Icon::PROMOTE, t!("study-promote"), Some(Change::Promote)))}
            {is_move.then(|| act("danger", Icon::DELETE, t!("study-cut"), Some(Change::Cut)))}
            {act("primary", Icon::CHECK, t!("records-done"), None)}
        </div>
    }
    .into_any()
}
