//! The one seam between the UI and whatever runs it: a browser, the Tauri shell, or a room.
//!
//! The site's `host.js` is `browser.js`, `tauri.js` or `guest.js`, from `ui/boot`.

mod files;
mod room;
mod site;
mod status;
mod wake;

pub use files::{choose_backup, make_workbook, open_file, read_class_list, save_backup, save_file};
pub use room::{
    can_open_room, children, hand_out_installer, has_room_closed, is_guest, switch_to, watch,
};
pub use site::{Language, translation};
pub use status::{in_other_tab, network_is_down, offline_line, other_tab_screen};
pub use wake::keep_screen_on;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use crate::lasting::Lasting;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    #[wasm_bindgen(js_namespace = host)]
    fn started();

    /// Runs a command, and gives the backend's whole answer: `ok` or `error`, and `notices`.
    /// On a phone that children share, `player` says whose token it goes with.
    #[wasm_bindgen(js_namespace = host, catch)]
    pub async fn send(
        name: &str,
        arguments: JsValue,
        player: Option<String>,
    ) -> Result<JsValue, JsValue>;

    /// Phones cannot print from a web view.
    #[wasm_bindgen(js_namespace = host, js_name = canPrint)]
    pub fn can_print() -> bool;

    #[wasm_bindgen(js_namespace = host)]
    pub fn print();

    #[wasm_bindgen(js_namespace = host, js_name = canFullscreen)]
    pub fn can_fullscreen() -> bool;

    #[wasm_bindgen(js_namespace = host, js_name = toggleFullscreen)]
    pub fn toggle_fullscreen();

    /// Does nothing on a device that cannot vibrate.
    #[wasm_bindgen(js_namespace = host)]
    pub fn buzz(kind: Buzz);

    #[wasm_bindgen(js_namespace = host, js_name = onVisibility)]
    fn on_visibility(tell: JsValue);
}

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Buzz {
    Light = "light",
    Heavy = "heavy",
    Success = "success",
    Failure = "failure",
}

static HIDDEN: Lasting<bool> = Lasting::new();

/// Call this once, before anything else.
pub fn start() {
    #[cfg(debug_assertions)]
    std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}")));

    let tell = Closure::<dyn Fn(bool)>::new(|now: bool| {
        if HIDDEN.get_untracked() == now {
            HIDDEN.set(!now);
        }
    });
    on_visibility(tell.into_js_value());
    status::start();
    room::start();
    started();
}

/// False while the app is suspended or its window is hidden, or the teacher has paused the room. Reactive.
pub fn visible() -> bool {
    !(HIDDEN.get() || is_guest() && crate::room::guest::is_paused())
}
