//! A study's title, players, event, date and result: as a form, and in a list.

use std::rc::Rc;

use kgomo_api::{
    BySide, Error, GameKey, Side,
    notebook::{Details, Keeping, Listed},
    records::Verdict,
};
use leptos::prelude::*;

use crate::{backend, records, widgets, words};

fn versus(details: &Details) -> Option<String> {
    let [first, second] = details
        .players
        .0
        .clone()
        .map(|it| Some(it).filter(|it| !it.is_empty()));
    let name = |name: Option<String>| name.unwrap_or("?".into());
    (first.is_some() || second.is_some()).then(|| format!("{} – {}", name(first), name(second)))
}

fn names(details: &Details) -> impl Iterator<Item = String> {
    let all = [
        details.title.clone(),
        versus(details).unwrap_or_default(),
        details.event.clone(),
    ];
    all.into_iter().filter(|it| !it.is_empty())
}

pub fn title(details: &Details) -> Option<String> {
    names(details).next()
}

fn result_name(result: Option<Verdict>, game: &GameKey) -> String {
    match result {
        Some(Verdict::Won(side)) => t!("study-won", side = words::side_name(game, side)),
        Some(_) => t!("study-drawn"),
        None => t!("study-no-result"),
    }
}

/// A listed study's heading, and the facts under it.
pub fn facts(listed: &Listed) -> (String, Vec<String>) {
    let details = &listed.details;
    let mut facts = Vec::from_iter(names(details).skip(1));
    facts.extend((!details.date.is_empty()).then(|| details.date.clone()));
    if let Some(rules) = &listed.rules {
        facts.push(words::game_and_rules(&rules.game, words::rules_name(rules)));
        facts.extend(details.result.map(|it| result_name(Some(it), &rules.game)));
    }
    facts.extend((listed.keeping == Keeping::Draft).then(|| t!("study-draft")));
    facts.extend(
        listed
            .is_other_version
            .then(|| t!("notebook-other-version")),
    );
    (
        title(details).unwrap_or_else(|| t!("notebook-untitled")),
        facts,
    )
}

#[derive(Clone, Copy)]
pub struct Fields {
    /// The title, the two players, the event and the date.
    texts: [RwSignal<String>; 5],
    result: RwSignal<Option<Verdict>>,
}

impl Fields {
    pub fn new(
        Details {
            title,
            players,
            event,
            date,
            result,
        }: Details,
    ) -> Fields {
        let [first, second] = players.0;
        Fields {
            texts: [title, first, second, event, date].map(RwSignal::new),
            result: RwSignal::new(result),
        }
    }

    /// Reactive.
    pub fn details(self) -> Details {
        let [title, first, second, event, date] = self.texts.map(|it| it.get());
        Details {
            title,
            players: BySide([first, second]),
            event,
            date,
            result: self.result.get(),
        }
    }

    pub fn render(self, game: Signal<GameKey>) -> Vec<AnyView> {
        let ([title, first, second, event, date], result) = (self.texts, self.result);
        let players = move || {
            let label = |side| t!("study-player", side = words::side_name(&game.get(), side));
            let fields = Side::BOTH.into_iter().zip([first, second]);
            Vec::from_iter(fields.map(|(side, name)| widgets::text_field(label(side), name)))
        };
        let results = move || {
            let [first, second] = Side::BOTH.map(|side| Some(Verdict::Won(side)));
            let results = [None, first, second, Some(Verdict::Drawn)];
            let results = results.map(|it| (it, result_name(it, &game.get())));
            widgets::choices(
                t!("study-result"),
                results.into(),
                result.into(),
                move |it| result.set(it),
            )
        };
        vec![
            widgets::text_field(t!("study-title"), title),
            widgets::group("pair", vec![players.into_any()]),
            widgets::group(
                "pair",
                vec![
                    widgets::text_field(t!("study-event"), event),
                    widgets::text_field(t!("study-date"), date),
                ],
            ),
            results.into_any(),
        ]
    }

    /// A form of these parts, which says what is wrong if `save` fails.
    pub fn form<F>(self, mut parts: Vec<AnyView>, save: impl Fn(Details) -> F + 'static) -> AnyView
    where
        F: Future<Output = Result<(), Error>>,
    {
        let (problem, save) = (RwSignal::new(None), Rc::new(save));
        parts.push(view! { <p class="problem" role="alert">{problem}</p> }.into_any());
        let submit = move || {
            let (details, save) = (untrack(|| self.details()), save.clone());
            backend::spawn(async move {
                let outcome = save(details).await;
                problem.try_set(outcome.err().map(|error| words::error(&error)));
            });
        };
        records::form(parts, t!("study-save"), Box::new(submit))
    }
}
