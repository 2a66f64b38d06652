//! The rules, with the scoring explained.

use leptos::prelude::*;

use crate::learn;

const PLAYING: &[&str] = &[
    "diketo-rules-throw",
    "diketo-rules-scoop",
    "diketo-rules-band",
    "diketo-rules-sound",
    "diketo-rules-miss",
    "diketo-rules-solo",
    "diketo-rules-two",
    "diketo-rules-pause",
];
const LEVELS: &[&str] = &[
    "diketo-rules-level-1",
    "diketo-rules-level-2",
    "diketo-rules-level-3",
    "diketo-rules-level-4",
    "diketo-rules-level-5",
    "diketo-rules-level-6",
];
const SCORING: &[&str] = &[
    "diketo-points-catch",
    "diketo-points-perfect",
    "diketo-points-streak",
    "diketo-points-level",
    "diketo-points-miss-left",
];

pub fn rules_sheet() -> AnyView {
    let items = |keys: &[&str]| {
        keys.iter()
            .map(|key| view! { <li>{t!(key)}</li> })
            .collect_view()
    };
    view! {
        <div class="stack dk-rules">
            <p>{learn::linked(&t!("diketo-rules-aim"))}</p>
            <h3>{t!("diketo-rules-playing")}</h3>
            <ul>{items(PLAYING)}</ul>
            <h3>{t!("diketo-rules-levels")}</h3>
            <ol>{items(LEVELS)}</ol>
            <h3>{t!("diketo-rules-scoring")}</h3>
            <ul>{items(SCORING)}</ul>
            <p class="muted">{t!("diketo-rules-own")}</p>
        </div>
    }
    .into_any()
}
