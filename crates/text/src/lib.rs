//! Turns the bytes of a class list, a game or a backup into text.

mod accents;

pub use accents::{composed, decomposed};

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Reads UTF-8, UTF-16 or Windows-1252. A byte-order mark is dropped, and broken UTF-16 gives U+FFFD.
///
/// Two kinds of file that the first release opened need more than the library's call: UTF-16 with
/// no mark, and Windows-1252, whether alone or added to a file in UTF-8.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked(bytes), 0));
    let bytes = &bytes[mark..];
    if encoding != UTF_8 {
        return read(encoding, bytes);
    }
    let word = |word| str::from_utf8(word).map_or_else(|_| read(WINDOWS_1252, word), Cow::from);
    match str::from_utf8(bytes) {
        Ok(text) => text.into(),
        Err(_) => {
            String::from_iter(bytes.split_inclusive(u8::is_ascii_whitespace).map(word)).into()
        }
    }
}

#[cfg(not(all(feature = "browser", target_arch = "wasm32")))]
fn read<'a>(encoding: &'static Encoding, bytes: &'a [u8]) -> Cow<'a, str> {
    encoding.decode_without_bom_handling(bytes).0
}

/// A browser has the same decoder. The library's would add 140 KB to the first visit, nearly all of
/// it tables for Chinese, Japanese and Korean.
#[cfg(all(feature = "browser", target_arch = "wasm32"))]
fn read<'a>(encoding: &'static Encoding, bytes: &'a [u8]) -> Cow<'a, str> {
    web_sys::TextDecoder::new_with_label(encoding.name())
        .and_then(|decoder| decoder.decode_with_u8_array(bytes))
        .unwrap_or_default()
        .into()
}

/// Latin letters in UTF-16 have a zero in every other byte.
fn unmarked(bytes: &[u8]) -> &'static Encoding {
    let zeros = |from| {
        let every_other = bytes.iter().skip(from).step_by(2);
        every_other.filter(|&&byte| byte == 0).count()
    };
    match (zeros(0), zeros(1)) {
        (even, odd) if even.abs_diff(odd) <= (bytes.len() / 8).max(1) => UTF_8,
        (even, odd) if odd > even => UTF_16LE,
        _ => UTF_16BE,
    }
}

/// Whether a character is drawn as nothing: a joiner, a direction mark, a filler or the like.
/// These are Unicode's default ignorable code points, and the blank Braille cell.
pub fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}'
            | '\u{34f}'
            | '\u{61c}'
            | '\u{115f}'..='\u{1160}'
            | '\u{17b4}'..='\u{17b5}'
            | '\u{180b}'..='\u{180f}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}'
            | '\u{2800}'
            | '\u{3164}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}'
            | '\u{ffa0}'
            | '\u{fff0}'..='\u{fff8}'
            | '\u{1bca0}'..='\u{1bca3}'
            | '\u{1d173}'..='\u{1d17a}'
            | '\u{e0000}'..='\u{e0fff}'
    )
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn a_short_windows_1252_list_keeps_its_single_accent() {
        for (bytes, text) in [
            (&b"Zo\xeb"[..], "Zoë"),
            (b"Andr\xe9\r\nBo\r\n", "André\r\nBo\r\n"),
            (b"\xc9mile\nAnn", "Émile\nAnn"),
            (b"Ann\nT\x9aepo", "Ann\nTšepo"),
            (b"Naam\nM\xfcller", "Naam\nMüller"),
            (b"O\x92Neil", "O’Neil"),
            // The last two bytes, on their own, would be good UTF-8.
            (b"\x93ZO\xcb\x94", "“ZOË”"),
        ] {
            assert_eq!(decode(bytes), text);
        }
    }

    #[test]
    fn unicode_is_read_with_or_without_its_mark() {
        let text = "Ṱhendo Muḓau\nZoë";
        for written in [text.to_owned(), format!("\u{feff}{text}")] {
            assert_eq!(decode(written.as_bytes()), text);
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes: Vec<u8> = written.encode_utf16().flat_map(order).collect();
                assert_eq!(decode(&bytes), text);
            }
        }
    }

    #[test]
    fn a_word_in_another_encoding_spoils_no_other() {
        assert_eq!(decode(b"\xef\xbb\xbfZo\xc3\xab\nZo\xeb"), "Zoë\nZoë");
        assert_eq!(decode(b"Zo\xeb Zo\xc3\xab"), "Zoë Zoë");
    }
}
