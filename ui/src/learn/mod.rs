//! Rules pages, the glossary, lessons and puzzles.

mod compare;
mod exercise;
mod figure;
mod glossary;
mod hub;
mod lesson;
mod links;
mod path;
mod puzzles;
mod rules;
mod strategy;
mod words;

pub use lesson::{at as lesson_at, offer as lesson_offer};
pub use links::{linked, word_sheet};
pub use puzzles::{daily, script as puzzle_script};
pub use rules::sheet as rules_sheet;

use kgomo_api::{
    GameKey,
    learn::{Error, Progress},
};
use leptos::prelude::*;

use crate::{
    backend,
    games::{self, DIKETO},
    home, route,
    widgets::{self, Icon},
};

const PUZZLE: Icon = Icon("M4 8h4.5a3 3 0 1 1 4 0H17v4.5a3 3 0 1 1 0 4V21H4z");

pub fn screen(path: &[&str]) -> Option<AnyView> {
    let [game, ref rest @ ..] = *path else {
        return Some(hub::all());
    };
    let (key, is_game) = (GameKey(game.into()), games::ON_BOARDS.contains(&game));
    Some(match (game, rest) {
        ("words", []) => glossary::screen(),
        ("class", []) => {
            backend::spawn(async { route::replace("classroom/progress") });
            widgets::loading()
        }
        ("today", []) => puzzles::of_the_day(),
        (DIKETO, []) => hub::game(key, game),
        _ if !is_game && games::of_course(game).is_none() => return None,
        (_, []) => hub::game(games::of_course(game).unwrap_or(key), game),
        (_, ["rules", rules]) if is_game => hub::game(key, rules),
        (_, ["compare"]) if is_game => compare::screen(key),
        (_, ["lesson"]) => lesson::screen(key, None),
        (_, ["lesson", step]) => lesson::screen(key, Some(step.to_string())),
        (_, ["puzzles"]) => path::screen(key),
        (_, ["puzzles", number]) => puzzles::one(key, number.parse().ok()?),
        (_, ["strategy", name, step]) => strategy::screen(key, name, step.parse().ok()?),
        _ => return None,
    })
}

pub fn error(Error::NoSuchExercise: &Error) -> String {
    t!("learn-error-missing")
}

/// The picture of a game, or of a rule set with a course of its own.
pub fn emblem(key: &GameKey) -> AnyView {
    match games::of_course(&key.0) {
        Some(_) => {
            view! { <img class="game-emblem" src=games::picture(&key.0) alt="" /> }.into_any()
        }
        None => home::emblem(key),
    }
}

/// Every game, and then each rule set's own course that any of these has finished something in.
pub fn listed(progress: &[&Progress]) -> Vec<GameKey> {
    let learnt = || progress.iter().flat_map(|it| &it.0);
    let begun = games::courses().filter(|course| learnt().any(|it| it.game == *course));
    games::all().chain(begun).collect()
}

/// A paragraph whose words link to the glossary.
fn paragraph(class: &'static str, text: String) -> AnyView {
    view! { <p class=class>{linked(&text)}</p> }.into_any()
}
