//! Offering a player what was done on this device with no name.

use kgomo_api::{
    Error, PlayerId,
    kraal::KeepUnnamed,
    records::{GetPlayers, Player},
};
use leptos::{prelude::*, task::spawn_local};

use crate::{
    backend, records, route, toast,
    widgets::{self, Icon},
};

/// Call this when `player` has taken over from nobody. On a device that others share, what was done
/// with no name could be anybody's, so nobody is asked.
pub async fn offer_to_newcomer(player: &Player) {
    let is_only = backend::call(GetPlayers {})
        .await
        .is_ok_and(|roll| roll.players.len() == 1);
    if is_only
        && super::fetch()
            .await
            .is_ok_and(|it| it.may_keep && it.is_newcomer)
    {
        ask(player.id, &player.name);
    }
}

pub fn button(Player { id, name, .. }: Player) -> AnyView {
    widgets::button("", Some(Icon::PLUS), t!("kraal-keep-unnamed"), move || {
        ask(id, &name)
    })
}

fn ask(player: PlayerId, name: &str) {
    let keep = async move {
        match records::call_guarded(KeepUnnamed { player }).await {
            Ok(()) => {
                _ = super::fetch().await;
                route::replace(&untrack(route::path));
            }
            Err(Error::Cancelled) => {}
            Err(error) => toast::error(&error),
        }
    };
    let question = t!("kraal-keep-question", name = name);
    widgets::confirm(question, t!("kraal-keep"), || spawn_local(keep));
}
