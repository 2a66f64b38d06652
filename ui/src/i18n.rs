//! The words of the language in use, which is the only one loaded.

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use js_sys::{JsString, RegExp};
use leptos::prelude::*;

use crate::{
    host::{self, Language},
    lasting::Lasting,
};

/// The text of a Fluent message: `t!("key")` or `t!("key", name = value)`.
macro_rules! t {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::text($key.as_ref(), &[$((stringify!($name), $value.into())),*])
    };
}

thread_local! {
static WORDS: RefCell<Option<Words>> = const { RefCell::new(None) };
static LANGUAGES: RefCell<Vec<Language>> = const { RefCell::new(Vec::new()) };
}
static CURRENT: Lasting<Option<String>> = Lasting::new();

/// A language's Fluent source, and those of its messages that have been needed so far. Parsing them
/// all would add a tenth to the start-up.
struct Words {
    source: JsString,
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    fn parse(&mut self, key: &str) -> Option<()> {
        let start = u32::try_from(self.source.index_of(&format!("\n{key} ="), 0)).ok()?;
        let rest = self.source.substring(start + 1, self.source.length());
        let end = u32::try_from(rest.search(&RegExp::new("\n[a-zA-Z]", ""))).unwrap_or(u32::MAX);
        let message = FluentResource::try_new(rest.substring(0, end).into()).ok()?;
        self.bundle.add_resource(message).ok()
    }
}

pub fn text(key: &str, values: &[(&str, FluentValue)]) -> String {
    WORDS.with_borrow_mut(|words| {
        let Some(words) = words else {
            return String::new();
        };
        if !words.bundle.has_message(key) {
            words.parse(key);
        }
        let (args, mut errors) = (FluentArgs::from_iter(values.iter().cloned()), Vec::new());
        let pattern = words
            .bundle
            .get_message(key)
            .and_then(|message| message.value());
        let text = pattern.map(|pattern| {
            words
                .bundle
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
    let Some(translation) = host::translation(chosen).await else {
        return;
    };
    let code = translation.code();
    if untrack(current).as_ref() == Some(&code) {
        return;
    }
    let mut bundle = FluentBundle::new(vec![code.parse().unwrap_or_default()]);
    // Isolation marks show as boxes in some old web views.
    bundle.set_use_isolating(false);
    let source = JsString::from("\n").concat(&translation.source());
    WORDS.set(Some(Words { source, bundle }));
    LANGUAGES.set(translation.languages());
    if let Some(root) = document().document_element() {
        _ = root.set_attribute("lang", &code);
    }
    CURRENT.set(Some(code));
}
