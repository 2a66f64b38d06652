//! Stepping through a game.

use kgomo_api::{
    GameId,
    play::{GameView, GetGame, GetPly},
};
use leptos::{ev, prelude::*};

use super::{end, near_side, seats, text};
use crate::{
    backend,
    board::Board,
    toast,
    widgets::{self, Icon},
    words,
};

pub fn screen(game: GameId) -> AnyView {
    backend::load(GetGame { game }, replay)
}

fn replay(game: GameView) -> AnyView {
    let (id, near, last) = (game.id, near_side(&game), game.moves.len() as u32);
    let board = Board::new(game.board.clone());
    board.near.set(near);
    board.inviting.set(false);
    let ply = RwSignal::new(last);
    let go = move |to: u32| ply.set(to.min(last));

    let end = game.state.end();
    Effect::new(move |shown: Option<u32>| {
        let ply = ply.get();
        backend::spawn(async move {
            match backend::call(GetPly { game: id, ply }).await {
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
    let listener = window_event_listener(ev::keydown, move |event| match event.key().as_str() {
        "ArrowLeft" => go(ply.get_untracked().saturating_sub(1)),
        "ArrowRight" => go(ply.get_untracked() + 1),
        _ => {}
    });
    on_cleanup(move || listener.remove());

    let moves = game.moves.iter().zip(1..).map(|(notation, nth)| {
        let current = move || (ply.get() == nth).then_some("step");
        view! { <li><button type="button" aria-current=current on:click=move |_| go(nth)>{notation.clone()}</button></li> }
    });
    let moves = moves.collect_view();
    let outcome =
        end.map(|end| format!("{} {}", end::verdict(&game, end), end::reason(&game, end)));
    let mut buttons = text::icon_buttons(&game);
    buttons.push(widgets::link(
        "quiet icon-only",
        Some(Icon::CHART),
        t!("end-review"),
        &format!("coach/review/{id}"),
    ));
    buttons.push(widgets::link(
        "quiet icon-only",
        Some(Icon::SEARCH),
        t!("home-analysis"),
        &format!("coach/game/{id}"),
    ));
    let title = words::game_name(&game.rules.game);
    let (game, no_clocks) = (Signal::stored(game), Signal::stored(None));
    let (begun, unfinished) = (
        Signal::derive(move || ply.get() > 0),
        Signal::derive(move || ply.get() < last),
    );
    view! {
        <div class="play replay" class:rows=board.view.with_untracked(|view| view.lines.is_empty())>
            {widgets::bar(title, buttons.into_any())}
            {seats::strip(game, board, !near, "far", no_clocks)}
            {board.render()}
            {seats::strip(game, board, near, "near", no_clocks)}
            <div class="status">
                <p role="status"><b>{move || t!("replay-ply", ply = ply.get(), last = last)}</b>" "<span>{move || outcome.clone().filter(|_| !unfinished.get())}</span></p>
            </div>
            <div class="toolbar">
                {widgets::button_if(begun, "icon-only", Some(Icon::FIRST), t!("replay-first"), move || go(0))}
                {widgets::button_if(begun, "icon-only", Some(Icon::PREVIOUS), t!("replay-previous"), move || go(ply.get_untracked() - 1))}
                {widgets::button_if(unfinished, "icon-only", Some(Icon::NEXT), t!("replay-next"), move || go(ply.get_untracked() + 1))}
                {widgets::button_if(unfinished, "icon-only", Some(Icon::LAST), t!("replay-last"), move || go(last))}
            </div>
            <div class="aside"><ol class="moves" aria-label=t!("moves")>{moves}</ol></div>
        </div>
    }
    .into_any()
}
