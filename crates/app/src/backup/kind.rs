//! The kinds of document that a backup holds, each with its type hidden behind a few functions.

use kgomo_api::settings::Settings;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use crate::{
    catalogue::{self, Choices},
    classroom::{self, Recent, Seasons},
    diketo,
    host::Pending,
    notebook::{
        mistakes::{self, Mistakes},
        stored,
    },
    players::{self, Players},
    progress::{self, Register},
    saved::{self, SavedGame, SavedRun},
    settings,
    shelf::{self, Shelf},
    store::{Document, Store},
    versions::Merge,
};

/// Every kind but the results and their moves.
pub const KINDS: &[Kind] = &[
    Kind::local::<SavedGame>(saved::GAME_PREFIX),
    Kind::local::<SavedRun>(saved::RUN_PREFIX),
    Kind::local::<diketo::Latest>(diketo::LATEST),
    Kind::local::<Choices>(catalogue::KEY),
    Kind::local::<Settings>(settings::KEY),
    Kind::local::<Shelf>(shelf::KEY),
    Kind::local::<shelf::Page>(shelf::PAGE_PREFIX),
    Kind::shared::<stored::Page>(stored::PREFIX),
    Kind::shared::<Mistakes>(mistakes::PREFIX),
    Kind::shared::<Register>(progress::KEY),
    Kind {
        is_sound: |packed| packed.open().is_some_and(|it: Players| it.is_sound()),
        ..Kind::shared::<Players>(players::KEY)
    },
    Kind {
        is_sound: |packed| {
            packed
                .open()
                .is_some_and(|it: classroom::Stored| it.is_sound())
        },
        ..Kind::shared::<classroom::Stored>(classroom::PREFIX)
    },
    Kind {
        is_sound: |packed| packed.open().is_some_and(|it: Recent| it.is_sound()),
        ..Kind::shared::<Recent>(classroom::RECENT_PREFIX)
    },
    Kind {
        is_sound: |packed| packed.open().is_some_and(|it: Seasons| it.is_sound()),
        ..Kind::shared::<Seasons>(classroom::SEASONS)
    },
];

/// A document as a backup holds it.
#[derive(Serialize, Deserialize)]
pub struct Packed {
    pub format: u32,
    pub data: Box<RawValue>,
}

impl Packed {
    pub fn open<T: Document>(&self) -> Option<T> {
        T::open(self.format, self.data.get())
    }
}

type Step = for<'a> fn(&'a Store, &'a str, Option<&'a Packed>) -> Pending<'a, ()>;

pub struct Kind {
    /// One key, or if it ends in a hyphen, the start of many.
    key: &'static str,
    pub format: u32,
    pub pack: for<'a> fn(&'a Store, &'a str) -> Pending<'a, Option<Packed>>,
    /// A backup that holds an unsound document is refused whole.
    pub is_sound: fn(&Packed) -> bool,
    pub restore: Step,
    pub merge: Option<Step>,
}

impl Kind {
    /// Documents that belong to one device: they are backed up and restored, but never merged.
    const fn local<T: Document>(key: &'static str) -> Kind {
        Kind {
            key,
            format: T::FORMAT,
            pack: pack::<T>,
            is_sound: |packed| packed.open::<T>().is_some(),
            restore: restore::<T>,
            merge: None,
        }
    }

    const fn shared<T: Document + Merge + PartialEq>(key: &'static str) -> Kind {
        Kind {
            merge: Some(merge::<T>),
            ..Kind::local::<T>(key)
        }
    }

    /// Keys become file names, so one from a backup must be as plain as the app's own.
    pub fn holds(&self, key: &str) -> bool {
        let plain = |rest: &str| {
            rest.len() <= 64
                && rest
                    .bytes()
                    .all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
        };
        key.strip_prefix(self.key)
            .is_some_and(|rest| rest.is_empty() || (self.key.ends_with('-') && plain(rest)))
    }

    pub async fn keys(&self, store: &Store) -> Vec<String> {
        let mut keys = store.keys(self.key).await;
        keys.retain(|key| self.holds(key));
        keys
    }
}

fn pack<'a, T: Document>(store: &'a Store, key: &'a str) -> Pending<'a, Option<Packed>> {
    Box::pin(async move {
        let document = store.get::<T>(key).await?;
        let data = to_raw_value(&*document).expect("a document is plain data");
        let format = document.written_as();
        Some(Packed { format, data })
    })
}

fn restore<'a, T: Document>(
    store: &'a Store,
    key: &'a str,
    packed: Option<&'a Packed>,
) -> Pending<'a, ()> {
    Box::pin(async move {
        match packed.and_then(Packed::open::<T>) {
            Some(document) => store.put(key, document).await,
            None => store.remove::<T>(key).await,
        }
    })
}

fn merge<'a, T: Document + Merge + PartialEq>(
    store: &'a Store,
    key: &'a str,
    packed: Option<&'a Packed>,
) -> Pending<'a, ()> {
    Box::pin(async move {
        let ours = store.get::<T>(key).await;
        let mut merged = ours.as_deref().cloned();
        merged.absorb(packed.and_then(Packed::open));
        if let Some(merged) = merged.filter(|merged| ours.as_deref() != Some(merged)) {
            store.put(key, merged).await;
        }
    })
}
