//! The far end of a search, on the thread or worker that a host lends.

use std::time::Duration;

use serde_json::{Value, from_value};

use crate::{coach, host::Clock, play, search::Asker};

/// Does a job that was given to a [`Searcher`](crate::Searcher), and returns its answer.
///
/// It blocks for three seconds at most, unless the job is the whole engine's and says otherwise.
/// It returns at once when `cancelled` says so.
pub fn think(job: &str, clock: &dyn Clock, cancelled: &dyn Fn() -> bool) -> String {
    let started = clock.elapsed();
    let answer =
        serde_json::from_str::<(Asker, Duration, Value)>(job).and_then(|(asker, time, job)| {
            let stop = || cancelled() || clock.elapsed().saturating_sub(started) >= time;
            Ok(match asker {
                Asker::Play => play::think(from_value(job)?, &stop),
                Asker::Coach => coach::think(from_value(job)?, &stop),
            })
        });
    answer.unwrap_or_default().to_string()
}
