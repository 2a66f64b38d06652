//! Why a move was bad, in words and on the board.

use kgomo_api::{
    GameKey, Side,
    coach::{Advice, Motive},
    notebook::{Graded, Lesson},
};
use leptos::prelude::*;

use super::{
    advice,
    study_board::{Intent, StudyBoard},
};
use crate::{
    board::Mark,
    widgets::{self, Icon},
    words,
};

/// The better move, and a warning on the point or hole that was chosen instead.
pub fn marks(Lesson { played, better, .. }: &Lesson) -> Vec<Mark> {
    let [instead, chosen] = [played, &better.deed].map(|deed| deed.to.or(deed.from));
    let warning = instead.filter(|_| instead != chosen).map(Mark::Danger);
    warning.into_iter().chain(advice::marks(better)).collect()
}

/// A sentence about a move, and then its reason if it has a plain one.
pub fn with_reason(sentence: String, advice: &Advice, game: &GameKey) -> String {
    match advice.motive == Motive::Quiet && advice.wins_in.is_none() {
        true => sentence,
        false => sentence + " " + &advice::reason(advice, game),
    }
}

/// What the other side does to a move of `mover`'s.
pub fn harm(lesson: &Lesson, mover: Side, game: &GameKey) -> Option<String> {
    let reply = lesson.reply.as_ref()?;
    let (side, played) = (words::side_name(game, !mover), &lesson.played.notation);
    let answer = t!(
        "review-reply",
        played = played,
        side = side,
        reply = &reply.deed.notation
    );
    Some(match (reply.wins_in, lesson.cost) {
        (None, count @ 1..) => answer + " " + &t!("review-cost", game = &game.0, count = count),
        _ => with_reason(answer, reply, game),
    })
}

pub fn told(graded: &Graded, game: &GameKey) -> Option<String> {
    let (lesson, side) = (graded.lesson.as_ref()?, words::side_name(game, graded.side));
    let better = &lesson.better;
    let instead = t!(
        "coach-better",
        side = &side,
        played = &lesson.played.notation,
        better = &better.deed.notation
    );
    let to = graded.own_chance();
    let fall = t!("review-fall", side = side, from = to + graded.loss, to = to);
    let parts = [
        Some(with_reason(instead, better, game)),
        harm(lesson, graded.side, game),
        Some(fall),
    ];
    Some(Vec::from_iter(parts.into_iter().flatten()).join(" "))
}

/// One plays the bad move and its punishment, and the other goes back to the better move.
pub fn buttons(study_board: StudyBoard, lesson: Lesson) -> AnyView {
    let line = [vec![lesson.played.notation], lesson.punishment].concat();
    let show = move || study_board.ask(Intent::Show(line.clone()));
    let back = move || study_board.ask(Intent::Step(0));
    let buttons = vec![
        widgets::button("", Some(Icon::WARNING), t!("review-show-why"), show),
        widgets::button("", Some(Icon::BULB), t!("review-show-better"), back),
    ];
    widgets::group("row fill", buttons)
}
