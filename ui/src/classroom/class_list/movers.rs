//! Asking, once for a whole list, whether children known in other classes have moved up.

use kgomo_api::{PlayerId, classroom::Mover};
use leptos::prelude::*;

use crate::{
    classroom::{group, line, words},
    widgets::{self, Icon},
};

/// `enrol` is given those who move.
pub fn question(movers: Vec<Mover>, enrol: impl Fn(Vec<PlayerId>) + Copy + 'static) -> AnyView {
    let moves = RwSignal::new(Vec::from_iter(movers.iter().map(|it| it.player.id)));
    let switch = |Mover { player, listed }: &Mover| {
        let from = player.class.clone().unwrap_or_else(|| "–".into());
        let respelt = Some(listed.name.clone()).filter(|it| *it != player.name);
        let name = respelt.map_or(player.name.clone(), |new| {
            format!("{} → {new}", player.name)
        });
        let (id, label) = (
            player.id,
            words::facts([name, format!("{from} → {}", listed.class)].map(Some)),
        );
        widgets::toggle(
            label,
            Signal::derive(move || moves.read().contains(&id)),
            move |on| {
                let mut moves = moves.write();
                moves.retain(|&it| it != id);
                moves.extend(on.then_some(id));
            },
        )
    };
    let has_any = Signal::derive(move || !moves.read().is_empty());
    let buttons = vec![
        widgets::button_if(
            has_any,
            "primary",
            Some(Icon::CHECK),
            t!("movers-yes"),
            move || enrol(moves.get_untracked()),
        ),
        widgets::button("", None, t!("movers-no"), move || enrol(Vec::new())),
    ];
    vec![
        line("", t!("movers-question", count = movers.len())),
        group("row fill", buttons),
        line("classroom-note", t!("movers-line")),
        group("classroom-register", movers.iter().map(switch).collect()),
    ]
    .into_any()
}
