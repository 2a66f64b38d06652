//! The analysis board's side lines and comments.

use kgomo_api::{
    Side,
    notebook::{Change, Page, Place, Remark, Rival},
};
use leptos::prelude::*;

use super::{
    score_sheet::{self, Entry},
    study_board::{Intent, StudyBoard},
};
use crate::{
    focus,
    widgets::{self, Icon},
};

/// Reads the page of a board that has one. Reactive.
pub fn read<T: Default>(study_board: StudyBoard, look: impl FnOnce(&Page) -> T) -> T {
    study_board
        .page
        .read()
        .as_ref()
        .map(look)
        .unwrap_or_default()
}

pub fn remark(study_board: StudyBoard, ply: u32) -> Option<Remark> {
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
