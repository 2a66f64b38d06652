//! Choosing a classmate to play.

use kgomo_api::{
    BySide, GameKey, RulesId,
    records::Player,
    room::{Challenge, GetClassmates},
    settings::GetCatalogue,
};
use leptos::prelude::*;

use crate::{
    backend, host, play, records, room, route, screens, timing,
    widgets::{self, Icon},
    words,
};

/// How often the list looks for children who have just come in.
const REFRESH_MS: u32 = 3000;

pub fn screen(game: GameKey) -> AnyView {
    backend::load(GetCatalogue {}, move |catalogue| {
        let Some((_, last)) = catalogue.setups.iter().find(|(key, _)| *key == game) else {
            return screens::not_found();
        };
        let rules = RwSignal::new(last.rules.clone());
        let choices = play::rule_picker::choices(&game, &catalogue);
        let choose = Callback::new(move |it| rules.set(it));
        let choices = play::rule_picker::of_ids(choices, &catalogue, rules.into(), choose);
        let parts = vec![
            widgets::card(t!("room-whom"), classmates(rules)),
            view! { <section class="card">{choices}</section> }.into_any(),
        ];
        widgets::page(words::game_name(&game), parts.into_any())
    })
}

fn classmates(rules: RwSignal<RulesId>) -> AnyView {
    let listed = RwSignal::new(None::<Vec<Player>>);
    backend::spawn(async move {
        while let Ok(now) = backend::call(GetClassmates {}).await {
            // Newcomers go last, so that no name moves under a finger.
            let mut shown = listed.get_untracked().unwrap_or_default();
            shown.retain(|player| now.contains(player));
            let new = Vec::from_iter(now.into_iter().filter(|player| !shown.contains(player)));
            let shown = Some([shown, new].concat());
            if shown != listed.get_untracked() {
                listed.set(shown);
            }
            timing::sleep(REFRESH_MS).await;
        }
    });
    let owner = StoredValue::new(Owner::current().unwrap_or_default());
    // The child who is challenged moves first.
    let challenge = move |other| {
        let Some(&own) = untrack(host::children).first() else {
            return;
        };
        let (rules, players) = (rules.get_untracked(), BySide([other, own]));
        let challenge = Challenge { rules, players };
        owner
            .get_value()
            .with(|| room::begin_for(vec![own, other], challenge, route::replace));
    };
    let list = move || match listed.get() {
        None => widgets::loading(),
        Some(players) if players.is_empty() => widgets::empty(Icon::PEOPLE, t!("room-nobody-else")),
        Some(players) => {
            let chips = players.into_iter().map(|it| {
                let id = it.id;
                records::chip(&it, Box::new(move || challenge(id)))
            });
            view! { <div class="player-chips room-names">{chips.collect_view()}</div> }.into_any()
        }
    };
    list.into_any()
}
