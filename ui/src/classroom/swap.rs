//! Swapping two children in the round being played, which also moves a bye.

use kgomo_api::{
    PlayerId,
    classroom::{Change, ChangeTournament, Format, Outcome, TournamentView},
};
use leptos::prelude::*;

use super::{group, line, live, tournament::OpenTournament, words};
use crate::{
    toast,
    widgets::{self, Icon},
};

/// The children at each table that has no result, with the bye first.
fn tables(view: &TournamentView) -> Vec<Vec<(PlayerId, String)>> {
    let mut tables = Vec::new();
    for table in &view.rounds[usize::from(view.round) - 1] {
        let place = match table.outcome {
            Outcome::Bye => t!("classroom-bye"),
            _ if table.games.is_empty() => table.table.to_string(),
            _ => continue,
        };
        let is_here = |&id: &PlayerId| words::standing(view, id).is_some_and(|it| !it.away);
        let children = table.players.0.into_iter().flatten().filter(is_here);
        let label = |id| {
            let name = words::name(view, Some(id));
            words::facts([Some(place.clone()), Some(name), words::team(view, Some(id))])
        };
        let at = if table.outcome == Outcome::Bye {
            0
        } else {
            tables.len()
        };
        tables.insert(at, Vec::from_iter(children.map(|id| (id, label(id)))));
    }
    tables.retain(|children| !children.is_empty());
    tables
}

pub fn button(opened: OpenTournament) -> AnyView {
    let open = RwSignal::new(false);
    let can_swap = Memo::new(move |_| {
        let view = opened.view();
        !view.progress.is_over() && opened.shown(&view).0 == view.round && tables(&view).len() > 1
    });
    let button = move || {
        widgets::button("", Some(Icon::SWAP), t!("swap-title"), move || {
            open.set(true)
        })
    };
    vec![
        live(move || can_swap.get().then(button).into_any()),
        widgets::dialog(open, t!("swap-title"), move || form(opened, open)),
    ]
    .into_any()
}

fn form(opened: OpenTournament, open: RwSignal<bool>) -> AnyView {
    let (round, tables) = (opened.view().round, tables(&opened.view()));
    let chosen = RwSignal::new(Vec::new());
    let switch = |(id, label): (PlayerId, String)| {
        let is_on = Signal::derive(move || chosen.read().contains(&id));
        widgets::toggle(label, is_on, move |on| {
            let mut chosen = chosen.write();
            chosen.retain(|&it| it != id);
            // A third child takes the place of the second.
            chosen.truncate(1);
            chosen.extend(on.then_some(id));
        })
    };
    let swap = move || {
        let [a, b] = chosen.get_untracked()[..] else {
            return;
        };
        let (tournament, children) = (opened.id, [a, b]);
        let change = Change::Swap { round, children };
        let [first, second] = untrack(|| children.map(|id| words::name(&opened.view(), Some(id))));
        opened.send(ChangeTournament { tournament, change }, move || {
            open.try_set(false);
            toast::show(t!("swap-done", first = first, second = second));
        });
    };
    let seated = tables.clone();
    let has_two = Signal::derive(move || {
        let has_one = |table: &&Vec<(_, _)>| table.iter().any(|it| chosen.read().contains(&it.0));
        seated.iter().filter(has_one).count() == 2
    });
    let swap = widgets::button_if(has_two, "primary", Some(Icon::SWAP), t!("swap-now"), swap);
    vec![
        line("", t!("swap-line")),
        (opened.view().plan.format == Format::RoundRobin)
            .then(|| line("classroom-note", t!("swap-round-robin")))
            .into_any(),
        group(
            "classroom-register",
            tables.into_iter().flatten().map(switch).collect(),
        ),
        group("foot swap-foot", vec![swap]),
    ]
    .into_any()
}
