//! Naming a season, and choosing its tournaments.

use kgomo_api::classroom::{DeleteSeason, ListTournaments, Listed, SaveSeason, SeasonView};
use leptos::prelude::*;

use super::table::describe;
use crate::{
    backend,
    classroom::{group, line},
    records, route, toast,
    widgets::{self, Icon},
};

pub fn screen(season: Option<SeasonView>) -> AnyView {
    let title = season
        .as_ref()
        .map_or_else(|| t!("season-new"), |it| it.name.clone());
    widgets::page(
        title,
        backend::load(ListTournaments {}, move |all| form(season, all)),
    )
}

fn form(season: Option<SeasonView>, all: Vec<Listed>) -> AnyView {
    let id = season.as_ref().map(|it| it.id);
    let (was, had) = season
        .map(|it| (it.name, it.tournaments))
        .unwrap_or_default();
    let name = RwSignal::new(was.clone());
    let chosen = RwSignal::new(Vec::from_iter(had.iter().map(|it| it.id)));
    let switch = |tournament: &Listed| {
        let id = tournament.id;
        let is_on = Signal::derive(move || chosen.read().contains(&id));
        widgets::toggle(describe(tournament), is_on, move |on| {
            let mut chosen = chosen.write();
            chosen.retain(|&it| it != id);
            chosen.extend(on.then_some(id));
        })
    };
    let is_saving = RwSignal::new(false);
    let save = move || {
        let asked = SaveSeason {
            season: id,
            name: name.get_untracked(),
            tournaments: chosen.get_untracked(),
        };
        // A second Enter would start a second season.
        if std::mem::replace(&mut *is_saving.write(), true) {
            return;
        }
        backend::spawn(async move {
            match records::call_guarded(asked).await {
                Ok(_) if id.is_some() => route::back(),
                Ok(new) => route::replace(&format!("classroom/season/{new}")),
                Err(error) => {
                    is_saving.set(false);
                    toast::error(&error);
                }
            }
        });
    };
    let delete = id.map(|season| {
        let question = t!("season-delete-question", name = was);
        widgets::button(
            "danger",
            Some(Icon::DELETE),
            t!("season-delete"),
            move || {
                widgets::confirm(question.clone(), t!("season-delete"), move || {
                    records::guarded(DeleteSeason { season }, |()| route::replace("classroom"))
                })
            },
        )
    });
    let fields = vec![
        widgets::text_field(t!("season-name"), name),
        line("", t!("season-choose")),
        group("classroom-register", all.iter().map(switch).collect()),
    ];
    vec![
        group(
            "card",
            vec![records::form(fields, t!("records-save"), Box::new(save))],
        ),
        group("row", Vec::from_iter(delete)),
    ]
    .into_any()
}
