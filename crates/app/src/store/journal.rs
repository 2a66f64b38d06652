//! How several documents are saved as one.
//!
//! The journal is a file that says which of each document's two files to believe. It first names
//! the files that are not about to be written. Once all are written it is replaced by one that
//! names the new files, and that one write is what saves the work. The other copies are then
//! brought into line, and the journal is removed. A start that finds a journal does that last part.

use std::{collections::BTreeMap, rc::Rc};

use kgomo_api::{Notice, StorageError};
use serde::{Deserialize, Serialize};

use super::{
    Document, Store, Stored,
    file::{self, Contents, Slot},
    load::unreadable,
};

const FILE: &str = "journal.json";

/// Work whose fate someone will want to know, if it is cut short.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Work {
    Merge,
    Restore,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Journal {
    pub work: Option<Work>,
    /// Whether the files to believe are the new ones.
    pub is_saved: bool,
    /// By key. `None` is a document that has been removed.
    pub believe: BTreeMap<String, Option<Slot>>,
}

impl Document for Journal {}

#[derive(Clone, Default)]
pub enum State {
    #[default]
    Unread,
    Absent,
    Present(Rc<Journal>),
}

impl State {
    pub fn believes(&self, key: &str, slot: Slot) -> bool {
        match self {
            State::Present(journal) => journal.believe.get(key).is_none_or(|it| *it == Some(slot)),
            _ => true,
        }
    }
}

impl Store {
    /// The journal. The first call looks for one that a kill left behind.
    pub(super) async fn journal(&self) -> Result<State, Notice> {
        if matches!(*self.journal.borrow(), State::Unread) {
            let found = self.read_journal().await?;
            let notice = found.as_ref().and_then(Journal::news);
            notice.into_iter().for_each(|notice| self.notify(notice));
            let found = found.map_or(State::Absent, |it| State::Present(Rc::new(it)));
            self.journal.replace(found);
            // A failure is ignored: reads still follow the journal, and the next save tries again.
            let _ = self.close_journal().await;
        }
        Ok(self.journal.borrow().clone())
    }

    /// Notes on disk that long work has begun, so that a start after a kill can say it was not done.
    pub async fn announce(&self, work: Work) {
        if self.journal().await.is_ok() && self.close_journal().await.is_ok() {
            let journal = Journal {
                work: Some(work),
                is_saved: false,
                believe: BTreeMap::new(),
            };
            let _saving_the_work_reports_it = self.write_journal(journal).await;
        }
    }

    pub(super) fn is_announcing(&self) -> bool {
        matches!(&*self.journal.borrow(), State::Present(journal) if journal.believe.is_empty())
    }

    pub(super) async fn withdraw_announcement(&self) {
        if self.is_announcing() {
            let _tried_again_by_the_next_command = self.close_journal().await;
        }
    }

    async fn read_journal(&self) -> Result<Option<Journal>, Notice> {
        let Some(bytes) = self.storage.read(FILE).await.map_err(unreadable)? else {
            return Ok(None);
        };
        let journal = match file::check(&bytes, Journal::FORMAT) {
            Contents::Sound(file) => file.open(),
            Contents::Damaged => None,
            Contents::Newer => return Err(Notice::NewerVersion),
        };
        if journal.is_none() {
            self.notify(Notice::Damaged);
            let _overwritten_if_it_stays = self.storage.set_aside(FILE).await;
        }
        Ok(journal)
    }

    pub(super) async fn write_journal(&self, journal: Journal) -> Result<(), StorageError> {
        let sealed = file::seal(Journal::FORMAT, 0, journal.json());
        self.storage.write(FILE, sealed).await?;
        self.journal.replace(State::Present(Rc::new(journal)));
        Ok(())
    }

    /// Leaves no file that the journal disbelieves, and then no journal.
    pub(super) async fn close_journal(&self) -> Result<(), StorageError> {
        let State::Present(journal) = self.journal.borrow().clone() else {
            return Ok(());
        };
        for (key, believed) in &journal.believe {
            for slot in Slot::BOTH {
                if *believed != Some(slot) && !self.copy(key, *believed, slot).await? {
                    self.storage.remove(&slot.file(key)).await?;
                }
            }
        }
        self.storage.remove(FILE).await?;
        self.journal.replace(State::Absent);
        Ok(())
    }

    /// Makes a document's second copy, and says whether it has one. A full disk may have no room.
    async fn copy(&self, key: &str, from: Option<Slot>, to: Slot) -> Result<bool, StorageError> {
        let Some(from) = from else { return Ok(false) };
        let (from, to) = (from.file(key), to.file(key));
        let Some(bytes) = self.storage.read(&from).await? else {
            return Ok(false);
        };
        if let Ok(entries) = serde_json::from_str(str::from_utf8(&bytes).unwrap_or_default())
            && self.storage.write(&to, entries).await.is_ok()
        {
            return Ok(true);
        }
        Ok(self.storage.read(&to).await? == Some(bytes))
    }
}

impl Journal {
    fn news(&self) -> Option<Notice> {
        Some(match (self.work?, self.is_saved) {
            (Work::Merge, true) => Notice::MergeFinished,
            (Work::Merge, false) => Notice::MergeUndone,
            (Work::Restore, true) => Notice::RestoreFinished,
            (Work::Restore, false) => Notice::RestoreUndone,
        })
    }
}
