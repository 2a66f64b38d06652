//! Hints, reviews and analysis.

mod address;
mod advice;
mod analysis;
mod deepening;
mod graph;
mod hint;
mod review;
mod set_up;
mod study_board;

pub use hint::hint_button;

use kgomo_api::coach::{Error, GetStudy};
use leptos::prelude::*;

use crate::backend;

pub fn screen(path: &[&str]) -> Option<AnyView> {
    Some(match *path {
        [address::ANALYSIS, ref rest @ ..] => {
            let (study, ply) = address::read(rest);
            analysis::screen(study, ply)
        }
        [address::SET_UP, ref rest @ ..] => set_up::screen(address::read(rest).0),
        [kind @ ("game" | "review"), id] => {
            let reviewing = kind == "review";
            backend::load(
                GetStudy {
                    game: id.parse().ok()?,
                },
                move |(study, setup)| {
                    if reviewing {
                        review::screen(study, setup)
                    } else {
                        analysis::screen(study, usize::MAX)
                    }
                },
            )
        }
        _ => return None,
    })
}

pub fn error(error: &Error) -> String {
    match error {
        Error::InTournament => t!("coach-in-tournament"),
    }
}
