//! Glossary words in running text, and the sheet that shows a meaning over any screen.
//!
//! Sentences carry no markup. Each language lists the forms of each word, and they are found here.

use std::ops::Range;

use leptos::prelude::*;

use super::{
    glossary,
    words::{WORDS, Word},
};
use crate::{lasting::Lasting, route, widgets};

static ASKED: Lasting<Option<&'static Word>> = Lasting::new();

/// The text, with the first use of each glossary word as a button that opens its meaning.
pub fn linked(text: &str) -> AnyView {
    let runs = runs_of_letters(text);
    let mut found: Vec<_> = WORDS
        .iter()
        .filter_map(|word| Some((first_use(&runs, &word.forms())?, word)))
        .collect();
    let (mut parts, mut shown) = (Vec::new(), 0);
    while let Some(nearest) = (0..found.len()).min_by_key(|&index| found[index].0.start) {
        let (span, word) = found.swap_remove(nearest);
        if span.start >= shown {
            let ask = move |_| ASKED.set(Some(word));
            let (before, used) = (
                text[shown..span.start].to_string(),
                text[span.clone()].to_string(),
            );
            parts.push(view! { {before}<button type="button" class="learn-link" lang=word.tag() aria-haspopup="dialog" on:click=ask>{used}</button> }.into_any());
            shown = span.end;
        }
    }
    parts.push(text[shown..].to_string().into_any());
    parts.into_any()
}

/// Each word of the text in small letters, with where it stands.
fn runs_of_letters(text: &str) -> Vec<(Range<usize>, String)> {
    let runs = text
        .split(|letter: char| !letter.is_alphabetic())
        .filter(|run| !run.is_empty());
    let placed = |run: &str| {
        let start = run.as_ptr() as usize - text.as_ptr() as usize;
        (start..start + run.len(), run.to_lowercase())
    };
    runs.map(placed).collect()
}

/// A form may be several words. One that begins with `*` takes any prefix, as noun classes need.
fn first_use(runs: &[(Range<usize>, String)], forms: &str) -> Option<Range<usize>> {
    let fits = |(part, (_, run)): (&&str, &(_, String))| {
        part.strip_prefix('*')
            .map_or(run == part, |stem| run.ends_with(stem))
    };
    let uses = forms.split(',').filter_map(|form| {
        let parts: Vec<&str> = form
            .split([' ', '-'])
            .filter(|part| !part.is_empty())
            .collect();
        let last = parts.len().checked_sub(1)?;
        let used = runs
            .windows(parts.len())
            .find(|runs| parts.iter().zip(*runs).all(fits))?;
        Some(used[0].0.start..used[last].0.end)
    });
    uses.min_by_key(|span| span.start)
}

/// Where a word's meaning opens. It outlasts the sentence that the word stood in.
pub fn word_sheet() -> impl IntoView {
    Effect::watch(route::path, |_, _, _| ASKED.set(None), false);
    || {
        let word = ASKED.get()?;
        Some(untrack(|| {
            widgets::dialog(RwSignal::new(true), t!("learn-glossary"), move || {
                glossary::entry(word, true)
            })
        }))
    }
}
