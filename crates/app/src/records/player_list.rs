//! Listing, adding, changing and merging players.

use kgomo_api::{
    Error, PlayerId,
    records::{AddPlayer, EditPlayer, GetPlayer, GetPlayers, MergePlayers, Player, Roll},
};

use crate::{
    context::Context,
    name,
    players::{self, KEY, Players},
    results,
};

/// As many as a picker shows before anything is typed.
const RECENT: usize = 12;

pub async fn one(cx: &Context, GetPlayer { player }: GetPlayer) -> Result<Player, Error> {
    players::all(&cx.store).await.find(player)
}

pub async fn list(cx: &Context, _: GetPlayers) -> Result<Roll, Error> {
    let (players, latest) = (
        players::all(&cx.store).await,
        results::latest(&cx.store).await,
    );
    let mut recent = Vec::new();
    for (_, result) in latest.in_order().into_iter().rev() {
        for id in result.players(&players) {
            if recent.len() < RECENT && !recent.contains(&id) {
                recent.push(id);
            }
        }
    }
    let disputed = players.cards().filter(|(_, card)| card.is_disputed());
    Ok(Roll {
        players: players.listed(),
        classes: players.classes(),
        recent,
        teams: players.teams(),
        disputed: disputed.map(|(id, _)| id).collect(),
    })
}

pub async fn add(cx: &Context, AddPlayer { name, class }: AddPlayer) -> Result<Player, Error> {
    let id = cx.random();
    let add = |players: &mut Players| {
        players.add(id, name::tidy(&name)?, players.class(class.as_deref())?);
        players.find(id)
    };
    cx.store.update(KEY, add).await
}

pub async fn edit(cx: &Context, EditPlayer { player }: EditPlayer) -> Result<(), Error> {
    let edit = |players: &mut Players| players.edit(cx.stamp(), player);
    cx.store.update(KEY, edit).await
}

pub async fn merge(cx: &Context, MergePlayers { from, into }: MergePlayers) -> Result<(), Error> {
    join(cx, from, into).await
}

/// Makes two players one.
pub async fn join(cx: &Context, from: PlayerId, into: PlayerId) -> Result<(), Error> {
    let order = results::latest(&cx.store).await.clock();
    let join = |players: &mut Players| players.join(cx.stamp(), [from, into], order);
    cx.store.update(KEY, join).await?;
    players::follow_whoever_is_playing(cx).await;
    Ok(())
}
