//! Tags: `[First "Thabo"]`.

use std::{
    collections::BTreeSet,
    fmt::{self, Write},
};

use super::{FROM_TAG, RULES_TAG, VERSION_TAG, moves, typography::LINE_BREAKS};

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

/// What comes before the first tag is dropped. A second `Rules` tag or the like begins another
/// game, which takes with it the tags that lead up to it.
pub(super) fn split(text: &str) -> Split {
    let (mut tags, mut movetext) = (Vec::<Tag>::new(), String::new());
    let (mut own_tags_seen, mut names) = ([false; OWN_TAGS.len()], BTreeSet::new());
    let (mut read_to, mut comment_end, mut has_moves) = (0, Some(0), false);
    // Where the next game would begin, and how many tags and how much of the moves come before it.
    let mut next_game = None;
    for (open, opener) in text.match_indices(['[', '{']) {
        let has_begun = own_tags_seen.contains(&true);
        let is_in_comment = comment_end.is_some_and(|end| open < end);
        if open < read_to || opener == "{" {
            if open >= read_to && has_begun && !is_in_comment {
                // Once no comment is closed, no later one is.
                comment_end = comment_end.and_then(|_| Some(open + text[open..].find('}')?));
            }
            continue;
        }
        let Some((tag, rest)) = read(&text[open + 1..]) else {
            continue;
        };
        let own = OWN_TAGS.iter().position(|&name| name == tag.0);
        // A comment that was never closed must not swallow the next game.
        if is_in_comment && !(own.is_some() && text[..open].ends_with(LINE_BREAKS)) {
            continue;
        }
        let between = &text[read_to..open];
        let follows_moves = has_begun && moves::begin(between);
        if has_begun {
            movetext.extend([between, "\n"]);
        }
        let is_repeat = !names.insert(tag.0.clone()) && has_begun;
        if follows_moves || (is_repeat && next_game.is_none()) {
            next_game = Some((open, tags.len(), movetext.len()));
        }
        has_moves |= follows_moves;
        if let Some(own) = own {
            if let Some((end, count, length)) =
                next_game.filter(|_| has_moves || own_tags_seen[own])
            {
                tags.truncate(count);
                movetext.truncate(length);
                return Split {
                    tags,
                    movetext,
                    end,
                };
            }
            own_tags_seen[own] = true;
            movetext.clear();
            next_game = None;
        }
        tags.push(tag);
        read_to = text.len() - rest.len();
    }
    movetext.push_str(&text[read_to..]);
    let end = text.len();
    Split {
        tags,
        movetext,
        end,
    }
}

/// Reads a tag from just after its `[`, and returns the text after it too.
fn read(text: &str) -> Option<(Tag, &str)> {
    let text = text.trim_start();
    let name_length = text.find(|character: char| !character.is_ascii_alphanumeric())?;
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

/// `RULES` and `rules` are `Rules`. A name in mixed case is left as it is.
fn capitalised(name: &str) -> Option<String> {
    let (initial, rest) = name.split_at_checked(1)?;
    let one_case = name == name.to_ascii_lowercase() || name == name.to_ascii_uppercase();
    Some(
        initial.to_ascii_uppercase()
            + &if one_case {
                rest.to_ascii_lowercase()
            } else {
                rest.to_owned()
            },
    )
}
