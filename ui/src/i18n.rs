//! The words of the language in use, which is the only one loaded.

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use leptos::prelude::*;

use crate::{host, lasting::Lasting};

/// The text of a Fluent message: `t!("key")` or `t!("key", name = value)`.
macro_rules! t {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::text($key.as_ref(), &[$((stringify!($name), $value.into())),*])
    };
}

const FALLBACK: &str = "en";

thread_local! {
static BUNDLE: RefCell<Option<FluentBundle<FluentResource>>> = const { RefCell::new(None) };
static LANGUAGES: RefCell<Vec<Language>> = const { RefCell::new(Vec::new()) };
}
static CURRENT: Lasting<Option<String>> = Lasting::new();

#[derive(Clone)]
pub struct Language {
    pub code: String,
    pub own_name: String,
}

pub fn text(key: &str, values: &[(&str, FluentValue)]) -> String {
    BUNDLE.with_borrow(|bundle| {
        let Some(bundle) = bundle else {
            return String::new();
        };
        let (args, mut errors) = (FluentArgs::from_iter(values.iter().cloned()), Vec::new());
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        let text = pattern.map(|pattern| {
            bundle
                .format_pattern(pattern, Some(&args), &mut errors)
                .into_owned()
        });
        // The end-to-end tests fail on any error that the page logs.
        if cfg!(debug_assertions) && (text.is_none() || !errors.is_empty()) {
            leptos::logging::error!(
                "the message {key} is missing, or lacks a variable: {errors:?}"
            );
        }
        text.unwrap_or_else(|| key.into())
    })
}

/// The key `prefix-name`, for one of a family of messages.
pub fn keyed<'a>(prefix: &str, name: impl Into<&'a str>) -> String {
    [prefix, name.into()].join("-")
}

pub fn languages() -> Vec<Language> {
    LANGUAGES.with_borrow(Vec::clone)
}

/// The code of the language in use, once one has loaded. Reactive.
pub fn current() -> Option<String> {
    CURRENT.get()
}

/// Loads the chosen language, or else the first of the device's that there is.
pub async fn load(chosen: Option<String>) {
    if languages().is_empty() {
        let index = host::fetch_text("locales/index.txt")
            .await
            .unwrap_or_default();
        let lines = index.lines().filter_map(|line| line.split_once(' '));
        LANGUAGES.set(
            lines
                .map(|(code, name)| Language {
                    code: code.into(),
                    own_name: name.into(),
                })
                .collect(),
        );
    }
    let known = languages();
    let wanted = chosen
        .into_iter()
        .chain(host::device_languages())
        .find_map(|tag| {
            let matching = |code: &str| known.iter().find(|language| language.code == code);
            Some(
                matching(&tag)
                    .or(matching(tag.split(['-', '_']).next()?))?
                    .code
                    .clone(),
            )
        });
    for code in wanted.as_deref().into_iter().chain([FALLBACK]) {
        if untrack(current).as_deref() == Some(code) {
            return;
        }
        if let Some(source) = host::fetch_text(&format!("locales/{code}.ftl")).await {
            return install(code, source);
        }
    }
}

fn install(code: &str, source: String) {
    let mut bundle = FluentBundle::new(vec![code.parse().unwrap_or_default()]);
    // Isolation marks show as boxes in some old web views.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(
        FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable),
    );
    BUNDLE.set(Some(bundle));
    if let Some(root) = document().document_element() {
        _ = root.set_attribute("lang", code);
    }
    CURRENT.set(Some(code.into()));
}
