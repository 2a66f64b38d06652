//! A game's rule sets side by side.

use kgomo_api::{GameKey, RulesView, settings::GetCatalogue};
use leptos::prelude::*;

use crate::{backend, games, i18n::keyed, route, widgets, words};

/// What sets differ in besides their options. Each is the end of a Fluent key.
const TRAITS: [&str; 6] = [
    "points", "start", "capture", "captured", "singles", "columns",
];

pub fn screen(game: GameKey) -> AnyView {
    let title = t!(
        "rules-title",
        game = words::game_name(&game),
        rules = t!("setup-rules")
    );
    let table = backend::load(GetCatalogue {}, move |mut catalogue| {
        catalogue.sets.retain(|set| set.game == game);
        table(&catalogue.sets)
    });
    widgets::page(title, table)
}

/// Each row is a heading and a cell for each set. Only those in which the sets differ are given.
fn rows(sets: &[RulesView]) -> Vec<(String, Vec<String>)> {
    let mut rows = Vec::new();
    for name in TRAITS {
        let cell = |set: &str| t!(keyed("learn-trait", name), set = set);
        rows.push((
            cell("heading"),
            sets.iter().map(|set| cell(&set.id.0)).collect(),
        ));
    }
    let mut seen = TRAITS.to_vec();
    for option in sets.iter().flat_map(|set| &set.options) {
        if !seen.contains(&&*option.name) {
            seen.push(&option.name);
            let key = keyed("option", &*option.name);
            let cell = |set: &RulesView| {
                let own = set.options.iter().find(|own| own.name == option.name);
                own.map_or("–".into(), |own| t!(keyed(&key, &*own.value)))
            };
            rows.push((t!(key), sets.iter().map(cell).collect::<Vec<_>>()));
        }
    }
    rows.retain(|(_, cells)| cells.iter().any(|cell| *cell != cells[0]));
    rows
}

fn table(sets: &[RulesView]) -> AnyView {
    let heading = |set: &RulesView| {
        let page = route::href(&format!("learn/{}/rules/{}", set.game, set.id));
        view! { <th scope="col"><a href=page><img src=games::picture(&set.id.0) alt="" />{words::rules_name(set)}</a></th> }
    };
    let rows = rows(sets).into_iter().map(|(heading, cells)| {
        let cells = cells.into_iter().map(|cell| view! { <td>{cell}</td> });
        view! { <tr><th scope="row">{heading}</th>{cells.collect_view()}</tr> }
    });
    view! {
        <p>{t!("learn-compare-line")}</p>
        <div class="learn-compare" tabindex="0" role="region" aria-label=t!("learn-compare")>
            <table>
                <thead><tr><td></td>{sets.iter().map(heading).collect_view()}</tr></thead>
                <tbody>{rows.collect_view()}</tbody>
            </table>
        </div>
    }
    .into_any()
}
