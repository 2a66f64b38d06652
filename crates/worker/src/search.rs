//! The engine, which `js/search-worker.js` loads.

mod clock;

use wasm_bindgen::prelude::*;

/// Nothing asks this search to stop: its worker is terminated instead.
#[wasm_bindgen]
pub fn think(job: &str) -> String {
    kgomo_app::think(job, &clock::BrowserClock, &|| false)
}

fn main() {}
