//! What a child has to show: their herd, the trails of animals, and Diketo's stars.

mod arrival;
mod herd;
pub mod trail;
mod unnamed;

pub use arrival::{arrival, expect_arrival, fetch};
pub use herd::cow;
pub use unnamed::{button as keep_button, offer_to_newcomer};

use kgomo_api::{
    PlayerId,
    kraal::{GetKraal, Kraal},
};
use leptos::prelude::*;

use crate::{backend, diketo, games, host, records, settings, widgets, words};

/// That of whoever is playing. A player of this device has it on their own page.
pub fn screen() -> AnyView {
    if let Some(player) = settings::peek().player.filter(|_| !host::is_guest()) {
        return records::profile_screen(player);
    }
    let content = backend::wait_for(fetch(), |kraal| show(kraal, true));
    widgets::page(
        t!("kraal-title"),
        vec![records::who_is_playing(), content].into_any(),
    )
}

/// A player's. `may_keep` is set if anything that was done with no name could be given to them.
pub fn of(player: PlayerId, may_keep: RwSignal<bool>) -> AnyView {
    let (player, playing) = (Some(player), settings::peek().player);
    backend::wait_for(backend::call(GetKraal { player }), move |kraal| {
        may_keep.set(kraal.may_keep);
        show(kraal, player == playing)
    })
}

/// A game begun from a trail is that of whoever is playing, so only their own trails begin one.
fn show(kraal: Kraal, is_own: bool) -> AnyView {
    let mut parts = vec![herd::in_kraal(&kraal.herd)];
    for game in games::as_on_home() {
        let content = match kraal.trails.iter().find(|trail| trail.game == game) {
            Some(trail) => trail::whole(trail, is_own),
            None => diketo::levels(&kraal.levels, is_own),
        };
        parts.push(widgets::card(words::game_name(&game), content));
    }
    parts.into_any()
}
