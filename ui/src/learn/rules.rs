//! The rules in force, in words and diagrams. The backend says which sentences they need.

use kgomo_api::{
    GameKey, RulesView,
    learn::{GetRuleSheet, Sentence, Topic},
};
use leptos::prelude::*;

use super::{figure::Figure, linked};
use crate::{backend, i18n::keyed};

pub fn sheet(rules: &RulesView) -> AnyView {
    let (game, course, rules) = (rules.game.clone(), rules.course.clone(), rules.id.clone());
    backend::load(GetRuleSheet { rules }, move |topics| {
        let mut sentences = topics.iter().flat_map(|topic| &topic.sentences);
        let borrowed = sentences
            .any(|it| it.borrowed)
            .then(|| footnote("‡", t!("learn-borrowed-rule")));
        let topics = topics.iter().map(|one| topic(one, &game, &course));
        view! { <div class="learn-rules">{topics.collect_view()}{footnote("†", t!("learn-own-rule"))}{borrowed}</div> }.into_any()
    })
}

fn footnote(sign: &str, text: String) -> AnyView {
    view! { <p class="muted small">{format!("{sign} {text}")}</p> }.into_any()
}

fn topic(topic: &Topic, game: &GameKey, course: &GameKey) -> AnyView {
    let sentences = topic.sentences.iter().map(|one| sentence(one, game));
    let example = topic.example.as_ref();
    view! {
        <section class="learn-topic">
            <div class="learn-entry">
                <h3>{t!(keyed("learn-topic", &*topic.name))}</h3>
                {sentences.collect_view()}
            </div>
            {example.map(|step| Figure(&course.0, step).render(false))}
        </section>
    }
    .into_any()
}

fn sentence(sentence: &Sentence, game: &GameKey) -> AnyView {
    let added = sentence.added.then(|| ("†", t!("learn-own-rule")));
    let added = added
        .or_else(|| sentence.borrowed.then(|| ("‡", t!("learn-borrowed-rule"))))
        .map(|(sign, label)| view! { <b class="learn-dagger" role="img" aria-label=label>{sign}</b> });
    let changed = sentence
        .changed
        .then(|| view! { <b class="learn-tag">{t!("learn-house-rule")}</b> });
    let text = t!(keyed("learn-rule", &*sentence.name), game = &game.0);
    view! { <p>{added}{changed}{linked(&text)}</p> }.into_any()
}
