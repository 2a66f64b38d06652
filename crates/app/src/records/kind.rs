//! The kinds of document that a backup holds, each with its type hidden behind a few functions.

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::{Deleted, Merge, merge::json};
use crate::{App, Pending, store::Document};

/// A document that is merged between devices.
pub trait Shared: Document + Merge {
    /// Drops what is held about players who have been deleted.
    fn erase(&mut self, _deleted: &Deleted) {}

    /// A backup that holds an unsound document is refused whole.
    fn is_sound(&self) -> bool {
        true
    }
}

/// A document as a backup holds it.
#[derive(Serialize, Deserialize)]
pub(super) struct Packed {
    pub format: u32,
    pub data: Box<RawValue>,
}

impl Packed {
    pub fn open<T: Document>(&self) -> Option<T> {
        serde_json::from_str(self.data.get()).ok()
    }
}

type Step<T> = for<'a> fn(&'a App, &'a str, &'a T) -> Pending<'a, ()>;

pub struct Kind {
    /// One key, or if it ends in a hyphen, the start of many.
    key: &'static str,
    pub(super) format: u32,
    pub(super) pack: for<'a> fn(&'a App, &'a str) -> Pending<'a, Option<Packed>>,
    pub(super) is_sound: fn(&Packed) -> bool,
    pub(super) restore: Step<Option<Packed>>,
    pub(super) merge: Option<Step<Packed>>,
    pub(super) erase: Option<Step<Deleted>>,
}

impl Kind {
    /// Documents that belong to one device: they are backed up and restored, but never merged.
    pub const fn local<T: Document>(key: &'static str) -> Kind {
        Kind {
            key,
            format: T::FORMAT,
            pack: pack::<T>,
            is_sound: |packed| packed.open::<T>().is_some(),
            restore: restore::<T>,
            merge: None,
            erase: None,
        }
    }

    pub const fn shared<T: Shared>(key: &'static str) -> Kind {
        Kind {
            is_sound: |packed| {
                packed
                    .open::<T>()
                    .is_some_and(|document| document.is_sound())
            },
            merge: Some(merge::<T>),
            erase: Some(erase::<T>),
            ..Kind::local::<T>(key)
        }
    }

    /// Keys become file names, so one from a backup must be as plain as the app's own.
    pub(super) fn holds(&self, key: &str) -> bool {
        let plain = |rest: &str| {
            rest.len() <= 64
                && rest
                    .bytes()
                    .all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
        };
        key.strip_prefix(self.key)
            .is_some_and(|rest| rest.is_empty() || (self.key.ends_with('-') && plain(rest)))
    }

    pub(super) async fn keys(&self, app: &App) -> Vec<String> {
        let mut keys = app.store.keys(self.key).await;
        keys.retain(|key| self.holds(key));
        keys
    }
}

fn pack<'a, T: Document>(app: &'a App, key: &'a str) -> Pending<'a, Option<Packed>> {
    Box::pin(async move {
        let data =
            to_raw_value(&*app.store.get::<T>(key).await?).expect("a document is plain data");
        Some(Packed {
            format: T::FORMAT,
            data,
        })
    })
}

fn restore<'a, T: Document>(
    app: &'a App,
    key: &'a str,
    packed: &'a Option<Packed>,
) -> Pending<'a, ()> {
    Box::pin(async move {
        match packed.as_ref().and_then(Packed::open::<T>) {
            Some(document) => app.store.put(key, document).await,
            None => app.store.remove::<T>(key).await,
        }
    })
}

fn merge<'a, T: Shared>(app: &'a App, key: &'a str, packed: &'a Packed) -> Pending<'a, ()> {
    Box::pin(revise(app, key, |document: &mut Option<T>| {
        document.absorb(packed.open())
    }))
}

fn erase<'a, T: Shared>(app: &'a App, key: &'a str, deleted: &'a Deleted) -> Pending<'a, ()> {
    Box::pin(revise(app, key, |document: &mut Option<T>| {
        document
            .iter_mut()
            .for_each(|document| document.erase(deleted))
    }))
}

/// Changes a document, and writes it only if that made a difference.
pub(super) async fn revise<T: Document>(app: &App, key: &str, change: impl FnOnce(&mut Option<T>)) {
    let old = app.store.get::<T>(key).await;
    let mut new = old.as_deref().cloned();
    change(&mut new);
    if let Some(new) = new.filter(|new| old.is_none_or(|old| json(&*old) != json(new))) {
        app.store.put(key, new).await;
    }
}
