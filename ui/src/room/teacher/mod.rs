//! The room on the teacher's computer.

mod boards;
mod entrance;
mod manage;
mod members;
mod open;
mod tournament;

pub use open::{reopen_banner, way_in};
pub use tournament::{follow as follow_tournament, strip as tournament_strip};

use std::cell::Cell;

use kgomo_api::{
    Error,
    room::{Change, ChangeRoom, RoomView, WatchRoom},
};
use leptos::{prelude::*, task::spawn_local};

use crate::{
    backend,
    lasting::Lasting,
    records, toast,
    widgets::{self, Icon},
};

const PAUSE: Icon = Icon("M8 5v14m8-14v14");
const PHONE: Icon = Icon("M7 2h10v20H7zm4 17h2");

static ROOM: Lasting<RoomView> = Lasting::new();

thread_local! {
    static IS_FOLLOWING: Cell<bool> = const { Cell::new(false) };
}

pub fn screen(path: &[&str]) -> Option<AnyView> {
    let show: Box<dyn FnOnce() -> AnyView> = match *path {
        [] => Box::new(|| if_open(manage::screen)),
        ["projector"] => Box::new(|| if_open(entrance::wall)),
        ["boards", id] => return Some(boards::screen(id.parse().ok()?, None)),
        ["boards", id, table] => {
            return Some(boards::screen(id.parse().ok()?, Some(table.parse().ok()?)));
        }
        _ => return None,
    };
    Some(backend::wait_for(read(), |()| show()))
}

fn if_open(screen: fn() -> AnyView) -> AnyView {
    let is_open = part(|room| room.is_open);
    (move || untrack(if is_open.get() { screen } else { open::screen })).into_any()
}

/// Reactive.
pub fn is_open() -> bool {
    part(|room| room.is_open).get()
}

/// A part of the room, which tells its readers only when that part changes.
fn part<T>(pick: impl Fn(&RoomView) -> T + Send + Sync + 'static) -> Memo<T>
where
    T: PartialEq + Send + Sync + 'static,
{
    Memo::new(move |_| pick(&ROOM.get()))
}

/// Asks how the room is now, and keeps up with it for as long as it is open.
pub async fn read() -> Result<(), Error> {
    show(backend::call(WatchRoom { revision: None }).await?);
    Ok(())
}

fn show(room: RoomView) {
    if room.is_open && !IS_FOLLOWING.replace(true) {
        spawn_local(follow());
    }
    ROOM.set(room);
}

async fn follow() {
    while let Some(seen) = ROOM.with_untracked(|room| room.is_open.then_some(room.revision)) {
        let revision = Some(seen);
        let Ok(room) = backend::news(WatchRoom { revision }).await else {
            break;
        };
        if room.revision != ROOM.read_untracked().revision {
            ROOM.set(room);
        }
    }
    IS_FOLLOWING.set(false);
}

fn change(change: Change) {
    spawn_local(async move {
        match records::call_guarded(ChangeRoom { change }).await {
            Ok(room) => show(room),
            Err(error) => {
                toast::error(&error);
                // A switch that was refused goes back.
                ROOM.notify();
            }
        }
    });
}

fn pause_button() -> AnyView {
    let is_paused = part(|room| room.is_paused);
    let button = move || match is_paused.get() {
        true => widgets::button(
            "primary room-resume",
            Some(Icon::PLAY),
            t!("room-resume"),
            || change(Change::Pause(false)),
        ),
        false => widgets::button("room-eyes", Some(PAUSE), t!("room-pause"), || {
            change(Change::Pause(true))
        }),
    };
    button.into_any()
}
