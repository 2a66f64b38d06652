//! Tags: `[First "Thabo"]`.

use std::fmt::{self, Write};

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

/// The first game's tags, and the text of its moves. What comes before the first tag is dropped.
pub(super) fn split(text: &str) -> (Vec<Tag>, String) {
    let mut tags: Vec<Tag> = Vec::new();
    let mut own_tags_seen = [false; OWN_TAGS.len()];
    let mut movetext = String::new();
    let mut read_to = 0;
    let mut end = text.len();
    for (open, _) in text.match_indices('[') {
        let Some((tag, rest)) = (open >= read_to).then(|| read(&text[open + 1..])).flatten() else {
            continue;
        };
        let between = &text[read_to..open];
        if let Some(own) = OWN_TAGS.iter().position(|&name| name == tag.0) {
            if own_tags_seen[own] || (own_tags_seen.contains(&true) && moves::begin(between)) {
                end = open;
                break;
            }
            own_tags_seen[own] = true;
            movetext.clear();
        } else if own_tags_seen.contains(&true) {
            movetext.push_str(between);
            movetext.push('\n');
        }
        tags.push(tag);
        read_to = text.len() - rest.len();
    }
    movetext.push_str(&text[read_to..end]);
    (tags, movetext)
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
