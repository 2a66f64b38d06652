//! Lessons and puzzles, as they are played.

mod progress;
mod strategy;

use std::{collections::BTreeSet, fs};

use kgomo_api::{
    BoardView, Error, Event, GameKey, LapKind, NoShot, PlayerId, Point, Refusal,
    learn::{
        self, Attempt, BeginExercise, Begun, Exercise, GetClassProgress, GetProgress, Learnt,
        OfferLesson, Progress, TapExercise, Task, Verdict,
    },
    records::{AddPlayer, BackupAction, DeletePlayer, MakeBackup, MergePlayers, OpenBackup},
    settings::{SetSettings, Settings},
};

use crate::support::Rig;

const GAMES: [&str; 6] = [
    "morabaraba",
    "shax",
    "tsoro",
    "moruba",
    "morabaraba-sesotho",
    "moruba-traditional",
];
const MISSING: Error = Error::Learn(learn::Error::NoSuchExercise);
/// The apex blocks White and starts two lines.
const FORK: &str = "7 medium win 2 fork b3 ./x.o/.xo x";

pub fn asset(path: &str) -> String {
    fs::read_to_string(format!(
        "{}/../../assets/{path}",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}

fn key(game: &str) -> GameKey {
    GameKey(game.into())
}

fn step(game: &str, name: &str) -> Exercise {
    Exercise::Lesson {
        game: key(game),
        step: Some(name.into()),
    }
}

fn puzzle(game: &str, line: &str) -> Exercise {
    Exercise::Puzzle {
        game: key(game),
        line: line.into(),
    }
}

fn begin(rig: &Rig, exercise: &Exercise) -> Result<Begun, Error> {
    rig.call(BeginExercise {
        exercise: exercise.clone(),
    })
}

fn tap(
    rig: &Rig,
    exercise: &Exercise,
    moves: &[String],
    draft: &[Point],
    point: &str,
) -> Result<Attempt, Error> {
    rig.call(TapExercise {
        exercise: exercise.clone(),
        moves: moves.into(),
        draft: draft.into(),
        point: point.parse().unwrap(),
    })
}

fn steps(rig: &Rig, game: &str) -> Vec<String> {
    match begin(
        rig,
        &Exercise::Lesson {
            game: key(game),
            step: None,
        },
    )
    .unwrap()
    .task
    {
        Task::Step { steps, .. } => steps,
        other => panic!("{other:?} is not a step"),
    }
}

fn events(board: &BoardView) -> Vec<Event> {
    board
        .news
        .iter()
        .flat_map(|played| played.events.clone())
        .collect()
}

/// Every way that a step can end, by tapping all that its board invites.
fn endings(
    rig: &Rig,
    exercise: &Exercise,
    board: &BoardView,
    news: &[Event],
) -> Vec<(Verdict, BoardView, Vec<Event>)> {
    let follow = |point: &Point| {
        let Attempt { board, verdict } =
            tap(rig, exercise, &[], &board.draft, &point.to_string()).unwrap();
        let news = [news, &events(&board)].concat();
        match verdict {
            Verdict::Pending => endings(rig, exercise, &board, &news),
            _ => vec![(verdict, board, news)],
        }
    };
    board.targets.iter().flat_map(follow).collect()
}

fn step_endings(rig: &Rig, game: &str, name: &str) -> Vec<(Verdict, BoardView, Vec<Event>)> {
    let exercise = step(game, name);
    endings(rig, &exercise, &begin(rig, &exercise).unwrap().board, &[])
}

fn finish_lesson(rig: &Rig, game: &str) {
    for name in steps(rig, game) {
        step_endings(rig, game, &name);
    }
}

pub fn solve(rig: &Rig, number: u16) {
    let attempt = tap(
        rig,
        &puzzle("tsoro", &format!("{number} easy win 1 line a1 x/xo./.o. x")),
        &[],
        &[],
        "a1",
    );
    assert_eq!(attempt.unwrap().verdict, Verdict::Done);
}

fn tsoro(lesson: bool, puzzles: &[u16]) -> Progress {
    Progress(vec![Learnt {
        on_paper: false,
        game: key("tsoro"),
        lesson,
        puzzles: puzzles.into(),
    }])
}

#[test]
fn every_step_of_every_lesson_can_be_played_and_has_just_the_sentences_that_it_needs() {
    let (rig, english) = (Rig::new(), asset("locales/en/learn.ftl"));
    let mut needed = BTreeSet::new();
    for game in GAMES {
        let steps = steps(&rig, game);
        assert!((5..=10).contains(&steps.len()), "{game}");
        for name in steps {
            let (endings, answer) = (
                step_endings(&rig, game, &name),
                begin(&rig, &step(game, &name)).unwrap().answer,
            );
            let leads_on = |(verdict, _, news): &(_, _, Vec<Event>)| {
                *verdict == Verdict::Done && news.starts_with(&events(&answer))
            };
            assert!(
                !answer.news.is_empty() && endings.iter().any(leads_on),
                "{game} {name}"
            );
            assert!(needed.insert(format!("learn-step-{game}-{name}")));
            if endings
                .iter()
                .any(|(verdict, ..)| *verdict == Verdict::Wrong)
            {
                needed.insert(format!("learn-wrong-{game}-{name}"));
            }
        }
    }
    let is_of_a_step = |key: &&str| {
        GAMES.iter().any(|game| {
            key.starts_with(&format!("learn-step-{game}-"))
                || key.starts_with(&format!("learn-wrong-{game}-"))
        })
    };
    let written = english
        .lines()
        .filter_map(|line| line.split(" =").next())
        .filter(is_of_a_step);
    assert_eq!(written.map(String::from).collect::<BTreeSet<_>>(), needed);
}

#[test]
fn a_step_accepts_exactly_the_moves_that_do_what_its_sentence_asks() {
    type Asked = fn(&BoardView, &[Event]) -> bool;
    let line: Asked = |_, news| news.iter().any(|event| matches!(event, Event::Line { .. }));
    let win: Asked = |board, _| board.prompt.is_none();
    let capture: Asked = |_, news| {
        news.iter()
            .any(|event| matches!(event, Event::Captured { .. } | Event::TakenOff { .. }))
    };
    let relay: Asked = |_, news| {
        news.iter().any(|event| {
            matches!(
                event,
                Event::Lap {
                    kind: LapKind::Relay,
                    ..
                }
            )
        })
    };
    let no_shot: Asked = |_, news| news.contains(&Event::NoShot(NoShot::WhilePlacing));
    let blockade: Asked = |board, _| board.prompt == Some(kgomo_api::Prompt::Pass);
    #[rustfmt::skip]
    let cases = [
        ("morabaraba", "mill slide fly", line), ("morabaraba", "win", win),
        ("shax", "jare", no_shot), ("shax", "slide fly", line), ("shax", "oodan", blockade), ("shax", "win", win),
        ("tsoro", "line slide jump", win),
        ("moruba", "relay", relay), ("moruba", "capture choose", capture), ("moruba", "win", win),
        ("morabaraba-sesotho", "centre middle diagonal fly", line),
        ("moruba-traditional", "relay", relay), ("moruba-traditional", "capture shield single", capture), ("moruba-traditional", "win", win),
    ];
    let rig = Rig::new();
    for (game, names, asked) in cases {
        for name in names.split(' ') {
            for (verdict, board, news) in step_endings(&rig, game, name) {
                assert_eq!(
                    verdict == Verdict::Done,
                    asked(&board, &news),
                    "{game} {name}: {news:?}"
                );
            }
        }
    }
}

#[test]
fn no_step_begins_on_a_line_that_the_other_side_has_just_made() {
    let rig = Rig::new();
    for game in GAMES {
        for name in steps(&rig, game) {
            let board = begin(&rig, &step(game, &name)).unwrap().board;
            let theirs = board.last.filter(|last| last.side != board.turn);
            let mut events = theirs.into_iter().flat_map(|last| last.events);
            assert!(
                !events.any(|event| matches!(event, Event::Line { .. })),
                "{game} {name}"
            );
        }
    }
}

#[test]
fn a_lesson_refuses_what_the_rules_refuse() {
    let (rig, exercise) = (Rig::new(), step("morabaraba", "safe"));
    let draft = begin(&rig, &exercise).unwrap().board.draft;
    assert_eq!(
        tap(&rig, &exercise, &[], &draft, "a1"),
        Err(Error::Refused(Refusal::Safe))
    );
}

#[test]
fn a_puzzle_replies_to_each_try_and_is_solved_only_at_its_end() {
    let (rig, exercise) = (Rig::new(), puzzle("tsoro", FORK));
    let wrong = tap(&rig, &exercise, &[], &[], "a1").unwrap();
    assert_eq!((wrong.verdict, wrong.board.news.len()), (Verdict::Wrong, 2));

    let Verdict::Right { moves, answer } = tap(&rig, &exercise, &[], &[], "b3").unwrap().verdict
    else {
        panic!("b3 is right")
    };
    assert_eq!(rig.call(GetProgress {}), Ok(Progress(vec![])));
    let Event::Slid { from, to } = events(&answer)[0] else {
        panic!("a slide wins")
    };
    assert_eq!(
        tap(&rig, &exercise, &moves, &[], &from.to_string())
            .unwrap()
            .verdict,
        Verdict::Pending
    );
    assert_eq!(
        tap(&rig, &exercise, &moves, &[from], &to.to_string())
            .unwrap()
            .verdict,
        Verdict::Done
    );
    assert_eq!(rig.call(GetProgress {}), Ok(tsoro(false, &[7])));
}

#[test]
fn every_puzzle_in_the_books_begins() {
    let rig = Rig::new();
    for game in GAMES {
        for line in asset(&format!("puzzles/{game}.txt")).lines().skip(1) {
            assert!(
                begin(&rig, &puzzle(game, line)).is_ok_and(|begun| !begun.answer.news.is_empty()),
                "{line}"
            );
        }
    }
}

#[test]
fn what_is_not_a_lesson_or_a_puzzle_is_refused() {
    let rig = Rig::new();
    let too_deep = FORK.replace("win 2", "win 40");
    for exercise in [
        step("chess", "place"),
        step("shax", "castle"),
        puzzle("tsoro", ""),
        puzzle("shax", FORK),
        puzzle("tsoro", &too_deep),
        puzzle("tsoro-last-resort", FORK),
    ] {
        assert_eq!(begin(&rig, &exercise), Err(MISSING), "{exercise:?}");
    }
    assert_eq!(
        tap(&rig, &puzzle("tsoro", FORK), &["a1".into()], &[], "b3"),
        Err(Error::NotYourTurn)
    );
    assert_eq!(rig.call(OfferLesson { game: key("chess") }), Err(MISSING));
}
