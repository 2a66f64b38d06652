//! The cattle in their kraal. Each says what earned it.

use kgomo_api::{
    kraal::{Cow, Deed},
    play::Level,
};
use leptos::prelude::*;

use crate::{i18n::keyed, widgets, words};

pub fn cow(cow: &Cow) -> AnyView {
    widgets::sprite("nguni", cow.hide.into())
}

pub fn deed(
    Cow {
        game, deed, number, ..
    }: &Cow,
) -> String {
    let animal = (*deed == Deed::Animal).then(|| words::level_name(Level(*number as u8)));
    t!(
        keyed("kraal-deed", *deed),
        game = words::game_name(game),
        animal = animal.unwrap_or_default(),
        number = *number
    )
}

pub fn in_kraal(herd: &[Cow]) -> AnyView {
    let said = RwSignal::new(match herd {
        [] => t!("kraal-empty"),
        _ => t!("kraal-tap"),
    });
    let button = |one: &Cow| {
        let deed = deed(one);
        let label = Some(deed.clone());
        widgets::button_around(
            "",
            label,
            cow(one),
            Box::new(move || said.set(deed.clone())),
        )
    };
    let size = match herd.len() {
        0..=3 => "cattle few",
        4..=20 => "cattle",
        _ => "cattle many",
    };
    view! {
        <section class="card kraal">
            <h2>{t!("kraal-count", count = herd.len())}</h2>
            {widgets::group(size, herd.iter().map(button).collect())}
            <p>{said}</p>
        </section>
    }
    .into_any()
}
