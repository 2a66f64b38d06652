//! The board games' lessons: a few positions each, with the moves that are right in them.

use kgomo_api::{
    BoardView, Error, GameKey, Point, RulesId,
    learn::{Attempt, Begun, GetNextStep, Task, Verdict},
};
use kgomo_rules::Playthrough;
use serde::Deserialize;

use super::MISSING;
use crate::{
    board,
    context::Context,
    progress::{lesson_finished, next_step, step_done},
};

const FORMAT: u8 = 1;

#[rustfmt::skip]
const LESSONS: [(&str, &str); 6] = [
    ("morabaraba", include_str!("../../../../assets/lessons/morabaraba.json")),
    ("shax", include_str!("../../../../assets/lessons/shax.json")),
    ("tsoro", include_str!("../../../../assets/lessons/tsoro.json")),
    ("moruba", include_str!("../../../../assets/lessons/moruba.json")),
    ("morabaraba-sesotho", include_str!("../../../../assets/lessons/morabaraba-sesotho.json")),
    ("moruba-traditional", include_str!("../../../../assets/lessons/moruba-traditional.json")),
];

#[derive(Deserialize)]
struct Lesson {
    format: u8,
    rules: RulesId,
    steps: Vec<Step>,
    /// Steps that are only diagrams on a page of rules.
    #[serde(default)]
    figures: Vec<Step>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Step {
    name: String,
    /// Other rules than the lesson's.
    rules: Option<RulesId>,
    from: Option<String>,
    /// Played before the step begins, for what a position cannot say.
    moves: Vec<String>,
    /// The taps already made, for a step that begins part-way through a move.
    draft: Vec<Point>,
    /// The right moves. One written with no shot or extra hole may take any.
    right: Vec<String>,
    /// Every legal move is right, and `right` is only an example.
    any: bool,
    /// The step is done before its mill has shot, or its capture has taken an extra hole.
    ends_at_mill: bool,
    guided: bool,
}

impl Lesson {
    fn of(game: &GameKey) -> Result<Lesson, Error> {
        let (_, text) = LESSONS
            .iter()
            .find(|(key, _)| *key == game.0)
            .ok_or(MISSING)?;
        serde_json::from_str(text)
            .ok()
            .filter(|lesson: &Lesson| lesson.format == FORMAT)
            .ok_or(MISSING)
    }

    fn set_up(&self, name: Option<&str>) -> Result<(&Step, Playthrough), Error> {
        let step = self
            .steps
            .iter()
            .chain(&self.figures)
            .find(|step| name.is_none_or(|name| step.name == name))
            .ok_or(MISSING)?;
        let rules = step.rules.as_ref().unwrap_or(&self.rules);
        Ok((
            step,
            board::start(rules, step.from.as_deref(), &step.moves)?,
        ))
    }
}

impl Step {
    fn right_taps(&self) -> impl Iterator<Item = Vec<Point>> {
        self.right.iter().map(|text| {
            text.split(['-', 'x'])
                .filter_map(|name| name.parse().ok())
                .collect()
        })
    }

    /// The board after the taps of the first right move.
    fn answer(&self, mut game: Playthrough) -> Result<BoardView, Error> {
        let (mut draft, mut news) = (self.draft.clone(), Vec::new());
        for point in self
            .right_taps()
            .next()
            .ok_or(MISSING)?
            .into_iter()
            .skip(draft.len())
        {
            let tapped = board::tap(&mut game, &draft, point)?;
            draft = tapped.draft;
            news.extend(tapped.news);
        }
        Ok(BoardView {
            news,
            ..board::view(&game, &draft)
        })
    }
}

pub fn begin(game: &GameKey, step: Option<&str>) -> Result<Begun, Error> {
    let lesson = Lesson::of(game)?;
    let (step, game) = lesson.set_up(step)?;
    let steps = lesson.steps.iter().map(|step| step.name.clone()).collect();
    Ok(Begun {
        task: Task::Step {
            name: step.name.clone(),
            steps,
            guided: step.guided,
        },
        board: board::view(&game, &step.draft),
        answer: step.answer(game)?,
    })
}

pub async fn next(
    cx: &Context,
    GetNextStep { game }: GetNextStep,
) -> Result<Option<String>, Error> {
    let steps = Lesson::of(&game)?.steps;
    let place = next_step(cx, &game.0, steps.iter().map(|step| &*step.name)).await;
    Ok(place.map(|place| steps[place].name.clone()))
}

pub fn tap(
    key: &GameKey,
    step: Option<&str>,
    draft: &[Point],
    point: Point,
) -> Result<Attempt, Error> {
    let lesson = Lesson::of(key)?;
    let (step, mut game) = lesson.set_up(step)?;
    let tapped = board::tap(&mut game, draft, point)?;
    let taps = [draft, &[point]].concat();
    let is_right = step.any
        || step
            .right_taps()
            .any(|right| taps.starts_with(&right) || right.starts_with(&taps));
    let verdict = match is_right {
        // Picking a piece up commits nobody to anything.
        _ if tapped.news.is_empty() => Verdict::Pending,
        false => Verdict::Wrong,
        true if tapped.played.is_some() || step.ends_at_mill => Verdict::Done,
        true => Verdict::Pending,
    };
    Ok(Attempt {
        board: BoardView {
            news: tapped.news,
            ..board::view(&game, &tapped.draft)
        },
        verdict,
    })
}

pub async fn note_done(cx: &Context, key: &GameKey, step: Option<&str>) -> Result<(), Error> {
    let lesson = Lesson::of(key)?;
    step_done(cx, &key.0, &lesson.set_up(step)?.0.name).await;
    let steps = lesson.steps.iter().map(|step| &*step.name);
    if next_step(cx, &key.0, steps).await.is_none() {
        lesson_finished(cx, &key.0).await;
    }
    Ok(())
}
