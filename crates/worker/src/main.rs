//! The backend on the web. `js/backend-worker.js` runs the app, and `js/search-worker.js` its searches.

mod searcher;
mod storage;

use std::{rc::Rc, time::Duration};

use kgomo_api::Timestamp;
use kgomo_app::{App, Clock, Host};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds_since_start() -> f64;

    #[cfg(debug_assertions)]
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(message: &str);
}

struct BrowserClock;

impl Clock for BrowserClock {
    fn now(&self) -> Timestamp {
        Timestamp(js_sys::Date::now() as i64)
    }

    fn elapsed(&self) -> Duration {
        Duration::from_micros((milliseconds_since_start() * 1000.0) as u64)
    }
}

#[wasm_bindgen]
pub struct Backend(Rc<App>);

#[wasm_bindgen]
impl Backend {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u64) -> Backend {
        Backend(Rc::new(App::new(Host {
            storage: Box::new(storage::IndexedDb),
            searcher: Box::new(searcher::SearchWorker),
            clock: Box::new(BrowserClock),
            seed,
        })))
    }

    pub fn call(&self, name: String, json: String) -> js_sys::Promise {
        let app = self.0.clone();
        wasm_bindgen_futures::future_to_promise(
            async move { Ok(app.call(&name, &json).await.into()) },
        )
    }
}

/// Nothing asks this search to stop: its worker is terminated instead.
#[wasm_bindgen]
pub fn think(job: &str) -> String {
    kgomo_app::think(job, &BrowserClock, &|| false)
}

fn main() {
    #[cfg(debug_assertions)]
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
}
