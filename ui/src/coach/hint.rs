//! Help during a game: the hint in its two steps, and the warning of a threat.

use kgomo_api::{
    Error,
    coach::{Advice, GetHint, GetThreats},
    play::{GameView, Origin, State},
};
use leptos::prelude::*;

use super::advice;
use crate::{
    backend,
    board::{Board, Mark, has_landed},
    host, play, room, settings, toast,
    widgets::{Icon, icon},
};

#[derive(Clone, PartialEq)]
enum Hint {
    Unasked,
    Thinking,
    Where(Advice),
    What(Advice),
}

pub fn hint_button(game: Signal<GameView>, board: Board, say: RwSignal<Option<String>>) -> AnyView {
    let (id, key, origin) =
        game.with_untracked(|game| (game.id, game.rules.game.clone(), game.origin));
    if let Origin::Pairing(..) = origin {
        return ().into_any();
    }
    let key = StoredValue::new(key);
    // The turn that a person is thinking about. Picking a piece up does not change it.
    let turn = Memo::new(move |_| {
        let game = game.read();
        let is_ours = game.state == State::Person && play::is_here(&game, game.board.turn);
        is_ours.then_some((game.revision, game.board.turn))
    });
    let (hint, warning) = (
        RwSignal::new(Hint::Unasked),
        RwSignal::new(None::<(String, Vec<Mark>)>),
    );
    let watching = Memo::new(|_| settings::get().threat_helper);

    Effect::new(move || {
        hint.set(Hint::Unasked);
        warning.set(None);
        let Some((revision, side)) = turn.get().filter(|_| watching.get()) else {
            return;
        };
        backend::spawn(async move {
            let threats = backend::call(GetThreats { game: id, revision })
                .await
                .unwrap_or_default();
            warning.set(advice::warning(&threats, &key.read_value(), !side));
        });
    });

    // Each tap clears the board's marks, so they are put back for as long as they apply.
    Effect::new(move |shown_before: Option<bool>| {
        let (draft, landed) = game.with(|game| (game.board.draft.clone(), has_landed(&game.board)));
        let follows = |Advice { deed, .. }: &Advice| {
            let (path, mut taps) = (deed.from.iter().chain(&deed.to), draft.iter());
            !landed
                || (path.zip(&mut taps).all(|(point, tap)| point == tap)
                    && taps.all(|tap| deed.taken.contains(tap)))
        };
        let help = match hint.get() {
            Hint::Where(advice) | Hint::What(advice) if !follows(&advice) => {
                hint.set(Hint::Unasked);
                None
            }
            Hint::Where(advice) => Some(advice::nudge(&advice)),
            Hint::What(advice) => {
                let text = advice::instruction(&advice.deed)
                    + " "
                    + &advice::reason(&advice, &key.read_value());
                Some((text, advice::marks(&advice)))
            }
            Hint::Thinking | Hint::Unasked => warning.get().filter(|_| !landed),
        };
        let shown = help.is_some();
        if shown || shown_before == Some(true) {
            let (text, marks) = help.unzip();
            say.set(text);
            board.marks.set(marks.unwrap_or_default());
        }
        shown
    });

    let press = move |_| match (turn.get_untracked(), hint.get_untracked()) {
        (None, _) | (_, Hint::Thinking) => {}
        (_, Hint::Where(advice) | Hint::What(advice)) => hint.set(Hint::What(advice)),
        (asked @ Some((revision, _)), Hint::Unasked) => {
            hint.set(Hint::Thinking);
            let draft = game.with_untracked(|game| game.board.draft.clone());
            // With only a shot left to choose, there is nowhere else to look.
            let step = if board
                .view
                .with_untracked(|view| draft.is_empty() || view.selected.is_some())
            {
                Hint::Where
            } else {
                Hint::What
            };
            backend::spawn(async move {
                let reply = backend::call(GetHint {
                    game: id,
                    revision,
                    draft,
                })
                .await;
                if turn.get_untracked() == asked {
                    if let Some(error) = reply
                        .as_ref()
                        .err()
                        .filter(|error| !matches!(error, Error::Cancelled | Error::Stale))
                    {
                        toast::error(error);
                    }
                    hint.set(reply.map_or(Hint::Unasked, step));
                }
            });
        }
    };
    let label = move || match *hint.read() {
        Hint::Unasked => t!("coach-hint"),
        Hint::Thinking => t!("coach-thinking"),
        Hint::Where(_) | Hint::What(_) => t!("coach-show-move"),
    };
    let is_off = host::is_guest().then(room::guest::is_coach_off);
    view! {
        <button type="button" class="button" class:gone=move || is_off.is_some_and(|off| off.get()) data-action="hint" aria-disabled=move || turn.get().is_none().then_some("true") on:click=press>
            {icon(Icon::BULB)}
            <span class="label">{label}</span>
        </button>
    }
    .into_any()
}
