//! From bytes to text.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::Problem;

const OFFICE_97: &[u8] = b"\xd0\xcf\x11\xe0";
const MARKUP: [&str; 8] = [
    "%pdf",
    "{\\rtf",
    "<?xml",
    "<!doctype",
    "<html",
    "<table",
    "{\"",
    "[{",
];

/// The text, with every kind of line end as `\n`.
pub fn text(bytes: &[u8]) -> Result<String, Problem> {
    if bytes.starts_with(OFFICE_97) {
        return Err(Problem::OldOrLocked);
    }
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked(bytes), 0));
    let bytes = &bytes[mark..];
    let text: String = if encoding == UTF_8 {
        bytes
            .split_inclusive(|byte| b"\r\n".contains(byte))
            .map(line)
            .collect()
    } else {
        let text = encoding.decode_without_bom_handling_and_without_replacement(bytes);
        text.ok_or(Problem::Damaged)?.into_owned()
    };
    // DOS programs end a file with Ctrl-Z.
    let text = text
        .trim_end_matches(['\u{1a}', '\0'])
        .replace("\r\n", "\n");
    let text = text.replace(
        ['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'],
        "\n",
    );
    let opening = text
        .trim_start()
        .chars()
        .take(10)
        .collect::<String>()
        .to_lowercase();
    let binary = text.chars().any(|c| c.is_control() && !c.is_whitespace());
    match binary || MARKUP.iter().any(|start| opening.starts_with(start)) {
        true => Err(Problem::OtherFormat),
        false => Ok(text),
    }
}

/// Latin letters in UTF-16 have a zero in every other byte.
fn unmarked(bytes: &[u8]) -> &'static Encoding {
    let zeros = |from| {
        bytes
            .iter()
            .skip(from)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
    };
    match (zeros(0), zeros(1)) {
        (even, odd) if odd > bytes.len() / 4 && odd > even * 4 => UTF_16LE,
        (even, odd) if even > bytes.len() / 4 && even > odd * 4 => UTF_16BE,
        _ => UTF_8,
    }
}

/// Each line is judged alone, as a list that two programs have added to may be in two encodings.
fn line(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    match str::from_utf8(bytes) {
        Ok(text) => text.into(),
        Err(_) => WINDOWS_1252.decode_without_bom_handling(bytes).0,
    }
}
