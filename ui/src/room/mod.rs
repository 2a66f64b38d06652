//! The room: the teacher's screens on the desktop app, and a guest's on their phone.

pub mod guest;
pub mod teacher;

use kgomo_api::{
    Command, Error, PlayerId,
    play::{Advice, GameView},
    room::{self, MOST_GUESTS, MOST_UNFINISHED_GAMES},
};
use leptos::prelude::*;

use crate::{backend, host, i18n::keyed, records};

pub fn error(error: &room::Error) -> String {
    t!(
        keyed("room-error", *error),
        guests = MOST_GUESTS,
        games = MOST_UNFINISHED_GAMES
    )
}

/// Whether another screen may be playing the same game. Reactive.
#[inline(always)]
pub fn is_live() -> bool {
    host::is_guest() || (host::can_open_room() && teacher::is_open())
}

/// False for a screen that a guest does not have.
pub fn may_visit(path: &str) -> bool {
    let devices_own = [
        "classroom",
        "house",
        "learn/class",
        "notebook",
        "open",
        "records",
        "room",
    ];
    !(host::is_guest() && devices_own.iter().any(|start| path.starts_with(start)))
}

/// Whether this screen plays for someone. Only a phone in a room does not play for everyone.
pub fn acts_for(player: Option<PlayerId>) -> bool {
    !host::is_guest() || player.is_none_or(|id| untrack(host::children).contains(&id))
}

/// Sends a command for each of these players who is on this phone in turn, until it is more than
/// an offer. So two children who share a phone agree with one tap.
pub async fn call_for<C>(players: Vec<PlayerId>, command: C) -> Result<GameView, Error>
where
    C: Command<Reply = GameView> + Clone,
{
    let mut here = players.into_iter().filter(|&id| acts_for(Some(id)));
    let Some(first) = here.next().filter(|_| host::is_guest()) else {
        return records::call_guarded(command).await;
    };
    let reply = backend::call_as(Some(first), command.clone()).await;
    let is_offer = match &reply {
        Ok(game) => game.advice == Some(Advice::Offered),
        Err(error) => *error == room::Error::Offered.into(),
    };
    match here.next() {
        second @ Some(_) if is_offer => backend::call_as(second, command).await,
        _ => reply,
    }
}

/// As [`call_for`], for a command that begins a game. An offer that waits has a sheet of its own.
pub fn begin_for<C>(players: Vec<PlayerId>, command: C, go: fn(&str))
where
    C: Command<Reply = GameView> + Clone,
{
    backend::spawn(async move {
        match call_for(players, command).await {
            Ok(game) => go(&crate::play::address(&game)),
            Err(Error::Room(room::Error::Offered)) => {}
            Err(error) => crate::toast::error(&error),
        }
    });
}
