//! The class-list reader, which `js/roster-worker.js` loads.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn read(bytes: &[u8]) -> String {
    kgomo_roster::read_to_json(bytes)
}

fn main() {}
