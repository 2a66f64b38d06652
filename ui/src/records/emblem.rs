//! How a player is shown: an animal on a colour, and a name.

use kgomo_api::{
    VariantArray,
    records::{Animal, Colour, Contestant, Emblem, Player},
};
use leptos::prelude::*;

use crate::{
    i18n::keyed,
    widgets::{self, Icon},
};

/// For the eye only. [`badge`] also names it, as it is what tells two Thabos apart.
pub fn emblem(emblem: Emblem) -> AnyView {
    picture(emblem, String::new())
}

fn picture(Emblem { animal, colour }: Emblem, alt: String) -> AnyView {
    let source = format!("art/emblem-{}.svg", <&str>::from(animal));
    let colour: &str = colour.into();
    view! { <img class="emblem" data-colour=colour src=source alt=alt draggable="false" /> }
        .into_any()
}

pub fn badge(player: &Player) -> AnyView {
    view! {
        <span class="player-badge">
            <span><bdi>{player.name.clone()}</bdi>" "<small>{player.class.clone()}</small></span>
            {picture(player.emblem, t!(keyed("records-animal", player.emblem.animal)))}
        </span>
    }
    .into_any()
}

/// A badge to press.
pub fn chip(player: &Player, press: Box<dyn Fn()>) -> AnyView {
    view! { <button type="button" class="player-chip" on:click=move |_| press()>{badge(player)}</button> }.into_any()
}

pub fn face(contestant: &Contestant) -> AnyView {
    let picture = match contestant {
        Contestant::Player(player) => return emblem(player.emblem),
        Contestant::Computer(_) => Icon::COMPUTER,
        Contestant::Guest(_) | Contestant::Nobody => Icon::PERSON,
    };
    view! { <span class="emblem">{widgets::icon(picture)}</span> }.into_any()
}

pub fn name(contestant: &Contestant) -> String {
    match contestant {
        Contestant::Player(player) => player.name.clone(),
        Contestant::Computer(level) => t!("records-computer", level = level.0),
        Contestant::Guest(name) => name.clone(),
        Contestant::Nobody => t!("records-nobody"),
    }
}

/// What stands where there is nothing to list yet: three animals on a podium, waiting.
pub fn waiting(text: String, action: AnyView) -> AnyView {
    let animals = [
        (Animal::Tortoise, Colour::Gold),
        (Animal::Cow, Colour::Sky),
        (Animal::Hare, Colour::Leaf),
    ];
    let steps =
        animals.map(|(animal, colour)| view! { <div>{emblem(Emblem { animal, colour })}</div> });
    view! { <div class="records-waiting"><div class="podium">{steps}</div><p>{text}</p>{action}</div> }.into_any()
}

pub fn chooser(chosen: RwSignal<Emblem>) -> AnyView {
    let option = move |group: &'static str,
                       label: String,
                       change: Box<dyn Fn(Emblem) -> Emblem + Send + Sync>| {
        let offered = Memo::new(move |_| change(chosen.get()));
        view! {
            <label>
                <input type="radio" name=group aria-label=label prop:checked=move || offered.get() == chosen.get() on:change=move |_| chosen.set(offered.get_untracked()) />
                {move || emblem(offered.get())}
            </label>
        }
    };
    let animals = Animal::VARIANTS.iter().map(|&animal| {
        option(
            "animal",
            t!(keyed("records-animal", animal)),
            Box::new(move |old| Emblem { animal, ..old }),
        )
    });
    let colours = Colour::VARIANTS.iter().map(|&colour| {
        option(
            "colour",
            t!(keyed("records-colour", colour)),
            Box::new(move |old| Emblem { colour, ..old }),
        )
    });
    let groups = [
        (t!("records-emblem-animal"), animals.collect_view()),
        (t!("records-emblem-colour"), colours.collect_view()),
    ];
    groups.map(|(legend, options)| view! { <fieldset class="emblem-chooser"><legend>{legend}</legend>{options}</fieldset> }).into_any()
}
