//! A lesson of strategy: a hand shows the idea, the player finds it alone, and its puzzles follow.

use kgomo_api::{
    GameKey,
    learn::{BeginExercise, Exercise, GetPath, STRATEGY_STEPS},
};
use leptos::prelude::*;

use super::{PUZZLE, exercise::Practice, lesson, puzzles};
use crate::{
    backend,
    i18n::keyed,
    route, screens,
    widgets::{self, Icon},
};

pub fn address(game: &GameKey, name: &str, step: u8) -> String {
    format!("learn/{game}/strategy/{name}/{step}")
}

pub fn screen(game: GameKey, name: &str, step: u8) -> AnyView {
    let name = name.to_string();
    let exercise = Exercise::Strategy {
        game: game.clone(),
        name: name.clone(),
        step,
    };
    let replies = async move {
        let begun = backend::call(BeginExercise {
            exercise: exercise.clone(),
        })
        .await?;
        let next = match step {
            STRATEGY_STEPS => first_unsolved(&game, &name).await?,
            _ => address(&game, &name, step + 1),
        };
        Ok((exercise, begun, name, next))
    };
    backend::wait_for(replies, move |(exercise, begun, name, next)| {
        let Some(mut script) = puzzles::script(t!(keyed("learn-idea", &*name)), &begun) else {
            return screens::not_found();
        };
        script.done = t!("learn-step-done");
        let (picture, label) = if step == STRATEGY_STEPS {
            script.task = t!("learn-your-turn") + " " + &script.task;
            (PUZZLE, t!("learn-puzzles-count", count = 0))
        } else {
            (script.task, script.idea, script.guided) =
                (t!(keyed("learn-strategy", &*name)), None, true);
            (Icon::NEXT, t!("learn-next"))
        };
        let practice = Practice::start(exercise, &begun, script);
        let go_on = move || route::replace(&next);
        let onward = widgets::button_if(practice.done.into(), "", Some(picture), label, go_on);
        practice.render(
            lesson::dots(usize::from(step) - 1, STRATEGY_STEPS.into()),
            onward,
        )
    })
}

/// The address of the first puzzle on a lesson's theme that is not solved, or else of the path.
async fn first_unsolved(game: &GameKey, name: &str) -> Result<String, kgomo_api::Error> {
    let path = backend::call(GetPath { game: game.clone() }).await?;
    let stretch = path.iter().find(|it| it.lesson.as_deref() == Some(name));
    let puzzle = stretch.and_then(|it| it.puzzles.iter().find(|puzzle| !puzzle.solved));
    Ok(match puzzle {
        Some(puzzle) => puzzles::address(game, puzzle.number),
        None => format!("learn/{game}/puzzles"),
    })
}
