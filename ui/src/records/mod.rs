//! Players and results.

use kgomo_api::play::GameView;
use leptos::prelude::*;

pub fn screen(_: &[&str]) -> Option<AnyView> {
    None
}

pub fn error(error: &kgomo_api::records::Error) -> String {
    match *error {}
}

pub fn name_players(_: &GameView) -> AnyView {
    ().into_any()
}

pub fn who_is_playing() -> AnyView {
    ().into_any()
}
