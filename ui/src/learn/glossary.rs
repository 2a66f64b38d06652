//! Every game's words on one page, with a search.

use leptos::prelude::*;

use super::words::{WORDS, Word};
use crate::{
    i18n::keyed,
    widgets::{self, Icon},
};

pub fn screen() -> AnyView {
    let query = RwSignal::new(String::new());
    let matches = move |word: &Word| {
        fold(
            &[
                word.name(),
                word.forms(),
                word.language(),
                games(word),
                word.meaning(),
            ]
            .join("\n"),
        )
        .contains(fold(&query.read()).trim())
    };
    let count = Memo::new(move |_| WORDS.iter().filter(|word| matches(word)).count());
    let cards = WORDS.iter().map(|word| view! { <li class="card" class:gone=move || !matches(word)>{entry(word, true)}</li> });
    let content = view! {
        <div role="search">{widgets::text_field(t!("learn-search"), query)}</div>
        <h2 class="learn-count" aria-live="polite">{move || t!("learn-words-found", count = count.get())}</h2>
        {move || (count.get() == 0).then(|| widgets::empty(Icon::SEARCH, t!("learn-search-again")))}
        <ul class="plain stack">{cards.collect_view()}</ul>
    };
    widgets::page(t!("learn-glossary"), content.into_any())
}

pub fn entry(word: &'static Word, with_figure: bool) -> AnyView {
    view! {
        <div class="learn-topic">
            <div class="learn-entry">
                <h3 lang=word.tag()>{word.name()}</h3>
                <p class="muted small">{[word.language(), games(word)].join(" · ")}</p>
                <p>{word.meaning()}</p>
            </div>
            {with_figure.then(|| word.figures.iter().map(|figure| figure.render(word.figures.len() > 1)).collect_view())}
        </div>
    }
    .into_any()
}

fn games(word: &Word) -> String {
    word.games
        .iter()
        .map(|&game| t!(keyed("game-name", game)))
        .collect::<Vec<_>>()
        .join(", ")
}

/// Without capitals or accents.
fn fold(text: &str) -> String {
    let apart = String::from(
        js_sys::JsString::from(text)
            .normalize("NFKD")
            .to_lower_case(),
    );
    apart
        .chars()
        .filter(|letter| !('\u{300}'..='\u{36f}').contains(letter))
        .collect()
}
