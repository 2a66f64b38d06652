//! A rating, game by game.

use kgomo_api::records::Rating;
use leptos::prelude::*;

/// The scale runs between whole hundreds.
const STEP: i32 = 100;

pub fn of(ratings: &[Rating]) -> AnyView {
    let (Some(first), Some(last), Some(lowest), Some(highest)) = (
        ratings.first(),
        ratings.last(),
        ratings.iter().min(),
        ratings.iter().max(),
    ) else {
        return ().into_any();
    };
    let (foot, top) = (
        lowest.0.div_euclid(STEP) * STEP,
        (highest.0.div_euclid(STEP) + 1) * STEP,
    );
    let games = ratings.len() - 1;
    let line: String = ratings
        .iter()
        .enumerate()
        .map(|(game, rating)| format!("{game},{} ", top - rating.0))
        .collect();
    let height = top - foot;
    let area = format!("{line}{games},{height} 0,{height}");
    let label = t!(
        "records-graph",
        count = games,
        first = first.0,
        last = last.0,
        highest = highest.0
    );
    view! {
        <div class="rating-graph" role="img" aria-label=label>
            <span>{top}</span>
            <span>{foot}</span>
            <svg viewBox=format!("0 0 {games} {height}") preserveAspectRatio="none"><polygon points=area /><polyline points=line /></svg>
        </div>
    }
    .into_any()
}
