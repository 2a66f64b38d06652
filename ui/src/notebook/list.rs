//! The notebook's own screen: the puzzles that are due, and the studies to search among.

use kgomo_api::{
    RulesId,
    notebook::{DeleteStudy, FindStudies, Found, GetMistakes, Listed, Pile, StudyId},
};
use leptos::prelude::*;

use super::{address, facts};
use crate::{
    backend, coach, records, timing,
    visit::remembered,
    widgets::{self, Icon},
    words,
};

pub fn screen() -> AnyView {
    let utc_offset_minutes = timing::utc_offset_minutes();
    let every = FindStudies {
        words: String::new(),
        rules: None,
        limit: 0,
    };
    let replies = async move {
        let piles = backend::call(GetMistakes { utc_offset_minutes }).await?;
        Ok((piles, backend::call(every).await?))
    };
    let content = backend::wait_for(replies, |(piles, every): (Vec<Pile>, Found)| {
        let ways_in = vec![
            widgets::link(
                "",
                Some(Icon::PLUS),
                t!("notebook-record"),
                "notebook/record",
            ),
            widgets::link("", Some(Icon::OPEN), t!("open-title"), "open/analysis"),
        ];
        let mut parts = vec![widgets::group("row fill", ways_in)];
        if !piles.is_empty() {
            parts.push(widgets::card(
                t!("mistakes"),
                Vec::from_iter(piles.iter().map(pile)).into_any(),
            ));
        }
        parts.push(match every.total {
            0 => widgets::empty(Icon::BOOK, t!("notebook-empty")),
            _ => widgets::card(t!("notebook-studies"), studies(every)),
        });
        parts.into_any()
    });
    widgets::page(t!("notebook"), content)
}

fn pile(
    Pile {
        learner,
        due,
        resting,
        learnt,
    }: &Pile,
) -> AnyView {
    let name = learner
        .name
        .clone()
        .unwrap_or_else(|| t!("mistakes-practise"));
    let line = t!(
        "mistakes-pile",
        due = *due,
        resting = *resting,
        learnt = *learnt
    );
    let content = widgets::captioned(widgets::icon(Icon::BULB), name, line);
    widgets::link_around(
        "button notebook-link",
        &coach::mistakes_address(learner),
        content,
    )
}

fn studies(every: Found) -> AnyView {
    let (typed, only) = (
        remembered("words", String::new()),
        remembered("rules", None::<RulesId>),
    );
    let (limit, deleted) = (records::row_limit(), Trigger::new());
    let mut labels = vec![t!("notebook-any-rules")];
    labels.extend(
        every
            .rules
            .iter()
            .map(|it| words::game_and_rules(&it.game, words::rules_name(it))),
    );
    let ids = Vec::from_iter(
        [None]
            .into_iter()
            .chain(every.rules.into_iter().map(|it| Some(it.id))),
    );
    let chosen = ids
        .iter()
        .position(|id| *id == only.get_untracked())
        .unwrap_or(0);
    only.set(ids[chosen].clone());
    let find = move || {
        deleted.track();
        FindStudies {
            words: typed.get(),
            rules: only.get(),
            limit: limit.get(),
        }
    };
    let delete = Callback::new(move |study| {
        records::guarded(DeleteStudy { study }, move |()| deleted.notify())
    });
    let found = backend::watch(find, move |found| {
        let rows = found.rows.iter().map(|it| row(it, delete)).collect_view();
        view! {
            <p class="muted small" role="status">{t!("notebook-found", count = found.total)}</p>
            <ul class="plain stack">{rows}</ul>
            {records::more(limit, found.total)}
        }
        .into_any()
    });
    vec![
        widgets::text_field(t!("notebook-search"), typed),
        widgets::select(
            t!("coach-rules"),
            labels,
            chosen,
            Box::new(move |nth| only.set(ids[nth].clone())),
        ),
        found,
    ]
    .into_any()
}

fn row(listed: &Listed, delete: Callback<StudyId>) -> AnyView {
    let ((title, facts), id) = (facts(listed), listed.id);
    let picture = match listed.is_other_version {
        true => widgets::icon(Icon::WARNING),
        false => ().into_any(),
    };
    let content = widgets::captioned(picture, title.clone(), facts.join(" · "));
    let label = t!("notebook-delete", title = &title);
    let ask = move || {
        let question = t!("notebook-delete-question", title = &title);
        widgets::confirm(question, t!("records-delete"), move || delete.run(id))
    };
    view! {
        <li class="row apart">
            {widgets::link_around("button notebook-link", &address(id), content)}
            {widgets::icon_button(Icon::DELETE, label, ask)}
        </li>
    }
    .into_any()
}
