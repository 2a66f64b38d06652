//! Reading the files.

use std::{collections::BTreeSet, rc::Rc};

use kgomo_api::{Notice, StorageError};

use super::{
    Entry, Store, Stored,
    file::{self, Contents, Sealed, Slot},
};
use crate::lean::Gather;

type Open = fn(&Sealed) -> Option<Rc<dyn Stored>>;

impl Store {
    /// Brings a document into memory, if it is not there.
    pub(super) async fn load(&self, key: &str, format: u32, open: Open) {
        if self.entries.borrow().contains_key(key) {
            return;
        }
        let entry = self
            .read(key, format, open)
            .await
            .unwrap_or_else(|notice| Entry {
                frozen: Some(notice),
                ..Entry::default()
            });
        if let Some(notice) = &entry.frozen {
            self.notify(notice.clone());
        }
        self.entries.borrow_mut().insert(key.into(), entry);
    }

    /// The keys of the documents on disk.
    pub(super) async fn list(&self) -> Result<BTreeSet<String>, Notice> {
        let journal = self.journal().await?;
        let files = self.storage.list().await.map_err(unreadable)?;
        let copies = files.iter().filter_map(|name| file::key_of(name));
        let believed = copies.filter(|&(key, slot)| journal.believes(key, slot));
        Ok(believed.map(|(key, _)| key.into()).gather())
    }

    async fn read(&self, key: &str, format: u32, open: Open) -> Result<Entry, Notice> {
        let (journal, mut files) = (self.journal().await?, Vec::new());
        for slot in Slot::BOTH {
            if !journal.believes(key, slot) {
                continue;
            }
            let bytes = self
                .storage
                .read(&slot.file(key))
                .await
                .map_err(unreadable)?;
            files.extend(bytes.map(|bytes| (slot, bytes)));
        }
        // The copies are nearly always the same, and then one needs no checking.
        let twins = matches!(&files[..], [(_, a), (_, b)] if a == b);
        files.truncate(if twins { 1 } else { 2 });

        let (mut sound, mut damaged) = (Vec::new(), Vec::new());
        for (slot, bytes) in &files {
            match file::check(bytes, format) {
                Contents::Sound(file) => sound.push((*slot, file)),
                Contents::Damaged => damaged.push(*slot),
                Contents::Newer => return Err(Notice::NewerVersion),
            }
        }
        if let [(_, a), (_, b)] = &sound[..]
            && a.sequence < b.sequence
        {
            sound.reverse();
        }

        let mut entry = Entry::default();
        for (slot, file) in sound {
            entry.value = open(&file);
            if entry.value.is_some() {
                (entry.sequence, entry.older) = (file.sequence, slot.other());
                break;
            }
            damaged.push(slot);
        }
        if twins && !damaged.is_empty() {
            damaged = Slot::BOTH.into();
        }
        for slot in &damaged {
            if let Err(error) = self.storage.set_aside(&slot.file(key)).await {
                entry.frozen = Some(Notice::NotSaved(error));
            }
        }
        match (damaged.is_empty(), &entry.value) {
            (true, _) => {}
            (false, None) => self.notify(Notice::Damaged),
            (false, Some(_)) => {
                self.notify(Notice::Recovered);
                // The next save makes the second copy again.
                self.unsaved.borrow_mut().insert(key.into());
            }
        }
        Ok(entry)
    }
}

pub(super) fn unreadable(cause: StorageError) -> Notice {
    match cause {
        // Where nothing may be stored there is nothing to miss.
        StorageError::Refused => Notice::NotSaved(cause),
        _ => Notice::Unreadable,
    }
}
