//! From bytes and typography to plain characters.
//!
//! An encoding library would add its tables to the web app's download, for three simple cases.

/// Windows-1252 from 0x80 to 0x9F. Every other byte is its own code point.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8D}', 'Ž', '\u{8F}',
    '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9D}', 'ž', 'Ÿ',
];

/// Reads UTF-8, UTF-16 in either byte order, or else Windows-1252.
pub(super) fn decode(bytes: &[u8]) -> String {
    // UTF-16 with no byte-order mark shows in the zero half of each ASCII character.
    let zeros = |first| {
        bytes
            .iter()
            .skip(first)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
    };
    let (even, odd) = (zeros(0), zeros(1));
    let wide = even.abs_diff(odd) > bytes.len() / 8;
    match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if wide && odd > even => utf16(bytes, u16::from_le_bytes),
        _ if wide => utf16(bytes, u16::from_be_bytes),
        // Byte by byte, so that a line pasted from another encoding spoils nothing else.
        _ => bytes.utf8_chunks().fold(String::new(), |mut text, chunk| {
            text.push_str(chunk.valid());
            text.extend(chunk.invalid().iter().map(|&byte| windows_1252(byte)));
            text
        }),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units: Vec<u16> = bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
    String::from_utf16_lossy(&units)
}

fn windows_1252(byte: u8) -> char {
    WINDOWS_1252
        .get(usize::from(byte.wrapping_sub(0x80)))
        .copied()
        .unwrap_or(char::from(byte))
}

/// Notation as this crate writes it: lower case, with ASCII dashes, crosses and line breaks.
pub(super) fn plain(text: &str) -> String {
    let plain = |character: char| match character {
        '‐'..='―' | '−' => Some('-'),
        '×' | '✕' | '✖' => Some('x'),
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        // Marks that take no room: soft hyphens, joiners, directions and byte order.
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' => {
            None
        }
        '\u{FEFF}' | '\u{FE0F}' | '\0' | '\u{1A}' => None,
        _ => Some(character.to_ascii_lowercase()),
    };
    text.chars().filter_map(plain).collect()
}
