//! The round's timer. It runs by the date, so that it is still right after a restart.

use kgomo_api::{Timestamp, classroom::TimerView};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Timer {
    /// The milliseconds that had gone when it was last paused.
    spent: u32,
    running_since: Option<Timestamp>,
}

impl Timer {
    pub fn started(self, now: Timestamp) -> Timer {
        Timer {
            running_since: Some(now),
            ..self.paused(now)
        }
    }

    pub fn paused(self, now: Timestamp) -> Timer {
        // A clock that has been set back takes no time off, and adds none.
        let run = self
            .running_since
            .map_or(0, |since| now.0.saturating_sub(since.0).max(0));
        Timer {
            spent: self
                .spent
                .saturating_add(run.try_into().unwrap_or(u32::MAX)),
            running_since: None,
        }
    }

    pub fn view(self, minutes: u8, now: Timestamp) -> TimerView {
        let left_ms = (u32::from(minutes) * 60_000).saturating_sub(self.paused(now).spent);
        TimerView {
            left_ms,
            running: self.running_since.is_some() && left_ms > 0,
        }
    }
}
