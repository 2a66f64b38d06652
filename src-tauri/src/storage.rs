//! The app's files, written by tauri-plugin-store.
//!
//! Left to itself the plugin overwrites a file in place, never syncs it, and takes a damaged file for
//! an empty one. So it only ever saves a fresh draft, which is synced and then renamed over the real
//! file; and files are read as bytes, for the app to check.

use std::{
    collections::BTreeMap,
    fs::{self, File, TryLockError},
    future::ready,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    sync::Mutex,
};

use kgomo_api::StorageError;
use kgomo_app::{Pending, Storage};
use serde_json::{Map, Value};
use tauri::{AppHandle, RunEvent, Wry, plugin::TauriPlugin};
use tauri_plugin_store::StoreExt;

const DRAFT: &str = "draft.tmp";

/// Held during each write, and for good once the app exits.
static WRITING: Mutex<()> = Mutex::new(());

/// On exit the store plugin saves whatever is open, which must never be a draft on its way into place.
/// Register this before it.
pub fn finish_writing_on_exit() -> TauriPlugin<Wry> {
    tauri::plugin::Builder::new("finish-writing")
        .on_event(|_, event| {
            if let RunEvent::Exit = event {
                std::mem::forget(WRITING.lock());
            }
        })
        .build()
}

pub struct StoreFolder {
    app: AppHandle,
    store: PathBuf,
    damaged: PathBuf,
    /// The single-instance plugin cannot see across logins, or without a session bus. This can.
    lock: Result<File, TryLockError>,
}

impl StoreFolder {
    pub fn new(app: AppHandle, data: &Path) -> StoreFolder {
        let store = data.join("store");
        // If the folder cannot be made, the first save says why.
        let lock = fs::create_dir_all(&store)
            .and_then(|()| File::create(data.join("lock")))
            .map_err(TryLockError::Error)
            .and_then(|file| file.try_lock().map(|()| file));
        StoreFolder {
            app,
            store,
            damaged: data.join("damaged"),
            lock,
        }
    }

    /// Makes a change to the folder, and sees it onto the disk.
    fn change(
        &self,
        make: impl FnOnce() -> io::Result<()>,
    ) -> Pending<'static, Result<(), StorageError>> {
        if let Err(TryLockError::WouldBlock) = self.lock {
            return Box::pin(ready(Err(StorageError::OtherTab)));
        }
        let _writing = WRITING.lock();
        settle(make().and_then(|()| flush_folder(&self.store)))
    }

    fn save_draft(&self, draft: &Path, entries: Map<String, Value>) -> io::Result<()> {
        let store = self
            .app
            .store_builder(draft)
            .create_new()
            .disable_auto_save()
            .defaults(entries.into_iter().collect())
            .serialize(|entries| Ok(serde_json::to_vec(&BTreeMap::from_iter(entries))?))
            .build()
            .map_err(io::Error::other)?;
        let saved = store.save();
        store.close_resource();
        match saved {
            Ok(()) => flush(&File::options().write(true).open(draft)?),
            Err(tauri_plugin_store::Error::Io(error)) => Err(error),
            Err(error) => Err(io::Error::other(error)),
        }
    }
}

impl Storage for StoreFolder {
    fn read<'a>(&'a self, file: &'a str) -> Pending<'a, Result<Option<Vec<u8>>, StorageError>> {
        settle(if_found(fs::read(self.store.join(file))))
    }

    fn write<'a>(
        &'a self,
        file: &'a str,
        entries: Map<String, Value>,
    ) -> Pending<'a, Result<(), StorageError>> {
        self.change(|| {
            let draft = self.store.join(DRAFT);
            self.save_draft(&draft, entries)?;
            fs::rename(draft, self.store.join(file))
        })
    }

    fn set_aside<'a>(&'a self, file: &'a str) -> Pending<'a, Result<(), StorageError>> {
        self.change(|| {
            fs::create_dir_all(&self.damaged)?;
            let mut names =
                (1..=u32::MAX).map(|number| self.damaged.join(format!("{number}-{file}")));
            let free = names
                .find(|name| !name.exists())
                .ok_or(ErrorKind::StorageFull)?;
            fs::rename(self.store.join(file), free)?;
            flush_folder(&self.damaged)
        })
    }

    fn remove<'a>(&'a self, file: &'a str) -> Pending<'a, Result<(), StorageError>> {
        self.change(|| if_found(fs::remove_file(self.store.join(file))).map(drop))
    }

    fn list(&self) -> Pending<'_, Result<Vec<String>, StorageError>> {
        settle(if_found(fs::read_dir(&self.store)).and_then(|entries| {
            let names = entries
                .into_iter()
                .flatten()
                .map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()));
            names
                .filter(|name| !matches!(name, Ok(name) if name == DRAFT))
                .collect()
        }))
    }
}

fn settle<T: 'static>(outcome: io::Result<T>) -> Pending<'static, Result<T, StorageError>> {
    Box::pin(ready(outcome.map_err(cause)))
}

fn if_found<T>(outcome: io::Result<T>) -> io::Result<Option<T>> {
    match outcome {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        outcome => outcome.map(Some),
    }
}

pub fn cause(error: io::Error) -> StorageError {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => StorageError::Full,
        ErrorKind::ReadOnlyFilesystem | ErrorKind::PermissionDenied => StorageError::ReadOnly,
        _ => StorageError::Other,
    }
}

/// Waits for the disk, where the file system has a way to: some network shares and cloud drives have none.
pub fn flush(file: &File) -> io::Result<()> {
    match file.sync_all() {
        Err(error)
            if matches!(
                error.kind(),
                ErrorKind::InvalidInput | ErrorKind::Unsupported
            ) =>
        {
            Ok(())
        }
        outcome => outcome,
    }
}

/// Windows cannot open a folder as a file. There a power cut may undo the last rename, but tears nothing.
fn flush_folder(folder: &Path) -> io::Result<()> {
    if cfg!(windows) {
        Ok(())
    } else {
        flush(&File::open(folder)?)
    }
}
