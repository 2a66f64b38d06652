//! Pages of rules, lessons and puzzles.

mod book;
mod lesson;
mod puzzle;
mod rule_sheet;
mod strategy;

use kgomo_api::{
    Error,
    learn::{self, Attempt, BeginExercise, Begun, Exercise, STRATEGY_STEPS, TapExercise, Verdict},
};

use crate::{context::Context, progress};

const MISSING: Error = Error::Learn(learn::Error::NoSuchExercise);

routes!(
    begin => Anyone,
    tap => Anyone,
    book::list => Anyone,
    book::path => Anyone,
    book::by_number => Anyone,
    book::of_the_day => Anyone,
    book::sheet => Device,
    rule_sheet::get => Anyone,
    lesson::next => Anyone,
);

async fn begin(_: &Context, BeginExercise { exercise }: BeginExercise) -> Result<Begun, Error> {
    match exercise {
        Exercise::Lesson { game, step } | Exercise::ClassLesson { game, step } => {
            lesson::begin(&game, step.as_deref())
        }
        Exercise::Puzzle { game, line } => puzzle::begin(&puzzle::read(&game, &line)?),
        Exercise::Strategy { game, name, step } => {
            puzzle::begin(&strategy::step(&game, &name, step)?)
        }
    }
}

async fn tap(
    cx: &Context,
    TapExercise {
        exercise,
        moves,
        draft,
        point,
    }: TapExercise,
) -> Result<Attempt, Error> {
    match exercise {
        Exercise::Lesson { game, step } => {
            let attempt = lesson::tap(&game, step.as_deref(), &draft, point)?;
            if attempt.verdict == Verdict::Done {
                lesson::note_done(cx, &game, step.as_deref()).await?;
            }
            Ok(attempt)
        }
        Exercise::ClassLesson { game, step } => lesson::tap(&game, step.as_deref(), &draft, point),
        Exercise::Puzzle { game, line } => {
            let puzzle = puzzle::read(&game, &line)?;
            let attempt = puzzle::tap(&puzzle, &moves, &draft, point)?;
            if attempt.verdict == Verdict::Done {
                progress::puzzle_solved(cx, &game, puzzle.number).await;
            }
            Ok(attempt)
        }
        Exercise::Strategy { game, name, step } => {
            let puzzle = strategy::step(&game, &name, step)?;
            let attempt = puzzle::tap(&puzzle, &moves, &draft, point)?;
            if attempt.verdict == Verdict::Done && step == STRATEGY_STEPS {
                progress::strategy_learnt(cx, &game, &name).await;
            }
            Ok(attempt)
        }
    }
}
