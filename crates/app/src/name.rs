//! The names of players, classes, tournaments and house rules.

use kgomo_api::{Error, NameError};
use kgomo_text::is_invisible;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

const LONGEST: usize = 40;
/// Enough bytes for 40 characters of any script, but not for a tower of accents.
const MOST_BYTES: usize = 1024;

/// A typed name as it is kept: NFC, single spaces, 1 to 40 characters as a reader counts them,
/// and something to see.
pub fn tidy(typed: &str) -> Result<String, Error> {
    let is_blank = |c: char| c.is_whitespace() || is_invisible(c) || is_combining_mark(c);
    if typed.chars().all(is_blank) {
        return Err(Error::Name(NameError::Empty));
    }
    within_limits(typed)
}

/// Whether a backup may hold this name. Unlike [`tidy`] it allows one with nothing to see, since
/// the first release stored some of those.
pub fn may_be_stored(name: &str) -> bool {
    !name.trim().is_empty() && within_limits(name).is_ok()
}

/// What is the same in two spellings of one name: capitals, the kind of apostrophe or hyphen, and
/// invisible marks make no difference. Accents do, as Zoë and Zoe may be two children.
pub fn key(name: &str) -> String {
    let plain = |c| match c {
        '’' | '‘' | 'ʼ' | '´' | '`' | '′' => '\'',
        '‐'..='—' | '−' => '-',
        c => c,
    };
    let seen: String = name
        .chars()
        .filter(|&c| !is_invisible(c))
        .map(plain)
        .collect();
    single_spaced(&seen).to_lowercase()
}

fn single_spaced(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    kgomo_text::composed(&words.join(" "))
}

fn within_limits(typed: &str) -> Result<String, Error> {
    if typed.trim().len() > MOST_BYTES {
        return Err(Error::Name(NameError::TooLong));
    }
    let name = single_spaced(typed);
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if name.chars().any(|c| c.is_control() || reorders(c)) {
        Err(Error::Name(NameError::ControlCharacter))
    } else if name.graphemes(true).count() > LONGEST {
        Err(Error::Name(NameError::TooLong))
    } else {
        Ok(name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_that_a_keyboard_chooses_are_one_name() {
        for other in [
            "Anne‑Marie O’Reilly",
            "ANNE-MARIE  O´REILLY",
            "Anne-Marie\u{200b} O`Reilly",
        ] {
            assert_eq!(key(other), key("Anne-Marie O'Reilly"));
        }
        assert_eq!(key("Zoe\u{308}"), key("Zoë"));
        assert_ne!(key("Zoe"), key("Zoë"));
    }

    #[test]
    fn a_name_with_nothing_to_see_is_refused_but_may_come_back_from_a_backup() {
        for blank in [
            "\u{3164}",
            "\u{2800} \u{2800}",
            "\u{ad}",
            "\u{fe0f}",
            "\u{301}",
            "\u{e0041}",
        ] {
            assert_eq!(tidy(blank), Err(Error::Name(NameError::Empty)));
            assert!(may_be_stored(blank));
        }
        assert_eq!(tidy("❤\u{fe0f}").unwrap(), "❤\u{fe0f}");
    }
}
