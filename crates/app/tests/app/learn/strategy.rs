//! Lessons of strategy: what each claims, and the path that it leads into.

use std::collections::BTreeSet;

use kgomo_api::learn::{
    Exercise, GetPath, GetPuzzle, STRATEGY_STEPS, Stretch, Theme, Verdict,
};
use kgomo_api::VariantArray;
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
    assert_eq!(last_makes("d7-d6xc3 a1-d1 b6-b4 d1-a1 d6-d7xe3"), (true, true));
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
        assert_eq!(stretch.is_learnt, puzzle.number == STRATEGY_STEPS.into());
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
    let past_the_end = Exercise::Strategy { game, name, step: 3 };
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
            assert_eq!(opened.next_on_path, puzzles.get(place + 1).map(|it| it.number));
            assert_eq!([listed.solved, opened.solved], [number == first.number; 2]);
        }
    }
}

#[test]
fn every_lesson_and_theme_has_just_the_words_that_it_needs() {
    let english = asset("locales/en/learn.ftl");
    let written = |prefix: &str| -> BTreeSet<String> {
        let names = english.lines().filter_map(|it| it.strip_prefix(prefix)?.split(' ').next());
        names.map(String::from).collect()
    };
    let mut names: BTreeSet<String> = steps().into_iter().map(|(_, name, _)| name).collect();
    assert_eq!(written("learn-strategy-"), names);
    names.extend(Theme::VARIANTS.iter().map(|&it| <&str>::from(it).into()));
    assert_eq!(written("learn-idea-"), names);
}

#[test]
fn zz_mine() {
    let mut seed = 12345u64;
    let mut r = move |n: u64| { seed = seed.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407); (seed >> 33) % n };
    let mut found = std::collections::BTreeMap::<String, Vec<(usize, String)>>::new();
    for course in ["moruba", "moruba-traditional", "shax", "tsoro"] {
        for _ in 0..(if course == "tsoro" { 1500 } else { 12000 }) {
            let (position, goals): (String, Vec<String>) = if course.starts_with("moruba") {
                let rows: Vec<String> = (0..4).map(|_| (0..8).map(|_| if r(10) < 3 { [1, 2, 2, 2, 3, 4][r(6) as usize] } else { 0 }.to_string()).collect::<Vec<_>>().join(",")).collect();
                (rows.join("/") + " x", ["stop 1", "capture 4", "capture 5", "capture 6"].map(String::from).into())
            } else {
                let (n, each, cuts): (usize, usize, &[usize]) = if course == "shax" { (24, 4 + r(2) as usize, &[21, 18, 15, 9, 6, 3]) } else { (7, 2, &[4, 1]) };
                let mut cells = vec!['.'; n];
                for k in 0..2 * each { loop { let i = r(n as u64) as usize; if cells[i] == '.' { cells[i] = ['x', 'o'][k % 2]; break; } } }
                for &c in cuts { cells.insert(c, '/'); }
                let s: String = cells.into_iter().collect();
                if course == "shax" { (s + " x 0 0", vec!["shoot 2".into(), "stop 1".into()]) } else { (s + " x", vec!["win 2".into(), "stop 1".into()]) }
            };
            for goal in &goals {
                let read = |goal: &str| Puzzle::read(course.parse().unwrap(), &format!("1 easy {goal} plan a1 {position}"));
                let Some(p) = read(goal) else { continue };
                let s = p.solutions();
                let legal = p.start.legal().len();
                if s.len() != 1 || legal < 3 { continue }
                if goal.starts_with("capture") {
                    let n: u8 = goal[8..].parse().unwrap();
                    if !read(&format!("capture {}", n + 1)).unwrap().solutions().is_empty() || read("capture 1").unwrap().solutions().len() < if s[0].1 == Theme::Column { 2 } else { 1 } { continue }
                }
                let mut g = p.start.clone(); g.play(&s[0].0).unwrap();
                if g.outcome().is_some() { continue }
                let theme: &str = s[0].1.into();
                let cost = g.last_events().len() * 10 + position.matches(['1','2','3','4','x','o']).count();
                found.entry(format!("{course} {theme}")).or_default().push((cost, format!("{goal} {theme} {} {position}", s[0].0)));
            }
        }
    }
    for (k, mut v) in found { v.sort(); v.dedup(); println!("{k}"); for x in v.iter().take(7) { println!("  {x:?}"); } }
}
