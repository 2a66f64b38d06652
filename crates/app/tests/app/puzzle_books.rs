//! The books of puzzles, and the puzzle of the day.

use std::collections::BTreeSet;

use kgomo_api::{
    Error, GameKey, Timestamp,
    learn::{self, Exercise, GetDailyPuzzle, GetPuzzle, GetPuzzleBook, OpenedPuzzle},
};

use crate::{
    learn::{asset, solve},
    support::Rig,
};

const HOUR_MS: i64 = 3_600_000;
const DAY_MS: i64 = 24 * HOUR_MS;

fn open(rig: &Rig, game: &str, number: u16) -> Result<OpenedPuzzle, Error> {
    let game = GameKey(game.into());
    rig.call(GetPuzzle { game, number })
}

/// The game and number of the puzzle of the day.
fn daily(rig: &Rig, utc_ms: i64, utc_offset_minutes: i16) -> (String, u16) {
    rig.clock.date.set(Timestamp(utc_ms));
    let opened = rig.call(GetDailyPuzzle { utc_offset_minutes }).unwrap();
    let Exercise::Puzzle { game, line } = opened.exercise else {
        panic!("not a puzzle");
    };
    (game.0, line.split(' ').next().unwrap().parse().unwrap())
}

#[test]
fn each_puzzle_is_listed_and_opens_under_the_number_in_its_book() {
    let rig = Rig::new();
    for name in [
        "morabaraba",
        "shax",
        "tsoro",
        "moruba",
        "morabaraba-sesotho",
        "moruba-traditional",
    ] {
        let (game, text) = (GameKey(name.into()), asset(&format!("puzzles/{name}.txt")));
        let book = rig.call(GetPuzzleBook { game: game.clone() }).unwrap();
        assert_eq!(book.len(), text.lines().count() - 1);
        for (place, (listed, line)) in book.iter().zip(text.lines().skip(1)).enumerate() {
            let difficulty: &str = listed.difficulty.into();
            assert!(line.starts_with(&format!("{} {difficulty} ", listed.number)));
            let opened = open(&rig, name, listed.number).unwrap();
            let (game, line) = (game.clone(), line.into());
            assert_eq!(opened.exercise, Exercise::Puzzle { game, line });
            assert_eq!(opened.next, book.get(place + 1).map(|next| next.number));
        }
    }
    let missing = Err(Error::Learn(learn::Error::NoSuchExercise));
    for (game, number) in [("tsoro", 0), ("tsoro", 31), ("diketo", 1)] {
        assert_eq!(open(&rig, game, number), missing, "{game} {number}");
    }
}

#[test]
fn a_book_marks_what_has_been_solved() {
    let rig = Rig::new();
    solve(&rig, 7);
    let solved = |game: &str| -> Vec<u16> {
        let game = GameKey(game.into());
        let book = rig.call(GetPuzzleBook { game }).unwrap().into_iter();
        book.filter(|it| it.solved).map(|it| it.number).collect()
    };
    assert_eq!((solved("tsoro"), solved("shax")), (vec![7], vec![]));
}

#[test]
fn the_puzzle_of_the_day_changes_at_the_devices_own_midnight() {
    let (rig, midnight) = (Rig::new(), 20_001 * DAY_MS);
    let (today, tomorrow) = (("shax".to_string(), 41), ("tsoro".to_string(), 11));
    assert_eq!(daily(&rig, midnight, 0), today);
    assert_eq!(daily(&rig, midnight + 22 * HOUR_MS - 1, 120), today);
    assert_eq!(daily(&rig, midnight + 22 * HOUR_MS, 120), tomorrow);
    assert_eq!(daily(&rig, midnight + 28 * HOUR_MS, -300), today);
    // A device whose clock was never set.
    assert_eq!(daily(&rig, -DAY_MS, 0), ("morabaraba".into(), 1));
}

#[test]
fn the_games_take_turns_and_no_puzzle_comes_again_until_its_book_is_used_up() {
    let rig = Rig::new();
    let days: BTreeSet<_> = (20_000..20_120)
        .map(|day| daily(&rig, day * DAY_MS, 0))
        .collect();
    assert_eq!(days.len(), 120);
    assert_eq!(days.iter().filter(|(game, _)| game == "tsoro").count(), 30);
}
