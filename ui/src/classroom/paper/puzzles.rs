//! A sheet of puzzles for the children, and one of answers for the teacher.

use kgomo_api::{
    BoardView, Cell, GameKey, VariantArray,
    learn::{Difficulty, GetPuzzleSheet, PrintedPuzzle, PuzzleSheet},
};
use leptos::prelude::*;

use super::{
    board::{STEP, grooves, place, size},
    paper, print_preview,
};
use crate::{
    backend,
    classroom::{group, line, live, words},
    i18n::keyed,
    learn, visit,
    widgets::{self, Icon, select},
    words as common,
};

pub fn screen(game: GameKey) -> AnyView {
    let title = t!("learn-puzzles-of", game = common::game_name(&game));
    // A difficulty, and one of its sheets from 0.
    let chosen = visit::remembered("sheet", (0, 0));
    let count = RwSignal::new(1);
    let difficulty = move || Difficulty::VARIANTS[chosen.get().0];
    let subtitle = Signal::derive(move || {
        let sheet = t!("teach-sheet-number", number = chosen.get().1 + 1);
        [t!(keyed("learn-difficulty", difficulty())), sheet].join(" · ")
    });
    let names = Difficulty::VARIANTS
        .iter()
        .map(|&it| t!(keyed("learn-difficulty", it)));
    let options = vec![
        select(
            t!("teach-difficulty"),
            names.collect(),
            Signal::derive(move || chosen.get().0),
            Box::new(move |at| chosen.set((at, 0))),
        ),
        {
            let count = Memo::new(move |_| count.get());
            live(move || {
                select(
                    t!("teach-sheet"),
                    (1..=count.get())
                        .map(|number: u16| number.to_string())
                        .collect(),
                    Signal::derive(move || chosen.get().1),
                    Box::new(move |at| chosen.write().1 = at),
                )
            })
        },
    ];
    let ask = move || GetPuzzleSheet {
        game: game.clone(),
        difficulty: difficulty(),
        sheet: chosen.get().1 as u16 + 1,
    };
    let (heading, name) = (title.clone(), title.clone());
    let sheets = backend::watch(ask, move |PuzzleSheet { sheets, puzzles }| {
        count.set(sheets.max(1));
        if puzzles.is_empty() {
            return widgets::empty(Icon::PRINT, t!("teach-no-puzzles"));
        }
        let page = |note: String, content| {
            let subtitle = line("paper-subtitle", [subtitle.get(), note].join(" · "));
            paper("", heading.clone(), vec![subtitle, content])
        };
        let answers = puzzles
            .iter()
            .map(answer)
            .chain([line("classroom-note", t!("teach-answers-line"))]);
        vec![
            page(
                t!("teach-name-line"),
                group("paper-puzzles", puzzles.iter().map(question).collect()),
            ),
            page(
                t!("teach-answers"),
                group("paper-answers", answers.collect()),
            ),
        ]
        .into_any()
    });
    let file = Signal::derive(move || words::file_name(&format!("{name} {}", subtitle.get())));
    print_preview(title, file, options.into_any(), sheets)
}

/// A puzzle's number, what it asks, and its idea.
fn script(puzzle: &PrintedPuzzle) -> (String, String, String) {
    let script = learn::puzzle_script(t!("learn-puzzle", number = puzzle.number), &puzzle.begun);
    let parts = script.map(|it| (it.title, it.task, it.idea.unwrap_or_default()));
    parts.unwrap_or_default()
}

fn question(puzzle: &PrintedPuzzle) -> AnyView {
    let ((title, task, _), board) = (script(puzzle), &puzzle.begun.board);
    let [own, other] = [board.turn, !board.turn].map(|side| board.tallies[side].in_hand);
    let side = match board.layout.has_holes() {
        true => t!("teach-your-holes"),
        false if own + other > 0 => t!("teach-black-in-hand", own = own, other = other),
        false => t!("teach-black"),
    };
    view! { <div><p><b>{title.clone()}</b>" · "{task}</p><small>{side}</small>{diagram(title, board)}</div> }.into_any()
}

fn answer(puzzle: &PrintedPuzzle) -> AnyView {
    let (title, task, idea) = script(puzzle);
    let moves = puzzle
        .moves
        .iter()
        .enumerate()
        .map(|(nth, text)| match nth % 2 {
            0 => text.clone(),
            _ => format!("({text})"),
        });
    view! { <div><h3>{title}</h3><p>{task}" "{idea}</p><b>{Vec::from_iter(moves).join("  ")}</b></div> }.into_any()
}

/// Whoever is to move is black, or has the bold holes. Each point has its name, for the answers.
fn diagram(label: String, board: &BoardView) -> AnyView {
    let ((width, height), has_holes) = (size(board), board.layout.has_holes());
    // The drawing is always about one size on the page, however many points it has.
    let unit = if has_holes { STEP * 2 / 5 } else { width / 19 };
    let point = |cell: &Cell| {
        let (x, y) = place(board, cell.point);
        let is_own = cell.owner == Some(board.turn);
        let (class, radius) = match cell.owner {
            _ if has_holes => (if is_own { "own-hole" } else { "" }, unit),
            None => ("black", unit / 4),
            Some(_) => (if is_own { "black" } else { "" }, unit),
        };
        let (name_x, name_y, name_size) = match has_holes {
            true => (x, y + unit * 3 / 5, unit * 11 / 20),
            false => (x + unit * 3 / 2, y - unit * 3 / 4, unit),
        };
        let seeds = (has_holes && cell.count > 0).then(|| cell.count.to_string());
        view! {
            <circle class=class cx=x cy=y r=radius />
            <text x=x y=y font-size=unit font-weight="bold">{seeds}</text>
            <text x=name_x y=name_y font-size=name_size>{cell.point.to_string()}</text>
        }
    };
    let edge = if has_holes { STEP / 2 } else { unit * 5 / 2 };
    let frame = format!("-{edge} -{edge} {} {}", width + 2 * edge, height + 2 * edge);
    view! { <svg viewBox=frame role="img" aria-label=label><path d=grooves(board) />{board.cells.iter().map(point).collect_view()}</svg> }.into_any()
}
