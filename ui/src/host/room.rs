//! What a host adds for the room.

use kgomo_api::PlayerId;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use crate::lasting::Lasting;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    #[wasm_bindgen(js_namespace = host)]
    fn role() -> String;

    /// As `send`, for a command that waits for news.
    #[wasm_bindgen(js_namespace = host, catch)]
    pub async fn watch(name: &str, arguments: JsValue) -> Result<JsValue, JsValue>;

    /// Asks for a file for the join page to offer, or stops offering one.
    #[wasm_bindgen(js_namespace = host, js_name = handOutInstaller)]
    pub async fn hand_out_installer(on: bool);

    #[wasm_bindgen(js_namespace = host, js_name = onChildren)]
    fn on_children(tell: JsValue);

    #[wasm_bindgen(js_namespace = host, js_name = switchTo)]
    fn host_switch_to(player: String);
}

static CHILDREN: Lasting<Vec<PlayerId>> = Lasting::new();
static HAS_CLOSED: Lasting<bool> = Lasting::new();

pub(super) fn start() {
    let tell = |ids: Vec<String>, has_closed: bool| {
        let children = Vec::from_iter(ids.iter().flat_map(|id| id.parse()));
        if *CHILDREN.read_untracked() != children {
            HAS_CLOSED.set(has_closed);
            CHILDREN.set(children);
        }
    };
    if is_guest() {
        on_children(Closure::<dyn Fn(Vec<String>, bool)>::new(tell).into_js_value());
    }
}

/// Whether this is a phone in a teacher's room. The static site is built without the room, and
/// there this and [`can_open_room`] leave all that they guard out of the wasm.
#[inline(always)]
pub fn is_guest() -> bool {
    cfg!(feature = "room") && role() == "guest"
}

#[inline(always)]
pub fn can_open_room() -> bool {
    cfg!(feature = "room") && role() == "desktop"
}

/// The children who have joined on this phone. The first is using it. Reactive.
pub fn children() -> Vec<PlayerId> {
    CHILDREN.get()
}

/// Whether the last children left because the room closed.
pub fn has_room_closed() -> bool {
    HAS_CLOSED.get_untracked()
}

pub fn switch_to(player: PlayerId) {
    host_switch_to(player.to_string());
}
