//! Finds the moves among numbers, comments and chat.

use super::decode::plain;

const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "½-½"];
const PUNCTUATION: [char; 12] = [',', ';', '|', '>', '*', '_', '`', '"', '“', '”', '!', '?'];

pub(super) struct Written {
    /// The last move number that the text gave.
    pub number: Option<usize>,
    pub text: String,
}

enum Word {
    /// A move number, and whether a full stop or bracket marks it as one.
    Number(usize, bool),
    Text(String),
}

/// Whether the text holds a move.
pub(super) fn begin(text: &str) -> bool {
    read(text)
        .iter()
        .any(|written| looks_like_a_move(&written.text))
}

/// Every word that should be a move. A line with no sign of a move is chat, and is skipped.
/// On any other line a stray word is kept, so that it is reported rather than lost.
pub(super) fn read(movetext: &str) -> Vec<Written> {
    let mut moves = Vec::new();
    let mut number = None;
    for line in without_comments(&plain(movetext)).lines() {
        let words = words(line);
        let is_move = |word: &Word| matches!(word, Word::Text(text) if looks_like_a_move(text));
        let is_marked = |word: &Word| matches!(word, Word::Number(_, true));
        let first_move = words.iter().position(is_move);
        if first_move.is_none() && !words.first().is_some_and(is_marked) {
            continue;
        }
        // A label or a sender's name may come before the line's first number.
        let label = words[..first_move.unwrap_or(0)]
            .iter()
            .position(is_marked)
            .unwrap_or(0);
        for word in words.into_iter().skip(label) {
            match word {
                Word::Number(found, _) => number = Some(found),
                Word::Text(text) => moves.push(Written { number, text }),
            }
        }
    }
    moves
}

/// Drops each `{comment}`.
fn without_comments(text: &str) -> String {
    let parts = text
        .split_inclusive('}')
        .map(|part| match part.split_once('{') {
            Some((before, comment)) if comment.ends_with('}') => format!("{before} "),
            _ => part.to_owned(),
        });
    parts.collect()
}

fn words(line: &str) -> Vec<Word> {
    let mut words = Vec::new();
    let is_gap = |character: char| character.is_whitespace() || PUNCTUATION.contains(&character);
    for raw in line.split(is_gap).filter(|raw| !RESULTS.contains(raw)) {
        let rest = raw.trim_start_matches(|character: char| character.is_ascii_digit());
        let mut text = raw;
        if let Ok(number) = raw[..raw.len() - rest.len()].parse() {
            let unmarked = rest.trim_start_matches(['.', '…', ')', ':']);
            let marked =
                unmarked != rest && !unmarked.starts_with(|next: char| next.is_ascii_digit());
            if marked || rest.is_empty() {
                words.push(Word::Number(number, marked));
                text = unmarked;
            }
        }
        let text = text.trim_matches(['.', '…']);
        match words.last_mut() {
            _ if text.is_empty() => {}
            Some(Word::Text(last)) if continues(last, text) => last.push_str(text),
            _ if text == "-" => {}
            _ => words.push(Word::Text(text.to_owned())),
        }
    }
    words
}

/// Whether two words are one move typed with spaces: `d2 - d3 x g7`.
fn continues(last: &str, next: &str) -> bool {
    let unfinished = last == "x" || (looks_like_a_move(last) && last.ends_with(['-', 'x']));
    unfinished || (looks_like_a_move(last) && (next == "x" || next.starts_with('-')))
}

/// Whether the word starts as a move does. It may still be no move at all.
fn looks_like_a_move(word: &str) -> bool {
    match word.strip_prefix('x').unwrap_or(word).as_bytes() {
        [b'a'..=b'z', b'0'..=b'9', ..] => true,
        _ => word == "pass",
    }
}
