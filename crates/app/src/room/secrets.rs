//! The code that is typed, the key in the QR code, and each guest's token.

use kgomo_api::Timestamp;
use serde::{Deserialize, Serialize};

use crate::context::Context;

/// No vowel, so that no word is spelt, and none of C and G, M and N, U and V or I and L together.
const LETTERS: &[u8; 16] = b"BCDFHJKMPRSTWXYZ";
/// At four bits a letter, 40 bits and 128.
const CODE_LETTERS: usize = 10;
const KEY_LETTERS: usize = 32;
const LIFE_MS: u64 = 12 * 60 * 60 * 1000;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Codes {
    pub typed: String,
    pub key: String,
    made: Timestamp,
}

impl Codes {
    pub fn new(cx: &Context) -> Codes {
        Codes {
            typed: letters(cx, CODE_LETTERS),
            key: letters(cx, KEY_LETTERS),
            made: cx.clock.now(),
        }
    }

    pub fn have_lapsed(&self, cx: &Context) -> bool {
        has_lapsed(cx, self.made)
    }

    /// Capitals, spaces and hyphens do not matter.
    pub fn accept(&self, cx: &Context, given: &str) -> bool {
        let given = given.replace([' ', '-'], "").to_ascii_uppercase();
        (given == self.typed || given == self.key) && !self.have_lapsed(cx)
    }
}

/// Whether it came from a QR code, even an old one. Nobody could guess a key.
pub fn is_key(given: &str) -> bool {
    given.len() == KEY_LETTERS && given.bytes().all(|letter| LETTERS.contains(&letter))
}

pub fn token(cx: &Context) -> String {
    format!("{:032x}", super::server(cx).secret())
}

/// A clock that is set far back does not make a secret last longer.
pub fn has_lapsed(cx: &Context, made: Timestamp) -> bool {
    cx.clock.now().0.abs_diff(made.0) >= LIFE_MS
}

fn letters(cx: &Context, count: usize) -> String {
    let bits = super::server(cx).secret();
    let letter = |nth| char::from(LETTERS[(bits >> (4 * nth)) as usize & 15]);
    (0..count).map(letter).collect()
}
