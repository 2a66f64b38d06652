//! The computer as an opponent.

use std::time::Duration;

use kgomo_api::{
    Error,
    coach::Study,
    play::{Level, Seat, THINKING_SECONDS},
};
use kgomo_engine::{Engine, Score};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::table::Table;
use crate::{
    board,
    context::Context,
    search::{Asker, TIME_CAP, spare_cores},
};

/// How hard the computer looks at an offer of a draw.
const JUDGING_NODES: u64 = 50_000;
/// Before this many moves it has not seen enough to call a level game drawn.
const EARLIEST_LEVEL_DRAW: usize = 20;
/// In hundredths of a piece, how far from even a game may be and still count as level.
const LEVEL_MARGIN: i32 = 50;
/// On a clock, the whole engine spends no more than one of this many parts of what it has left.
const MOVES_TO_SAVE_FOR: u32 = 25;

#[derive(Serialize, Deserialize)]
pub struct Job {
    study: Study,
    question: Question,
}

#[derive(Serialize, Deserialize)]
enum Question {
    Move {
        level: Level,
        seed: u64,
    },
    /// Asked on the person's turn.
    AcceptDraw,
}

pub fn exists(level: Level) -> bool {
    (Level(1)..=Level::WHOLE_ENGINE).contains(&level)
}

pub async fn choose(cx: &Context, table: &Table) -> Result<String, Error> {
    let Seat::Computer(level) = table.seat() else {
        return Err(Error::NotNow);
    };
    let time = match level {
        Level::WHOLE_ENGINE if cx.session.guest.is_some() => return Err(Error::NotAllowed),
        Level::WHOLE_ENGINE => thinking_time(table),
        _ => TIME_CAP,
    };
    let seed = cx.random();
    ask(cx, table, time, Question::Move { level, seed }).await
}

fn thinking_time(table: &Table) -> Duration {
    let seconds = table.saved.seconds.unwrap_or(THINKING_SECONDS[0]);
    let spare = |left: u32| Duration::from_millis((left / MOVES_TO_SAVE_FOR).into());
    let spare = (table.clocks()).map_or(Duration::MAX, |left| spare(left[table.turn()]));
    Duration::from_secs(seconds.into()).min(spare)
}

pub async fn accepts_draw(cx: &Context, table: &Table) -> Result<bool, Error> {
    ask(cx, table, TIME_CAP, Question::AcceptDraw).await
}

async fn ask<T: DeserializeOwned>(
    cx: &Context,
    table: &Table,
    time: Duration,
    question: Question,
) -> Result<T, Error> {
    let (id, study) = (table.saved.id, table.saved.study());
    cx.search(Some(id), Asker::Play, time, Job { study, question })
        .await
}

pub fn think(job: Job, stop: &dyn Fn() -> bool) -> Value {
    let answer = || -> Option<Value> {
        let game = board::replay(&job.study).ok()?;
        let mut engine = Engine::new();
        Some(match job.question {
            Question::Move { level, seed } => match kgomo_engine::Level::new(level.0) {
                Some(level) => engine.choose(&game, level, seed, stop),
                None => (engine.with_threads(spare_cores())).strongest(&game, seed, stop),
            }?
            .notation
            .into(),
            Question::AcceptDraw => {
                match engine.analyse(&game, JUDGING_NODES, 1, stop).first()?.score {
                    Score::Win(_) => true,
                    Score::Loss(_) => false,
                    Score::Estimate(persons) if game.ply() < EARLIEST_LEVEL_DRAW => {
                        persons > LEVEL_MARGIN
                    }
                    Score::Estimate(persons) => persons >= -LEVEL_MARGIN,
                }
                .into()
            }
        })
    };
    answer().unwrap_or_default()
}
