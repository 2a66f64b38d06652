//! The desktop app's server for a room. The phone apps have none.

use kgomo_room::{Request, RoomServer};
use tauri::{AppHandle, Manager, WebviewWindow};

use crate::files;

const INSTALLERS: [&str; 7] = ["apk", "exe", "msi", "dmg", "deb", "rpm", "AppImage"];

/// It serves the UI that the window shows.
pub fn server(app: &AppHandle, pass_on: impl Fn(Request) + Send + Sync + 'static) -> RoomServer {
    let assets = app.asset_resolver();
    // The resolver's own `get` answers for a missing file with the start page.
    let file = move |path: &str| {
        let mut all = assets.iter();
        let (_, bytes) = all.find(|(key, _)| key.strip_prefix('/') == Some(path))?;
        Some(bytes.into_owned())
    };
    let server = RoomServer::new(file, pass_on);
    app.manage(server.clone());
    server
}

/// Asks for an installer for the join page to offer, or with `on` false stops offering one.
#[tauri::command(async)]
pub fn hand_out_installer(window: WebviewWindow, on: bool) {
    let dialog = files::dialog(&window).add_filter(INSTALLERS.join(", "), &INSTALLERS);
    let chosen = on.then(|| dialog.blocking_pick_file()?.into_path().ok());
    window.state::<RoomServer>().hand_out(chosen.flatten());
}
