//! Asking, once for a whole list, whether it is a new year's: who has moved up, and who has left.

use kgomo_api::{
    PlayerId,
    classroom::{ListCheck, Mover},
};
use leptos::prelude::*;

use crate::{
    classroom::{group, line, words},
    widgets::{self, Icon},
};

/// `enrol` is given those who move, into a class or out of one.
pub fn question(
    ListCheck {
        movers,
        leavers,
        newcomers,
        ..
    }: ListCheck,
    enrol: impl Fn(Vec<PlayerId>) + Copy + 'static,
) -> AnyView {
    let likely = movers.iter().filter(|it| it.old_team.is_none());
    let moves = RwSignal::new(Vec::from_iter(likely.map(|it| it.player.id)));
    let switch = |Mover {
                      player,
                      listed,
                      old_team,
                  }: &Mover| {
        let from = player.class.clone().unwrap_or_else(|| "–".into());
        let respelt = Some(listed.name.clone()).filter(|it| *it != player.name);
        let name = respelt.map_or(player.name.clone(), |new| {
            format!("{} → {new}", player.name)
        });
        let (id, label) = (
            player.id,
            words::facts([
                Some(name),
                Some(format!("{from} → {}", listed.class)),
                old_team
                    .as_ref()
                    .map(|old| format!("{old} → {}", listed.team)),
            ]),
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
    // Among children who are mostly new, a mover or two say nothing of a new year.
    let is_cleared = RwSignal::new(movers.len() * 2 > newcomers as usize);
    let clearing = (!leavers.is_empty()).then(|| {
        let label = t!("movers-leavers", count = leavers.len());
        widgets::toggle(label, is_cleared.into(), move |on| is_cleared.set(on))
    });
    let leavers = StoredValue::new(leavers);
    let answer = move |mut moves: Vec<PlayerId>| {
        if is_cleared.get_untracked() {
            moves.extend(leavers.get_value());
        }
        enrol(moves)
    };
    let agree = move || answer(moves.get_untracked());
    let has_any = Signal::derive(move || !moves.read().is_empty());
    let buttons = vec![
        widgets::button_if(
            has_any,
            "primary",
            Some(Icon::CHECK),
            t!("movers-yes"),
            agree,
        ),
        widgets::button("", None, t!("movers-no"), move || answer(Vec::new())),
    ];
    vec![
        line("", t!("movers-question", count = movers.len())),
        clearing.into_any(),
        group("row fill", buttons),
        line("classroom-note", t!("movers-line")),
        group("classroom-register", movers.iter().map(switch).collect()),
    ]
    .into_any()
}

/// For a list of children who are all new, and whose class has others in it.
pub fn about_leavers(
    ListCheck { leavers, .. }: ListCheck,
    enrol: impl Fn(Vec<PlayerId>) + Copy + 'static,
) -> AnyView {
    let question = line("", t!("leavers-question", count = leavers.len()));
    let buttons = vec![
        widgets::button("", None, t!("leavers-yes"), move || enrol(leavers.clone())),
        widgets::button("", None, t!("leavers-no"), move || enrol(Vec::new())),
    ];
    vec![question, group("row fill", buttons)].into_any()
}
