//! Who plays in a new tournament: a class, several, or the children of a new list.

use std::rc::Rc;

use kgomo_api::records::{GetPlayers, Player, Roll, Team};
use leptos::prelude::*;

use super::{class_list, folded, group};
use crate::{
    backend,
    widgets::{self, Icon},
};

#[derive(Clone)]
pub struct Entrants {
    pub players: Vec<Player>,
    /// Their class or classes, for the tournament's name. It may be empty.
    pub class: String,
    /// They come from two teams or more.
    pub has_teams: bool,
}

impl Entrants {
    fn of(roll: &Roll, class: String, wanted: impl Fn(&Player) -> bool) -> Entrants {
        let players = Vec::from_iter(roll.players.iter().filter(|it| wanted(it)).cloned());
        let takes_part = |team: &&Team| players.iter().any(|it| team.players.contains(&it.id));
        Entrants {
            has_teams: roll.teams.iter().filter(takes_part).count() > 1,
            players,
            class,
        }
    }

    fn of_classes(roll: &Roll, classes: &[String]) -> Entrants {
        let is_in = |it: &Player| it.class.as_ref().is_some_and(|it| classes.contains(it));
        Entrants::of(roll, classes.join(" "), is_in)
    }
}

pub fn step(roll: Roll, chosen: RwSignal<Option<Entrants>>) -> AnyView {
    let choice = |label: String, entrants: Entrants| {
        let label = t!(
            "classroom-class-of",
            class = label,
            count = entrants.players.len()
        );
        widgets::button("primary", Some(Icon::PEOPLE), label, move || {
            chosen.set(Some(entrants.clone()))
        })
    };
    let one_class = |it: &[String]| choice(it.concat(), Entrants::of_classes(&roll, it));
    let mut classes = Vec::from_iter(roll.classes.chunks(1).map(one_class));
    if roll.players.len() > 1
        && (classes.len() > 1 || roll.players.iter().any(|player| player.class.is_none()))
    {
        let everyone = Entrants::of(&roll, String::new(), |_| true);
        classes.push(choice(t!("classroom-everyone"), everyone));
    }
    let list = class_list::form(Rc::new(move |ids, class| {
        backend::send(GetPlayers {}, move |roll| {
            // From a list of several classes, the teacher goes on to choose among them.
            chosen.set(class.map(|class| Entrants::of(&roll, class, |it| ids.contains(&it.id))));
        });
    }));
    let known = match classes.is_empty() {
        true => view! { <h2>{t!("classroom-who")}</h2> }.into_any(),
        false => widgets::card(t!("classroom-who"), group("row", classes)),
    };
    let several = (roll.classes.len() > 1).then(|| several(roll, chosen));
    vec![known, several.into_any(), list].into_any()
}

fn several(roll: Roll, chosen: RwSignal<Option<Entrants>>) -> AnyView {
    let classes = Vec::from_iter(
        roll.classes
            .iter()
            .map(|it| (it.clone(), RwSignal::new(false))),
    );
    let switches = classes.iter().map(|&(ref class, is_on)| {
        widgets::toggle(class.clone(), is_on.into(), move |on| is_on.set(on))
    });
    let switches = group("classroom-register", switches.collect());
    let picked = Signal::derive(move || {
        Vec::from_iter(
            classes
                .iter()
                .filter(|it| it.1.get())
                .map(|it| it.0.clone()),
        )
    });
    let go_on = move || chosen.set(Some(Entrants::of_classes(&roll, &picked.get_untracked())));
    let has_any = Signal::derive(move || !picked.read().is_empty());
    let go_on = widgets::button_if(
        has_any,
        "primary",
        Some(Icon::PEOPLE),
        t!("classes-use"),
        go_on,
    );
    folded(t!("classes-several").into_any(), vec![switches, go_on])
}
