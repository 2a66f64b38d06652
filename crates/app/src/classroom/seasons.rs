//! Seasons as they are stored: a name and a choice of tournaments. Their tables are worked out.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use kgomo_api::{
    Error, SeasonId, Timestamp, TournamentId,
    classroom::{self as api, DeleteSeason, ListSeasons, ListedSeason, SaveSeason},
    records::{Choice, Disagreement, Subject},
};
use serde::{Deserialize, Serialize};

use super::{MISSING, Stored, forget, key};
use crate::{
    context::Context,
    lean::{Arrange, Gather},
    name,
    store::Document,
    versions::{Merge, Versioned},
};

pub const KEY: &str = "classroom-seasons";
const NO_SEASON: Error = Error::Classroom(api::Error::NoSuchSeason);

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Seasons(BTreeMap<SeasonId, Season>);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Season {
    pub name: Versioned<String>,
    started: Timestamp,
    /// Nothing undoes this but a restore.
    deleted: bool,
    /// Each tournament that it has had, and whether that has been taken out again.
    taken_out: BTreeMap<TournamentId, Versioned<bool>>,
}

impl Document for Seasons {}

impl Merge for Seasons {
    fn absorb(&mut self, other: Seasons) {
        self.0.absorb(other.0);
    }
}

impl Merge for Season {
    fn absorb(&mut self, other: Season) {
        self.name.absorb(other.name);
        self.started = self.started.min(other.started);
        self.deleted.absorb(other.deleted);
        self.taken_out.absorb(other.taken_out);
    }
}

impl Seasons {
    pub fn is_sound(&self) -> bool {
        let mut names = self.0.values().flat_map(|it| it.name.values());
        names.all(|it| name::may_be_stored(it))
    }

    fn get_mut(&mut self, id: SeasonId) -> Result<&mut Season, Error> {
        self.0
            .get_mut(&id)
            .filter(|it| !it.deleted)
            .ok_or(NO_SEASON)
    }
}

impl Season {
    /// Some may have been deleted since.
    pub fn tournaments(&self) -> impl Iterator<Item = TournamentId> {
        let kept = self.taken_out.iter().filter(|(_, is_out)| !***is_out);
        kept.map(|(&id, _)| id)
    }
}

/// All but the deleted ones, the latest first.
async fn all(cx: &Context) -> Vec<(SeasonId, Season)> {
    let seasons = cx.store.get_or_default::<Seasons>(KEY).await;
    let mut all = Vec::from_iter(seasons.0.clone().into_iter().filter(|it| !it.1.deleted));
    all.arrange_by(|(_, season)| Reverse(season.started));
    all
}

pub async fn get(cx: &Context, id: SeasonId) -> Result<Season, Error> {
    let found = all(cx).await.into_iter().find(|it| it.0 == id);
    Ok(found.ok_or(NO_SEASON)?.1)
}

/// Those of these tournaments that are on the device.
async fn existing(cx: &Context, ids: impl Iterator<Item = TournamentId>) -> Vec<TournamentId> {
    let mut found = Vec::new();
    for id in ids {
        let stored = cx.store.find::<Stored>(&key(id)).await;
        found.extend(stored.filter(|it| !*it.deleted).map(|_| id));
        forget(cx, id);
    }
    found
}

pub async fn listed(cx: &Context) -> Vec<ListedSeason> {
    let mut listed = Vec::new();
    for (id, season) in all(cx).await {
        listed.push(ListedSeason {
            id,
            name: season.name.to_string(),
            tournaments: existing(cx, season.tournaments()).await,
            disputed: season.name.is_disputed(),
        });
    }
    listed
}

pub async fn list(cx: &Context, _: ListSeasons) -> Result<Vec<ListedSeason>, Error> {
    Ok(listed(cx).await)
}

/// Changes only what differs, so that it merges with what another device changed.
pub async fn save(cx: &Context, asked: SaveSeason) -> Result<SeasonId, Error> {
    let (name, stamp) = (name::tidy(&asked.name)?, cx.stamp());
    let wanted: BTreeSet<_> = asked.tournaments.into_iter().gather();
    if existing(cx, wanted.iter().copied()).await.len() < wanted.len() {
        return Err(MISSING);
    }
    let mut season = match asked.season {
        Some(id) => get(cx, id).await?,
        None => Season {
            name: Versioned::new(name.clone()),
            started: cx.clock.now(),
            deleted: false,
            taken_out: BTreeMap::new(),
        },
    };
    if *season.name != name {
        season.name.set(stamp, name);
    }
    // A deleted tournament was not there to choose, and comes back if another device keeps it.
    let had: BTreeSet<_> = existing(cx, season.tournaments())
        .await
        .into_iter()
        .gather();
    for &id in had.symmetric_difference(&wanted) {
        let added = Versioned::entered(stamp, false);
        let is_out = season.taken_out.entry(id).or_insert(added);
        is_out.set(stamp, had.contains(&id));
    }
    let id = asked.season.unwrap_or_else(|| cx.random());
    let put = |all: &mut Seasons| _ = all.0.insert(id, season);
    cx.store.revise(KEY, put).await;
    Ok(id)
}

pub async fn delete(cx: &Context, DeleteSeason { season }: DeleteSeason) -> Result<(), Error> {
    let delete = |all: &mut Seasons| all.get_mut(season).map(|it| it.deleted = true);
    cx.store.update(KEY, delete).await
}

pub async fn rename(cx: &Context, id: SeasonId, name: String) -> Result<(), Error> {
    let rename = |all: &mut Seasons| all.get_mut(id).map(|it| it.name.set(cx.stamp(), name));
    cx.store.update(KEY, rename).await
}

pub async fn disagreements(cx: &Context) -> Vec<Disagreement> {
    let disagreement = |(season, Season { name, .. })| {
        let names = name.choices().into_iter().cloned();
        let choices = names.map(|name| Choice::SeasonName { season, name });
        name.is_disputed().then(|| Disagreement {
            subject: Subject::Season(name.to_string()),
            choices: choices.collect(),
        })
    };
    all(cx).await.into_iter().filter_map(disagreement).collect()
}
