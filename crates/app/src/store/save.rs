use std::rc::Rc;

use kgomo_api::Notice;

use super::{Saving, Store, Stored, file};

impl Store {
    /// Brings the files up to date with memory. What fails is reported, and tried again next time.
    pub(super) async fn save(&self) {
        let _disk = self.disk.lock().await;
        let keys = self.unsaved.borrow().clone();
        // A document is removed once another has taken its contents over, so removals wait.
        let (mut removals, mut failed) = (Vec::new(), false);
        for key in keys {
            match self.value(&key) {
                Some(value) => {
                    let outcome = self.write(&key, &*value).await;
                    failed |= !self.settle(&key, Some(value), outcome);
                }
                None => removals.push(key),
            }
        }
        for key in removals {
            if !failed && self.value(&key).is_none() {
                let outcome = self.erase(&key).await;
                failed |= !self.settle(&key, None, outcome);
            }
        }
        if self.failing.replace(failed) && !failed {
            self.notify(Notice::SavedAgain);
        }
    }

    fn value(&self, key: &str) -> Option<Rc<dyn Stored>> {
        self.entries.borrow().get(key)?.value.clone()
    }

    /// Notes how saving `saved` went, and says whether it went well.
    fn settle(
        &self,
        key: &str,
        saved: Option<Rc<dyn Stored>>,
        outcome: Result<(), Notice>,
    ) -> bool {
        if let Err(notice) = outcome {
            self.notify(notice);
            return false;
        }
        let address = |value: &Option<Rc<dyn Stored>>| {
            value.as_ref().map(|value| Rc::as_ptr(value).cast::<()>())
        };
        // It may have changed again while it was being written.
        if address(&self.value(key)) == address(&saved) {
            self.unsaved.borrow_mut().retain(|unsaved| unsaved != key);
        }
        true
    }

    /// The next sequence number and the file to write first.
    fn next(&self, key: &str) -> Result<(u64, file::Slot), Notice> {
        let entry = &self.entries.borrow()[key];
        entry
            .frozen
            .clone()
            .map_or(Ok((entry.sequence + 1, entry.older)), Err)
    }

    async fn write(&self, key: &str, value: &dyn Stored) -> Result<(), Notice> {
        let (sequence, slot) = self.next(key)?;
        let sealed = file::seal(value.format(), sequence, &value.json());
        let second = (value.saving() == Saving::BothCopies).then(|| sealed.clone());
        self.storage
            .write(&slot.file(key), sealed)
            .await
            .map_err(Notice::NotSaved)?;
        if let Some(entry) = self.entries.borrow_mut().get_mut(key) {
            (entry.sequence, entry.older) = (sequence, slot.other());
        }
        if let Some(sealed) = second {
            self.storage
                .write(&slot.other().file(key), sealed)
                .await
                .map_err(Notice::NotSaved)?;
        }
        Ok(())
    }

    async fn erase(&self, key: &str) -> Result<(), Notice> {
        let (_, older) = self.next(key)?;
        for slot in [older, older.other()] {
            self.storage
                .remove(&slot.file(key))
                .await
                .map_err(Notice::NotSaved)?;
        }
        Ok(())
    }
}
