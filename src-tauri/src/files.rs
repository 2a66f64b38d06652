//! Files that the player chooses. The page never names a path: only a dialog does.
//!
//! On a phone a dialog gives a `content://` or security-scoped address, which the fs plugin opens.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::Path,
};

use kgomo_api::{Error, StorageError, records::BACKUP_LIMIT_MB};
use serde_json::{Value, json};
use tauri::{Manager, WebviewWindow, Wry, ipc::Response};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder};
use tauri_plugin_fs::{FsExt, OpenOptions};

use crate::{
    backend::Backend,
    storage::{cause, flush},
};

/// Gives the file's bytes, or null if the player cancels.
#[tauri::command(async)]
pub fn open_file(
    window: WebviewWindow,
    extensions: Vec<String>,
    limit_mb: u32,
) -> Result<Response, Error> {
    let extensions: Vec<&str> = extensions.iter().map(String::as_str).collect();
    let bytes = read_chosen(&window, &extensions, limit_mb)?;
    Ok(bytes.map_or_else(|| Response::new("null".to_owned()), Response::new))
}

/// Hands a backup to the backend, so that the page never holds it. False if the player cancels.
#[tauri::command(async)]
pub fn choose_backup(window: WebviewWindow) -> Result<bool, Error> {
    let bytes = read_chosen(&window, &["json"], BACKUP_LIMIT_MB)?;
    let backend = window.state::<Backend>();
    Ok(bytes.map(|bytes| backend.choose_backup(bytes)).is_some())
}

/// Saves a backup straight from the backend. It answers as the app's commands do, with false if the
/// player cancels.
#[tauri::command]
pub async fn save_backup(window: WebviewWindow, name: String) -> Result<Value, Error> {
    let made = window.state::<Backend>().backup_file().await;
    let (text, notices) = made.or(Err(Error::File(StorageError::Other)))?;
    let saved = save_file(window, name, text.into_bytes())?;
    Ok(json!({ "ok": saved, "notices": notices }))
}

fn read_chosen(
    window: &WebviewWindow,
    extensions: &[&str],
    limit_mb: u32,
) -> Result<Option<Vec<u8>>, Error> {
    let mut dialog = dialog(window);
    // Phones filter by media type, which hides files whose type they guess differently.
    if cfg!(desktop) {
        dialog = dialog.add_filter(extensions.join(", "), extensions);
    }
    let Some(address) = dialog.blocking_pick_file() else {
        return Ok(None);
    };

    let mut bytes = Vec::new();
    let limit = u64::from(limit_mb) << 20;
    let file = window
        .fs()
        .open(address, OpenOptions::new().read(true).clone())
        .map_err(file_error)?;
    let size = file
        .take(limit + 1)
        .read_to_end(&mut bytes)
        .map_err(file_error)?;
    if size as u64 > limit {
        return Err(Error::FileTooLarge { limit_mb });
    }
    Ok(Some(bytes))
}

/// False if the player cancels.
#[tauri::command(async)]
pub fn save_file(window: WebviewWindow, name: String, bytes: Vec<u8>) -> Result<bool, Error> {
    if cfg!(target_os = "ios") {
        return export(&window, &name, &bytes).map_err(file_error);
    }
    let Some(address) = dialog(&window).set_file_name(name).blocking_save_file() else {
        return Ok(false);
    };
    if let Some(older) = address
        .as_path()
        .filter(|path| cfg!(desktop) && path.is_file())
    {
        return replace(older, &bytes).map(|()| true).map_err(file_error);
    }
    let options = OpenOptions::new()
        .write(true)
        .create(true)
        .truncate(true)
        .clone();
    let mut file = window.fs().open(address, options).map_err(file_error)?;
    file.write_all(&bytes)
        .and_then(|()| flush(&file))
        .map_err(file_error)?;
    Ok(true)
}

/// iOS has no dialog that names a new file. Its dialog copies out the file of this name in the app's
/// Documents, which the plugin would otherwise make empty.
fn export(window: &WebviewWindow, name: &str, bytes: &[u8]) -> io::Result<bool> {
    let name = Path::new(name)
        .file_name()
        .ok_or(io::ErrorKind::InvalidFilename)?;
    let folder = window.path().document_dir().map_err(io::Error::other)?;
    #[cfg(target_os = "ios")]
    crate::ios::keep_out_of_icloud(&folder);
    let source = folder.join(name);
    let exported = fs::write(&source, bytes).map(|()| {
        let dialog = dialog(window).set_file_name(name.to_string_lossy());
        dialog.blocking_save_file().is_some()
    });
    _ = fs::remove_file(source);
    exported
}

/// The older file stays whole until the new one is, so that a full disk cannot cost both.
fn replace(older: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = older.with_added_extension("part");
    let saved = File::create(&draft).and_then(|mut file| {
        file.write_all(bytes)?;
        flush(&file)
    });
    saved
        .and_then(|()| fs::rename(&draft, older))
        .inspect_err(|_| _ = fs::remove_file(&draft))
}

#[tauri::command(async)]
pub fn read_class_list(bytes: Vec<u8>) -> Response {
    Response::new(kgomo_roster::read_to_json(&bytes))
}

#[tauri::command(async)]
pub fn make_workbook(csv: String) -> Result<Vec<u8>, Error> {
    kgomo_sheet::to_workbook(&csv).map_err(|_| Error::File(StorageError::Other))
}

pub fn dialog(window: &WebviewWindow) -> FileDialogBuilder<Wry> {
    let dialog = window.dialog().file();
    #[cfg(desktop)]
    let dialog = dialog.set_parent(window);
    dialog
}

fn file_error(error: io::Error) -> Error {
    Error::File(cause(error))
}
