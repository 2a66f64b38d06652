//! A course's lessons of strategy and its puzzles, as stepping stones. None is locked.

use kgomo_api::{
    GameKey,
    learn::{Difficulty, GetPath, Stretch},
};
use leptos::prelude::*;

use super::{PUZZLE, puzzles, strategy};
use crate::{
    backend,
    i18n::keyed,
    route, visit,
    widgets::{self, Icon},
    words,
};

/// The path turns back after this many stones.
const ROW: usize = 5;
/// A stretch shows this many rows from that of its next stone, until more are asked for.
const ROWS_AHEAD: usize = 3;

pub fn screen(game: GameKey) -> AnyView {
    let title = t!("learn-puzzles-of", game = words::game_name(&game));
    let path = backend::load(GetPath { game: game.clone() }, move |path| {
        let is_unfinished = |it: &Stretch| it.puzzles.iter().any(|puzzle| !puzzle.solved);
        let first = path.iter().position(is_unfinished);
        // A bit for each stretch that is open.
        let open = visit::remembered("open", first.map_or(0, |place| 1u32 << place));
        let fold = |(place, stretch): (usize, &Stretch)| {
            let toggled = move |now| {
                open.update(|bits| *bits = *bits & !(1 << place) | u32::from(now) << place)
            };
            let is_open = open.get_untracked() >> place & 1 == 1;
            widgets::fold(
                heading(stretch),
                is_open,
                Box::new(toggled),
                stones(&game, stretch),
            )
        };
        widgets::group(
            "stack learn-path",
            path.iter().enumerate().map(fold).collect(),
        )
    });
    widgets::page(title, path)
}

fn name(stretch: &Stretch) -> String {
    t!(keyed(
        "learn-idea",
        stretch.lesson.as_deref().unwrap_or(stretch.theme.into())
    ))
}

fn heading(stretch: &Stretch) -> AnyView {
    let count = stretch.puzzles.len();
    let solved = stretch.puzzles.iter().filter(|it| it.solved).count();
    let picture = match stretch.lesson {
        _ if solved == count => Icon::CHECK,
        Some(_) => Icon::BULB,
        None => PUZZLE,
    };
    let dial = widgets::sprite("learn-dial", (100 * solved / count.max(1)) as u32);
    let line = t!("learn-solved-of", solved = solved, count = count);
    widgets::captioned(
        vec![dial, widgets::icon(picture)].into_any(),
        name(stretch),
        line,
    )
}

fn stones(game: &GameKey, stretch: &Stretch) -> AnyView {
    let (mut rows, mut has_next) = (Vec::<Vec<AnyView>>::new(), false);
    let mut lay = |is_done: bool, picture: Icon, label: String, address: String| {
        let class = match is_done {
            true => "stone done",
            false if std::mem::replace(&mut has_next, true) => "stone",
            false => "stone next",
        };
        let picture = widgets::icon(if is_done { Icon::STAR } else { picture });
        let stone = view! { <a class=class title=label.clone() aria-label=label href=route::href(&address)>{picture}</a> }.into_any();
        match rows.last_mut().filter(|row| row.len() < ROW) {
            Some(row) => row.push(stone),
            None => rows.push(vec![stone]),
        }
    };
    if let Some(lesson) = &stretch.lesson {
        let label = match stretch.is_learnt {
            true => t!("learn-lesson-done"),
            false => t!("learn-lesson"),
        };
        lay(
            stretch.is_learnt,
            Icon::BULB,
            label,
            strategy::address(game, lesson, 1),
        );
    }
    for puzzle in &stretch.puzzles {
        let label = match puzzle.solved {
            true => t!("learn-puzzle-solved", number = puzzle.number),
            false => {
                t!("learn-puzzle", number = puzzle.number)
                    + ", "
                    + &t!(keyed("learn-difficulty", puzzle.difficulty))
            }
        };
        lay(
            puzzle.solved,
            pips(puzzle.difficulty),
            label,
            puzzles::address(game, puzzle.number),
        );
    }
    let mut rows = Vec::from_iter(rows.into_iter().map(|row| widgets::group("", row)));
    let passed = stretch.puzzles.iter().take_while(|it| it.solved).count();
    let shown = passed / ROW + ROWS_AHEAD;
    if shown < rows.len() {
        let count = stretch.puzzles.len() + usize::from(stretch.lesson.is_some()) - shown * ROW;
        let is_whole = RwSignal::new(false);
        let more = widgets::button(
            "quiet",
            Some(Icon::PLUS),
            t!("records-more", count = count),
            move || is_whole.set(true),
        );
        rows.insert(
            shown,
            view! { <p class:unseen=is_whole>{more}</p> }.into_any(),
        );
    }
    widgets::group("stones", rows)
}

/// One, two or three seeds.
fn pips(difficulty: Difficulty) -> Icon {
    Icon(match difficulty {
        Difficulty::Easy => "M12 10a2 2 0 1 0 .01 0",
        Difficulty::Medium => "M8 6.5a2 2 0 1 0 .01 0M16 13.5a2 2 0 1 0 .01 0",
        Difficulty::Hard => {
            "M12 4.5a2 2 0 1 0 .01 0M7 13.5a2 2 0 1 0 .01 0M17 13.5a2 2 0 1 0 .01 0"
        }
    })
}
