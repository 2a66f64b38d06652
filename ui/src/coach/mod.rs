//! Hints, reviews and analysis.

mod address;
mod advice;
mod analysis;
mod deepening;
mod graph;
mod hint;
mod lesson;
mod mistakes;
mod review;
mod score_sheet;
mod set_up;
mod study_board;
mod study_menu;
mod table_clock;
mod tree;

pub use hint::hint_button;
pub use mistakes::address as mistakes_address;

use kgomo_api::{
    coach::Error,
    notebook::{Place, Source, Subject},
};
use leptos::prelude::*;

pub fn screen(path: &[&str]) -> Option<AnyView> {
    Some(match *path {
        [address::ANALYSIS, ref rest @ ..] => {
            let (study, ply) = address::read(rest);
            analysis::screen(
                Source::Line(study),
                Place {
                    ply,
                    ..Place::default()
                },
            )
        }
        [address::SET_UP, ref rest @ ..] => set_up::screen(address::read(rest).0),
        ["game", id, ref rest @ ..] => analysis::screen(
            Source::Game(id.parse().ok()?),
            address::read_place(rest, u32::MAX),
        ),
        ["study", id, ref rest @ ..] => analysis::screen(
            Source::Study(id.parse().ok()?),
            address::read_place(rest, 0),
        ),
        ["review", id] => review::screen(Subject::Game(id.parse().ok()?)),
        ["review", "study", id] => review::screen(Subject::Study(id.parse().ok()?)),
        ["mistakes"] => mistakes::screen(None),
        ["mistakes", id] => mistakes::screen(Some(id.parse().ok()?)),
        ["clock", ref rest @ ..] => table_clock::screen(rest)?,
        _ => return None,
    })
}

pub fn error(error: &Error) -> String {
    match error {
        Error::InTournament => t!("coach-in-tournament"),
    }
}
