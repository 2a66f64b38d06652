//! Each player's strip: their name, their herd and their clock.

use kgomo_api::{
    Countdown, Side,
    play::{GameView, Seat},
};
use leptos::prelude::*;

use super::clocks::Clocks;
use crate::{board::Board, words};

/// A clock turns urgent at this many seconds, and the draw counter at this many moves.
const NEARLY_OUT: u32 = 10;
const NEARLY_DRAWN: u8 = 5;

pub fn name(game: &GameView, side: Side) -> String {
    game.names[side]
        .clone()
        .unwrap_or_else(|| match game.setup.seats[side] {
            Seat::Computer(level) => words::level_name(level),
            Seat::Person(_) => words::side_name(&game.rules.game, side),
        })
}

/// `place` is `near` or `far`.
pub fn strip(
    game: Signal<GameView>,
    board: Board,
    side: Side,
    place: &str,
    clocks: Clocks,
) -> AnyView {
    let (key, seat) = game.with_untracked(|game| (game.rules.game.clone(), game.setup.seats[side]));
    let name = Memo::new(move |_| game.with(|game| name(game, side)));
    let colour = words::side_name(&key, side);
    let animal = match seat {
        Seat::Computer(level) => Some(
            view! { <span class="animal" role="img" aria-label=t!("home-computer") data-level=level.0.to_string()></span> },
        ),
        Seat::Person(_) => None,
    };
    let to_move = move || {
        board
            .view
            .with(|view| view.turn == side && view.prompt.is_some())
    };
    let clock = move || {
        let seconds = clocks.get()?[side];
        let text = format!("{}:{:02}", seconds / 60, seconds % 60);
        Some(
            view! { <span class="clock" class:urgent=seconds <= NEARLY_OUT role="timer">{text}</span> },
        )
    };
    view! {
        <div class=format!("seat {place} {key} {}", <&str>::from(side)) class:to-move=to_move>
            <span class=format!("piece {}", <&str>::from(side)) role="img" aria-label=colour.clone() aria-hidden=move || (name.get() == colour).to_string()></span>
            <div class="who">
                <b>{animal}<bdi>{name}</bdi></b>
                {herd(board, side)}
            </div>
            {clock}
        </div>
    }
    .into_any()
}

fn herd(board: Board, side: Side) -> AnyView {
    let tally = Memo::new(move |_| board.view.with(|view| view.tallies[side]));
    let game = board.view.with_untracked(|view| view.game.0.clone());
    if board.sows() {
        return view! { <span class="tally total">{move || t!("tally-seeds", count = tally.get().on_board)}</span> }.into_any();
    }
    let words = move || {
        let tally = tally.get();
        let hand = (tally.in_hand > 0).then(|| t!("tally-in-hand", count = tally.in_hand));
        let board = hand
            .is_none()
            .then(|| t!("tally-on-board", count = tally.on_board));
        let lost = (tally.lost > 0).then(|| t!("tally-lost", count = tally.lost, game = &game));
        [hand, board, lost]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" · ")
    };
    let pieces = move |class: &'static str, count: Signal<u8>| view! { <span class=class style=("--count", move || count.get().to_string())></span> };
    view! {
        <span class="tally">{words}</span>
        <span class="herd" aria-hidden="true">
            {pieces("in-hand", Signal::derive(move || tally.get().in_hand))}
            {pieces("lost", Signal::derive(move || tally.get().lost))}
        </span>
    }
    .into_any()
}

pub fn countdown(countdown: Memo<Option<Countdown>>) -> impl IntoView {
    move || {
        let left = countdown.get()?.left;
        Some(
            view! { <span class="countdown" class:urgent=left <= NEARLY_DRAWN>{t!("draw-countdown", count = left)}</span> },
        )
    }
}
