use kgomo_api::play::GameView;
use leptos::{html, prelude::*};

/// The moves so far, kept scrolled to the latest. Each has its own number, as in a game's text.
pub fn played(game: Signal<GameView>) -> AnyView {
    let node = NodeRef::<html::Ol>::new();
    let moves = Memo::new(move |_| game.with(|game| game.moves.clone()));
    Effect::new(move |_| {
        moves.track();
        let list = node.get()?;
        request_animation_frame(move || list.set_scroll_top(i32::MAX / 2));
        Some(())
    });
    view! {
        <ol class="moves" node_ref=node tabindex="0" aria-label=t!("moves")>
            {move || moves.get().into_iter().map(|notation| view! { <li>{notation}</li> }).collect_view()}
        </ol>
    }
    .into_any()
}
