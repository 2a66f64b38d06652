//! Who stood better after each move. The graph is also a slider through the game.

use kgomo_api::{GameKey, Side, notebook::Graded};
use leptos::prelude::*;

use super::study_board::{Intent, StudyBoard};
use crate::words;

const EVEN: u8 = 50;
/// Within this many points of even, nobody is said to be ahead.
const LEVEL: u8 = 5;

/// The first player's chance in words, told of whichever side is ahead.
pub fn standing(game: &GameKey, chance: u8, wins_in: Option<u8>) -> String {
    let lead = chance.abs_diff(EVEN);
    let side = words::side_name(
        game,
        if chance > EVEN {
            Side::First
        } else {
            Side::Second
        },
    );
    match wins_in {
        Some(moves) => t!("coach-standing-win", side = side, moves = moves),
        None if lead < LEVEL => t!("coach-standing-level"),
        None => t!("coach-standing", side = side, percent = EVEN + lead),
    }
}

pub fn render(
    study_board: StudyBoard,
    graded: RwSignal<Vec<Graded>>,
    moments: Memo<Option<Vec<usize>>>,
) -> AnyView {
    let last = study_board.study.with_untracked(|study| study.moves.len());
    let chances = Memo::new(move |_| {
        let graded = graded.read();
        let start = graded.first().map(|first| first.chances[0]);
        Vec::from_iter(
            start
                .into_iter()
                .chain(graded.iter().map(|it| it.chances[1])),
        )
    });
    let points = move || -> String {
        let point = |(chance, ply): (&u8, usize)| format!("L{ply} -{chance}");
        chances.read().iter().zip(0..).map(point).collect()
    };
    let curve = move || points().replacen('L', "M", 1);
    // Each half of the graph shows the same area, in the colour of the side that leads there.
    let half = move |side: Side| {
        let top = if side == Side::First { "-100" } else { "-50" };
        let area = move || format!("M0 -{EVEN}{}V-{EVEN}", points());
        let width = last.max(1).to_string();
        view! {
            <svg y=top width=width.clone() height="50" viewBox=format!("0 {top} {width} 50") preserveAspectRatio="none">
                <path class=format!("area {}", <&str>::from(side)) d=area />
            </svg>
        }
    };
    let upright = |ply: usize| format!("M{ply} 0V-100");
    let moments = move || String::from_iter(moments.get().into_iter().flatten().map(upright));
    let spoken = move || {
        let ply = study_board.ply.get();
        let chance = chances.read().get(ply).copied();
        let chance = chance.map(|chance| standing(&study_board.game(), chance, None));
        t!("coach-ply", ply = ply, last = last) + " " + &chance.unwrap_or_default()
    };
    let slide =
        move |event| study_board.ask(Intent::Go(event_target_value(&event).parse().unwrap_or(0)));
    let ends = Side::BOTH.map(|side| view! { <span>{t!("coach-ahead", side = words::side_name(&study_board.game(), side))}</span> });
    view! {
        <div class=format!("coach-graph {}", study_board.game())>
            <svg viewBox=format!("0 -102 {} 104", last.max(1)) preserveAspectRatio="none" aria-hidden="true">
                <path class="even" d=format!("M0 -{EVEN}H{last}") />
                {Side::BOTH.map(half)}
                <path class="curve" d=curve />
                <path class="moments" d=moments />
                <path class="now" d=move || upright(study_board.ply.get()) />
            </svg>
            <div aria-hidden="true">{ends}</div>
            <input type="range" min="0" max=last.to_string() aria-label=t!("coach-graph") aria-valuetext=spoken prop:value=move || study_board.ply.get().to_string() on:input=slide />
        </div>
        <p class="muted small centred">{spoken}</p>
    }
    .into_any()
}
