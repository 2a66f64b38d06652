//! The choice of pace, and of how to play.

use kgomo_api::VariantArray;
use kgomo_api::diketo::{ChoosePace, ChosenPace, LEVELS, Pace};
use leptos::prelude::*;

use crate::{
    backend,
    i18n::keyed,
    widgets::{self, Icon},
};

pub fn screen() -> AnyView {
    widgets::page(
        t!("game-name-diketo"),
        backend::load(ChoosePace { pace: None }, choices),
    )
}

fn choices(chosen: ChosenPace) -> AnyView {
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
    let best = move || {
        chosen.get().best.map_or_else(
            || t!("diketo-no-best"),
            |score| t!("diketo-best", score = score),
        )
    };
    let levels = (1..=LEVELS).map(|level| {
        widgets::link(
            "",
            None,
            t!("diketo-level", level = level),
            &format!("diketo/practice/{level}"),
        )
    });
    let practice = view! { <div class="dk-levels">{levels.collect_view()}</div> <p class="muted">{t!("diketo-practice-note")}</p> };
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
