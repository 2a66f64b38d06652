//! Each course's book of puzzles, and the puzzle of the day.

use kgomo_api::{
    Error, GameKey,
    learn::{
        Exercise, GetDailyPuzzle, GetProgress, GetPuzzle, GetPuzzleBook, ListedPuzzle, OpenedPuzzle,
    },
};

use super::{MISSING, puzzle};
use crate::{context::Context, progress};

#[rustfmt::skip]
const BOOKS: [(&str, &str); 6] = [
    ("morabaraba", include_str!("../../../../assets/puzzles/morabaraba.txt")),
    ("shax", include_str!("../../../../assets/puzzles/shax.txt")),
    ("tsoro", include_str!("../../../../assets/puzzles/tsoro.txt")),
    ("moruba", include_str!("../../../../assets/puzzles/moruba.txt")),
    ("morabaraba-sesotho", include_str!("../../../../assets/puzzles/morabaraba-sesotho.txt")),
    ("moruba-traditional", include_str!("../../../../assets/puzzles/moruba-traditional.txt")),
];
/// The first books, under each game's usual rules, take turns to give the puzzle of the day.
const DAILY_BOOKS: usize = 4;

/// A prime larger than any book, so that stepping by it visits every puzzle before any comes again.
const DAILY_STRIDE: usize = 7919;
const MINUTE_MS: i64 = 60_000;
const DAY_MS: i64 = 24 * 60 * MINUTE_MS;

/// The lines after the heading. Puzzle 1 comes first.
fn lines(game: &GameKey) -> Result<Vec<&'static str>, Error> {
    let (_, book) = BOOKS
        .iter()
        .find(|(key, _)| *key == game.0)
        .ok_or(MISSING)?;
    Ok(book.lines().skip(1).collect())
}

pub async fn list(
    cx: &Context,
    GetPuzzleBook { game }: GetPuzzleBook,
) -> Result<Vec<ListedPuzzle>, Error> {
    let progress = progress::own(cx, GetProgress {}).await?;
    let listed = |line| {
        let puzzle = puzzle::read(&game, line)?;
        Ok(ListedPuzzle {
            number: puzzle.number,
            difficulty: puzzle.difficulty,
            solved: progress.puzzles(&game).contains(&puzzle.number),
        })
    };
    lines(&game)?.into_iter().map(listed).collect()
}

pub async fn by_number(
    _: &Context,
    GetPuzzle { game, number }: GetPuzzle,
) -> Result<OpenedPuzzle, Error> {
    open(game, usize::from(number).checked_sub(1).ok_or(MISSING)?)
}

/// It follows from the date alone, so a whole class has the same puzzle.
pub async fn of_the_day(
    cx: &Context,
    GetDailyPuzzle { utc_offset_minutes }: GetDailyPuzzle,
) -> Result<OpenedPuzzle, Error> {
    let local_time = cx.clock.now().0 + i64::from(utc_offset_minutes) * MINUTE_MS;
    let day = usize::try_from(local_time / DAY_MS).unwrap_or(0);
    let game = GameKey(BOOKS[day % DAILY_BOOKS].0.into());
    let count = lines(&game)?.len();
    open(game, day / DAILY_BOOKS % count * DAILY_STRIDE % count)
}

fn open(game: GameKey, index: usize) -> Result<OpenedPuzzle, Error> {
    let lines = lines(&game)?;
    let line = *lines.get(index).ok_or(MISSING)?;
    let puzzle = puzzle::read(&game, line)?;
    Ok(OpenedPuzzle {
        begun: puzzle::begin(&game, line)?,
        difficulty: puzzle.difficulty,
        next: lines.get(index + 1).map(|_| puzzle.number + 1),
        exercise: Exercise::Puzzle {
            game,
            line: line.into(),
        },
    })
}
