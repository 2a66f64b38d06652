//! Rules pages, the glossary, lessons and puzzles.

use kgomo_api::{GameKey, RulesView};
use leptos::prelude::*;

pub fn screen(_: &[&str]) -> Option<AnyView> {
    None
}

pub fn error(error: &kgomo_api::learn::Error) -> String {
    match *error {}
}

pub fn rules_sheet(_: &RulesView) -> AnyView {
    ().into_any()
}

pub fn lesson_offer(_: &GameKey) -> AnyView {
    ().into_any()
}

pub fn linked(text: &str) -> AnyView {
    text.to_string().into_any()
}
