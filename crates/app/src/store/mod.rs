//! Small documents that survive a kill, a power cut and a damaged file.
//!
//! Each has two files, and the sound one with the higher sequence number is the document. A command
//! changes documents in memory. When it ends, its changes are saved together or are all rewound.

mod file;
mod journal;
mod load;
mod save;

pub use journal::Work;

use std::{
    any::Any,
    cell::{Cell, RefCell},
    collections::{BTreeSet, HashMap},
    rc::Rc,
};

use kgomo_api::{Error, Notice};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::{bell::Bell, host::Storage, memory::Memory};
use file::Slot;

pub trait Document: Serialize + DeserializeOwned + Clone + 'static {
    /// Raise this when an older Kgomo would misread the document. Older formats must still open.
    const FORMAT: u32 = 1;
    const SAVING: Saving = Saving::BothCopies;
    /// Whether it leaves memory once it is saved.
    const IS_BULKY: bool = false;

    fn open(_format: u32, json: &str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }

    /// The format to write. It may be an older one while nothing of the newest is in use.
    fn written_as(&self) -> u32 {
        Self::FORMAT
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Saving {
    /// Damage to either file loses nothing.
    BothCopies,
    /// Half the writing. Damage to the newer file loses the last change.
    OlderCopy,
}

pub struct Store {
    storage: Box<dyn Storage>,
    entries: RefCell<HashMap<String, Entry>>,
    /// The keys whose files are behind memory.
    unsaved: RefCell<BTreeSet<String>>,
    /// The documents that this command has changed, and how to put each back.
    changed: RefCell<HashMap<String, Before>>,
    journal: RefCell<journal::State>,
    /// Whether this command has had to do without the list of files.
    unlisted: Cell<bool>,
    failing: Cell<bool>,
    notices: RefCell<Vec<Notice>>,
    /// For what can be worked out from the documents. A rewind clears it.
    pub cache: Memory,
    /// It rings for each change, with the document's key.
    pub bell: Bell,
}

#[derive(Default)]
struct Entry {
    value: Option<Rc<dyn Stored>>,
    sequence: u64,
    /// The file that does not hold the newest sound copy.
    older: Slot,
    /// Why the files must not be touched, if they could not be read or are from a newer version.
    frozen: Option<Notice>,
}

enum Before {
    /// The files have it.
    Saved,
    Unsaved(Option<Rc<dyn Stored>>),
}

/// A [`Document`] of any type.
trait Stored: Any {
    fn format(&self) -> u32;
    fn saving(&self) -> Saving;
    fn is_bulky(&self) -> bool;
    fn json(&self) -> Value;
}

impl<T: Document> Stored for T {
    fn format(&self) -> u32 {
        self.written_as()
    }

    fn saving(&self) -> Saving {
        T::SAVING
    }

    fn is_bulky(&self) -> bool {
        T::IS_BULKY
    }

    fn json(&self) -> Value {
        serde_json::to_value(self).expect("a document is plain data")
    }
}

impl Store {
    pub fn new(storage: Box<dyn Storage>) -> Store {
        Store {
            storage,
            entries: Default::default(),
            unsaved: Default::default(),
            changed: Default::default(),
            journal: Default::default(),
            unlisted: Default::default(),
            failing: Default::default(),
            notices: Default::default(),
            cache: Default::default(),
            bell: Default::default(),
        }
    }

    /// The document, which then stays in memory until [`Store::forget`].
    pub async fn get<T: Document>(&self, key: &str) -> Option<Rc<T>> {
        self.load(key, T::FORMAT, |file| Some(Rc::new(file.open::<T>()?)))
            .await;
        let value: Rc<dyn Any> = self.value(key)?;
        value.downcast().ok()
    }

    /// As [`Store::get`], for a key made from an id, of which a miss leaves nothing in memory.
    pub async fn find<T: Document>(&self, key: &str) -> Option<Rc<T>> {
        let found = self.get(key).await;
        if found.is_none() {
            self.forget(key);
        }
        found
    }

    pub async fn get_or_default<T: Document + Default>(&self, key: &str) -> Rc<T> {
        self.get(key).await.unwrap_or_default()
    }

    /// Whether a document's files cannot be read, or are a newer Kgomo's. It then reads as missing,
    /// and a change to it lasts only until the app closes.
    pub async fn is_frozen<T: Document>(&self, key: &str) -> bool {
        self.get::<T>(key).await;
        self.frozen(key).is_some()
    }

    pub async fn put<T: Document>(&self, key: &str, value: T) {
        self.get::<T>(key).await;
        self.set(key, Some(Rc::new(value)));
    }

    /// Changes a document, starting from its default.
    pub async fn edit<T: Document + Default>(&self, key: &str, change: impl FnOnce(&mut T)) {
        let mut value = T::clone(&*self.get_or_default(key).await);
        change(&mut value);
        self.set(key, Some(Rc::new(value)));
    }

    /// As [`Store::edit`], for a change that may fail or has something to say.
    pub async fn update<T: Document + Default, R>(
        &self,
        key: &str,
        change: impl FnOnce(&mut T) -> Result<R, Error>,
    ) -> Result<R, Error> {
        let mut value = T::clone(&*self.get_or_default(key).await);
        let reply = change(&mut value)?;
        self.set(key, Some(Rc::new(value)));
        Ok(reply)
    }

    /// As [`Store::edit`], but a change that makes no difference is not written.
    pub async fn revise<T: Document + Default + PartialEq>(
        &self,
        key: &str,
        change: impl FnOnce(&mut T),
    ) {
        let old = self.get_or_default::<T>(key).await;
        let mut new = T::clone(&old);
        change(&mut new);
        if new != *old {
            self.set(key, Some(Rc::new(new)));
        }
    }

    pub async fn remove<T: Document>(&self, key: &str) {
        self.get::<T>(key).await;
        self.set(key, None);
    }

    /// Frees a document's memory, unless memory has the only copy.
    pub fn forget(&self, key: &str) {
        if !self.unsaved.borrow().contains(key) {
            self.entries.borrow_mut().remove(key);
        }
    }

    /// The keys that start with `prefix`, sorted.
    pub async fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.list().await.unwrap_or_else(|notice| {
            self.notify(notice);
            self.unlisted.set(true);
            BTreeSet::new()
        });
        for key in self.unsaved.borrow().iter() {
            match self.value(key) {
                Some(_) => keys.insert(key.clone()),
                None => keys.remove(key),
            };
        }
        keys.retain(|key| key.starts_with(prefix));
        keys.into_iter().collect()
    }

    /// Whether [`Store::keys`] has missed any during this command.
    pub fn is_unlisted(&self) -> bool {
        self.unlisted.get()
    }

    /// Takes back all that this command has changed.
    pub fn rewind(&self) {
        let changed = self.changed.take();
        if !changed.is_empty() {
            self.cache.clear();
        }
        for (key, before) in changed {
            match before {
                Before::Unsaved(value) => self.replace(&key, value),
                Before::Saved => {
                    self.unsaved.borrow_mut().remove(&key);
                    self.forget(&key);
                }
            }
        }
    }

    /// Lets this command's changes so far wait in memory, for the next command that saves.
    pub fn save_later(&self) {
        self.changed.take();
    }

    /// Tells again of each document that is frozen, for work that has had to leave it out.
    pub fn report_frozen(&self) {
        for entry in self.entries.borrow().values() {
            entry
                .frozen
                .iter()
                .for_each(|notice| self.notify(notice.clone()));
        }
    }

    pub fn take_notices(&self) -> Vec<Notice> {
        self.notices.take()
    }

    fn value(&self, key: &str) -> Option<Rc<dyn Stored>> {
        self.entries.borrow().get(key)?.value.clone()
    }

    fn frozen(&self, key: &str) -> Option<Notice> {
        self.entries.borrow().get(key)?.frozen.clone()
    }

    fn replace(&self, key: &str, value: Option<Rc<dyn Stored>>) {
        let mut entries = self.entries.borrow_mut();
        entries.entry(key.into()).or_default().value = value;
    }

    fn set(&self, key: &str, value: Option<Rc<dyn Stored>>) {
        let before = match self.unsaved.borrow_mut().insert(key.into()) {
            true => Before::Saved,
            false => Before::Unsaved(self.value(key)),
        };
        let mut changed = self.changed.borrow_mut();
        changed.entry(key.into()).or_insert(before);
        self.replace(key, value);
        self.bell.ring(key);
    }

    fn notify(&self, notice: Notice) {
        let mut notices = self.notices.borrow_mut();
        if !notices.contains(&notice) {
            notices.push(notice);
        }
    }
}
