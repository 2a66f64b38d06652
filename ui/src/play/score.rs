//! The score of a match, or of a run of rematches.

use kgomo_api::{
    Side,
    play::{GameView, Score},
};
use leptos::prelude::*;

use super::seats;

fn points(halves: u16) -> String {
    match (halves / 2, halves % 2) {
        (0, 1) => "½".into(),
        (whole, 1) => format!("{whole}½"),
        (whole, _) => whole.to_string(),
    }
}

/// For a player's strip.
pub fn badge(game: Signal<GameView>, side: Side) -> AnyView {
    let halves = Memo::new(move |_| Some(game.read().score?.halves[side]));
    let badge = move || {
        let points = points(halves.get()?);
        Some(
            view! { <span class="score" role="img" aria-label=t!("match-points", points = &points)>{points.clone()}</span> },
        )
    };
    badge.into_any()
}

/// Whether a match has more games to come.
pub fn goes_on(game: &GameView) -> bool {
    game.score
        .is_some_and(|it| it.games.is_some() && !it.is_decided)
}

pub fn rematch_label(game: &GameView) -> String {
    match game.score.and_then(|it| it.games) {
        Some(_) if goes_on(game) => t!("match-next"),
        Some(_) => t!("match-new"),
        None => t!("end-rematch"),
    }
}

/// For the end of a game.
pub fn line(game: &GameView) -> Option<String> {
    let Score {
        games,
        number,
        halves,
        is_decided,
    } = game.score?;
    let [first, second] = Side::BOTH.map(|side| seats::name(game, side));
    let [firsts, seconds] = halves.0;
    let state = match games {
        Some(_) if is_decided && firsts == seconds => t!("match-drawn"),
        Some(_) if is_decided => t!(
            "match-won",
            name = if firsts > seconds { &first } else { &second }
        ),
        Some(games) => t!("match-game", number = number, games = games),
        None => t!("match-run", count = number),
    };
    Some(format!(
        "{state} {first} {} – {} {second}",
        points(firsts),
        points(seconds)
    ))
}
