//! What the teacher types in place of the classes, or the teams, that were read.

use std::collections::{BTreeMap, BTreeSet};

use leptos::prelude::*;

/// A list with more classes or teams than this has been misread, and a field for each would bury
/// the rest.
const MOST_FIELDS: usize = 60;

#[derive(Clone, Copy, Default)]
pub struct Corrections(RwSignal<BTreeMap<String, String>>);

impl Corrections {
    pub fn of(self, read: &str) -> String {
        let typed = self.0.read();
        typed.get(read).map_or(read, String::as_str).to_owned()
    }

    pub fn clear(self) {
        self.0.write().clear();
    }

    /// A field for each that was read. `label` is given `None` if there is only one.
    pub fn fields(self, read: BTreeSet<String>, label: fn(Option<&str>) -> String) -> AnyView {
        let is_mixed = read.len() > 1;
        let field = |read: String| {
            let (label, key) = (label(is_mixed.then_some(&read)), read.clone());
            let correct = move |event| {
                _ = self
                    .0
                    .write()
                    .insert(key.clone(), event_target_value(&event))
            };
            view! {
                <label class="field">
                    <span>{label}</span>
                    <input type="text" autocomplete="off" spellcheck="false" prop:value=move || self.of(&read) on:input=correct />
                </label>
            }
        };
        let fields = read.into_iter().take(MOST_FIELDS).map(field);
        fields.collect_view().into_any()
    }
}

pub fn class_label(read: Option<&str>) -> String {
    match read {
        None => t!("classroom-list-class"),
        Some("") => t!("classroom-list-class-of-rest"),
        Some(class) => t!("classroom-list-class-of", class = class),
    }
}

pub fn team_label(read: Option<&str>) -> String {
    match read {
        None => t!("teams-list-one"),
        Some("") => t!("teams-list-rest"),
        Some(team) => t!("teams-list-of", team = team),
    }
}
