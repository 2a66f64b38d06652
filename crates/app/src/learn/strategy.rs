//! Lessons of strategy. Each step is a puzzle that is in no book.

use kgomo_api::{Error, GameKey};
use kgomo_engine::puzzles::Puzzle;

use super::{MISSING, puzzle};

const LESSONS: &str = include_str!("../../../../assets/lessons/strategy.txt");

/// Every step of a course's lessons in order, with its lesson's name. Its number is its place there.
pub fn steps(game: &GameKey) -> impl Iterator<Item = (&'static str, Puzzle)> {
    LESSONS.lines().skip(1).filter_map(move |line| {
        let (name, line) = line
            .strip_prefix(&game.0)?
            .strip_prefix(' ')?
            .split_once(' ')?;
        Some((name, puzzle::read(game, line).ok()?))
    })
}

pub fn step(game: &GameKey, name: &str, step: u8) -> Result<Puzzle, Error> {
    let found =
        steps(game).find(|(lesson, puzzle)| *lesson == name && puzzle.number == u16::from(step));
    Ok(found.ok_or(MISSING)?.1)
}
