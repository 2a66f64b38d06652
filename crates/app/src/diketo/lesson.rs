//! The lesson: single throws from the real levels, each repeated until it is done.

use std::sync::LazyLock;

use kgomo_api::diketo::Verdict;
use kgomo_rules::diketo::{Level, Progress, Task};
use serde::Deserialize;

#[derive(Deserialize)]
struct Lesson {
    steps: Vec<Step>,
}

#[derive(Deserialize)]
pub struct Step {
    pub say: String,
    level: u8,
    done: u8,
    goal: Goal,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Goal {
    /// Any catch, with the stones put away.
    Catch,
    /// A good throw.
    Stones,
    /// A good throw with a perfect catch.
    Perfect,
}

pub fn steps() -> &'static [Step] {
    static LESSON: LazyLock<Lesson> = LazyLock::new(|| {
        serde_json::from_str(include_str!("../../../../assets/lessons/diketo.json"))
            .expect("the tests play the lesson")
    });
    &LESSON.steps
}

impl Step {
    pub fn progress(&self) -> Progress {
        Level::new(self.level)
            .and_then(|level| Progress::new(level, self.done))
            .expect("the tests play every step")
    }

    pub fn task(&self) -> Task {
        match self.goal {
            Goal::Catch => Task::CATCH,
            Goal::Stones | Goal::Perfect => self.progress().task(),
        }
    }

    pub fn is_done_by(&self, verdict: Verdict) -> bool {
        match self.goal {
            Goal::Catch | Goal::Stones => !verdict.is_miss(),
            Goal::Perfect => verdict == Verdict::Perfect,
        }
    }
}
