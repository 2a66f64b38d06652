//! Making, naming and deleting house rules.

use kgomo_api::{
    RulesId, RulesView,
    settings::{Catalogue, DeleteHouseRules, DescribeRules, GetCatalogue, SaveHouseRules},
};
use leptos::prelude::*;

use crate::{
    backend,
    i18n::keyed,
    route,
    widgets::{self, Icon},
    words,
};

pub fn screen(rules: &str) -> AnyView {
    let form = backend::load(
        DescribeRules {
            rules: RulesId(rules.into()),
            change: None,
        },
        form,
    );
    widgets::page(t!("house-rules"), form)
}

fn form(start: RulesView) -> AnyView {
    let (rules, name, problem) = (
        RwSignal::new(start.clone()),
        RwSignal::new(String::new()),
        RwSignal::new(None),
    );
    let options = start.options.iter().enumerate().map(|(nth, option)| {
        let key = keyed("option", &*option.name);
        let values = option
            .values
            .iter()
            .map(|value| (value.clone(), t!(keyed(&key, &**value))));
        let chosen = Signal::derive(move || rules.with(|rules| rules.options[nth].value.clone()));
        let name = option.name.clone();
        widgets::choices(t!(key), values.collect(), chosen, move |value| {
            let describe = DescribeRules {
                rules: rules.get_untracked().id,
                change: Some((name.clone(), value)),
            };
            backend::send(describe, move |changed| rules.set(changed));
        })
    });
    let save = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        backend::spawn(async move {
            match backend::call(SaveHouseRules {
                name: name.get_untracked(),
                rules: rules.get_untracked().id,
            })
            .await
            {
                Ok(_) => route::back(),
                Err(error) => problem.set(Some(words::error(&error))),
            }
        });
    };
    let base = t!(
        "house-base",
        game = words::game_name(&start.game),
        rules = t!(keyed("rules-name", &*start.base.0))
    );
    view! {
        <form class="card stack house" on:submit=save>
            <p>{base}</p>
            {options.collect_view()}
            {widgets::text_field(t!("house-name"), name)}
            <p class="problem" role="alert">{problem}</p>
            <button class="button primary">{t!("house-save")}</button>
        </form>
        {backend::load(GetCatalogue {}, move |catalogue| saved(catalogue, start))}
    }
    .into_any()
}

fn saved(catalogue: Catalogue, start: RulesView) -> AnyView {
    let rows = catalogue.house.into_iter().filter(|house| house.rules.game == start.game).map(|house| {
        let label = t!("house-delete", name = &house.name);
        let delete = DeleteHouseRules { name: house.name.clone(), rules: house.rules.id };
        let press = move || backend::send(delete.clone(), |_| route::replace(&untrack(route::path)));
        view! { <li class="row apart"><bdi>{house.name}</bdi>{widgets::icon_button(Icon::DELETE, label, press)}</li> }
    });
    let rows: Vec<_> = rows.collect();
    (!rows.is_empty())
        .then(|| {
            widgets::card(
                t!("house-saved"),
                view! { <ul class="plain">{rows}</ul> }.into_any(),
            )
        })
        .into_any()
}
