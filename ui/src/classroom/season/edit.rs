//! Naming a season, and choosing its tournaments.

use kgomo_api::classroom::{ListTournaments, Listed, SaveSeason, SeasonView};
use leptos::prelude::*;

use super::table::describe;
use crate::{
    backend,
    classroom::{group, line},
    records, route, toast, widgets,
};

/// So many of the latest tournaments are in sight, with any others that the season has.
const IN_SIGHT: usize = 12;

pub fn screen(season: Option<SeasonView>) -> AnyView {
    let title = season
        .as_ref()
        .map_or_else(|| t!("season-new"), |it| it.name.clone());
    widgets::page(
        title,
        backend::load(ListTournaments {}, move |all| form(season, all)),
    )
}

fn form(season: Option<SeasonView>, mut all: Vec<Listed>) -> AnyView {
    let id = season.as_ref().map(|it| it.id);
    let (was, had) = season
        .map(|it| (it.name, it.tournaments))
        .unwrap_or_default();
    let name = RwSignal::new(was);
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
    let past_the_latest = IN_SIGHT.min(all.len())..;
    let is_left_out = |it: &mut Listed| had.iter().all(|had| had.id != it.id);
    let earlier = Vec::from_iter(all.extract_if(past_the_latest, is_left_out));
    let switches = |all: &[Listed]| group("classroom-register", all.iter().map(switch).collect());
    let earlier = (!earlier.is_empty()).then(|| {
        let summary = t!("classroom-earlier", count = earlier.len()).into_any();
        widgets::fold(summary, false, Box::new(drop), switches(&earlier))
    });
    let fields = vec![
        widgets::text_field(t!("season-name"), name),
        line("", t!("season-choose")),
        switches(&all),
        earlier.into_any(),
    ];
    let form = records::form(fields, t!("records-save"), Box::new(save));
    group("card", vec![form])
}
