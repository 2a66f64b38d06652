//! Searches, which run away from the app's thread, one at a time.

use std::{cell::Cell, time::Duration};

use futures::future::{AbortHandle, abortable};
use kgomo_api::Error;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{Clock, Searcher, coach, dispatch::malformed, play};

/// However slow the device, no search runs longer.
const TIME_CAP: Duration = Duration::from_secs(3);

#[derive(Serialize, Deserialize)]
pub enum Job {
    Play(play::Job),
    Coach(coach::Job),
}

pub struct Search {
    searcher: Box<dyn Searcher>,
    running: Cell<Option<AbortHandle>>,
}

impl Search {
    pub fn new(searcher: Box<dyn Searcher>) -> Search {
        Search {
            searcher,
            running: Cell::new(None),
        }
    }

    /// Runs a job in place of any that is running.
    pub async fn run<T: DeserializeOwned>(&self, job: Job) -> Result<T, Error> {
        self.cancel();
        let job = serde_json::to_string(&job).map_err(malformed)?;
        let (answer, handle) = abortable(self.searcher.run(job));
        self.running.set(Some(handle));
        let answer = answer.await.map_err(|_| Error::Cancelled)?;
        answer
            .and_then(|answer| serde_json::from_str(&answer).ok())
            .ok_or(Error::SearchFailed)
    }

    pub fn cancel(&self) {
        if let Some(running) = self.running.take() {
            running.abort();
        }
    }
}

/// Does a job that was given to a [`Searcher`], and returns its answer.
///
/// It blocks for three seconds at most, and returns at once when `cancelled` says so.
pub fn think(job: &str, clock: &dyn Clock, cancelled: &dyn Fn() -> bool) -> String {
    let deadline = clock.elapsed() + TIME_CAP;
    let stop = || cancelled() || clock.elapsed() >= deadline;
    let answer = match serde_json::from_str(job) {
        Ok(Job::Play(job)) => play::think(job, &stop),
        Ok(Job::Coach(job)) => coach::think(job, &stop),
        Err(_) => serde_json::Value::Null,
    };
    answer.to_string()
}
