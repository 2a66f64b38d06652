//! A line's moves, with a column for each side.

use kgomo_api::Side;
use leptos::prelude::*;

use super::study_board::{Intent, StudyBoard};
use crate::{widgets, words};

/// Of a long line, only a stretch around the board's move is drawn. It moves on by this many at a time.
const STRETCH: usize = 60;

/// A move as the sheet shows it.
#[derive(Default)]
pub struct Entry {
    /// What follows its notation.
    pub tail: Option<AnyView>,
    /// Whole rows above it and below it.
    pub above: Option<AnyView>,
    pub below: Option<AnyView>,
    /// Choosing it goes to the position before it.
    pub is_examined: bool,
}

/// `entry` is given each move's number. The sheet is drawn again when what it or `side` reads changes.
pub fn render(
    study_board: StudyBoard,
    side: impl Fn(usize) -> Side + Send + 'static,
    entry: impl Fn(usize) -> Entry + Send + 'static,
) -> AnyView {
    let StudyBoard { study, ply, .. } = study_board;
    let first = Memo::new(move |_| (ply.get() / STRETCH * STRETCH).saturating_sub(STRETCH));
    let row = |content: AnyView| view! { <li class="wide">{content}</li> }.into_any();
    let jump = move |to: usize| {
        let go = move || study_board.ask(Intent::Go(to));
        row(widgets::button(
            "quiet",
            None,
            t!("coach-moment", number = to),
            go,
        ))
    };
    let items = move || {
        let (study, first) = (study.read(), first.get());
        let last = study.moves.len().min(first + 3 * STRETCH);
        let mut items = Vec::from_iter((first > 0).then(|| jump(1)));
        for (notation, number) in study.moves.iter().zip(1..).take(last).skip(first) {
            let Entry {
                tail,
                above,
                below,
                is_examined,
            } = entry(number);
            let current = move || (ply.get() == number).then_some("step");
            let is_next = move || is_examined && ply.get() + 1 == number;
            let go = move |_| study_board.ask(Intent::Go(number - usize::from(is_examined)));
            let column: &str = side(number).into();
            items.extend(above.map(row));
            items.push(view! {
                <li class=column value=number.to_string()>
                    <button type="button" class:examined=is_next aria-current=current on:click=go>{notation.clone()}{tail}</button>
                </li>
            }.into_any());
            items.extend(below.map(row));
        }
        items.extend((last < study.moves.len()).then(|| jump(study.moves.len())));
        items
    };
    let heads =
        Side::BOTH.map(|side| view! { <b>{words::side_name(&study_board.game(), side)}</b> });
    view! {
        <div class="score-sheet" class:gone=move || study.read().moves.is_empty()>
            <div aria-hidden="true">{heads}</div>
            <ol class="moves" aria-label=t!("moves")>{items}</ol>
        </div>
    }
    .into_any()
}
