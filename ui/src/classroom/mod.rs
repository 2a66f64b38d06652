//! Tournaments.


use leptos::prelude::*;

pub fn screen(_: &[&str]) -> Option<AnyView> {
    None
}

pub fn error(error: &kgomo_api::classroom::Error) -> String {
    match *error {}
}
