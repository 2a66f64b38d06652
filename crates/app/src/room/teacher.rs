//! Opening, changing and closing the room.

use std::collections::BTreeSet;

use kgomo_api::{
    Error,
    room::{self, Change, ChangeRoom, CloseRoom, OpenRoom, Opened, RoomView},
};

use super::{
    secrets::Codes,
    server,
    stored::{self, KEY, Room},
    strike, view, visits,
};
use crate::{classroom, context::Context, pin, players};

pub async fn open(cx: &Context, OpenRoom { players, address }: OpenRoom) -> Result<Opened, Error> {
    let known = players::all(&cx.store).await;
    let players = players.into_iter().map(|id| Ok(known.find(id)?.id));
    let players = players.collect::<Result<BTreeSet<_>, Error>>()?;
    match players.len() {
        0 => return Err(room::Error::NoChildren.into()),
        1..=room::MOST_GUESTS => {}
        _ => return Err(room::Error::TooManyChildren.into()),
    }
    let before = stored::get(cx).await;
    let sockets = server(cx).listen(address, before.port)?;
    let &(_, socket) = sockets.first().ok_or(room::Error::NoNetwork)?;

    visits::free(cx, |id, _| !players.contains(&id)).await;
    let visible = cx.device_memory.get::<players::Visible>();
    visible.0.replace(Some(players.clone()));
    let kept = before.codes.clone().filter(|it| !it.have_lapsed(cx));
    let codes = kept.unwrap_or_else(|| Codes::new(cx));
    let code = codes.typed.clone();
    let open = |room: &mut Room| {
        (room.port, room.address) = (Some(socket.port()), address);
        (room.codes, room.players) = (Some(codes), players);
    };
    cx.store.revise(KEY, open).await;
    let visits = visits::get(cx);
    let since = visits.open_since.get();
    visits.open_since.set(since.or(Some(cx.clock.elapsed())));
    cx.store.bell.ring(KEY);
    let url = view::url(socket);
    Ok(Opened { url, code })
}

pub async fn close(cx: &Context, _: CloseRoom) -> Result<(), Error> {
    server(cx).close();
    let visits = visits::get(cx);
    cx.device_memory.get::<players::Visible>().0.take();
    visits.open_since.set(None);
    visits.has_had_a_guest.set(false);
    visits::free(cx, |_, _| true).await;
    let close = |room: &mut Room| {
        *room = Room {
            port: room.port,
            ..Room::default()
        }
    };
    cx.store.revise(KEY, close).await;
    Ok(())
}

pub async fn change(cx: &Context, ChangeRoom { change }: ChangeRoom) -> Result<RoomView, Error> {
    // "Eyes on me" must not wait for a PIN.
    if !matches!(change, Change::Pause(_)) {
        pin::guard(cx).await?;
    }
    let room = visits::open_room(cx).await?;
    let revise = async |change: &dyn Fn(&mut Room)| cx.store.revise(KEY, change).await;
    match change {
        Change::Free(player) => visits::free(cx, |id, _| id == player).await,
        Change::Strike(player) => {
            let place = room.places.get(&player).or(room.vacated.get(&player));
            strike::games_since(cx, player, place.ok_or(room::Error::NotInRoom)?).await?;
            visits::free(cx, |id, _| id == player).await;
            revise(&|room| _ = room.vacated.remove(&player)).await;
        }
        Change::RemoveDevice(device) => {
            if room.places.values().any(|place| place.device == device) {
                visits::free(cx, |_, place| place.device == device).await;
                revise(&|room| room.codes = Some(Codes::new(cx))).await;
            }
        }
        Change::StopJoining(stop) => revise(&|room| room.is_joining_stopped = stop).await,
        Change::CoachOff(off) => revise(&|room| room.is_coach_off = off).await,
        Change::Pause(true) if room.pause.is_none() => {
            let members = room.members(&*players::all(&cx.store).await);
            let stopped = classroom::pause_timers(cx, &members).await?;
            revise(&|room| room.pause = Some(stopped.clone())).await;
        }
        Change::Pause(true) => {}
        Change::Pause(false) => {
            classroom::resume_timers(cx, room.pause.as_deref().unwrap_or_default()).await?;
            revise(&|room| room.pause = None).await;
        }
    }
    Ok(view::view(cx).await)
}
