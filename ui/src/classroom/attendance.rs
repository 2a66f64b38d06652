//! Children who come late, leave early or are absent.

use kgomo_api::classroom::Change;
use leptos::prelude::*;

use super::{group, hall::Hall, line, live, words};
use crate::{
    i18n::keyed,
    records,
    widgets::{self, Icon},
};

pub fn register(hall: Hall) -> AnyView {
    let children = Memo::new(move |_| {
        let view = hall.view();
        let mut children: Vec<_> = view
            .standings
            .iter()
            .filter(|it| it.player.is_some())
            .map(|it| (words::name_of(it), it.id))
            .collect();
        children.sort();
        children
    });
    let switches = live(move || {
        let switch = |(name, id)| {
            let here = Signal::derive(move || {
                words::standing(&hall.view(), id).is_some_and(|standing| !standing.away)
            });
            widgets::toggle(name, here, move |here| {
                hall.change(if here {
                    Change::Arrive(id)
                } else {
                    Change::Leave(id)
                })
            })
        };
        group(
            "classroom-register",
            children.get().into_iter().map(switch).collect(),
        )
    });
    let adding = RwSignal::new(false);
    let picker = widgets::dialog(adding, t!("classroom-add-child"), move || {
        records::picker(
            children.get().into_iter().map(|(_, id)| id).collect(),
            move |player| {
                hall.change(Change::Arrive(player.id));
                adding.set(false);
            },
        )
    });
    group(
        "card stack",
        vec![
            line("", t!("classroom-register")),
            line(
                "classroom-note",
                t!(keyed("classroom-register-line", hall.view().plan.format)),
            ),
            group(
                "row",
                vec![widgets::button(
                    "",
                    Some(Icon::PLUS),
                    t!("classroom-add-child"),
                    move || adding.set(true),
                )],
            ),
            switches,
            picker,
        ],
    )
}
