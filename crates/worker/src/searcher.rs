use kgomo_app::{Pending, Searcher};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(raw_module = "./searcher.js")]
extern "C" {
    type Search;

    #[wasm_bindgen(constructor)]
    fn new(job: &str) -> Search;

    #[wasm_bindgen(method, getter)]
    fn answer(this: &Search) -> js_sys::Promise;

    #[wasm_bindgen(method)]
    fn stop(this: &Search);
}

struct StopOnDrop(Search);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.stop();
    }
}

pub struct SearchWorker;

impl Searcher for SearchWorker {
    fn run(&self, job: String) -> Pending<'_, Option<String>> {
        Box::pin(async move {
            let search = StopOnDrop(Search::new(&job));
            JsFuture::from(search.0.answer()).await.ok()?.as_string()
        })
    }
}
