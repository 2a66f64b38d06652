//! The engine, which `js/search-worker.js` loads.

mod clock;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./engine-data.js")]
extern "C" {
    fn read(name: &str) -> Vec<u8>;
}

/// Nothing asks this search to stop: its worker is terminated instead.
#[wasm_bindgen]
pub fn think(job: &str) -> String {
    kgomo_engine::lend_data(read);
    kgomo_app::think(job, &clock::BrowserClock, &|| false)
}

fn main() {}
