//! Teaching one game to a class: its lesson on the wall, and its board and puzzles on paper.

use kgomo_api::{GameKey, learn::Exercise};
use leptos::prelude::*;

use super::{group, line, paper};
use crate::{
    games, learn,
    widgets::{self, Icon},
    words,
};

pub fn screen(game: &str, path: &[&str]) -> Option<AnyView> {
    let key = games::all().find(|it| it.0 == game)?;
    let lesson = |step: Option<&str>| {
        let (address, step) = (address(&key, "lesson"), step.map(String::from));
        group(
            "lesson-wall",
            vec![learn::lesson_at(
                address,
                key.clone(),
                Exercise::ClassLesson {
                    game: key.clone(),
                    step,
                },
            )],
        )
    };
    Some(match *path {
        // Diketo has nothing but its sheet.
        [] if game == games::DIKETO => paper::board_screen(game, None),
        [] => menu(&key),
        ["lesson"] => lesson(None),
        ["lesson", step] => lesson(Some(step)),
        ["puzzles"] => paper::puzzles_screen(key),
        _ => return None,
    })
}

fn address(game: &GameKey, part: &str) -> String {
    format!("classroom/teach/{game}/{part}")
}

fn menu(game: &GameKey) -> AnyView {
    let link = |picture, label, path: String| widgets::link("big", Some(picture), label, &path);
    let parts = vec![
        link(Icon::CLASS, t!("teach-lesson"), address(game, "lesson")),
        link(
            Icon::PRINT,
            t!("classroom-board-sheet"),
            format!("classroom/board/{game}"),
        ),
        link(Icon::PRINT, t!("teach-puzzles"), address(game, "puzzles")),
        line("classroom-note", t!("teach-line")),
        widgets::link(
            "",
            Some(Icon::CHECK),
            t!("learn-class"),
            "classroom/progress",
        ),
    ];
    widgets::page(words::game_name(game), group("card stack", parts))
}
