//! The list beside what was read from it. A tap drops a line, or brings it back.

use kgomo_api::classroom::{ListDoubt, Pupil, Sheet};
use leptos::prelude::*;

use super::List;
use crate::{
    classroom::{nothing, words},
    i18n::keyed,
    widgets,
};

/// The longest name that a player may have.
const LONGEST: usize = 40;
/// In a list of more lines than this, the doubtful ones can be shown alone.
const AT_A_GLANCE: usize = 12;

/// A line's number, and which of that line's names. It stays the same while other lines are typed.
pub type Key = (usize, usize);

#[derive(Clone, PartialEq)]
pub struct Row {
    key: Key,
    text: String,
    pub child: Pupil,
    /// The reader took it for a child.
    is_read: bool,
    doubt: Option<ListDoubt>,
}

/// There are none until the columns are known.
pub fn rows(sheet: &Sheet) -> Vec<Row> {
    let mut seen = std::collections::BTreeMap::new();
    let lines = sheet.lines.iter().filter(|_| !sheet.chosen.is_empty());
    let rows = lines.map(|line| {
        let read = line.child.and_then(|child| sheet.name_of(child));
        let nth = seen
            .entry(line.number)
            .and_modify(|nth| *nth += 1)
            .or_insert(0);
        Row {
            key: (line.number, *nth),
            text: line.text.clone(),
            is_read: read.is_some(),
            child: Pupil {
                name: read.unwrap_or_else(|| line.name.clone()),
                class: line.class.clone(),
                team: line.team.clone(),
            },
            doubt: line.doubt,
        }
    });
    rows.filter(|row| !row.child.name.is_empty()).collect()
}

impl List {
    pub(super) fn keeps(self, row: &Row) -> bool {
        row.is_read != self.flipped.read().contains(&row.key)
    }

    /// A tap holds for as long as its line reads the same.
    pub(super) fn forget_changed_lines(self, new: Option<&Sheet>) {
        let (old, new) = (rows(&self.sheet()), new.map(rows).unwrap_or_default());
        let find = |rows: &[Row], key: Key| {
            rows.iter()
                .find(|row| row.key == key)
                .map(|row| (row.text.clone(), row.is_read))
        };
        self.flipped
            .write()
            .retain(|&key| find(&old, key) == find(&new, key));
    }

    pub(super) fn lines(self, rows: Vec<Row>, is_mixed: Memo<bool>) -> AnyView {
        if rows.is_empty() {
            return nothing();
        }
        let doubts = rows.iter().filter(|row| row.doubt.is_some()).count();
        let warning = (doubts > 0).then(|| {
            view! { <p class="classroom-doubts">{widgets::icon(widgets::Icon::WARNING)}{t!("classroom-list-doubts", count = doubts)}</p> }
        });
        let only_doubts = RwSignal::new(false);
        let filter = (doubts > 0 && rows.len() > AT_A_GLANCE).then(|| {
            widgets::toggle(
                t!("classroom-list-only-doubts"),
                only_doubts.into(),
                move |on| only_doubts.set(on),
            )
        });
        let items: Vec<_> = rows
            .into_iter()
            .map(|row| self.line(row, is_mixed))
            .collect();
        view! {
            {warning}
            {filter}
            <p class="classroom-note">{t!("classroom-list-tap")}</p>
            <div class="classroom-lines" class:only-doubts=only_doubts>
                <p aria-hidden="true"><span>{t!("classroom-list-as-written")}</span><span>{t!("classroom-list-names")}</span></p>
                <ul class="plain" aria-label=t!("classroom-list-names")>{items}</ul>
            </div>
        }
        .into_any()
    }

    fn line(self, row: Row, is_mixed: Memo<bool>) -> AnyView {
        let Row {
            key,
            text,
            child,
            doubt,
            ..
        } = row.clone();
        let is_kept = Memo::new(move |_| self.keeps(&row));
        let flip = move |_| {
            let mut flipped = self.flipped.write();
            if !flipped.remove(&key) {
                flipped.insert(key);
            }
        };
        let is_long = child.name.chars().count() > LONGEST;
        let class = move || {
            let class = is_mixed.get().then(|| self.classes.of(&child.class));
            let team = Some(self.teams.of(&child.team)).filter(|it| !it.is_empty());
            is_kept.get().then(|| words::facts([class, team]))
        };
        view! {
            <li class:kept=is_kept class:doubtful=doubt.is_some()>
                <label>
                    <span class="small muted">{text}</span>
                    <input type="checkbox" prop:checked=is_kept on:change=flip />
                    <span><b class:problem=is_long>{child.name}</b>" "<small>{class}</small></span>
                    {doubt.map(|doubt| view! { <em>{t!(keyed("classroom-list-doubt", doubt))}</em> })}
                    {is_long.then(|| view! { <em class="problem">{t!("error-name-too-long")}</em> })}
                </label>
            </li>
        }
        .into_any()
    }
}
