//! The commands that need no token: coming in, and going out.

use std::{
    cell::{OnceCell, RefCell},
    net::IpAddr,
    ops::RangeInclusive,
    time::Duration,
};

use kgomo_api::{
    Error, PlayerId,
    room::{self, GetInstaller, JoinRoom, Joined, LeaveRoom, ListNames, Name},
};

use super::{
    secrets, server,
    stored::{self, KEY, Place, Room},
    visits,
};
use crate::{context::Context, players, results};

const NONCE_BYTES: RangeInclusive<usize> = 32..=64;
const MOST_WRONG_CODES: usize = 10;
const WRONG_CODES_COUNT_FOR: Duration = Duration::from_secs(60);

routes!(installer => Anyone, names => Anyone, join => Anyone, leave => Anyone);

/// Where a request over the network came from, and the token that it bore.
#[derive(Clone)]
pub struct Visitor {
    address: IpAddr,
    pub(super) token: Option<String>,
}

#[derive(Default)]
struct AtTheDoor(OnceCell<Visitor>);

/// Where each recent wrong code came from, and when.
#[derive(Default)]
struct WrongCodes(RefCell<Vec<(IpAddr, Duration)>>);

impl Visitor {
    pub fn new(address: IpAddr, token: Option<String>) -> Visitor {
        Visitor { address, token }
    }

    /// Makes this the visitor of the command.
    pub(crate) fn knock(&self, cx: &Context) {
        _ = cx.command_memory.get::<AtTheDoor>().0.set(self.clone());
    }
}

fn visitor(cx: &Context) -> Result<Visitor, Error> {
    let visitor = cx.command_memory.get::<AtTheDoor>().0.get().cloned();
    visitor.ok_or(Error::NotAllowed)
}

/// The child whose token the visitor bears.
async fn bearer(cx: &Context) -> Result<PlayerId, Error> {
    visits::holder(cx, &visitor(cx)?).await
}

async fn check_code(cx: &Context, code: &str) -> Result<(), Error> {
    let (room, address) = (visits::open_room(cx).await?, visitor(cx)?.address);
    let is_right = room.codes()?.accept(cx, code);
    if !secrets::is_key(code) {
        let (now, wrong) = (cx.clock.elapsed(), cx.device_memory.get::<WrongCodes>());
        let mut wrong = wrong.0.borrow_mut();
        wrong.retain(|&(_, when)| now < when + WRONG_CODES_COUNT_FOR);
        if wrong.iter().filter(|(from, _)| *from == address).count() >= MOST_WRONG_CODES {
            return Err(room::Error::CodeWaits.into());
        }
        wrong.extend((!is_right).then_some((address, now)));
    }
    match (is_right, room.is_joining_stopped) {
        (false, _) => Err(room::Error::WrongCode.into()),
        (true, true) => Err(room::Error::JoiningStopped.into()),
        (true, false) => Ok(()),
    }
}

async fn installer(cx: &Context, _: GetInstaller) -> Result<Option<String>, Error> {
    visits::open_room(cx).await?;
    Ok(server(cx).installer())
}

async fn names(cx: &Context, ListNames { code }: ListNames) -> Result<Vec<Name>, Error> {
    check_code(cx, &code).await?;
    let (room, players) = (stored::get(cx).await, players::all(&cx.store).await);
    let members = players.in_order(room.members(&players));
    let name = |player: kgomo_api::records::Player| Name {
        is_taken: room.place(cx, &players, player.id).is_some(),
        player,
    };
    Ok(members.into_iter().map(name).collect())
}

async fn join(
    cx: &Context,
    JoinRoom {
        code,
        player,
        nonce,
    }: JoinRoom,
) -> Result<Joined, Error> {
    check_code(cx, &code).await?;
    let (room, players) = (stored::get(cx).await, players::all(&cx.store).await);
    if !room.members(&players).contains(&player) {
        return Err(room::Error::NotInRoom.into());
    }
    let nonce = nonce.filter(|nonce| NONCE_BYTES.contains(&nonce.len()));
    if let Some(place) = room.place(cx, &players, player) {
        let is_again = nonce.is_some() && place.nonce == nonce;
        let token = is_again.then(|| place.token.clone());
        return Ok(Joined {
            token: token.ok_or(room::Error::NameTaken)?,
        });
    }
    let sharer = bearer(cx).await.ok();
    let place = Place {
        token: secrets::token(cx),
        nonce,
        device: sharer.map_or(room.devices + 1, |it| room.places[&it].device),
        taken: cx.clock.now(),
        after: results::latest(&cx.store).await.clock(),
    };
    let token = place.token.clone();
    visits::end(cx, player);
    let take = |room: &mut Room| {
        room.devices = room.devices.max(place.device);
        room.vacated.remove(&player);
        room.places.insert(player, place);
    };
    cx.store.edit(KEY, take).await;
    visits::begin(cx, player);
    Ok(Joined { token })
}

async fn leave(cx: &Context, _: LeaveRoom) -> Result<(), Error> {
    let player = bearer(cx).await?;
    visits::free(cx, |id, _| id == player).await;
    Ok(())
}
