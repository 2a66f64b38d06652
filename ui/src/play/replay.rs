//! Stepping through a game.

use kgomo_api::{
    GameId,
    play::{GameView, GetGame, GetPly},
};
use leptos::prelude::*;

use super::{Steps, end, near_side, score, seats, text};
use crate::{
    backend,
    board::Board,
    records, toast,
    widgets::{self, Icon},
};

pub fn screen(game: GameId) -> AnyView {
    backend::load(GetGame { game }, replay)
}

fn replay(game: GameView) -> AnyView {
    let (id, near, last) = (game.id, near_side(&game), game.moves.len());
    let board = Board::new(game.board.clone());
    board.near.set(near);
    board.inviting.set(false);
    let ply = RwSignal::new(last);
    let go = move |to: usize| ply.set(to.min(last));

    let end = game.state.end();
    Effect::new(move |shown: Option<usize>| {
        let ply = ply.get();
        backend::spawn(async move {
            match backend::call(GetPly {
                game: id,
                ply: ply as u32,
            })
            .await
            {
                Ok(mut view) => {
                    view.news.extend(
                        view.last
                            .clone()
                            .filter(|_| shown.map(|shown| shown + 1) == Some(ply)),
                    );
                    board.show(view).await;
                    board.end.set(end.filter(|_| ply == last));
                }
                Err(error) => toast::error(&error),
            }
        });
        ply
    });
    let steps = Steps {
        count: Signal::stored(last),
        ply: ply.into(),
    };
    let step = Callback::new(move |by| go(ply.get_untracked().saturating_add_signed(by)));
    let outcome =
        end.map(|end| format!("{} {}", end::verdict(&game, end), end::reason(&game, end)));
    let disputed = records::disputed_mark(game.disputed);
    let (menu, whole) = (RwSignal::new(false), game.clone());
    let items = move || {
        let mut buttons = vec![
            widgets::link(
                "",
                Some(Icon::CHART),
                t!("end-review"),
                &format!("coach/review/{id}"),
            ),
            widgets::link(
                "",
                Some(Icon::SEARCH),
                t!("home-analysis"),
                &format!("coach/game/{id}"),
            ),
        ];
        let goes_on = end.is_some() && score::goes_on(&whole);
        buttons.extend(goes_on.then(|| end::rematch_button("", Signal::stored(whole.clone()))));
        buttons.extend(text::game_buttons(Signal::stored(whole.clone())));
        let choose = Callback::new(move |to| {
            go(to);
            menu.set(false);
        });
        view! { <div class="menu">{buttons}</div>{steps.list(whole.moves.clone(), choose)} }
            .into_any()
    };
    let (game, no_clocks) = (Signal::stored(game), Signal::stored(None));
    let unfinished = steps.unfinished();
    view! {
        <div class="play replay" class:rows=board.sows()>
            {super::bar(&game.get_untracked(), widgets::icon_button(Icon::MENU, t!("menu"), move || menu.set(true)))}
            {seats::strip(game, board, !near, "far", no_clocks)}
            {board.render()}
            {seats::strip(game, board, near, "near", no_clocks)}
            <div class="status">
                <p role="status"><b>{move || t!("replay-ply", ply = ply.get(), last = last)}</b>" "<span>{move || outcome.clone().filter(|_| !unfinished.get())}</span>" "{disputed}</p>
            </div>
            <div class="toolbar">
                {widgets::button_if(steps.begun(), "icon-only", Some(Icon::FIRST), t!("replay-first"), move || go(0))}
                {steps.buttons(step)}
                {widgets::button_if(unfinished, "icon-only", Some(Icon::LAST), t!("replay-last"), move || go(last))}
            </div>
            <div class="aside">{steps.list(game.get_untracked().moves, Callback::new(go))}</div>
            {widgets::dialog(menu, t!("menu"), items)}
        </div>
    }
    .into_any()
}
