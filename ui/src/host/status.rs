//! What only a browser meets: another tab that has the store, and a network that is down.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use crate::{
    lasting::Lasting,
    settings, toast,
    widgets::{self, Icon},
};

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    #[wasm_bindgen(js_namespace = host, js_name = onStatus)]
    fn on_status(tell: JsValue);

    #[wasm_bindgen(js_namespace = host, js_name = takeOver)]
    fn take_over();
}

static OTHER_TAB: Lasting<bool> = Lasting::new();
static NETWORK_DOWN: Lasting<bool> = Lasting::new();
/// `None` under a host that has nothing to cache.
static CACHED: Lasting<Option<bool>> = Lasting::new();

pub(super) fn start() {
    let tell = |other_tab: bool, network_down: bool, cached: Option<bool>| {
        if change(&OTHER_TAB, other_tab) == Some(true) {
            // The other tab may have changed them.
            settings::start();
        }
        change(&NETWORK_DOWN, network_down);
        if change(&CACHED, cached) == Some(Some(false)) {
            toast::offline_ready();
        }
    };
    on_status(Closure::<dyn Fn(bool, bool, Option<bool>)>::new(tell).into_js_value());
}

/// Gives the old value, if the new one differs.
fn change<T: Copy + Default + PartialEq + Send + Sync + 'static>(
    state: &Lasting<T>,
    new: T,
) -> Option<T> {
    let old = state.get_untracked();
    (old != new).then(|| {
        state.set(new);
        old
    })
}

/// True while another tab has the store, when this one runs no command. Reactive.
pub fn in_other_tab() -> bool {
    OTHER_TAB.get()
}

/// True while something is waiting for the network. Reactive.
pub fn network_is_down() -> bool {
    NETWORK_DOWN.get()
}

/// Whether the web app can be used with no network. The installed app always can, and says nothing.
pub fn offline_line() -> Option<String> {
    Some(match CACHED.get()? {
        true => t!("offline-ready"),
        false => t!("offline-not-ready"),
    })
}

/// Stands in for every screen while another tab has the store.
pub fn other_tab_screen() -> AnyView {
    view! {
        <div class="page other-tab">
            {widgets::icon(Icon::WARNING)}
            <h1 tabindex="-1" data-first-focus="">{t!("storage-other-tab")}</h1>
            <p>{t!("other-tab-line")}</p>
            {widgets::button("primary big", None, t!("other-tab-take-over"), take_over)}
        </div>
    }
    .into_any()
}
