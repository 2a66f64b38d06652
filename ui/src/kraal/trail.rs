//! A game's animals in order, with those that have been beaten. Any of them can be played.

use kgomo_api::{kraal::Trail, play::Level};
use leptos::prelude::*;

use crate::{play, route, widgets, words};

pub fn face(Level(level): Level) -> AnyView {
    widgets::sprite("face", level.into())
}

pub fn play(trail: &Trail, level: Level) -> Box<dyn Fn()> {
    let setup = trail.setup.against(level);
    Box::new(move || play::begin(setup.clone(), route::go))
}

/// Each animal, with the class and the words for how it stands.
fn stops(trail: &Trail) -> impl Iterator<Item = (Level, &'static str, String)> {
    (1..)
        .map(Level)
        .zip(&trail.beaten)
        .map(|(level, is_beaten)| {
            let name = words::level_name(level);
            match is_beaten {
                true => (level, "stop beaten", t!("kraal-beaten", animal = name)),
                false if level == trail.next => {
                    (level, "stop next", t!("kraal-next", animal = name))
                }
                false => (level, "stop", name),
            }
        })
}

pub fn whole(trail: &Trail, can_play: bool) -> AnyView {
    let stop = |(level, class, label)| {
        let content = widgets::captioned(face(level), words::level_name(level), String::new());
        match can_play {
            true => widgets::button_around(class, Some(label), content, play(trail, level)),
            false => widgets::picture(class, label, content),
        }
    };
    widgets::group("trail-whole", stops(trail).map(stop).collect())
}

/// The faces alone, as one picture.
pub fn small(trail: &Trail) -> AnyView {
    let faces = stops(trail).map(|(level, class, _)| widgets::group(class, vec![face(level)]));
    let count = trail.beaten.iter().filter(|&&is_beaten| is_beaten).count();
    let label = t!("kraal-trail", count = count, of = trail.beaten.len());
    widgets::picture("trail-small", label, Vec::from_iter(faces).into_any())
}
