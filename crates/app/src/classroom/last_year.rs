//! A finished tournament keeps its children's classes and teams when they move up a year.

use kgomo_api::{PlayerId, records::Player};
use serde::{Deserialize, Serialize};

use super::{
    forget, ids, open_all,
    stored::{Stored, key},
    tournament::Tournament,
};
use crate::{
    context::Context,
    name,
    players::{Deleted, Players},
    versions::Merge,
};

/// One or two children change classes in the middle of a year too.
const FEWEST_IN_A_NEW_YEAR: usize = 3;

/// Where a child was when a tournament was played.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Then {
    class: Option<String>,
    team: Option<String>,
}

impl Then {
    pub fn is_sound(&self) -> bool {
        let mut names = self.class.iter().chain(&self.team);
        names.all(|it| name::may_be_stored(it))
    }
}

impl Merge for Then {
    fn absorb(&mut self, other: Then) {
        if other > *self {
            *self = other;
        }
    }
}

/// Call this before these children change classes.
pub async fn note(cx: &Context, players: &Players, moving: &[PlayerId]) {
    if moving.len() < FEWEST_IN_A_NEW_YEAR {
        return;
    }
    let is_moving = |&id: &PlayerId| players.resolve(id).is_some_and(|id| moving.contains(&id));
    for tournament in open_all(cx).await {
        let children = tournament.remaining();
        if !tournament.then.is_empty()
            || !children.iter().any(is_moving)
            || !tournament.rounds().progress.is_over()
        {
            continue;
        }
        let then = children.into_iter().filter_map(|id| {
            let (class, team) = (players.get(id)?.class, players.team(id).cloned());
            Some((id, Then { class, team }))
        });
        let note = |stored: &mut Stored| {
            stored.is_outdated = false;
            if let Some(record) = &mut stored.record {
                record.then.extend(then);
            }
        };
        cx.store.edit(&key(tournament.head.id), note).await;
    }
}

/// Takes deleted players' classes and teams out of the tournaments.
pub async fn erase(cx: &Context, deleted: &Deleted) {
    for id in ids(cx).await {
        let stored = cx.store.find::<Stored>(&key(id)).await;
        let record = stored.as_ref().and_then(|it| it.record.as_ref());
        if record.is_some_and(|it| it.then.keys().any(|&child| deleted.has(child))) {
            let erase = |stored: &mut Stored| {
                if let Some(record) = &mut stored.record {
                    record.then.retain(|&child, _| !deleted.has(child));
                }
            };
            cx.store.edit(&key(id), erase).await;
        }
        forget(cx, id);
    }
}

impl Tournament {
    /// An entrant, in the class that this tournament shows.
    pub fn player(&self, players: &Players, id: PlayerId) -> Option<Player> {
        let player = players.get(id)?;
        let class = self
            .then
            .get(&id)
            .map_or(player.class, |it| it.class.clone());
        Some(Player { class, ..player })
    }

    pub fn team<'a>(&'a self, players: &'a Players, id: PlayerId) -> Option<&'a String> {
        self.then
            .get(&id)
            .map_or(players.team(id), |it| it.team.as_ref())
    }
}
