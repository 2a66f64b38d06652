//! The level, the misses left and the score, in the bar above the scene.

use kgomo_api::Side;
use kgomo_api::diketo::{LEVELS, Mode, RunView, Standing};
use leptos::prelude::*;

use super::game::Game;
use crate::widgets::{self, Icon, picture};

const HEART: Icon = Icon("M12 20C-2 11 4 0 12 7.5 20 0 26 11 12 20z");

pub fn scoreboard(game: Game) -> AnyView {
    view! { <div class="dk-board">{move || chips(game, &game.view.get())}</div> }.into_any()
}

pub fn name(view: &RunView, side: Side) -> String {
    view.names[side]
        .clone()
        .unwrap_or_else(|| t!("diketo-player", number = side as u8 + 1))
}

fn chips(game: Game, view: &RunView) -> Vec<AnyView> {
    let Standing {
        level,
        misses,
        score,
        ..
    } = view.player;
    let level_name = t!("diketo-level", level = level);
    let points = || {
        picture(
            "dk-score",
            t!("diketo-score", score = score),
            view! { {widgets::icon(Icon::STAR)} {score} }.into_any(),
        )
    };
    match (&view.step, view.rival, view.misses_left) {
        (Some(step), ..) => {
            let next = Mode::Lesson(step.number + 1);
            let skip = (step.number < step.of).then(|| {
                widgets::icon_button(Icon::SKIP, t!("diketo-skip"), move || game.start(next))
            });
            vec![
                ladder(
                    "dk-step",
                    t!("diketo-step", number = step.number, of = step.of),
                    step.number,
                    step.of,
                ),
                skip.into_any(),
            ]
        }
        (_, Some(rival), _) => Side::BOTH
            .map(|side| {
                let (name, level) = (
                    name(view, side),
                    if side == view.turn {
                        level
                    } else {
                        rival.level
                    },
                );
                let class = if side == view.turn { "dk-up" } else { "" };
                picture(
                    "dk-player",
                    t!("diketo-standing", name = &name, level = level),
                    ladder(class, name, level, LEVELS),
                )
            })
            .into(),
        (.., Some(left)) => {
            let hearts = (0..left + misses).map(
                |nth| view! { <span class:dk-lost={nth >= left}>{widgets::icon(HEART)}</span> },
            );
            vec![
                ladder("", level_name, level, LEVELS),
                picture(
                    "dk-hearts",
                    t!("diketo-misses-left", count = left),
                    hearts.collect_view().into_any(),
                ),
                points(),
            ]
        }
        _ => vec![ladder("", level_name, level, LEVELS), points()],
    }
}

/// A name over a row of rungs, filled as far as `reached`.
fn ladder(class: &str, name: String, reached: u8, rungs: u8) -> AnyView {
    let rungs = (1..=rungs).map(|rung| view! { <span class:dk-reached={rung <= reached}></span> });
    view! { <div class=format!("dk-ladder {class}")><p><bdi>{name}</bdi></p><div>{rungs.collect_view()}</div></div> }.into_any()
}
