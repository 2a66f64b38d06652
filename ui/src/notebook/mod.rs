//! The notebook: kept games and studies. The analysis board that they open on is the coach's.

mod details;
mod list;
mod record;

pub use details::{Fields, facts, title};
pub use record::keep_games;

use kgomo_api::notebook::{Error, LONGEST_COMMENT, LONGEST_DETAIL, MOST_GAMES, StudyId};
use leptos::prelude::*;

use crate::i18n::keyed;

pub fn screen(path: &[&str]) -> Option<AnyView> {
    match *path {
        [] => Some(list::screen()),
        ["record"] => Some(record::screen()),
        _ => None,
    }
}

fn address(study: StudyId) -> String {
    format!("coach/study/{study}")
}

pub fn error(error: Error) -> String {
    t!(
        keyed("notebook-error", error),
        comment = LONGEST_COMMENT,
        detail = LONGEST_DETAIL,
        games = MOST_GAMES
    )
}
