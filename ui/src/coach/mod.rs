//! Hints, reviews and analysis.

use kgomo_api::play::GameView;
use leptos::prelude::*;

pub fn screen(_: &[&str]) -> Option<AnyView> {
    None
}

pub fn error(error: &kgomo_api::coach::Error) -> String {
    match *error {}
}

pub fn hint_button(_game: Signal<GameView>, _board: crate::board::Board, _say: RwSignal<Option<String>>) -> AnyView {
    ().into_any()
}
