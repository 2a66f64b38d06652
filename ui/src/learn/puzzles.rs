//! The books of puzzles, each fetched when it is opened, and the puzzle of the day.

use kgomo_api::{
    GameKey,
    learn::{BeginExercise, Exercise, GetProgress, Goal, Progress, Task},
};
use leptos::prelude::*;

use super::{
    PUZZLE,
    exercise::{Practice, Script},
};
use crate::{
    backend, focus, games, host,
    i18n::keyed,
    route, screens,
    widgets::{self, Icon},
    words,
};

const HEADING: &str = "kgomo-puzzles 1 ";
/// A prime larger than any book, so that stepping by it visits every puzzle before any comes again.
const DAILY_STRIDE: usize = 7919;
const DAY_MS: f64 = 86_400_000.0;

/// A line of a book. Past its first two fields, only the backend reads it.
#[derive(Clone)]
struct Entry {
    number: u16,
    difficulty: String,
    line: String,
}

fn read(text: &str) -> Option<Vec<Entry>> {
    let entry = |line: &str| {
        let mut fields = line.split(' ');
        Some(Entry {
            number: fields.next()?.parse().ok()?,
            difficulty: fields.next()?.into(),
            line: line.into(),
        })
    };
    let book: Vec<Entry> = text
        .strip_prefix(HEADING)?
        .lines()
        .skip(1)
        .map(entry)
        .collect::<Option<_>>()?;
    (!book.is_empty()).then_some(book)
}

fn with_book(game: GameKey, show: Box<dyn Fn(GameKey, Vec<Entry>) -> AnyView + Send>) -> AnyView {
    let (fetched, path) = (RwSignal::new(None), format!("puzzles/{game}.txt"));
    backend::spawn(async move {
        fetched.set(Some(
            host::fetch_text(&path)
                .await
                .and_then(|text| read(&String::from(text))),
        ))
    });
    let shown = move |book| {
        focus::settle();
        match book {
            Some(book) => show(game.clone(), book),
            None => widgets::page(
                words::game_name(&game),
                widgets::empty(Icon::WARNING, t!("learn-error-book")),
            ),
        }
    };
    (move || fetched.get().map(|book| untrack(|| shown(book)))).into_any()
}

fn address(game: &GameKey, entry: &Entry) -> String {
    format!("learn/{game}/puzzles/{}", entry.number)
}

pub fn list(game: GameKey) -> AnyView {
    let show = |game: GameKey, book: Vec<Entry>| {
        let title = t!("learn-puzzles-of", game = words::game_name(&game));
        widgets::page(
            title,
            backend::load(GetProgress {}, move |progress| {
                shelves(&game, &book, &progress)
            }),
        )
    };
    with_book(game, Box::new(show))
}

fn shelves(game: &GameKey, book: &[Entry], progress: &Progress) -> AnyView {
    let is_solved = |entry: &Entry| progress.puzzles(game).contains(&entry.number);
    let tile = |entry: &Entry| {
        let label = is_solved(entry).then(|| t!("learn-puzzle-solved", number = entry.number));
        view! { <a class="button" class:learn-done=label.is_some() aria-label=label href=route::href(&address(game, entry))>{entry.number.to_string()}</a> }
    };
    let shelves = book
        .chunk_by(|one, other| one.difficulty == other.difficulty)
        .map(|shelf| {
            let solved = shelf.iter().filter(|entry| is_solved(entry)).count();
            let content = view! {
                <p class="muted">{t!("learn-solved-of", solved = solved, count = shelf.len())}</p>
                <div class="learn-tiles">{shelf.iter().map(tile).collect_view()}</div>
            };
            widgets::card(
                t!(keyed("learn-difficulty", &*shelf[0].difficulty)),
                content.into_any(),
            )
        });
    let next = book.iter().find(|entry| !is_solved(entry));
    let next = next.map(|entry| {
        widgets::link(
            "primary big",
            Some(PUZZLE),
            t!("learn-puzzle", number = entry.number),
            &address(game, entry),
        )
    });
    next.into_iter().chain(shelves).collect_view().into_any()
}

pub fn one(game: GameKey, number: u16) -> AnyView {
    let show = move |game: GameKey, book: Vec<Entry>| {
        let Some(place) = book.iter().position(|entry| entry.number == number) else {
            return screens::not_found();
        };
        let next = book.get(place + 1).map(|next| address(&game, next));
        solve(
            game,
            &book[place],
            t!("learn-puzzle", number = number),
            next,
        )
    };
    with_book(game, Box::new(show))
}

/// The games take turns by the device's own calendar, so a whole class has the same puzzle.
pub fn of_the_day() -> AnyView {
    let now = js_sys::Date::new_0();
    let day = ((now.get_time() - now.get_timezone_offset() * 60_000.0) / DAY_MS) as usize;
    let (round, game) = (
        day / games::ON_BOARDS.len(),
        games::ON_BOARDS[day % games::ON_BOARDS.len()],
    );
    let show = move |game, book: Vec<Entry>| {
        solve(
            game,
            &book[round % book.len() * DAILY_STRIDE % book.len()],
            t!("learn-today"),
            None,
        )
    };
    with_book(GameKey(game.into()), Box::new(show))
}

fn solve(game: GameKey, entry: &Entry, title: String, next: Option<String>) -> AnyView {
    let exercise = Exercise::Puzzle {
        game: game.clone(),
        line: entry.line.clone(),
    };
    let difficulty = t!(keyed("learn-difficulty", &*entry.difficulty));
    backend::load(
        BeginExercise {
            exercise: exercise.clone(),
        },
        move |begun| {
            let Task::Puzzle { goal, count, theme } = begun.task else {
                return screens::not_found();
            };
            let script = Script {
                title,
                task: t!(keyed("learn-goal", goal), count = count, game = &game.0),
                wrong: match goal {
                    Goal::Stop => "learn-missed-threat".into(),
                    Goal::Capture => "learn-missed-capture".into(),
                    Goal::Win | Goal::Shoot => "learn-missed".into(),
                },
                done: t!("learn-solved"),
                idea: Some(t!(keyed("learn-theme", theme))),
                guided: false,
            };
            let (label, next) = match next {
                Some(next) => (t!("learn-next"), next),
                None => (t!("learn-more-puzzles"), format!("learn/{game}/puzzles")),
            };
            let onward =
                widgets::button("", Some(Icon::NEXT), label, move || route::replace(&next));
            Practice::start(exercise, &begun, script).render(
                view! { <span class="learn-tag">{difficulty}</span> }.into_any(),
                onward,
            )
        },
    )
}
