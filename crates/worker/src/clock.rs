use std::time::Duration;

use kgomo_api::Timestamp;
use kgomo_app::Clock;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds_since_start() -> f64;
}

pub struct BrowserClock;

impl Clock for BrowserClock {
    fn now(&self) -> Timestamp {
        Timestamp(js_sys::Date::now() as i64)
    }

    fn elapsed(&self) -> Duration {
        Duration::from_micros((milliseconds_since_start() * 1000.0) as u64)
    }
}
