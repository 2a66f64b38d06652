//! Diagrams on the real board. Each is a step of a lesson, so the rules have played every one.

use kgomo_api::{
    BoardView, Event, GameKey, LapKind,
    learn::{BeginExercise, Begun, Exercise},
};
use leptos::prelude::*;

use crate::{
    backend,
    board::{Board, Mark},
    games,
    i18n::keyed,
    timing,
    widgets::{self, Icon},
};

/// How long a diagram rests on its move's end before it goes back.
const REST_MS: u32 = 1600;

/// A course, and the name of a step in its lesson.
#[derive(Clone, Copy)]
pub struct Figure<'a>(pub &'a str, pub &'a str);

impl Figure<'_> {
    /// One of several is `named` after the rules that it shows.
    pub fn render(self, named: bool) -> AnyView {
        let Figure(course, step) = self;
        let game = games::of_course(course).map_or(course.into(), |game| game.0);
        let caption =
            named.then(|| view! { <figcaption>{t!(keyed("rules-name", course))}</figcaption> });
        let exercise = Exercise::Lesson {
            game: GameKey(course.into()),
            step: Some(step.into()),
        };
        view! { <figure class=format!("learn-figure {game}")>{caption}{backend::load(BeginExercise { exercise }, live)}</figure> }.into_any()
    }
}

fn live(
    Begun {
        board: start,
        answer,
        ..
    }: Begun,
) -> AnyView {
    let marks = [taps(&answer), effects(&answer)].concat();
    let board = Board::new(start.clone());
    board.inviting.set(false);
    board.marks.set(marks.clone());
    let resting = RwSignal::new(true);
    let play = move || {
        let (start, answer, marks) = (start.clone(), answer.clone(), marks.clone());
        resting.set(false);
        backend::spawn(async move {
            board.show(answer).await;
            timing::sleep(REST_MS).await;
            board.show(start).await;
            board.marks.set(marks);
            resting.set(true);
        });
    };
    vec![
        board.picture(),
        widgets::button_if(
            resting.into(),
            "quiet",
            Some(Icon::PLAY),
            t!("learn-show"),
            play,
        ),
    ]
    .into_any()
}

fn events(view: &BoardView) -> impl Iterator<Item = &Event> {
    view.news.iter().flat_map(|played| &played.events)
}

/// What to tap, in order, to make the move that is this view's news.
pub fn taps(view: &BoardView) -> Vec<Mark> {
    let mark = |event: &Event| match *event {
        Event::Placed { at }
        | Event::Lap {
            kind: LapKind::First,
            from: at,
            ..
        } => Some(Mark::Ring(at)),
        Event::Slid { from, to } | Event::Flew { from, to } | Event::Jumped { from, to } => {
            Some(Mark::Arrow(from, to))
        }
        Event::Shot { at } | Event::Removed { at } => Some(Mark::Danger(at)),
        _ => None,
    };
    let marks = events(view).filter_map(mark);
    marks.chain(taken_off(view, true)).collect()
}

fn taken_off(view: &BoardView, by_choice: bool) -> impl Iterator<Item = Mark> {
    let holes = events(view).flat_map(move |event| match event {
        Event::TakenOff { holes, extra, .. } if *extra == by_choice => &holes[..],
        _ => &[],
    });
    holes.copied().map(Mark::Danger)
}

/// What that move then does by itself.
fn effects(view: &BoardView) -> Vec<Mark> {
    let mut marks = Vec::from_iter(taken_off(view, false));
    for event in events(view) {
        match event {
            Event::Line { points } => marks.push(Mark::Line(*points)),
            Event::Captured { holes, .. } => marks.extend(holes.map(Mark::Danger)),
            Event::Lap {
                kind: LapKind::First | LapKind::Relay,
                from,
                drops,
            } => marks.extend(drops.last().map(|&to| Mark::Lap(*from, to))),
            _ => {}
        }
    }
    marks
}
