//! The room as it is stored, so that it can be reopened after a restart. No backup holds it.

use std::{
    collections::{BTreeMap, BTreeSet},
    net::IpAddr,
    rc::Rc,
};

use kgomo_api::{Error, PlayerId, Timestamp, TournamentId, room};
use serde::{Deserialize, Serialize};

use super::secrets::{self, Codes};
use crate::{context::Context, players::Players, store::Document};

pub const KEY: &str = "room";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Room {
    /// It outlasts the rest, since a phone keeps its settings by the address.
    pub port: Option<u16>,
    /// `None` once the room is closed.
    pub codes: Option<Codes>,
    pub address: Option<IpAddr>,
    pub players: BTreeSet<PlayerId>,
    pub places: BTreeMap<PlayerId, Place>,
    /// The last place of each name that is free again, so that its games can still be struck out.
    #[serde(default)]
    pub vacated: BTreeMap<PlayerId, Place>,
    /// How many phones have come in.
    pub devices: u32,
    pub is_joining_stopped: bool,
    /// While the room is paused, the tournaments whose timers that has stopped.
    pub pause: Option<Vec<TournamentId>>,
    pub is_coach_off: bool,
}

/// A name that has been taken.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub token: String,
    #[serde(default)]
    pub nonce: Option<String>,
    pub device: u32,
    pub taken: Timestamp,
    /// The order of the latest result at that time.
    pub after: u32,
}

impl Document for Room {}

pub async fn get(cx: &Context) -> Rc<Room> {
    cx.store.get_or_default(KEY).await
}

impl Room {
    pub fn codes(&self) -> Result<&Codes, Error> {
        self.codes.as_ref().ok_or(room::Error::Closed.into())
    }

    /// The children who may join, as they are after any merge or deletion.
    pub fn members(&self, players: &Players) -> BTreeSet<PlayerId> {
        let members = self.players.iter();
        members.filter_map(|&id| players.resolve(id)).collect()
    }

    /// A child's place, unless its token has lapsed or they have been merged away or deleted.
    pub fn place(&self, cx: &Context, players: &Players, player: PlayerId) -> Option<&Place> {
        let place = self.places.get(&player)?;
        let is_live = players.resolve(player) == Some(player);
        (is_live && !secrets::has_lapsed(cx, place.taken)).then_some(place)
    }

    pub fn holder(&self, cx: &Context, players: &Players, token: &str) -> Option<PlayerId> {
        let (&player, _) = self.places.iter().find(|(_, it)| it.token == token)?;
        self.place(cx, players, player).map(|_| player)
    }
}
