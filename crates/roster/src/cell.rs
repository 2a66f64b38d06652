//! What one cell holds.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use crate::{
    class,
    words::{self, *},
};

/// No name is longer than this, so a longer cell is a note.
const LONGEST: usize = 100;
const MOST_WORDS: usize = 8;
const BULLETS: [char; 9] = ['-', '–', '—', '*', '•', '·', '▪', '●', '\u{f0b7}'];
const NOTHING: [&str; 9] = [
    "n/a", "n.v.t.", "nvt", "null", "none", "nan", "#n/a", "#ref!", "#value!",
];

/// NFC with single spaces, and without the invisible marks that copying leaves behind.
pub fn tidy(raw: &str) -> String {
    let invisible = |c| {
        matches!(
            c,
            '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}'
        ) || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let shown: String = raw
        .trim()
        .chars()
        .take(10 * LONGEST)
        .filter(|&c| !invisible(c))
        .collect();
    let words = shown.split(|c: char| c.is_whitespace() || c.is_control());
    let text: String = join(words).nfc().take(LONGEST + 1).collect();
    // "Nan" and "None" could be names, but not in the case that a program writes them.
    let nothing = NOTHING
        .iter()
        .any(|word| text == *word || text == word.to_uppercase());
    if nothing || text == "NaN" || text == "#NAME?" {
        String::new()
    } else {
        text
    }
}

pub fn join<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    parts
        .into_iter()
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}

pub fn has_digit(text: &str) -> bool {
    text.contains(char::is_numeric)
}

/// Without a leading `1.`, `(2)`, `#3`, `4 -`, `e)` or bullet.
pub fn unnumbered(text: &str) -> &str {
    let opened = text.trim_start_matches(['(', '[', '#']);
    let after_digits = opened.trim_start_matches(char::is_numeric);
    let closes = |c| matches!(c, '.' | ')' | ']' | ':' | ' ') || BULLETS.contains(&c);
    let rest = match opened.as_bytes() {
        _ if after_digits != opened => after_digits,
        [letter, b')', ..] if letter.is_ascii_alphabetic() => &opened[1..],
        _ if text.starts_with(BULLETS) => text,
        _ => return text,
    };
    let item = rest.trim_start_matches(closes);
    let is_item = item.is_empty() || (item != rest && !item.starts_with(char::is_numeric));
    if is_item { item } else { text }
}

/// Without its list number, and without an ID number, date, address or class typed beside it.
pub fn bare(text: &str) -> String {
    let is_detail = |word: &str| {
        let inside = word.trim_matches(['(', ')', '[', ']', ',']);
        let digits = inside.chars().filter(|c| c.is_numeric()).count();
        let remark = word.starts_with('(') && word.ends_with(')') && is_value(inside);
        digits >= 6
            || remark
            || class::is_code(inside)
            || (inside.contains('@') && inside.contains('.'))
    };
    let text = text
        .strip_prefix('“')
        .and_then(|text| text.strip_suffix('”'))
        .unwrap_or(text);
    let kept = join(unnumbered(text).split(' ').filter(|word| !is_detail(word)));
    let name = kept.trim_matches(|c| matches!(c, ' ' | ',' | ';') || BULLETS.contains(&c));
    let is_figure = |c: char| c.is_numeric() || " .,:/%()_*#?=-".contains(c);
    if name.chars().all(is_figure) {
        String::new()
    } else {
        name.to_owned()
    }
}

/// Without the marks or the date that follow a name on a line of a plain list.
pub fn before_figures(name: &str) -> &str {
    let figure = |at: &usize| {
        name[*at..]
            .trim_start_matches([' ', '('])
            .starts_with(char::is_numeric)
    };
    let end = name
        .match_indices(' ')
        .map(|(at, _)| at)
        .find(figure)
        .unwrap_or(name.len());
    name[..end].trim_end_matches([' ', ',', ':', '-', '–'])
}

/// Letters and the punctuation of names, and not a word that other columns are filled with.
pub fn is_name(text: &str) -> bool {
    let fits =
        |c: char| c.is_alphabetic() || is_combining_mark(c) || " ,.-‐‑–'’‘`´\"“”()!".contains(c);
    text.chars().all(fits) && could_be_name(text) && !is_value(text)
}

/// As [`is_name`], but it lets "Player 7" and "Thabo2" through.
pub fn could_be_name(text: &str) -> bool {
    !is_prose(text) && text.chars().filter(|c| c.is_alphabetic()).count() > 1
}

fn is_prose(text: &str) -> bool {
    text.chars().count() > LONGEST || text.split(' ').count() > MOST_WORDS
}

/// "F", "absent", "isiZulu".
pub fn is_value(text: &str) -> bool {
    text.chars().count() == 1 || VALUES.is(text)
}

/// Two names or more, where "van der Merwe" is one.
pub fn is_full_name(text: &str) -> bool {
    text.contains(',') || text.split(' ').filter(|word| !PARTICLES.is(word)).count() > 1
}

pub fn is_total(text: &str) -> bool {
    let words = words::of(text);
    let only = |word: &String| {
        TOTALS.has(word) || TITLES.has(word) || ["of", "in", "the"].contains(&&**word)
    };
    let counts_children = has_digit(text) && matches!(&words[..], [word] if TITLES.has(word));
    let starts = words.first().is_some_and(|first| TOTALS.has(first));
    (starts && words.iter().all(only)) || (counts_children && text.starts_with(char::is_numeric))
}

/// A title, a subheading or a note.
pub fn is_aside(text: &str) -> bool {
    let words = words::of(text);
    let labelled = text
        .split_once(':')
        .is_some_and(|(label, rest)| !is_full_name(label) || !has_digit(rest));
    is_prose(text)
        || labelled
        || text.starts_with(['#', '('])
        || text.starts_with("//")
        || text.starts_with("```")
        || TITLES.any_of(&words)
        || words.first().is_some_and(|first| ADULTS.has(first))
        || (has_digit(text)
            && words
                .first()
                .is_some_and(|first| NUMBERED_TITLES.has(first)))
}

/// "Mrs Naidoo".
pub fn is_adult(text: &str) -> bool {
    matches!(&words::of(text)[..], [first, _, ..] if HONORIFICS.has(first))
}

/// "Surname, First" as "First Surname".
pub fn turned(name: &str) -> String {
    match name.split_once(',') {
        Some((surname, first)) if !SUFFIXES.is(first) => {
            join([&*without_commas(first), surname.trim()])
        }
        _ => without_commas(name),
    }
}

pub fn without_commas(name: &str) -> String {
    join(name.split([',', ' ']))
}

/// As [`turned`], where a heading says that the surname comes first even without a comma.
pub fn surname_last(name: &str) -> String {
    if name.contains(',') {
        return turned(name);
    }
    let words: Vec<&str> = name.split(' ').collect();
    let capitals = words
        .iter()
        .take_while(|word| !word.contains(char::is_lowercase))
        .count();
    let particles = words.iter().take_while(|word| PARTICLES.is(word)).count();
    let surname = match capitals {
        marked if marked > 0 && marked < words.len() => marked,
        _ => (particles + 1).min(words.len().max(2) - 1),
    };
    join(words[surname..].iter().chain(&words[..surname]).copied())
}
