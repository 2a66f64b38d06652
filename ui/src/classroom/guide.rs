//! The teacher's guide. `docs/classroom.md` says the same, and a test holds them together.

use leptos::prelude::*;

use crate::{i18n::keyed, widgets};

const SECTIONS: [&str; 13] = [
    "start", "round", "room", "mistakes", "children", "formats", "teams", "season", "teach",
    "year", "print", "safe", "devices",
];

pub fn screen() -> AnyView {
    let section = |name: &str| {
        let text = t!(keyed("classroom-guide-text", name));
        let points: Vec<_> = text
            .lines()
            .map(|point| view! { <li>{point.to_owned()}</li> })
            .collect();
        widgets::card(
            t!(keyed("classroom-guide-title", name)),
            view! { <ul class="classroom-guide">{points}</ul> }.into_any(),
        )
    };
    widgets::page(
        t!("classroom-guide"),
        Vec::from(SECTIONS.map(section)).into_any(),
    )
}
