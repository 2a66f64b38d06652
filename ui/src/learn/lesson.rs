//! A board game's lesson, a step at a time, and the offer of it on a first game.

use kgomo_api::{
    BySide, GameKey, RulesId,
    learn::{BeginExercise, Begun, Exercise, GetNextStep, OfferLesson, Task},
    play::{Level, Seat, Setup},
};
use leptos::prelude::*;

use super::exercise::{Practice, Script};
use crate::{
    backend, focus,
    games::DIKETO,
    i18n::keyed,
    play, route, screens,
    widgets::{self, Icon},
    words,
};

pub fn address(game: &GameKey) -> String {
    if game.0 == DIKETO {
        "diketo/lesson".into()
    } else {
        format!("learn/{game}/lesson")
    }
}

/// With no step, it goes on from the first that this player has not done.
pub fn screen(game: GameKey, step: Option<String>) -> AnyView {
    let begin = async move {
        let step = match step {
            None => backend::call(GetNextStep { game: game.clone() }).await?,
            named => named,
        };
        Ok((game, step))
    };
    backend::wait_for(begin, |(game, step)| {
        at(
            address(&game),
            game.clone(),
            Exercise::Lesson { game, step },
        )
    })
}

/// Each step's own address is under `address`.
pub fn at(address: String, game: GameKey, exercise: Exercise) -> AnyView {
    let begin = BeginExercise {
        exercise: exercise.clone(),
    };
    backend::load(begin, move |begun| {
        practise(&address, game, exercise, begun)
    })
}

fn practise(address: &str, game: GameKey, exercise: Exercise, begun: Begun) -> AnyView {
    let Task::Step {
        name,
        steps,
        guided,
    } = &begun.task
    else {
        return screens::not_found();
    };
    // A diagram of the rules is no step of the lesson.
    let Some(place) = steps.iter().position(|step| step == name) else {
        return screens::not_found();
    };
    let (key, next) = (keyed(&game.0, &**name), steps.get(place + 1));
    let script = Script {
        title: words::game_name(&game),
        task: t!(keyed("learn-step", &*key)),
        wrong: keyed("learn-wrong", &*key),
        done: if next.is_some() {
            t!("learn-step-done")
        } else {
            t!("learn-lesson-finished")
        },
        idea: None,
        guided: *guided,
    };
    let practice = Practice::start(exercise, &begun, script);
    let onward = match next.map(|next| format!("{address}/{next}")) {
        Some(next) => widgets::button_if(
            practice.done.into(),
            "primary",
            Some(Icon::NEXT),
            t!("learn-next"),
            move || route::replace(&next),
        ),
        None => {
            let seats = BySide([Seat::Person(None), Seat::Computer(Level(1))]);
            let setup = Setup {
                seats,
                ..Setup::friends(RulesId(game.0))
            };
            widgets::button_if(
                practice.done.into(),
                "primary",
                Some(Icon::PLAY),
                t!("learn-play"),
                move || play::begin(setup.clone(), route::replace),
            )
        }
    };
    practice.render(dots(place, steps.len()), onward)
}

/// How far a lesson has come. `place` counts from 0.
pub fn dots(place: usize, steps: usize) -> AnyView {
    let dots =
        (0..steps).map(|nth| view! { <i class:past=nth < place class:now=nth == place></i> });
    let label = t!("learn-step-of", step = place + 1, steps = steps);
    widgets::picture("learn-steps", label, dots.collect_view().into_any())
}

/// One row, the first time that this player meets the game. It needs no answer.
pub fn offer(game: &GameKey) -> AnyView {
    let (shown, address) = (RwSignal::new(false), address(game));
    backend::send(OfferLesson { game: game.clone() }, move |first| {
        shown.set(first)
    });
    let row = move || {
        view! {
            <div class="learn-offer">
                {widgets::link("quiet", Some(Icon::BOOK), t!("learn-offer"), &address)}
                {widgets::icon_button(Icon::CLOSE, t!("learn-offer-dismiss"), move || {
                    shown.set(false);
                    focus::settle();
                })}
            </div>
        }
    };
    (move || shown.get().then(&row)).into_any()
}
