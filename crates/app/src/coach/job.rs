//! The coach's searches, which run away from the app's thread.

use std::time::Duration;

use kgomo_api::{
    Error, GameId, Point, Side,
    coach::{Analysis, BestLine, Deepened, Effort, Reviewed, Study},
};
use kgomo_engine::{
    Engine, Line,
    coach::{self, Standing},
};
use kgomo_rules::Playthrough;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, to_value};

use crate::{
    board::{self, replay},
    context::Context,
    mirror::Mirror,
    search::{Asker, TIME_CAP, spare_cores},
};

const LINES: usize = 3;
const MOVES_IN_A_LINE: usize = 8;
const GLANCE_NODES: u64 = 30_000;
const DEEP_NODES: u64 = 3_000_000;
/// No search of a guest's is larger than level 8's.
const GUEST_NODES: u64 = 300_000;
/// Few enough that a review's graph grows steadily, even on a slow phone.
const POSITIONS_IN_A_STEP: usize = 6;

#[derive(Serialize, Deserialize)]
pub struct Job {
    study: Study,
    question: Question,
    most_nodes: u64,
}

#[derive(Serialize, Deserialize)]
pub enum Question {
    Hint {
        draft: Vec<Point>,
    },
    Analyse(Effort),
    Deepen {
        seconds: u16,
    },
    Review {
        computer: Option<Side>,
        chances: Vec<u8>,
    },
    /// The next few moves after this many.
    Grade(usize),
    /// What is wrong with the last move. The answer is a list of one, as `null` means a failed search.
    Fault,
}

pub async fn ask<T: DeserializeOwned>(
    cx: &Context,
    game: Option<GameId>,
    study: Study,
    question: Question,
) -> Result<T, Error> {
    // A search can only fail, whereas this names the cause.
    replay(&study)?;
    let most_nodes = cx.session.guest.map_or(u64::MAX, |_| GUEST_NODES);
    let time = match question {
        Question::Deepen { seconds } => Duration::from_secs(seconds.into()),
        _ => TIME_CAP,
    };
    cx.search(
        game,
        Asker::Coach,
        time,
        Job {
            study,
            question,
            most_nodes,
        },
    )
    .await
}

pub fn think(
    Job {
        study,
        question,
        most_nodes,
    }: Job,
    stop: &dyn Fn() -> bool,
) -> Value {
    let Ok(game) = replay(&study) else {
        return Value::Null;
    };
    let answer = match question {
        Question::Hint { draft } => {
            let draft: Vec<_> = draft.into_iter().flat_map(board::point).collect();
            to_value(coach::hint_within(&game, &draft, most_nodes, stop).mirror())
        }
        Question::Analyse(effort) => to_value(analyse(&game, effort, most_nodes, stop)),
        Question::Deepen { .. } => to_value(deepen(&game, stop)),
        Question::Review { computer, chances } => to_value(review(&game, computer, chances, stop)),
        Question::Grade(from) => {
            let plies = from..from.saturating_add(POSITIONS_IN_A_STEP);
            to_value(coach::grade(&game, plies, stop).mirror())
        }
        Question::Fault => to_value([coach::fault(&game, stop).mirror()]),
    };
    answer.unwrap_or_default()
}

fn analyse(
    game: &Playthrough,
    effort: Effort,
    most_nodes: u64,
    stop: &dyn Fn() -> bool,
) -> Analysis {
    let nodes = match effort {
        Effort::Glance => GLANCE_NODES,
        Effort::Deep => DEEP_NODES,
    };
    describe(
        game,
        Engine::new().analyse(game, nodes.min(most_nodes), LINES, stop),
    )
}

fn deepen(game: &Playthrough, stop: &dyn Fn() -> bool) -> Deepened {
    let found = Engine::new()
        .with_threads(spare_cores())
        .study(game, LINES, stop);
    Deepened {
        depth: found.depth,
        is_final: found.is_final,
        analysis: describe(game, found.lines),
    }
}

fn describe(game: &Playthrough, lines: Vec<Line>) -> Analysis {
    let advice = lines
        .first()
        .and_then(|best| coach::advise(game, best))
        .mirror();
    let shown = |Line { mut moves, score }| {
        let Standing { chance, wins_in } = Standing::of(game, score);
        moves.truncate(MOVES_IN_A_LINE);
        BestLine {
            moves,
            chance,
            wins_in,
        }
    };
    Analysis {
        lines: lines.into_iter().map(shown).collect(),
        advice,
    }
}

fn review(
    game: &Playthrough,
    computer: Option<Side>,
    mut chances: Vec<u8>,
    stop: &dyn Fn() -> bool,
) -> Reviewed {
    let judged = chances.len();
    let moments = (judged > game.ply())
        .then(|| coach::turning_points(game, &chances, computer, stop).mirror());
    chances.extend(coach::judge(
        game,
        judged..judged + POSITIONS_IN_A_STEP,
        stop,
    ));
    Reviewed { chances, moments }
}
