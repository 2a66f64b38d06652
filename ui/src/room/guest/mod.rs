//! A phone in a teacher's room.

mod challenge;
mod join;
mod lobby;
mod offers;
mod phone;
mod round;

pub use lobby::{is_coach_off, is_paused};
pub use offers::is_asking;
pub use phone::switcher;
pub use round::{card as round_card, leave_if_decided, timer as round_timer};

use kgomo_api::GameKey;
use leptos::prelude::*;

use crate::{host, i18n, route, screens};

/// A guest's own screens, and what stands for those that are the teacher's. Reactive.
pub fn screen(path: &[&str]) -> Option<AnyView> {
    let has_joined = !host::children().is_empty();
    untrack(|| match *path {
        ["join", key] => {
            join::remember_code(key);
            route::rename("join");
            Some(join::screen())
        }
        ["join"] => Some(join::screen()),
        _ if !has_joined && host::has_room_closed() => Some(join::closed_screen()),
        _ if !has_joined => Some(join::screen()),
        ["challenge", game] => Some(challenge::screen(GameKey(game.into()))),
        _ => (!super::may_visit(&path.join("/"))).then(screens::not_found),
    })
}

/// What may come up over any screen. It belongs once in the page.
pub fn sheets() -> AnyView {
    lobby::follow();
    let sheets = || {
        i18n::current()?;
        Some(untrack(|| {
            vec![offers::sheets(), round::sheet(), lobby::pause_sheet()]
        }))
    };
    sheets.into_any()
}
