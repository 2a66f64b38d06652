//! What is next for whoever is playing: an opponent, the puzzle of the day, and their kraal.
//!
//! These need every result, so they come after the rest of the screen, into places kept for them.

use kgomo_api::{
    kraal::Kraal,
    learn::{Exercise, OpenedPuzzle},
};
use leptos::prelude::*;

use super::emblem;
use crate::{
    backend,
    i18n::keyed,
    kraal::{self, trail},
    learn, widgets, words,
};

/// How many of the herd fit on its tile.
const COWS_SHOWN: usize = 3;

/// It also gives the kraal to the rest of the screen, in `own`.
pub fn tiles(own: RwSignal<Option<Kraal>>) -> AnyView {
    let today = RwSignal::new(None);
    backend::spawn(async move {
        today.set(backend::call(learn::daily()).await.ok());
        own.set(kraal::fetch().await.ok());
    });
    let tiles = move || {
        let (own, today) = (own.read(), today.read());
        let tiles = [
            own.as_ref().and_then(opponent),
            today.as_ref().and_then(puzzle),
            own.as_ref().map(herd),
        ];
        Vec::from_iter(tiles.map(|tile| tile.unwrap_or_else(|| widgets::group("tile", Vec::new()))))
    };
    tiles.into_any()
}

fn opponent(kraal: &Kraal) -> Option<AnyView> {
    let trail = kraal.trails.iter().find(|it| it.game == kraal.latest)?;
    let content = widgets::captioned(
        trail::face(trail.next),
        t!("kraal-play", animal = words::level_name(trail.next)),
        words::game_name(&trail.game),
    );
    let play = trail::play(trail, trail.next);
    Some(widgets::button_around("tile opponent", None, content, play))
}

fn puzzle(puzzle: &OpenedPuzzle) -> Option<AnyView> {
    let Exercise::Puzzle { game, .. } = &puzzle.exercise else {
        return None;
    };
    let (class, line) = match puzzle.solved {
        true => ("tile today solved", t!("learn-solved")),
        false => (
            "tile today",
            t!(keyed("learn-difficulty", puzzle.difficulty)),
        ),
    };
    let content = widgets::captioned(emblem(game), t!("learn-today"), line);
    Some(widgets::link_around(class, "learn/today", content))
}

fn herd(Kraal { herd, .. }: &Kraal) -> AnyView {
    let cows = herd.iter().take(COWS_SHOWN).map(kraal::cow);
    let content = widgets::captioned(
        widgets::group("grazing", cows.collect()),
        t!("kraal-title"),
        t!("kraal-count", count = herd.len()),
    );
    widgets::link_around("tile own-kraal", "kraal", content)
}
