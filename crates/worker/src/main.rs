//! The backend on the web, which `js/backend-worker.js` loads.

mod clock;
mod searcher;
mod storage;

use std::rc::Rc;

use kgomo_app::{App, Host};
use wasm_bindgen::prelude::*;

#[cfg(debug_assertions)]
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(message: &str);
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
            clock: Box::new(clock::BrowserClock),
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

fn main() {
    #[cfg(debug_assertions)]
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
}
