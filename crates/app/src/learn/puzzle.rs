//! A try at a puzzle. The engine's solver judges each move, and replies to it.

use kgomo_api::{
    BoardView, Error, GameKey, Point, RulesId,
    learn::{Attempt, Begun, Goal, Task, Verdict},
};
use kgomo_engine::puzzles::{self, Judgement, Puzzle};
use kgomo_rules::Playthrough;

use super::MISSING;
use crate::board;

/// Longer than any line of a book.
const LONGEST_LINE: usize = 200;

pub fn read(game: &GameKey, line: &str) -> Result<Puzzle, Error> {
    let rules = board::rules(&RulesId(game.0.clone()))?;
    let is_plausible = rules.course() == game.0 && line.len() <= LONGEST_LINE;
    is_plausible
        .then(|| Puzzle::read(rules, line))
        .flatten()
        .ok_or(MISSING)
}

pub fn begin(puzzle: &Puzzle) -> Result<Begun, Error> {
    let (goal, count) = match puzzle.goal {
        puzzles::Goal::Win(moves) => (Goal::Win, moves),
        puzzles::Goal::Shoot(moves) => (Goal::Shoot, moves),
        puzzles::Goal::Stop(moves) => (Goal::Stop, moves),
        puzzles::Goal::Capture(seeds) => (Goal::Capture, seeds),
    };
    Ok(Begun {
        task: Task::Puzzle {
            goal,
            count,
            theme: puzzle.theme,
        },
        board: board::view(&puzzle.start, &[]),
        answer: shown(&puzzle.start, &puzzle.solution)?,
    })
}

pub fn tap(
    puzzle: &Puzzle,
    moves: &[String],
    draft: &[Point],
    point: Point,
) -> Result<Attempt, Error> {
    let mut game = puzzle.start.clone();
    moves.iter().try_for_each(|text| play(&mut game, text))?;
    if game.turn() != puzzle.start.turn() {
        return Err(Error::NotYourTurn);
    }
    let board::Tapped {
        draft,
        mut news,
        played,
    } = board::tap(&mut game, draft, point)?;
    let judgement = played.and_then(|_| puzzle.judge(&game));
    if let Some(Judgement::Right { reply } | Judgement::Wrong { reply: Some(reply) }) = &judgement {
        play(&mut game, reply)?;
        news.extend(board::last_played(&game));
    }
    let verdict = match judgement {
        None => Verdict::Pending,
        Some(Judgement::Wrong { .. }) => Verdict::Wrong,
        Some(Judgement::Right { .. }) => {
            let answer = shown(&game, &puzzle.answer(&game).ok_or(MISSING)?)?;
            Verdict::Right {
                moves: game.moves(),
                answer: answer.into(),
            }
        }
        Some(Judgement::Solved) => Verdict::Done,
    };
    Ok(Attempt {
        board: BoardView {
            news,
            ..board::view(&game, &draft)
        },
        verdict,
    })
}

/// A solution's moves, and the other side's replies between them.
pub fn solution(puzzle: &Puzzle) -> Result<Vec<String>, Error> {
    let mut game = puzzle.start.clone();
    play(&mut game, &puzzle.solution)?;
    while let Some(Judgement::Right { reply }) = puzzle.judge(&game) {
        play(&mut game, &reply)?;
        let answer = puzzle.answer(&game).ok_or(MISSING)?;
        play(&mut game, &answer)?;
    }
    Ok(game.moves())
}

fn play(game: &mut Playthrough, text: &str) -> Result<(), Error> {
    game.play(text).map_err(Error::Refused)
}

/// The board after a move, with that move as its news.
fn shown(game: &Playthrough, text: &str) -> Result<BoardView, Error> {
    let mut game = game.clone();
    play(&mut game, text)?;
    Ok(BoardView {
        news: board::last_played(&game).into_iter().collect(),
        ..board::view(&game, &[])
    })
}
