//! The room as the teacher sees it.

use std::{collections::BTreeMap, net::SocketAddr, time::Duration};

use kgomo_api::{
    Error, PlayerId,
    room::{Activity, Entrance, Member, RoomView, WatchRoom},
};

use super::{
    secrets::Codes,
    server,
    stored::{self, KEY, Room},
    visits,
    watch::{Watch, revision_of},
};
use crate::{classroom, context::Context, players, shelf};

/// No bell rings when a child turns to something else, or the computer joins another network.
const LOOK_EVERY: Duration = Duration::from_secs(2);
const HELP_AFTER: Duration = Duration::from_secs(60);

pub fn url(socket: SocketAddr) -> String {
    format!("http://{socket}/")
}

pub async fn watch(cx: &Context, WatchRoom { revision }: WatchRoom) -> Result<RoomView, Error> {
    let mut watch = Watch::new(cx, revision);
    loop {
        let view = view(cx).await;
        if watch.is_over(view.revision) {
            return Ok(view);
        }
        watch
            .wait_at_most(&[KEY], view.is_open.then_some(LOOK_EVERY))
            .await;
    }
}

pub async fn view(cx: &Context) -> RoomView {
    let (room, visits) = (stored::get(cx).await, visits::get(cx));
    let Some(mut codes) = room.codes.clone() else {
        return RoomView::default();
    };
    let mut view = RoomView {
        address: room.address,
        members: members(cx, &room).await,
        ..RoomView::default()
    };
    if let Some(since) = visits.open_since.get() {
        if codes.have_lapsed(cx) {
            codes = Codes::new(cx);
            let renew = |room: &mut Room| room.codes = Some(codes.clone());
            cx.store.edit(KEY, renew).await;
        }
        let children = view.members.iter().map(|member| member.player.id);
        view = RoomView {
            is_open: true,
            entrances: entrances(cx, &room, &codes),
            code: codes.typed,
            is_joining_stopped: room.is_joining_stopped,
            is_paused: room.pause.is_some(),
            is_coach_off: room.is_coach_off,
            installer: server(cx).installer(),
            nobody_came: !visits.has_had_a_guest.get() && cx.clock.elapsed() >= since + HELP_AFTER,
            tournaments: classroom::tournaments_of(cx, children).await,
            ..view
        };
    }
    view.revision = revision_of(&view);
    view
}

/// This also has the server listen on an address that is new, such as a hotspot's.
fn entrances(cx: &Context, room: &Room, codes: &Codes) -> Vec<Entrance> {
    let server = server(cx);
    let entrance = |(network, socket)| Entrance {
        qr_code: server.qr_code(&format!("{}#/join/{}", url(socket), codes.key)),
        url: url(socket),
        network,
    };
    let sockets = server.listen(room.address, room.port).unwrap_or_default();
    sockets.into_iter().map(entrance).collect()
}

async fn members(cx: &Context, room: &Room) -> Vec<Member> {
    let players = players::all(&cx.store).await;
    let mut members = Vec::new();
    // Children who share a phone are doing what it last did for either.
    let mut phones = BTreeMap::new();
    for player in players.in_order(room.members(&players)) {
        let place = room.place(cx, &players, player.id);
        let activity = match place.and(visits::activity(cx, player.id)) {
            Some(Activity::Classmate) => Some(board_game(cx, player.id).await),
            other => other,
        };
        phones.extend(place.map(|place| place.device).zip(activity));
        members.push(Member {
            joined: place.map(|place| (place.device, place.taken)),
            was_taken: room.vacated.get(&player.id).map(|place| place.taken),
            activity,
            player,
        });
    }
    for member in &mut members {
        let shared = member.joined.and_then(|(device, _)| phones.get(&device));
        member.activity = member.activity.or(shared.copied());
    }
    members
}

/// Which kind of board game a child is at.
async fn board_game(cx: &Context, player: PlayerId) -> Activity {
    let latest = shelf::seating(&cx.store, player).await.into_iter().next();
    match latest.and_then(|game| game.table) {
        None => Activity::Waiting,
        Some(table) if table.seats.0.iter().any(|seat| seat.is_computer()) => Activity::Computer,
        Some(_) if classroom::is_mid_game(cx, player).await => Activity::Tournament,
        Some(_) => Activity::Classmate,
    }
}
