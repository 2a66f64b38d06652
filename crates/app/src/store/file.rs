//! One copy of a document: a JSON object of `format`, `sequence`, `checksum` and `data`.

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Map, Value, value::RawValue};

/// Which of a document's two files.
#[derive(Clone, Copy, Default, PartialEq)]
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

pub fn key_of(file: &str) -> Option<&str> {
    Slot::BOTH
        .iter()
        .find_map(|slot| file.strip_suffix(slot.ending()))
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
    pub fn open<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_str(self.data.get()).ok()
    }
}

fn checksum(format: u32, sequence: u64, data: &str) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(format!("{format} {sequence} ").as_bytes());
    hasher.update(data.as_bytes());
    hasher.finalize()
}

pub fn seal(format: u32, sequence: u64, data: &Value) -> Map<String, Value> {
    let checksum = checksum(format, sequence, &data.to_string());
    Map::from_iter([
        ("format".into(), format.into()),
        ("sequence".into(), sequence.into()),
        ("checksum".into(), checksum.into()),
        ("data".into(), data.clone()),
    ])
}

pub fn check(bytes: &[u8], known_format: u32) -> Contents<'_> {
    /// All that a later version is bound to keep.
    #[derive(Deserialize)]
    struct Versioned {
        format: u64,
    }

    match serde_json::from_slice::<Sealed>(bytes) {
        Ok(file)
            if file.format <= known_format
                && file.checksum == checksum(file.format, file.sequence, file.data.get()) =>
        {
            Contents::Sound(file)
        }
        _ => match serde_json::from_slice::<Versioned>(bytes) {
            Ok(file) if file.format > known_format.into() => Contents::Newer,
            _ => Contents::Damaged,
        },
    }
}
