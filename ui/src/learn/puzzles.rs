//! A game's book of puzzles, one puzzle, and the puzzle of the day.

use kgomo_api::{
    GameKey,
    learn::{
        Exercise, GetDailyPuzzle, GetPuzzle, GetPuzzleBook, Goal, ListedPuzzle, OpenedPuzzle, Task,
    },
};
use leptos::prelude::*;

use super::{
    PUZZLE,
    exercise::{Practice, Script},
};
use crate::{
    backend,
    i18n::keyed,
    route, screens,
    widgets::{self, Icon},
    words,
};

fn address(game: &GameKey, number: u16) -> String {
    format!("learn/{game}/puzzles/{number}")
}

pub fn list(game: GameKey) -> AnyView {
    let title = t!("learn-puzzles-of", game = words::game_name(&game));
    let book = GetPuzzleBook { game: game.clone() };
    widgets::page(
        title,
        backend::load(book, move |book| shelves(&game, &book)),
    )
}

fn shelves(game: &GameKey, book: &[ListedPuzzle]) -> AnyView {
    let tile = |&ListedPuzzle { number, solved, .. }: &ListedPuzzle| {
        let label = solved.then(|| t!("learn-puzzle-solved", number = number));
        view! { <a class="button" class:learn-done=solved aria-label=label href=route::href(&address(game, number))>{number.to_string()}</a> }
    };
    let shelves = book
        .chunk_by(|one, other| one.difficulty == other.difficulty)
        .map(|shelf| {
            let solved = shelf.iter().filter(|puzzle| puzzle.solved).count();
            let content = view! {
                <p class="muted">{t!("learn-solved-of", solved = solved, count = shelf.len())}</p>
                <div class="learn-tiles">{shelf.iter().map(tile).collect_view()}</div>
            };
            widgets::card(
                t!(keyed("learn-difficulty", shelf[0].difficulty)),
                content.into_any(),
            )
        });
    let next = book.iter().find(|puzzle| !puzzle.solved).map(|puzzle| {
        widgets::link(
            "primary big",
            Some(PUZZLE),
            t!("learn-puzzle", number = puzzle.number),
            &address(game, puzzle.number),
        )
    });
    next.into_iter().chain(shelves).collect_view().into_any()
}

pub fn one(game: GameKey, number: u16) -> AnyView {
    backend::load(GetPuzzle { game, number }, move |puzzle| {
        solve(puzzle, t!("learn-puzzle", number = number))
    })
}

pub fn of_the_day() -> AnyView {
    let utc_offset_minutes = -js_sys::Date::new_0().get_timezone_offset() as i16;
    backend::load(GetDailyPuzzle { utc_offset_minutes }, |puzzle| {
        let alone = OpenedPuzzle {
            next: None,
            ..puzzle
        };
        solve(alone, t!("learn-today"))
    })
}

fn solve(puzzle: OpenedPuzzle, title: String) -> AnyView {
    let (Exercise::Puzzle { game, .. }, &Task::Puzzle { goal, count, theme }) =
        (&puzzle.exercise, &puzzle.begun.task)
    else {
        return screens::not_found();
    };
    let script = Script {
        title,
        task: t!(
            keyed("learn-goal", goal),
            count = count,
            game = &puzzle.begun.board.game.0
        ),
        wrong: match goal {
            Goal::Stop => "learn-missed-threat".into(),
            Goal::Capture => "learn-missed-capture".into(),
            Goal::Win | Goal::Shoot => "learn-missed".into(),
        },
        done: t!("learn-solved"),
        idea: Some(t!(keyed("learn-theme", theme))),
        guided: false,
    };
    let (label, next) = match puzzle.next {
        Some(next) => (t!("learn-next"), address(game, next)),
        None => (t!("learn-more-puzzles"), format!("learn/{game}/puzzles")),
    };
    let onward = widgets::button("", Some(Icon::NEXT), label, move || route::replace(&next));
    let difficulty = t!(keyed("learn-difficulty", puzzle.difficulty));
    Practice::start(puzzle.exercise, &puzzle.begun, script).render(
        view! { <span class="learn-tag">{difficulty}</span> }.into_any(),
        onward,
    )
}
