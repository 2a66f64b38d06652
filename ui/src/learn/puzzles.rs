//! One puzzle, and the puzzle of the day.

use kgomo_api::{
    GameKey,
    learn::{Begun, Exercise, GetDailyPuzzle, GetPuzzle, Goal, OpenedPuzzle, Task},
};
use leptos::prelude::*;

use super::exercise::{Practice, Script};
use crate::{
    backend,
    i18n::keyed,
    route, screens, timing,
    widgets::{self, Icon},
};

pub fn address(game: &GameKey, number: u16) -> String {
    format!("learn/{game}/puzzles/{number}")
}

pub fn one(game: GameKey, number: u16) -> AnyView {
    backend::load(GetPuzzle { game, number }, move |puzzle| {
        solve(puzzle, t!("learn-puzzle", number = number))
    })
}

pub fn daily() -> GetDailyPuzzle {
    let utc_offset_minutes = timing::utc_offset_minutes();
    GetDailyPuzzle { utc_offset_minutes }
}

pub fn of_the_day() -> AnyView {
    backend::load(daily(), |puzzle| {
        let alone = OpenedPuzzle {
            next_on_path: None,
            ..puzzle
        };
        solve(alone, t!("learn-today"))
    })
}

pub fn script(title: String, begun: &Begun) -> Option<Script> {
    let Task::Puzzle { goal, count, theme } = begun.task else {
        return None;
    };
    Some(Script {
        title,
        task: t!(
            keyed("learn-goal", goal),
            count = count,
            game = &begun.board.game.0
        ),
        wrong: match goal {
            Goal::Stop => "learn-missed-threat".into(),
            Goal::Capture => "learn-missed-capture".into(),
            Goal::Win | Goal::Shoot => "learn-missed".into(),
        },
        done: t!("learn-solved"),
        idea: Some(t!(keyed("learn-theme", theme))),
        guided: false,
    })
}

fn solve(puzzle: OpenedPuzzle, title: String) -> AnyView {
    let (Exercise::Puzzle { game, .. }, Some(script)) =
        (&puzzle.exercise, script(title, &puzzle.begun))
    else {
        return screens::not_found();
    };
    let (label, next) = match puzzle.next_on_path {
        Some(next) => (t!("learn-next"), address(game, next)),
        None => (t!("learn-more-puzzles"), format!("learn/{game}/puzzles")),
    };
    let onward = widgets::button("", Some(Icon::NEXT), label, move || route::replace(&next));
    let difficulty = t!(keyed("learn-difficulty", puzzle.difficulty));
    let difficulty = view! { <span class="learn-tag">{difficulty}</span> };
    // The puzzle of the day may be of a game that the child has never seen.
    let rules = format!("learn/{game}");
    let rules = widgets::link(
        "quiet icon-only",
        Some(Icon::HELP),
        t!("how-to-play"),
        &rules,
    );
    let corner = (difficulty, rules).into_any();
    Practice::start(puzzle.exercise, &puzzle.begun, script).render(corner, onward)
}
