//! Tags: `[First "Thabo"]`.

use std::{
    collections::BTreeSet,
    fmt::{self, Write},
    ops::Range,
};

use super::{FROM_TAG, RULES_TAG, VERSION_TAG, moves};

const QUOTES: [char; 7] = ['"', '“', '”', '„', '\'', '‘', '’'];
const OWN_TAGS: [&str; 3] = [VERSION_TAG, RULES_TAG, FROM_TAG];
/// The longest value, in bytes, in which a typed quote need not be escaped.
const LONGEST_LOOSE_VALUE: usize = 200;

type Tag = (String, String);

pub(super) fn write(f: &mut fmt::Formatter<'_>, name: &str, value: &str) -> fmt::Result {
    write!(f, "[{name} \"")?;
    for character in value.chars() {
        match character {
            '"' | '\\' => write!(f, "\\{character}")?,
            '\n' => f.write_str("\\n")?,
            '\r' => f.write_str("\\r")?,
            _ => f.write_char(character)?,
        }
    }
    f.write_str("\"]\n")
}

/// The first game of a text.
pub(super) struct Split {
    pub tags: Vec<Tag>,
    pub movetext: String,
    /// Where the next game begins, or else the text ends.
    pub end: usize,
}

/// What comes before the first tag is dropped. Another game begins with a second `Rules` tag or the
/// like, or with moves that follow a result and more tags. It takes the tags that lead up to it.
pub(super) fn split(text: &str) -> Split {
    let (mut tags, mut movetext) = (Vec::<Tag>::new(), String::new());
    let (mut own_tags_seen, mut names) = ([false; OWN_TAGS.len()], BTreeSet::new());
    let (mut read_to, mut has_moves, mut is_over) = (0, false, false);
    // Where the next game would begin, and how many tags and how much of the moves come before it.
    let mut next_game = None;
    let mut finder = Finder {
        text,
        comment_end: Some(0),
    };
    let has_ended = loop {
        let has_begun = own_tags_seen.contains(&true);
        let Some((place, tag)) = finder.next(read_to, has_begun) else {
            break is_over && moves::begin(&text[read_to..]);
        };
        let between = &text[read_to..place.start];
        let follows_moves = !tags.is_empty() && moves::begin(between);
        if is_over && follows_moves {
            break true;
        } else if has_begun {
            movetext.extend([between, "\n"]);
        }
        let is_repeat = !names.insert(tag.0.clone());
        if follows_moves || (is_repeat && has_begun && next_game.is_none()) {
            next_game = Some((place.start, tags.len(), movetext.len()));
        }
        has_moves |= follows_moves;
        is_over |= has_moves && (is_repeat || moves::end_in_a_result(between));
        if let Some(own) = OWN_TAGS.iter().position(|&name| name == tag.0) {
            if is_over || (has_begun && has_moves) || own_tags_seen[own] {
                break true;
            }
            (own_tags_seen[own], has_moves, next_game) = (true, false, None);
            movetext.clear();
        }
        tags.push(tag);
        read_to = place.end;
    };
    movetext.push_str(if has_ended { "" } else { &text[read_to..] });
    let whole = (text.len(), tags.len(), movetext.len());
    let (end, count, length) = next_game.filter(|_| has_ended).unwrap_or(whole);
    tags.truncate(count);
    movetext.truncate(length);
    Split {
        tags,
        movetext,
        end,
    }
}

/// Finds the tags that are not within a comment.
struct Finder<'a> {
    text: &'a str,
    /// Where the latest comment ends. `None` once one is never closed, as then no later one is.
    comment_end: Option<usize>,
}

impl Finder<'_> {
    /// A brace opens a comment only once the game `has_begun`.
    fn next(&mut self, from: usize, has_begun: bool) -> Option<(Range<usize>, Tag)> {
        let text = self.text;
        for (at, opener) in text[from..].match_indices(['[', '{']) {
            let open = from + at;
            let is_in_comment = self.comment_end.is_some_and(|end| open < end);
            if opener == "{" {
                if has_begun && !is_in_comment {
                    self.comment_end = self
                        .comment_end
                        .and_then(|_| Some(open + text[open..].find('}')?));
                }
            } else if let Some((tag, rest)) = read(&text[open + 1..]) {
                // A comment that was never closed must not swallow the next game.
                let begins_a_game =
                    OWN_TAGS.contains(&&*tag.0) && text[..open].ends_with(['\n', '\r']);
                if !is_in_comment || begins_a_game {
                    return Some((open..text.len() - rest.len(), tag));
                }
            }
        }
        None
    }
}

/// Reads a tag from just after its `[`, and returns the text after it too.
fn read(text: &str) -> Option<(Tag, &str)> {
    let text = text.trim_start();
    let name_length = text
        .find(|character: char| !character.is_ascii_alphanumeric() && !"_-".contains(character))?;
    let (name, rest) = text.split_at(name_length);
    let rest = rest.trim_start().trim_start_matches(':').trim_start();
    let name = capitalised(name)?;
    let (value, rest) = match rest.strip_prefix(QUOTES) {
        // A curly quote in a name is not escaped, so it cannot close a straight one.
        Some(inside) if rest.starts_with('"') => read_value(inside, &QUOTES[..1])?,
        Some(inside) => read_value(inside, &QUOTES)?,
        None if OWN_TAGS.contains(&name.as_str()) => {
            let (value, rest) = rest.split_at(rest.find(['[', ']', '\n'])?);
            (value.to_owned(), rest.strip_prefix(']')?)
        }
        None => return None,
    };
    Some(((name, value), rest))
}

/// Reads up to a closing quote and its `]`. A tag may have been wrapped over two lines.
fn read_value<'a>(text: &'a str, closers: &[char]) -> Option<(String, &'a str)> {
    let mut value = String::new();
    let mut characters = text.chars();
    loop {
        match characters.next()? {
            '\\' => value.push(match characters.next()? {
                'n' => '\n',
                'r' => '\r',
                escaped => escaped,
            }),
            '\r' => {}
            '\n' => value.push(' '),
            quote if closers.contains(&quote) => {
                match characters.as_str().trim_start().strip_prefix(']') {
                    Some(rest) => return Some((value, rest)),
                    // Giving up at the next tag keeps the whole search linear.
                    None if value.contains('[') || value.len() > LONGEST_LOOSE_VALUE => {
                        return None;
                    }
                    None => value.push(quote),
                }
            }
            character => value.push(character),
        }
    }
}

/// `RULES` and `rules` are `Rules`. A name in mixed case is left as it is, and so is one
/// as short as `ECO`.
fn capitalised(name: &str) -> Option<String> {
    let (initial, rest) = name.split_at_checked(1)?;
    let one_case =
        name == name.to_ascii_lowercase() || (name.len() > 3 && name == name.to_ascii_uppercase());
    Some(
        initial.to_ascii_uppercase()
            + &if one_case {
                rest.to_ascii_lowercase()
            } else {
                rest.to_owned()
            },
    )
}
