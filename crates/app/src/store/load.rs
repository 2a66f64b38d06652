use std::rc::Rc;

use kgomo_api::{Notice, StorageError};

use super::{
    Entry, Store, Stored,
    file::{self, Contents, Sealed, Slot},
};

type Open = fn(&Sealed) -> Option<Rc<dyn Stored>>;

impl Store {
    /// Brings a document into memory, if it is not there.
    pub(super) async fn load(&self, key: &str, format: u32, open: Open) {
        let loaded = || self.entries.borrow().contains_key(key);
        if loaded() {
            return;
        }
        let _disk = self.disk.lock().await;
        if loaded() {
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

    async fn read(&self, key: &str, format: u32, open: Open) -> Result<Entry, Notice> {
        let mut files = Vec::new();
        for slot in Slot::BOTH {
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
                self.mark_unsaved(key);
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
