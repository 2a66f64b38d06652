//! A game's moves as a list, and the ways to step through them.

use kgomo_api::play::GameView;
use leptos::prelude::*;

use crate::{
    keys::{self, Key},
    widgets::{self, Icon},
};

/// The moves so far, kept scrolled to the latest. Each has its own number, as in a game's text.
pub fn played(game: Signal<GameView>) -> AnyView {
    let moves = Memo::new(move |_| game.with(|game| game.moves.clone()));
    let items = move || {
        moves
            .get()
            .into_iter()
            .map(|notation| view! { <li>{notation}</li> })
            .collect_view()
    };
    view! { <div class="latest" tabindex="0" role="group" aria-label=t!("moves")><ol class="moves">{items}</ol></div> }.into_any()
}

/// A line of moves, of which a board shows the first `ply`.
#[derive(Clone, Copy)]
pub struct Steps {
    pub count: Signal<usize>,
    pub ply: Signal<usize>,
}

impl Steps {
    pub fn begun(self) -> Signal<bool> {
        Signal::derive(move || self.ply.get() > 0)
    }

    pub fn unfinished(self) -> Signal<bool> {
        Signal::derive(move || self.ply.get() < self.count.get())
    }

    /// A button and a key for one move back, and for one move on.
    pub fn buttons(self, step: Callback<isize>) -> Vec<AnyView> {
        let ways = [
            (
                self.begun(),
                Icon::PREVIOUS,
                Key::Left,
                t!("replay-previous"),
                -1,
            ),
            (
                self.unfinished(),
                Icon::NEXT,
                Key::Right,
                t!("replay-next"),
                1,
            ),
        ];
        let button = |(possible, picture, key, label, by): (_, _, _, String, _)| {
            let press = move || step.run(by);
            keys::bind(key, label.clone(), Box::new(press));
            widgets::button_if(possible, "icon-only repeats", Some(picture), label, press)
        };
        ways.map(button).into()
    }

    /// The moves, each a button that goes to the board after it.
    pub fn list(self, moves: Vec<String>, go: Callback<usize>) -> AnyView {
        let item = move |(notation, nth): (String, usize)| {
            let current = move || (self.ply.get() == nth).then_some("step");
            view! { <li><button type="button" aria-current=current on:click=move |_| go.run(nth)>{notation}</button></li> }
        };
        let items = moves.into_iter().zip(1..).map(item).collect_view();
        view! { <ol class="moves" aria-label=t!("moves")>{items}</ol> }.into_any()
    }
}
