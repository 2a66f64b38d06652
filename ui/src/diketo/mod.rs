//! Diketo. The screen draws each flight and stamps each input, and the backend judges the throw.

mod arc;
mod end;
mod game;
mod input;
mod levels;
mod movement;
mod news;
mod options;
mod phase;
mod play;
mod remote;
mod rules;
mod scene;
mod scoreboard;
mod stones;
mod tone;

pub use levels::{small as small_levels, whole as levels};
pub use rules::rules_sheet;
pub use scoreboard::name as player_name;

use kgomo_api::diketo::{Error, GetNextStep, GetRun, Mode, StartRun};
use leptos::prelude::*;

use crate::{backend, i18n::keyed};

pub fn screen(path: &[&str]) -> Option<AnyView> {
    let mode = match *path {
        [] => return Some(options::screen()),
        ["run", id] => {
            return Some(backend::load(
                GetRun {
                    run: id.parse().ok()?,
                },
                play::screen,
            ));
        }
        ["solo"] => Mode::Solo,
        ["two"] => Mode::Two,
        ["practice", level] => Mode::Practice(level.parse().ok()?),
        ["lesson"] => {
            let lesson = async {
                let mode = Mode::Lesson(backend::call(GetNextStep {}).await?.unwrap_or(1));
                backend::call(StartRun { mode }).await
            };
            return Some(backend::wait_for(lesson, play::screen));
        }
        ["lesson", step] => Mode::Lesson(step.parse().ok()?),
        _ => return None,
    };
    Some(backend::load(StartRun { mode }, play::screen))
}

pub fn error(error: &Error) -> String {
    t!(keyed("diketo-error", *error))
}
