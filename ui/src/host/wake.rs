//! Keeping the screen on, where the browser can.

use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type Lock;

    #[wasm_bindgen(js_namespace = ["navigator", "wakeLock"], catch)]
    async fn request(kind: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method)]
    fn release(this: &Lock);
}

/// Until this part of the screen goes. A browser drops the lock whenever the page is hidden.
pub fn keep_screen_on() {
    Effect::new(move || {
        let (held, released) = futures::channel::oneshot::channel::<()>();
        StoredValue::new(held);
        if super::visible() {
            spawn_local(async {
                if let Ok(lock) = request("screen").await {
                    _ = released.await;
                    lock.unchecked_into::<Lock>().release();
                }
            });
        }
    });
}
