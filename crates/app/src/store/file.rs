//! One copy of a document: a JSON object of `format`, `sequence`, `checksum` and `data`.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, value::RawValue};

use super::Document;
use crate::lean::{CRC_32, Gather};

/// Which of a document's two files.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    #[default]
    A,
    B,
}

impl Slot {
    pub const BOTH: [Slot; 2] = [Slot::A, Slot::B];

    pub fn other(self) -> Slot {
        Slot::BOTH[1 - self as usize]
    }

    fn ending(self) -> &'static str {
        [".a.json", ".b.json"][self as usize]
    }

    pub fn file(self, key: &str) -> String {
        format!("{key}{}", self.ending())
    }
}

/// The document that a file is a copy of.
pub fn key_of(file: &str) -> Option<(&str, Slot)> {
    Slot::BOTH
        .into_iter()
        .find_map(|slot| Some((file.strip_suffix(slot.ending())?, slot)))
}

pub enum Contents<'a> {
    Sound(Sealed<'a>),
    Damaged,
    Newer,
}

#[derive(Deserialize)]
pub struct Sealed<'a> {
    format: u32,
    pub sequence: u64,
    checksum: u32,
    #[serde(borrow)]
    data: &'a RawValue,
}

impl Sealed<'_> {
    pub fn open<T: Document>(&self) -> Option<T> {
        T::open(self.format, self.data.get())
    }
}

fn checksum(format: u32, sequence: u64, data: &str) -> u32 {
    let mut hasher = CRC_32.digest();
    hasher.update(format!("{format} {sequence} ").as_bytes());
    hasher.update(data.as_bytes());
    hasher.finalize()
}

pub fn seal(format: u32, sequence: u64, data: Value) -> Map<String, Value> {
    let checksum = checksum(format, sequence, &data.to_string());
    let entries = [
        ("format".into(), format.into()),
        ("sequence".into(), sequence.into()),
        ("checksum".into(), checksum.into()),
        ("data".into(), data),
    ];
    entries.into_iter().gather()
}

pub fn check(bytes: &[u8], known_format: u32) -> Contents<'_> {
    /// The one field that every future format must keep, so that a newer file can be recognised.
    #[derive(Deserialize)]
    struct Versioned {
        format: u64,
    }

    match serde_json::from_str::<Sealed>(str::from_utf8(bytes).unwrap_or_default()) {
        Ok(file)
            if file.format <= known_format
                && file.checksum == checksum(file.format, file.sequence, file.data.get()) =>
        {
            Contents::Sound(file)
        }
        _ => match serde_json::from_str::<Versioned>(&String::from_utf8_lossy(bytes)) {
            Ok(file) if file.format > known_format.into() => Contents::Newer,
            _ => Contents::Damaged,
        },
    }
}
