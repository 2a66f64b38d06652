//! Each course's book of puzzles, and the puzzle of the day.

use kgomo_api::{
    Error, GameKey,
    learn::{
        Exercise, GetDailyPuzzle, GetPath, GetPuzzle, GetPuzzleBook, GetPuzzleSheet, ListedPuzzle,
        OpenedPuzzle, PrintedPuzzle, PuzzleSheet, Stretch, Theme,
    },
};

use super::{MISSING, puzzle, strategy};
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
const PUZZLES_ON_A_SHEET: usize = 6;

/// The lines after the heading. Puzzle 1 comes first.
fn lines(game: &GameKey) -> Result<Vec<&'static str>, Error> {
    let (_, book) = BOOKS
        .iter()
        .find(|(key, _)| *key == game.0)
        .ok_or(MISSING)?;
    Ok(book.lines().skip(1).collect())
}

/// Each puzzle of a book, with its theme and whether whoever is playing has solved it.
async fn listed(cx: &Context, game: &GameKey) -> Result<Vec<(Theme, ListedPuzzle)>, Error> {
    let (solved, mut book) = (progress::in_course(cx, game).await.puzzles, Vec::new());
    for line in lines(game)? {
        let puzzle = puzzle::read(game, line)?;
        let listed = ListedPuzzle {
            number: puzzle.number,
            difficulty: puzzle.difficulty,
            solved: solved.contains(&puzzle.number),
        };
        book.push((puzzle.theme, listed));
    }
    Ok(book)
}

pub async fn list(
    cx: &Context,
    GetPuzzleBook { game }: GetPuzzleBook,
) -> Result<Vec<ListedPuzzle>, Error> {
    let book = listed(cx, &game).await?;
    Ok(book.into_iter().map(|(_, puzzle)| puzzle).collect())
}

pub async fn path(cx: &Context, GetPath { game }: GetPath) -> Result<Vec<Stretch>, Error> {
    let (learnt, mut path) = (progress::in_course(cx, &game).await.strategies, Vec::new());
    let stretch = |theme, lesson: Option<&str>| Stretch {
        theme,
        lesson: lesson.map(String::from),
        is_learnt: lesson.is_some_and(|name| learnt.contains(name)),
        puzzles: Vec::new(),
    };
    for (name, step) in strategy::steps(&game).filter(|(_, step)| step.number == 1) {
        path.push(stretch(step.theme, Some(name)));
    }
    for (theme, puzzle) in listed(cx, &game).await? {
        let place = path.iter().position(|it| it.theme == theme);
        let place = place.unwrap_or_else(|| {
            path.push(stretch(theme, None));
            path.len() - 1
        });
        path[place].puzzles.push(puzzle);
    }
    Ok(path)
}

pub async fn sheet(_: &Context, asked: GetPuzzleSheet) -> Result<PuzzleSheet, Error> {
    let book = lines(&asked.game)?.into_iter();
    let book = book.flat_map(|line| puzzle::read(&asked.game, line));
    let book = Vec::from_iter(book.filter(|it| it.difficulty == asked.difficulty));
    let mut sheets = book.chunks(PUZZLES_ON_A_SHEET);
    let mut sheet = PuzzleSheet {
        sheets: sheets.len() as u16,
        puzzles: Vec::new(),
    };
    let at = usize::from(asked.sheet).checked_sub(1).ok_or(MISSING)?;
    for puzzle in sheets.nth(at).unwrap_or_default() {
        sheet.puzzles.push(PrintedPuzzle {
            number: puzzle.number,
            begun: puzzle::begin(puzzle)?,
            moves: puzzle::solution(puzzle)?,
        });
    }
    Ok(sheet)
}

pub async fn by_number(
    cx: &Context,
    GetPuzzle { game, number }: GetPuzzle,
) -> Result<OpenedPuzzle, Error> {
    open(cx, game, usize::from(number).checked_sub(1).ok_or(MISSING)?).await
}

/// It follows from the date alone, so a whole class has the same puzzle.
pub async fn of_the_day(
    cx: &Context,
    GetDailyPuzzle { utc_offset_minutes }: GetDailyPuzzle,
) -> Result<OpenedPuzzle, Error> {
    let day = usize::try_from(cx.today(utc_offset_minutes)).unwrap_or(0);
    let game = GameKey(BOOKS[day % DAILY_BOOKS].0.into());
    let count = lines(&game)?.len();
    open(cx, game, day / DAILY_BOOKS % count * DAILY_STRIDE % count).await
}

async fn open(cx: &Context, game: GameKey, index: usize) -> Result<OpenedPuzzle, Error> {
    let lines = lines(&game)?;
    let line = *lines.get(index).ok_or(MISSING)?;
    let puzzle = puzzle::read(&game, line)?;
    let mut later = lines[index + 1..]
        .iter()
        .flat_map(|line| puzzle::read(&game, line));
    let next_on_path = later
        .find(|it| it.theme == puzzle.theme)
        .map(|it| it.number);
    let done = progress::in_course(cx, &game).await;
    Ok(OpenedPuzzle {
        next_on_path,
        solved: done.puzzles.contains(&puzzle.number),
        begun: puzzle::begin(&puzzle)?,
        difficulty: puzzle.difficulty,
        next: lines.get(index + 1).map(|_| puzzle.number + 1),
        exercise: Exercise::Puzzle {
            game,
            line: line.into(),
        },
    })
}
