//! Each player's strip: their name, their herd and their clock.

use kgomo_api::{
    Countdown, Event, Side,
    play::{GameView, Seat},
};
use leptos::prelude::*;

use super::{
    clocks::{self, Clocks},
    score,
};
use crate::{board::Board, kraal::trail, widgets, words};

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
        Seat::Computer(level) => Some(widgets::picture(
            "animal-face",
            t!("home-computer"),
            trail::face(level),
        )),
        Seat::Person(_) => None,
    };
    let mood = move || seat.is_computer().then(|| mood(board, side));
    let to_move = move || {
        board
            .view
            .with(|view| view.turn == side && view.prompt.is_some())
    };
    let clock = move || {
        let seconds = clocks.get()?[side];
        let text = clocks::face(seconds);
        Some(
            view! { <span class="clock" class:urgent=seconds <= NEARLY_OUT role="timer">{text}</span> },
        )
    };
    view! {
        <div class=format!("seat {place} {key} {}", <&str>::from(side)) class:to-move=to_move data-mood=mood>
            {animal}
            <span class=format!("piece {}", <&str>::from(side)) role="img" aria-label=colour.clone() aria-hidden=move || (name.get() == colour).to_string()></span>
            <div class="who">
                <b><bdi>{name}</bdi></b>
                {herd(board, side)}
            </div>
            {score::badge(game, side)}
            {clock}
        </div>
    }
    .into_any()
}

/// An animal thinks on its turn. It is pleased to take or to win, and sorry to lose a piece or the game.
fn mood(board: Board, side: Side) -> &'static str {
    let view = board.view.read();
    let takes = |event: &Event| {
        matches!(
            event,
            Event::Shot { .. } | Event::Captured { .. } | Event::TakenOff { .. }
        )
    };
    let taker = view
        .last
        .as_ref()
        .filter(|last| last.events.iter().any(takes));
    let gainer = board
        .end
        .get()
        .map_or(taker.map(|last| last.side), |end| end.winner);
    match gainer {
        Some(gainer) if gainer == side => "pleased",
        Some(_) => "sorry",
        None if view.turn == side && view.prompt.is_some() => "thinking",
        None => "calm",
    }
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
    let pieces = move |class: &'static str, count: Signal<u8>| view! { <span class=class inner_html=move || "<i></i>".repeat(count.get().into())></span> };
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
