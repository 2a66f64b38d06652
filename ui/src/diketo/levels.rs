//! A player's stars and best points at each level.

use kgomo_api::diketo::{LevelBest, STARS};
use leptos::prelude::*;

use crate::widgets;

/// A tile for each level, which may lead to its practice.
pub fn whole(levels: &[LevelBest], can_play: bool) -> AnyView {
    let tile = |(level, best): (u8, &LevelBest)| {
        let label = t!("diketo-stars", count = best.stars, of = STARS);
        let stars = widgets::picture("", label, widgets::sprite("stars", best.stars));
        let points = (best.points > 0).then(|| t!("diketo-level-best", score = best.points));
        let content = widgets::captioned(
            stars,
            t!("diketo-level", level = level),
            points.unwrap_or_default(),
        );
        match can_play {
            true => widgets::link_around("button", &format!("diketo/practice/{level}"), content),
            false => widgets::group("", vec![content]),
        }
    };
    widgets::group("dk-levels", (1..).zip(levels).map(tile).collect())
}

/// The stars alone, as one picture.
pub fn small(levels: &[LevelBest]) -> AnyView {
    let count: u32 = levels.iter().map(|best| best.stars).sum();
    let label = t!(
        "diketo-stars",
        count = count,
        of = STARS * levels.len() as u32
    );
    let stars = levels
        .iter()
        .map(|best| widgets::sprite("stars", best.stars));
    widgets::picture("dk-earned", label, Vec::from_iter(stars).into_any())
}
