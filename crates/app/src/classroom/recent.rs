//! The results that have been entered since a tournament was last written whole.
//!
//! They are a small document of their own, which is merged into the tournament whenever it is read.

use std::{borrow::Cow, collections::BTreeMap, rc::Rc};

use kgomo_api::{PairingId, TournamentId};
use serde::{Deserialize, Serialize};

use super::{
    meeting::Meeting,
    stored::{self, Lineup, Record, Stored},
};
use crate::{
    store::{Document, Store},
    versions::{Merge, Versioned},
};

pub const PREFIX: &str = "classroom-round-";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Recent {
    /// By round, from 1. A result makes a new version of its round's lineup.
    pub lineups: BTreeMap<u16, Versioned<Lineup>>,
    pub meetings: BTreeMap<PairingId, Meeting>,
}

impl Document for Recent {}

impl Merge for Recent {
    fn absorb(&mut self, other: Recent) {
        self.lineups.absorb(other.lineups);
        self.meetings.absorb(other.meetings);
    }
}

impl Recent {
    pub fn is_sound(&self) -> bool {
        self.meetings.values().all(Meeting::is_sound)
    }
}

pub fn key(id: TournamentId) -> String {
    format!("{PREFIX}{id}")
}

pub async fn add(store: &Store, id: TournamentId, news: Recent) {
    store
        .edit(&key(id), |it: &mut Recent| it.absorb(news))
        .await;
    // Whoever waits for a tournament listens for its own key.
    store.bell.ring(&stored::key(id));
}

/// For when the tournament has been written whole.
pub async fn clear(store: &Store, id: TournamentId) {
    if store.get::<Recent>(&key(id)).await.is_some() {
        store.remove::<Recent>(&key(id)).await;
    }
}

/// A tournament's documents at one moment. Keeping them copies nothing.
pub struct Saved {
    pub stored: Rc<Stored>,
    recent: Option<Rc<Recent>>,
}

impl Saved {
    pub async fn read(store: &Store, id: TournamentId) -> Option<Saved> {
        Some(Saved {
            stored: store.find(&stored::key(id)).await?,
            recent: store.get(&key(id)).await,
        })
    }

    pub fn record(&self) -> Option<Cow<'_, Record>> {
        let mut record = Cow::Borrowed(self.stored.record.as_ref()?);
        if let Some(recent) = &self.recent {
            let record = record.to_mut();
            for (lineup, round) in record.lineups.iter_mut().zip(1..) {
                if let Some(later) = recent.lineups.get(&round) {
                    lineup.absorb(later.clone());
                }
            }
            record.meetings.absorb(recent.meetings.clone());
        }
        Some(record)
    }
}

impl From<Record> for Saved {
    fn from(record: Record) -> Saved {
        let stored = Stored {
            record: Some(record),
            ..Stored::default()
        };
        Saved {
            stored: Rc::new(stored),
            recent: None,
        }
    }
}
