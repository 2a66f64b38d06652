//! Lessons of strategy: what each claims, and the path that it leads into.

use std::collections::BTreeSet;

use kgomo_api::VariantArray;
use kgomo_api::learn::{Exercise, GetPath, GetPuzzle, STRATEGY_STEPS, Stretch, Theme, Verdict};
use kgomo_engine::puzzles::Puzzle;
use kgomo_rules::{Event, Playthrough};

use super::{GAMES, MISSING, asset, begin, key, puzzle, tap};
use crate::support::Rig;

/// Each step's course, its lesson's name, and its puzzle.
fn steps() -> Vec<(String, String, Puzzle)> {
    let text = asset("lessons/strategy.txt");
    assert_eq!(text.lines().next(), Some("kgomo-strategy 1"));
    let read = |line: &str| {
        let [course, name, line] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let puzzle = Puzzle::read(course.parse().unwrap(), line).expect(line);
        (course.into(), name.into(), puzzle)
    };
    text.lines().skip(1).map(read).collect()
}

fn path(rig: &Rig, game: &str) -> Vec<Stretch> {
    rig.call(GetPath { game: key(game) }).unwrap()
}

/// Taps out the answer at each turn, as the hand shows it.
fn follow(rig: &Rig, exercise: &Exercise, puzzle: &Puzzle) {
    let (mut moves, mut answer) = (Vec::new(), puzzle.solution.clone());
    loop {
        let (mut draft, mut verdict) = (Vec::new(), Verdict::Pending);
        for point in answer.split(['-', 'x']) {
            let attempt = tap(rig, exercise, &moves, &draft, point).unwrap();
            (draft, verdict) = (attempt.board.draft, attempt.verdict);
        }
        let Verdict::Right { moves: so_far, .. } = verdict else {
            return assert_eq!(verdict, Verdict::Done, "{puzzle}");
        };
        let mut game = puzzle.start.clone();
        so_far.iter().for_each(|text| game.play(text).unwrap());
        (moves, answer) = (so_far, puzzle.answer(&game).unwrap());
    }
}

#[test]
fn the_solver_finds_each_steps_move_and_only_moves_with_its_idea() {
    for (course, _, puzzle) in steps() {
        let solutions = puzzle.solutions();
        assert!(
            solutions.iter().any(|(it, _)| *it == puzzle.solution)
                && solutions.iter().all(|(_, theme)| *theme == puzzle.theme)
                && solutions.len() < puzzle.start.legal().len(),
            "{course} {puzzle}: {solutions:?}"
        );
    }
}

#[test]
fn a_running_mill_shoots_on_its_way_back_only_after_another_move() {
    let (.., puzzle) = steps().into_iter().find(|it| it.1 == "running").unwrap();
    let last_makes = |moves: &str| {
        let mut game: Playthrough = puzzle.start.clone();
        moves.split(' ').for_each(|text| game.play(text).unwrap());
        let events = game.last_events();
        let has = |test: fn(&Event) -> bool| events.iter().any(test);
        (
            has(|it| matches!(it, Event::Line { .. })),
            has(|it| matches!(it, Event::Shot { .. })),
        )
    };
    assert_eq!(last_makes("d7-d6xc3"), (true, true));
    assert_eq!(last_makes("d7-d6xc3 a1-d1 d6-d7"), (true, false));
    assert_eq!(
        last_makes("d7-d6xc3 a1-d1 b6-b4 d1-a1 d6-d7xe3"),
        (true, true)
    );
}

#[test]
fn each_lesson_is_learnt_at_its_last_step_and_leads_into_puzzles_on_its_theme() {
    let rig = Rig::new();
    for (course, name, puzzle) in steps() {
        let exercise = Exercise::Strategy {
            game: key(&course),
            name: name.clone(),
            step: puzzle.number as u8,
        };
        follow(&rig, &exercise, &puzzle);
        let mut path = path(&rig, &course).into_iter();
        let stretch = path.find(|it| it.lesson.as_ref() == Some(&name)).unwrap();
        assert_eq!(
            stretch.is_learnt,
            puzzle.number == u16::from(STRATEGY_STEPS)
        );
        assert_eq!(stretch.theme, puzzle.theme);
        assert!(stretch.puzzles.len() >= 3, "{course} {name}");
        assert!(stretch.puzzles.iter().all(|it| !it.solved));
    }
    for game in GAMES {
        let lessons = path(&rig, game).into_iter().filter(|it| it.is_learnt);
        let wanted = match game {
            "morabaraba" | "moruba" => 3..=5,
            _ => 1..=2,
        };
        assert!(wanted.contains(&lessons.count()), "{game}");
    }
    let (game, name) = (key("shax"), "fork".into());
    let past_the_end = Exercise::Strategy {
        game,
        name,
        step: 3,
    };
    assert_eq!(begin(&rig, &past_the_end), Err(MISSING));
}

#[test]
fn a_path_marks_what_is_solved_and_its_puzzles_follow_one_another() {
    let (rig, book) = (Rig::new(), asset("puzzles/tsoro.txt"));
    let line = book.lines().find(|line| line.contains(" fork ")).unwrap();
    let first = Puzzle::read("tsoro".parse().unwrap(), line).unwrap();
    follow(&rig, &puzzle("tsoro", line), &first);
    let path = path(&rig, "tsoro");
    assert_eq!(path.iter().flat_map(|it| &it.puzzles).count(), 30);
    for Stretch { puzzles, .. } in path {
        for (place, listed) in puzzles.iter().enumerate() {
            let (game, number) = (key("tsoro"), listed.number);
            let opened = rig.call(GetPuzzle { game, number }).unwrap();
            assert_eq!(
                opened.next_on_path,
                puzzles.get(place + 1).map(|it| it.number)
            );
            assert_eq!([listed.solved, opened.solved], [number == first.number; 2]);
        }
    }
}

#[test]
fn every_lesson_and_theme_has_just_the_words_that_it_needs() {
    let english = asset("locales/en/learn.ftl");
    let written = |prefix: &str| -> BTreeSet<String> {
        let names = english
            .lines()
            .filter_map(|it| it.strip_prefix(prefix)?.split(' ').next());
        names.map(String::from).collect()
    };
    let mut names: BTreeSet<String> = steps().into_iter().map(|(_, name, _)| name).collect();
    assert_eq!(written("learn-strategy-"), names);
    names.extend(Theme::VARIANTS.iter().map(|&it| <&str>::from(it).into()));
    assert_eq!(written("learn-idea-"), names);
}
