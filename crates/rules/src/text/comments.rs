//! Takes `{comments}` and `(side lines)` out of the moves, and leaves a numbered stand-in for each.

use std::ops::Range;

use super::{TextError, typography::LINE_BREAKS};

/// How many brackets may lie one within another.
pub(super) const DEEPEST: usize = 100;
/// Each begins a stand-in. Unicode sets them aside for a program's own use.
pub(super) const COMMENT: char = '\u{FDD0}';
pub(super) const BRACKET: char = '\u{FDD1}';
/// What would end a comment or begin another game, and the wide form that is written in its place.
const WIDE: [(&str, &str); 2] = [("}", "｝"), ("\n[", "\n［")];

pub(super) fn written(comment: &str) -> String {
    let widen = |text: String, (plain, wide): &(&str, &str)| text.replace(plain, wide);
    format!("{{{}}}", WIDE.iter().fold(comment.into(), widen))
}

/// The text outside the comments, and what each comment says.
pub(super) fn split_comments(text: &str) -> (String, Vec<String>) {
    let (mut outside, mut comments) = (String::new(), Vec::new());
    for part in text.replace([COMMENT, BRACKET], " ").split_inclusive('}') {
        match part.strip_suffix('}').and_then(|it| it.split_once('{')) {
            Some((before, comment)) => {
                outside += &format!("{before} {COMMENT}{} ", comments.len());
                let comment = comment.trim().replace("\r\n", "\n").replace('\r', "\n");
                let narrow = |text: String, (plain, wide): &(&str, &str)| text.replace(wide, plain);
                comments.push(WIDE.iter().fold(comment, narrow));
            }
            None => outside += part,
        }
    }
    (outside, comments)
}

/// The number of the comment or bracket that a word stands in for.
pub(super) fn stands_for(word: &str, kind: char) -> Option<usize> {
    word.strip_prefix(kind)?.parse().ok()
}

/// The text on one line, with what each comment says in place of its stand-in.
pub(super) fn spelt_out(text: &str, comments: &[String]) -> String {
    let words = text.split_whitespace();
    let words = words.filter(|word| !word.starts_with(BRACKET));
    let said = |word| stands_for(word, COMMENT).and_then(|nth| comments.get(nth));
    Vec::from_iter(words.map(|word| said(word).map_or(word, String::as_str))).join(" ")
}

/// The text outside round brackets, and each outermost bracket with what it holds.
///
/// A bracket with no partner stays, as in `1) d2` or a sad face. One that is still open at the end
/// of its line goes on only if it starts as a side line does.
pub(super) fn split_brackets(text: &str) -> Result<(String, Vec<&str>), TextError> {
    let (mut open, mut wrapped) = (Vec::new(), 0);
    // Each with how many lie one within another there.
    let mut outermost: Vec<(Range<usize>, usize)> = Vec::new();
    for (at, character) in text.char_indices() {
        if character == '(' {
            open.push(at);
        } else if character == ')'
            && let Some(start) = open.pop()
        {
            wrapped = wrapped.min(open.len());
            let mut depth = 1;
            while let Some((_, inner)) = outermost.pop_if(|(inner, _)| inner.start > start) {
                depth = depth.max(inner + 1);
            }
            if depth > DEEPEST {
                return Err(TextError::TooDeep);
            }
            outermost.push((start..at + 1, depth));
        } else if LINE_BREAKS.contains(&character) {
            let on_this_line = open.split_off(wrapped).into_iter();
            open.extend(on_this_line.filter(|&start| starts_side_line(text, start)));
            wrapped = open.len();
        }
    }
    let (mut outside, mut copied_to) = (String::new(), 0);
    for (nth, (bracket, _)) in outermost.iter().enumerate() {
        outside += &format!("{} {BRACKET}{nth} ", &text[copied_to..bracket.start]);
        copied_to = bracket.end;
    }
    outside.push_str(&text[copied_to..]);
    let brackets = outermost.into_iter().map(|(bracket, _)| &text[bracket]);
    Ok((outside, brackets.collect()))
}

/// With a comment, a move number or a point. These may be on the next line, unless the bracket
/// ends a word, as a sad face's does.
fn starts_side_line(text: &str, bracket: usize) -> bool {
    let stands_alone = !text[..bracket].ends_with(|it: char| !it.is_whitespace());
    let is_gap = |it: char| it == ' ' || (stands_alone && it.is_whitespace());
    let inside = text[bracket + 1..].trim_start_matches(is_gap);
    let has_digit = inside.bytes().take(2).any(|byte| byte.is_ascii_digit());
    inside.starts_with(COMMENT) || (has_digit && !inside.starts_with(LINE_BREAKS))
}
