//! One player's page: their kraal, and behind it their ratings, their games and the teacher's tools.

use std::rc::Rc;

use kgomo_api::{
    PlayerId,
    records::{Career, DeletePlayer, EditPlayer, GetProfile, MergePlayers, Player, Profile},
};
use leptos::prelude::*;

use super::{
    emblem, form, graph, guarded, history,
    picker::{self, Newcomers},
    players, settle_banner, watch,
};
use crate::{
    kraal, route, settings, toast, visit,
    widgets::{self, Icon},
    words,
};

pub fn screen(id: PlayerId) -> AnyView {
    let (changed, may_keep) = (Trigger::new(), RwSignal::new(false));
    let (shown, is_disputed) = (RwSignal::new(None), RwSignal::new(false));
    let ask = move || {
        changed.track();
        GetProfile { player: id }
    };
    let figures = watch(ask, move |profile: Profile| {
        shown.set(Some(profile.player.clone()));
        is_disputed.set(profile.disputed);
        let careers = profile.careers.into_iter().map(career).collect();
        vec![
            tools(profile.player, changed),
            widgets::group("careers", careers),
        ]
        .into_any()
    });
    let heading = move || {
        let badge = widgets::group("profile", vec![emblem::badge(&shown.get()?)]);
        Some(vec![settle_banner(is_disputed.get().into()), badge])
    };
    let keep = move || {
        shown
            .get()
            .filter(|_| may_keep.get())
            .map(kraal::keep_button)
    };
    let behind = view! { <div class="stack">{figures}{keep}<h2>{t!("records-games")}</h2>{history::list(Some(id), changed)}</div> };
    let is_open = visit::remembered("tools", false);
    let fold = widgets::fold(
        t!("records-ratings-and-tools").into_any(),
        is_open.get_untracked(),
        Box::new(move |now| is_open.set(now)),
        behind.into_any(),
    );
    let content = vec![heading.into_any(), kraal::of(id, may_keep), fold];
    widgets::page(t!("kraal-title"), content.into_any())
}

fn tools(player: Player, changed: Trigger) -> AnyView {
    let (editing, merging) = (RwSignal::new(false), RwSignal::new(false));
    let player = StoredValue::new(player);
    view! {
        <div class="row fill">
            {widgets::button("", Some(Icon::EDIT), t!("records-edit"), move || editing.set(true))}
            {widgets::button("", Some(Icon::PEOPLE), t!("records-merge-player"), move || merging.set(true))}
            {widgets::button("", Some(Icon::DELETE), t!("records-delete"), move || delete(player.get_value()))}
        </div>
        {widgets::dialog(editing, t!("records-edit"), move || edit(player.get_value(), changed))}
        {widgets::dialog(merging, t!("records-merge-player"), move || merge(player.get_value()))}
    }
    .into_any()
}

fn edit(player: Player, changed: Trigger) -> AnyView {
    let (name, class, emblem) = (
        RwSignal::new(player.name),
        RwSignal::new(player.class.unwrap_or_default()),
        RwSignal::new(player.emblem),
    );
    let save = move || {
        let player = Player {
            id: player.id,
            name: name.get_untracked(),
            emblem: emblem.get_untracked(),
            class: Some(class.get_untracked()),
        };
        guarded(EditPlayer { player }, move |()| changed.notify());
    };
    let mut fields = players::name_and_class(name, class);
    fields.push(emblem::chooser(emblem));
    form(fields, t!("records-save"), Box::new(save))
}

fn merge(from: Player) -> AnyView {
    let about = t!("records-merge-about", name = &from.name);
    let pick = move |into: Player| {
        let question = t!(
            "records-merge-question",
            from = &from.name,
            into = &into.name
        );
        widgets::confirm(question, t!("records-merge-player"), move || {
            guarded(
                MergePlayers {
                    from: from.id,
                    into: into.id,
                },
                move |()| {
                    settings::start();
                    route::replace(&format!("records/player/{}", into.id));
                },
            );
        });
    };
    view! { <p>{about}</p>{picker::offer(vec![from.id], Newcomers::No, Rc::new(pick))} }.into_any()
}

fn delete(player: Player) {
    widgets::confirm(
        t!("records-delete-question", name = &player.name),
        t!("records-delete"),
        move || {
            guarded(DeletePlayer { player: player.id }, move |()| {
                settings::start();
                toast::show(t!("records-deleted", name = player.name));
                route::replace("records/players");
            });
        },
    );
}

fn career(
    Career {
        game,
        score,
        ratings,
        best_level,
    }: Career,
) -> AnyView {
    let figures = [
        (
            t!("records-rating"),
            ratings
                .last()
                .map_or("–".into(), |rating| rating.0.to_string()),
        ),
        (t!("records-wins"), score.wins.to_string()),
        (t!("records-draws"), score.draws.to_string()),
        (t!("records-losses"), score.losses.to_string()),
    ];
    let figures =
        figures.map(|(label, figure)| view! { <div><dt>{label}</dt><dd>{figure}</dd></div> });
    let best = best_level.map(|level| view! { <p class="best-level">{widgets::icon(Icon::STAR)}{t!("records-best-level", level = level.0)}</p> });
    widgets::card(
        words::game_name(&game),
        view! { <dl class="figures">{figures}</dl>{graph::of(&ratings)}{best} }.into_any(),
    )
}
