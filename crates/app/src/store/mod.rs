//! Small documents that survive a kill, a power cut and a damaged file.
//!
//! Each has two files, and the sound one with the higher sequence number is the document. A change
//! is made in memory at once, so overlapping commands never undo each other, and is then saved.

mod file;
mod load;
mod save;

use std::{
    any::Any,
    cell::{Cell, RefCell},
    collections::{BTreeSet, HashMap},
    rc::Rc,
};

use futures::lock::Mutex;
use kgomo_api::{Error, Notice};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::Storage;
use file::Slot;

pub trait Document: Serialize + DeserializeOwned + Clone + 'static {
    /// Raise this when an older Kgomo would misread the document. Older formats must still parse.
    const FORMAT: u32 = 1;
    const SAVING: Saving = Saving::BothCopies;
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
    /// The keys whose files are behind memory, in the order that they changed.
    unsaved: RefCell<Vec<String>>,
    /// Held while files are read or written, so that nobody meets half a write.
    disk: Mutex<()>,
    failing: Cell<bool>,
    notices: RefCell<Vec<Notice>>,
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

/// A [`Document`] of any type.
trait Stored: Any {
    fn format(&self) -> u32;
    fn saving(&self) -> Saving;
    fn json(&self) -> Value;
}

impl<T: Document> Stored for T {
    fn format(&self) -> u32 {
        T::FORMAT
    }

    fn saving(&self) -> Saving {
        T::SAVING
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
            disk: Mutex::new(()),
            failing: Default::default(),
            notices: Default::default(),
        }
    }

    /// The document, which then stays in memory until [`Store::forget`].
    pub async fn get<T: Document>(&self, key: &str) -> Option<Rc<T>> {
        self.load(key, T::FORMAT, |file| Some(Rc::new(file.open::<T>()?)))
            .await;
        let value: Rc<dyn Any> = self.entries.borrow().get(key)?.value.clone()?;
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

    pub async fn put<T: Document>(&self, key: &str, value: T) {
        self.get::<T>(key).await;
        self.set(key, Some(Rc::new(value)));
        self.save().await;
    }

    /// Changes a document, starting from its default.
    pub async fn edit<T: Document + Default>(&self, key: &str, change: impl FnOnce(&mut T)) {
        let mut value = T::clone(&*self.get_or_default(key).await);
        change(&mut value);
        self.set(key, Some(Rc::new(value)));
        self.save().await;
    }

    /// As [`Store::edit`], for a change that may fail. Then nothing changes.
    pub async fn update<T: Document + Default, R>(
        &self,
        key: &str,
        change: impl FnOnce(&mut T) -> Result<R, Error>,
    ) -> Result<R, Error> {
        self.change(key, |old: Option<&T>| {
            let mut value = old.cloned().unwrap_or_default();
            change(&mut value).map(|reply| (value, reply))
        })
        .await
    }

    /// Replaces a document with one made from what is there now. No other command comes between.
    pub async fn change<T: Document, R>(
        &self,
        key: &str,
        make: impl FnOnce(Option<&T>) -> Result<(T, R), Error>,
    ) -> Result<R, Error> {
        let (value, reply) = make(self.get(key).await.as_deref())?;
        self.set(key, Some(Rc::new(value)));
        self.save().await;
        Ok(reply)
    }

    /// Removes a document. Its files stay for as long as any other change is unsaved.
    pub async fn remove<T: Document>(&self, key: &str) {
        self.remove_with_next_save::<T>(key).await;
        self.save().await;
        self.forget(key);
    }

    pub async fn remove_with_next_save<T: Document>(&self, key: &str) {
        self.get::<T>(key).await;
        self.set(key, None);
    }

    /// Frees a document's memory, unless memory has the only copy.
    pub fn forget(&self, key: &str) {
        if !self.unsaved.borrow().iter().any(|unsaved| unsaved == key) {
            self.entries.borrow_mut().remove(key);
        }
    }

    /// The keys that start with `prefix`, sorted.
    pub async fn keys(&self, prefix: &str) -> Vec<String> {
        let files = self.storage.list().await.unwrap_or_else(|error| {
            self.notify(load::unreadable(error));
            Vec::new()
        });
        let mut keys: BTreeSet<&str> = files.iter().filter_map(|name| file::key_of(name)).collect();
        let entries = self.entries.borrow();
        for (key, entry) in entries.iter() {
            match entry.value {
                Some(_) => keys.insert(key),
                None => keys.remove(key.as_str()),
            };
        }
        keys.into_iter()
            .filter(|key| key.starts_with(prefix))
            .map(String::from)
            .collect()
    }

    /// Whether the last save left the files up to date.
    pub fn is_saving(&self) -> bool {
        !self.failing.get()
    }

    pub fn take_notices(&self) -> Vec<Notice> {
        self.notices.take()
    }

    fn set(&self, key: &str, value: Option<Rc<dyn Stored>>) {
        self.entries
            .borrow_mut()
            .entry(key.into())
            .or_default()
            .value = value;
        self.mark_unsaved(key);
    }

    fn mark_unsaved(&self, key: &str) {
        let mut unsaved = self.unsaved.borrow_mut();
        if !unsaved.iter().any(|unsaved| unsaved == key) {
            unsaved.push(key.into());
        }
    }

    fn notify(&self, notice: Notice) {
        let mut notices = self.notices.borrow_mut();
        if !notices.contains(&notice) {
            notices.push(notice);
        }
    }
}
