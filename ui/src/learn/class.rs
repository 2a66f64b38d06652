//! A class's lessons and puzzles on one screen, for its teacher.

use kgomo_api::{
    GameKey,
    learn::{GetClassProgress, Progress},
    records::{GetPlayers, Player},
};
use leptos::prelude::*;

use super::{emblem, listed};
use crate::{
    backend, records, visit,
    widgets::{self, Icon},
    words,
};

pub fn screen() -> AnyView {
    let content = backend::load(GetPlayers {}, |roll| {
        let class = visit::remembered("class", None);
        let table = move || {
            let class = class.get();
            untrack(|| backend::load(GetClassProgress { class }, table))
        };
        view! { {records::class_filter(roll.classes, class)}{table} }.into_any()
    });
    widgets::page(t!("learn-class"), content)
}

fn table(class: Vec<(Player, Progress)>) -> AnyView {
    if class.is_empty() {
        return vec![
            widgets::empty(Icon::PEOPLE, t!("learn-class-empty")),
            widgets::link("", Some(Icon::CLASS), t!("home-classroom"), "classroom"),
        ]
        .into_any();
    }
    let games = listed(&Vec::from_iter(class.iter().map(|(_, progress)| progress)));
    let heading = |game: &GameKey| view! { <th scope="col" title=words::game_name(game)>{emblem(game)}<span>{words::game_name(game)}</span></th> };
    let rows = class.iter().map(|(player, progress)| {
        view! { <tr><th scope="row">{records::badge(player)}</th>{games.iter().map(|game| cell(game, progress)).collect_view()}</tr> }
    });
    view! {
        <p class="muted small">{t!("learn-class-key")}</p>
        <table class="learn-class" style=("--games", games.len().to_string())>
            <thead><tr><th scope="col">{t!("learn-class-player")}</th>{games.iter().map(heading).collect_view()}</tr></thead>
            <tbody>{rows.collect_view()}</tbody>
        </table>
    }
    .into_any()
}

fn cell(game: &GameKey, progress: &Progress) -> AnyView {
    let (lesson, solved) = (progress.has_lesson(game), progress.puzzles(game).len());
    let tick = lesson.then(|| view! { <span role="img" aria-label=t!("learn-lesson-done")>{widgets::icon(Icon::CHECK)}</span> });
    view! { <td>{tick}{(solved > 0).then(|| solved.to_string())}</td> }.into_any()
}
