//! Finding the class in a title or a cell.

use crate::{cell, words::CLASSES};

const LONGEST: usize = 20;

/// "5B", "10A", "7C2".
pub fn is_code(text: &str) -> bool {
    let letter = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = letter.strip_prefix(|c: char| c.is_ascii_alphabetic());
    matches!(text.len() - letter.len(), 1..=2)
        && rest.is_some_and(|rest| matches!(rest.as_bytes(), [] | [b'0'..=b'9']))
}

/// The "5B" of "Class list: Grade 5B", or the "5 B" of "Graad 5 B".
pub fn in_title(title: &str) -> Option<String> {
    let words: Vec<&str> = title
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    if let Some(code) = words.iter().find(|word| is_code(word)) {
        return Some((*code).to_owned());
    }
    let is_grade = |word: &str| word == "R" || word.parse::<u8>().is_ok();
    let at = words
        .windows(2)
        .position(|pair| CLASSES.is(pair[0]) && is_grade(pair[1]))?;
    let letter = words
        .get(at + 2)
        .filter(|word| word.len() == 1)
        .unwrap_or(&"");
    Some(cell::join([words[at + 1], letter]))
}

/// From the Grade and Class columns, either of which may be empty.
pub fn in_cells(grade: &str, class: &str) -> Option<String> {
    let both = if cell::has_digit(class) {
        class.to_owned()
    } else {
        cell::join([grade, class])
    };
    let digits = both.chars().filter(|c| c.is_numeric()).count();
    let fits = !both.is_empty() && both.chars().count() <= LONGEST && digits <= 4;
    in_title(&both).or(fits.then_some(both))
}
