//! The choice of pace, and of how to play.

use kgomo_api::VariantArray;
use kgomo_api::diketo::{ChoosePace, ChosenPace, Pace};
use kgomo_api::kraal::Kraal;
use leptos::prelude::*;

use crate::{
    backend,
    i18n::keyed,
    kraal,
    widgets::{self, Icon},
};

pub fn screen() -> AnyView {
    let replies = async {
        let chosen = backend::call(ChoosePace { pace: None }).await?;
        Ok((chosen, kraal::fetch().await?))
    };
    widgets::page(t!("game-name-diketo"), backend::wait_for(replies, choices))
}

fn choices((chosen, Kraal { scores, levels, .. }): (ChosenPace, Kraal)) -> AnyView {
    let chosen = RwSignal::new(chosen);
    let paces = Pace::VARIANTS
        .iter()
        .map(|&pace| (pace, t!(keyed("diketo-pace", pace))))
        .collect();
    let choose = move |pace| {
        backend::send(ChoosePace { pace: Some(pace) }, move |reply| {
            chosen.set(reply)
        })
    };
    let best = move || match scores[chosen.get().pace as usize] {
        0 => t!("diketo-no-best"),
        score => t!("diketo-best", score = score),
    };
    let practice =
        view! { {super::levels(&levels, true)} <p class="muted">{t!("diketo-practice-note")}</p> };
    view! {
        <section class="card stack">
            {widgets::choices(t!("diketo-pace"), paces, Signal::derive(move || chosen.get().pace), choose)}
            {widgets::link("primary", Some(Icon::PERSON), t!("diketo-solo"), "diketo/solo")}
            {widgets::link("", Some(Icon::PEOPLE), t!("diketo-two"), "diketo/two")}
            <div class="row dk-best"><p aria-live="polite">{best}</p> {move || leaderboard(chosen.get().pace)}</div>
        </section>
        {widgets::card(t!("diketo-practice"), practice.into_any())}
        <div class="row">
            {widgets::link("", Some(Icon::BULB), t!("diketo-lesson"), "diketo/lesson")}
            {widgets::link("", Some(Icon::BOOK), t!("how-to-play"), "learn/diketo")}
        </div>
    }
    .into_any()
}

fn leaderboard(pace: Pace) -> AnyView {
    widgets::link(
        "quiet",
        Some(Icon::TROPHY),
        t!("diketo-leaderboard"),
        &format!("records/diketo/{}", <&str>::from(pace)),
    )
}
