//! A player's own mistakes, as puzzles.

use kgomo_api::{
    Error, PlayerId,
    coach::Advice,
    notebook::{Learner, Mistake, NextMistake, Tried, TryMistake},
};
use leptos::prelude::*;

use super::{
    advice, lesson,
    study_board::{self, Intent, StudyBoard},
};
use crate::{
    backend, board, focus, learn, route,
    sound::{self, Sound},
    timing::utc_offset_minutes,
    widgets::{self, Icon},
    words,
};

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Asking,
    Judging,
    Wrong,
    Solved,
}

pub fn address(learner: &Learner) -> String {
    let player = learner.player.map(String::from);
    format!("coach/mistakes/{}", player.unwrap_or_default())
}

pub fn screen(player: Option<PlayerId>) -> AnyView {
    let utc_offset_minutes = utc_offset_minutes();
    backend::load(
        NextMistake {
            player,
            utc_offset_minutes,
        },
        move |next| match next {
            Some(mistake) => {
                study_board::open(mistake.study.clone(), usize::MAX, move |study_board| {
                    puzzle(study_board, player, mistake)
                })
            }
            None => widgets::page(
                t!("mistakes"),
                widgets::empty(Icon::CHECK, t!("mistakes-none-due")),
            ),
        },
    )
}

fn puzzle(study_board: StudyBoard, player: Option<PlayerId>, mistake: Mistake) -> AnyView {
    let (board, start, id) = (study_board.board, mistake.study.moves.len(), mistake.id);
    let (side, game) = (board.view.read_untracked().turn, study_board.game());
    let (stage, said) = (RwSignal::new(Stage::Asking), RwSignal::new(None::<String>));
    board.near.set(side);
    study_board.plain_counters.set(mistake.plain_counters);
    Effect::new(move || board.inviting.set(stage.get() == Stage::Asking));
    board.on_tap(move |point| {
        if stage.get_untracked() == Stage::Asking {
            study_board.ask(Intent::Tap(point));
        }
    });
    let judge = move |notation: Option<String>| async move {
        stage.set(Stage::Judging);
        said.set(Some(t!("coach-thinking")));
        let utc_offset_minutes = utc_offset_minutes();
        backend::call(TryMistake {
            player,
            mistake: id,
            notation,
            utc_offset_minutes,
        })
        .await
    };
    let fail = move |error: Error| {
        said.set(Some(words::error(&error)));
        stage.set(Stage::Wrong);
    };
    let played = Memo::new(move |_| {
        study_board.ply.track();
        study_board.so_far().moves.get(start).cloned()
    });
    Effect::new(move |_| {
        let notation = played.get()?;
        backend::spawn(async move {
            match judge(Some(notation)).await {
                Ok(Tried {
                    fault: Some(fault), ..
                }) => {
                    sound::play(Sound::Refused);
                    let harm = lesson::harm(&fault, side, &study_board.game());
                    said.set(Some(t!("mistakes-wrong") + " " + &harm.unwrap_or_default()));
                    study_board.ask(Intent::Show(fault.punishment));
                    stage.set(Stage::Wrong);
                }
                Ok(Tried { is_learnt, .. }) => {
                    sound::play(Sound::Good);
                    said.set(Some(if is_learnt {
                        t!("mistakes-learnt")
                    } else {
                        t!("mistakes-solved")
                    }));
                    stage.set(Stage::Solved);
                }
                Err(error) => fail(error),
            }
            focus::give_soon(".study-tools .primary");
        });
        Some(())
    });
    let again = move || {
        study_board.ask(Intent::Go(start));
        said.set(None);
        stage.set(Stage::Asking);
    };
    let give_up = move || {
        study_board.ask(Intent::Go(start));
        backend::spawn(async move {
            match judge(None).await {
                Ok(Tried { fault, .. }) => {
                    let better = fault.map(|it| it.better);
                    let told = |it: &Advice| {
                        lesson::with_reason(advice::instruction(&it.deed), it, &study_board.game())
                    };
                    said.set(better.as_ref().map(told));
                    board
                        .marks
                        .set(better.as_ref().map(advice::marks).unwrap_or_default());
                    stage.set(Stage::Asking);
                }
                Err(error) => fail(error),
            }
        })
    };
    let may_give_up = Signal::derive(move || matches!(stage.get(), Stage::Asking | Stage::Wrong));
    let onward = move || match stage.get() {
        Stage::Solved => route::replace(&untrack(route::path)),
        _ => again(),
    };
    let onward_label = move || match stage.get() {
        Stage::Solved => t!("learn-next"),
        _ => t!("mistakes-again"),
    };
    let is_open = move || matches!(stage.get(), Stage::Asking | Stage::Judging);
    let tools = vec![
        widgets::button_if(may_give_up, "", Some(Icon::BULB), t!("coach-show-move"), give_up),
        view! { <button type="button" class="button primary" class:gone=is_open on:click=move |_| onward()>{onward_label}</button> }.into_any(),
    ];
    let task = t!(
        "mistakes-task",
        side = words::side_name(&game, side),
        played = mistake.played
    );
    let status = move || {
        let text = study_board.refusal.get().or(said.get());
        text.or_else(|| board::prompt(&board.view.read()))
            .map(|it| learn::linked(&it))
    };
    let panel = view! {
        <p class="centred"><b>{task}</b></p>
        <p class="coach-says" role="status">{status}</p>
        <p class="muted small centred">{t!("mistakes-due", count = mistake.due)}</p>
    };
    study_board.render(
        widgets::bar(t!("mistakes"), ().into_any()),
        panel.into_any(),
        tools,
    )
}
