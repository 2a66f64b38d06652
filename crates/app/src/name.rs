use kgomo_api::{Error, NameError};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

const LONGEST: usize = 40;
/// Enough bytes for 40 characters of any script, but not for a tower of accents.
const MOST_BYTES: usize = 1024;

/// A typed name as it is kept: NFC, single spaces, 1 to 40 characters as a reader counts them.
pub fn tidy(typed: &str) -> Result<String, Error> {
    if typed.trim().len() > MOST_BYTES {
        return Err(Error::Name(NameError::TooLong));
    }
    let name: String = typed
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .nfc()
        .collect();
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let invisible = |c| matches!(c, ' ' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
    if name.chars().all(invisible) {
        Err(Error::Name(NameError::Empty))
    } else if name.chars().any(|c| c.is_control() || reorders(c)) {
        Err(Error::Name(NameError::ControlCharacter))
    } else if name.graphemes(true).count() > LONGEST {
        Err(Error::Name(NameError::TooLong))
    } else {
        Ok(name)
    }
}
