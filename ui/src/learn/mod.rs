//! Rules pages, the glossary, lessons and puzzles.

mod class;
mod exercise;
mod figure;
mod glossary;
mod hub;
mod lesson;
mod links;
mod puzzles;
mod rules;
mod words;

pub use lesson::offer as lesson_offer;
pub use links::{linked, word_sheet};
pub use rules::sheet as rules_sheet;

use kgomo_api::{GameKey, learn::Error};
use leptos::prelude::*;

use crate::{
    games::{self, DIKETO},
    widgets::Icon,
};

const PUZZLE: Icon = Icon("M4 8h4.5a3 3 0 1 1 4 0H17v4.5a3 3 0 1 1 0 4V21H4z");

pub fn screen(path: &[&str]) -> Option<AnyView> {
    let [game, ref rest @ ..] = *path else {
        return Some(hub::all());
    };
    let key = GameKey(game.into());
    Some(match (game, rest) {
        ("words", []) => glossary::screen(),
        ("class", []) => class::screen(),
        ("today", []) => puzzles::of_the_day(),
        (DIKETO, []) => hub::game(key),
        _ if !games::ON_BOARDS.contains(&game) => return None,
        (_, []) => hub::game(key),
        (_, ["lesson"]) => lesson::screen(key, None),
        (_, ["lesson", step]) => lesson::screen(key, Some(step.to_string())),
        (_, ["puzzles"]) => puzzles::list(key),
        (_, ["puzzles", number]) => puzzles::one(key, number.parse().ok()?),
        _ => return None,
    })
}

pub fn error(Error::NoSuchExercise: &Error) -> String {
    t!("learn-error-missing")
}

/// A paragraph whose words link to the glossary.
fn paragraph(class: &'static str, text: String) -> AnyView {
    view! { <p class=class>{linked(&text)}</p> }.into_any()
}
