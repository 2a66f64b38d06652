//! What a merge or a restore adds, changes and removes, by name.

use kgomo_api::{
    classroom::ListedSeason,
    notebook::Listed,
    records::{Changes, Effects, NamedTournament, Player, ResultView, Sample},
};
use leptos::prelude::*;

use super::{badge, history};
use crate::{i18n::keyed, notebook, words};

/// Something that a merge adds, changes or removes.
trait Item: PartialEq {
    fn show(&self) -> AnyView;
}

impl Item for Player {
    fn show(&self) -> AnyView {
        badge(self)
    }
}

impl Item for ResultView {
    fn show(&self) -> AnyView {
        entry(history::summary(self), history::facts(self))
    }
}

impl Item for Listed {
    fn show(&self) -> AnyView {
        let (title, facts) = notebook::facts(self);
        entry(title, facts)
    }
}

impl Item for NamedTournament {
    fn show(&self) -> AnyView {
        let mut facts = vec![
            words::date(self.started),
            match self.finished {
                true => t!("classroom-finished"),
                false => t!("classroom-under-way"),
            },
            t!("classroom-rounds", count = self.rounds),
            t!("records-game-count", count = self.games),
        ];
        let anew = self.paired_anew.iter();
        facts.extend(anew.map(|&number| t!("records-effect-paired-anew", number = number)));
        entry(self.name.clone(), facts)
    }
}

impl Item for ListedSeason {
    fn show(&self) -> AnyView {
        entry(
            self.name.clone(),
            vec![t!("season-tournaments", count = self.tournaments.len())],
        )
    }
}

/// A player, and their team.
impl Item for (Player, Option<String>) {
    fn show(&self) -> AnyView {
        let team = self.1.clone().unwrap_or_else(|| t!("teams-none"));
        entry(self.0.name.clone(), vec![team])
    }
}

impl<T: Item> Item for (T, T) {
    fn show(&self) -> AnyView {
        // A tournament may have changed only in its tables, and a study in its moves.
        match self.0 == self.1 {
            true => self.1.show(),
            false => change(self.0.show(), self.1.show()),
        }
    }
}

fn entry(name: String, facts: Vec<String>) -> AnyView {
    view! { <span><bdi>{name}</bdi><small>{facts.join(" · ")}</small></span> }.into_any()
}

fn change(before: AnyView, after: AnyView) -> AnyView {
    view! {
        <dl class="effect-change">
            <dt>{t!("records-effect-before")}</dt><dd>{before}</dd>
            <dt>{t!("records-effect-after")}</dt><dd>{after}</dd>
        </dl>
    }
    .into_any()
}

pub fn heading(text: String) -> AnyView {
    view! { <h3>{text}</h3> }.into_any()
}

pub fn warning(text: String) -> AnyView {
    view! { <p class="records-warning">{text}</p> }.into_any()
}

/// What is removed comes first, as it matters most. The words suit both a preview and a report.
pub fn lists(effects: &Effects) -> AnyView {
    let mut kinds = [
        by_change("tournaments", &effects.tournaments),
        by_change("seasons", &effects.seasons),
        by_change("players", &effects.players),
        by_change("results", &effects.results),
        by_change("studies", &effects.studies),
    ];
    let lost = effects.unfinished_lost;
    let mut lists =
        Vec::from_iter((lost > 0).then(|| warning(t!("records-effect-unfinished", count = lost))));
    if !effects.house_rules_lost.is_empty() {
        let names = effects.house_rules_lost.join(", ");
        lists.push(warning(t!("records-effect-house-rules", names = names)));
    }
    for change in 0..3 {
        lists.extend(kinds.iter_mut().filter_map(|kind| kind[change].take()));
    }
    lists.extend(list("players-teams", &effects.teams));
    lists.extend(list("players-progress", &effects.progress));
    let puzzles = effects
        .unnamed_puzzles_changed
        .then(|| t!("mistakes-effect"));
    lists.extend(puzzles.map(|text| view! { <p>{text}</p> }.into_any()));
    if lists.is_empty() {
        return view! { <p>{t!("records-effect-none")}</p> }.into_any();
    }
    lists.into_any()
}

fn by_change<T: Item>(kind: &str, changes: &Changes<T>) -> [Option<AnyView>; 3] {
    [
        list(&keyed(kind, "removed"), &changes.removed),
        list(&keyed(kind, "changed"), &changes.changed),
        list(&keyed(kind, "added"), &changes.added),
    ]
}

fn list<T: Item>(name: &str, sample: &Sample<T>) -> Option<AnyView> {
    let items = sample.first.iter().map(Item::show).collect();
    (sample.total > 0).then(|| section(name, items, sample.total))
}

fn section(name: &str, items: Vec<AnyView>, total: u32) -> AnyView {
    let unlisted = (total as usize).saturating_sub(items.len());
    let more = (unlisted > 0).then(|| t!("records-effect-more", count = unlisted).into_any());
    let items = items.into_iter().chain(more);
    view! {
        <section class="effect" data-effect=name.to_owned()>
            <h4>{t!(keyed("records-effects", name), count = total)}</h4>
            <ul class="plain">{items.map(|item| view! { <li>{item}</li> }).collect_view()}</ul>
        </section>
    }
    .into_any()
}
