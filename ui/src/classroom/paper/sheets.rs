//! Pairing sheets, standings and certificates.

use kgomo_api::{
    Side,
    classroom::{Outcome, Pairing, Standing, TournamentView},
    records::Verdict,
};
use leptos::prelude::*;

use super::{of_tournament, paper};
use crate::{
    classroom::{
        group, line, live, nothing,
        standings::{self, Detail},
        team_table,
        tournament::OpenTournament,
        words,
    },
    widgets::{self, Icon},
    words as common,
};

/// The last place that has a certificate of its own.
const PLACED: u16 = 3;

fn subtitle(view: &TournamentView, sheet: String) -> AnyView {
    line(
        "paper-subtitle",
        [
            sheet,
            words::round(view, view.round),
            common::date(view.started),
        ]
        .join(" · "),
    )
}

pub fn pairings(opened: OpenTournament, view: &TournamentView) -> AnyView {
    let round = opened.shown(view).1;
    let row = |pairing: &Pairing| {
        let score = |verdict: &Verdict| match verdict {
            Verdict::Won(Side::First) => "1–0",
            Verdict::Won(Side::Second) => "0–1",
            _ => "½–½",
        };
        let [first, second] = pairing
            .players
            .0
            .map(|player| words::name_and_team(view, player));
        vec![
            pairing.table.to_string(),
            first,
            pairing
                .games
                .iter()
                .map(score)
                .collect::<Vec<_>>()
                .join(", "),
            second,
        ]
    };
    let rows = round
        .iter()
        .filter(|pairing| pairing.outcome != Outcome::Bye)
        .map(row)
        .collect();
    let headings = vec![
        t!("classroom-table"),
        t!("classroom-starts"),
        t!("classroom-result"),
        t!("classroom-second"),
    ];
    let notes = words::rules_of_play(&view.plan)
        .into_iter()
        .skip(usize::from(!view.plan.two_games))
        .chain(words::rematches(&round))
        .chain(words::dispute(view));
    paper(
        "",
        view.name.clone(),
        vec![
            subtitle(view, t!("classroom-pairings")),
            standings::grid("paper-pairings", headings, rows),
            words::byes(view, &round).map_or_else(nothing, |byes| line("", byes)),
            group("classroom-note", notes.map(|note| line("", note)).collect()),
        ],
    )
}

pub fn standings(_: OpenTournament, view: &TournamentView) -> AnyView {
    paper(
        "",
        view.name.clone(),
        vec![
            subtitle(view, t!("classroom-standings")),
            team_table::whole(&view.teams),
            standings::table(view, &view.standings, Detail::Full),
            standings::legend(view),
        ],
    )
}

pub fn certificates(opened: OpenTournament) -> AnyView {
    let for_all = RwSignal::new(false);
    let sheets = live(move || {
        let view = opened.view();
        let is_placed = |it: &Standing| match it.place {
            1 => view.champions.contains(&it.id),
            place => place <= PLACED && !view.champions.is_empty(),
        };
        let played = view
            .standings
            .iter()
            .filter(|it| it.player.is_some() && it.wins + it.draws + it.losses > 0);
        let wanted = played.filter(|it| for_all.get() || is_placed(it));
        match wanted
            .map(|it| certificate(&view, it, is_placed(it)))
            .collect::<Vec<_>>()
        {
            none if none.is_empty() => {
                widgets::empty(Icon::TROPHY, t!("classroom-no-certificates"))
            }
            sheets => sheets.into_any(),
        }
    });
    of_tournament(
        opened,
        t!("classroom-certificates"),
        widgets::toggle(
            t!("classroom-certificates-for-all"),
            for_all.into(),
            move |on| for_all.set(on),
        ),
        sheets,
    )
}

fn certificate(view: &TournamentView, standing: &Standing, is_placed: bool) -> AnyView {
    let award = t!(
        "classroom-award",
        place = if is_placed { standing.place } else { 0 }
    );
    paper(
        "paper-certificate",
        t!("classroom-certificate"),
        vec![
            border(),
            widgets::icon(if is_placed { Icon::TROPHY } else { Icon::STAR }),
            line("paper-award", award),
            line("paper-name", standing.name.clone()),
            standing.team.clone().map(|team| line("", team)).into_any(),
            line("paper-event", view.name.clone()),
            line(
                "",
                t!(
                    "classroom-certificate-line",
                    game = common::game_name(&view.plan.game),
                    count = view.standings.len()
                ),
            ),
            line("", common::date(view.started)),
            line("paper-signature", t!("classroom-signature")),
        ],
    )
}

/// Quarter circles that turn from tile to tile, in outline so that they take little ink.
fn border() -> AnyView {
    const TILES: (u32, u32) = (14, 20);
    let mut path = String::from("M0 0h140v200H0zM10 10h120v180H10z");
    for (column, row) in (0..TILES.0).flat_map(|column| (0..TILES.1).map(move |row| (column, row)))
    {
        if column % (TILES.0 - 1) == 0 || row % (TILES.1 - 1) == 0 {
            let (x, y) = (column * 10, row * 10);
            path += &match (column + row) % 2 {
                0 => format!("M{x} {y}a10 10 0 0 1 10 10 10 10 0 0 1-10-10l10 10"),
                _ => format!("M{x} {}a10 10 0 0 1 10-10 10 10 0 0 1-10 10l10-10", y + 10),
            };
        }
    }
    view! { <svg class="paper-border" viewBox="-1 -1 142 202" aria-hidden="true"><path d=path /></svg> }.into_any()
}
