//! Diketo.

use leptos::prelude::*;

pub fn screen(_: &[&str]) -> Option<AnyView> {
    None
}

pub fn error(error: &kgomo_api::diketo::Error) -> String {
    t!(crate::i18n::keyed("diketo-error", *error))
}

pub fn rules_sheet() -> AnyView {
    ().into_any()
}
