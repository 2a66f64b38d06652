//! A book of puzzles as text: a heading, then a puzzle on each line.

use std::fmt;

use kgomo_rules::{Playthrough, Rules};

use super::{Difficulty, Goal, Puzzle, Theme};

const FORMAT: u8 = 1;
const MOST_MOVES: u8 = 3;
/// One move answers a threat, and a longer one would leave the player wondering what it was.
pub(super) const LONGEST_THREAT: u8 = 2;

const DIFFICULTIES: [(Difficulty, &str); 3] = [
    (Difficulty::Easy, "easy"),
    (Difficulty::Medium, "medium"),
    (Difficulty::Hard, "hard"),
];

const THEMES: [(Theme, &str); 12] = [
    (Theme::Line, "line"),
    (Theme::Block, "block"),
    (Theme::Fork, "fork"),
    (Theme::Threat, "threat"),
    (Theme::Trap, "trap"),
    (Theme::Flight, "flight"),
    (Theme::Jump, "jump"),
    (Theme::Strike, "strike"),
    (Theme::Escape, "escape"),
    (Theme::Column, "column"),
    (Theme::Relay, "relay"),
    (Theme::Plan, "plan"),
];

pub(super) fn write_book(rules: Rules, puzzles: &[Puzzle]) -> String {
    let lines = puzzles.iter().map(|puzzle| format!("{puzzle}\n"));
    format!(
        "kgomo-puzzles {FORMAT} {rules}\n{}",
        lines.collect::<String>()
    )
}

fn word<T: PartialEq>(words: &[(T, &'static str)], value: T) -> &'static str {
    words
        .iter()
        .find(|(known, _)| *known == value)
        .map_or("", |(_, word)| word)
}

fn value<T: Copy>(words: &[(T, &str)], word: &str) -> Option<T> {
    words
        .iter()
        .find(|(_, known)| *known == word)
        .map(|(value, _)| *value)
}

impl Puzzle {
    /// Reads one line of a book of these rules.
    pub fn read(rules: Rules, line: &str) -> Option<Puzzle> {
        let fields: Vec<&str> = line.splitn(7, ' ').collect();
        let [number, difficulty, goal, count, theme, solution, position] = fields[..] else {
            return None;
        };
        let goal = match (goal, count.parse().ok()?) {
            ("win", moves @ 1..=MOST_MOVES) => Goal::Win(moves),
            ("shoot", moves @ 1..=MOST_MOVES) => Goal::Shoot(moves),
            ("stop", moves @ 1..=LONGEST_THREAT) => Goal::Stop(moves),
            ("capture", seeds @ 1..) => Goal::Capture(seeds),
            _ => return None,
        };
        Some(Puzzle {
            number: number.parse().ok()?,
            difficulty: value(&DIFFICULTIES, difficulty)?,
            goal,
            theme: value(&THEMES, theme)?,
            solution: solution.into(),
            start: Playthrough::from_position(rules, position).ok()?,
        })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (goal, count) = match self.goal {
            Goal::Win(moves) => ("win", moves),
            Goal::Shoot(moves) => ("shoot", moves),
            Goal::Stop(moves) => ("stop", moves),
            Goal::Capture(seeds) => ("capture", seeds),
        };
        let (difficulty, theme) = (
            word(&DIFFICULTIES, self.difficulty),
            word(&THEMES, self.theme),
        );
        write!(
            f,
            "{} {difficulty} {goal} {count} {theme} {} {}",
            self.number,
            self.solution,
            self.start.position()
        )
    }
}
