use std::thread;

use futures::channel::oneshot;
use kgomo_app::{Pending, Searcher};

use crate::backend::SystemClock;

/// As much as a main thread has. A phone's other threads get far less.
const STACK_BYTES: usize = 8 << 20;

/// Gives each search a thread, which stops once nobody waits for its answer.
pub struct SearchThread;

impl Searcher for SearchThread {
    fn run(&self, job: String) -> Pending<'_, Option<String>> {
        let (sender, answer) = oneshot::channel();
        let started = thread::Builder::new()
            .name("search".into())
            .stack_size(STACK_BYTES)
            .spawn(move || {
                let found = kgomo_app::think(&job, &SystemClock::new(), &|| sender.is_canceled());
                sender.send(found)
            });
        Box::pin(async move {
            started.ok()?;
            answer.await.ok()
        })
    }
}
