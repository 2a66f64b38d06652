//! The backup file. It may be 200 MB, so nothing here makes a second copy of it.

use std::{collections::BTreeMap, fmt, rc::Rc};

use kgomo_api::{
    GameId, Timestamp,
    records::Error::{self, DamagedBackup, NewerBackup, NotABackup},
};
use serde::{
    Deserialize, Deserializer,
    de::{MapAccess, Visitor},
};
use serde_json::value::RawValue;

use super::kind::{KINDS, Packed};
use crate::{
    context::Context,
    lean::{CRC_32, Gather},
    results::{self, Entry, Item, Moves},
    saved::SavedGame,
    versions::json,
};

/// Raise this when an older Kgomo would misread the results or the moves.
const FORMAT: u64 = 2;

#[derive(Deserialize)]
struct Envelope<'a> {
    kgomo_backup: u64,
    made: Timestamp,
    checksum: u32,
    #[serde(borrow)]
    data: &'a RawValue,
}

#[derive(Deserialize)]
struct Data<'a> {
    documents: BTreeMap<String, Packed>,
    #[serde(borrow)]
    results: &'a RawValue,
    #[serde(borrow)]
    moves: BTreeMap<GameId, &'a RawValue>,
}

/// A backup that has been checked from end to end.
pub struct File<'a> {
    text: &'a Rc<String>,
    data: Data<'a>,
    pub made: Timestamp,
}

/// White space between values is left out, so that an editor may lay the file out afresh.
fn checksum(data: &str) -> u32 {
    let (mut quoted, mut escaped) = (false, false);
    let is_layout = |&byte: &u8| {
        quoted ^= byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        !quoted && byte.is_ascii_whitespace()
    };
    let mut hasher = CRC_32.digest();
    let parts = data.as_bytes().split(is_layout);
    parts.for_each(|part| hasher.update(part));
    hasher.finalize()
}

pub async fn write(cx: &Context) -> String {
    let (store, mut documents) = (&cx.store, BTreeMap::new());
    for kind in KINDS {
        for key in kind.keys(store).await {
            documents.extend((kind.pack)(store, &key).await.map(|packed| (key, packed)));
        }
    }
    let pages = results::all(store).await;
    let entries: BTreeMap<GameId, &Entry> = pages.entries().gather();
    let mut text = format!(r#"{{"documents":{},"results":"#, json(&documents));
    text += &json(&entries);

    let all_moves = pages.moves(store).await;
    let sizes = all_moves.values().map(|moves| moves.json().len() + 20);
    text.reserve_exact(sizes.sum::<usize>() + 200);
    text += r#","moves":{"#;
    for (at, (id, moves)) in all_moves.into_iter().enumerate() {
        let comma = if at > 0 { "," } else { "" };
        text += &format!(r#"{comma}"{id}":{}"#, json(&moves));
    }
    text += "}}";
    store.report_frozen();

    let (made, checksum) = (cx.clock.now().0, checksum(&text));
    let head = format!(r#"{{"kgomo_backup":{FORMAT},"made":{made},"checksum":{checksum},"data":"#);
    text.insert_str(0, &head);
    text + "}\n"
}

impl<'a> File<'a> {
    pub fn read(whole: &'a Rc<String>) -> Result<File<'a>, Error> {
        /// The one field that every future format must keep, so that a newer file can be
        /// recognised.
        #[derive(Deserialize)]
        struct Versioned {
            kgomo_backup: u64,
        }

        // A byte-order mark may come before, and the end-of-file mark of old Windows tools after.
        let text = whole
            .trim_start_matches('\u{feff}')
            .trim_end_matches(['\u{1a}', '\0']);
        let envelope = match serde_json::from_str::<Envelope>(text) {
            Ok(it) if it.kgomo_backup <= FORMAT && it.checksum == checksum(it.data.get()) => it,
            _ if serde_json::from_str(text).is_ok_and(|it: Versioned| it.kgomo_backup > FORMAT) => {
                return Err(NewerBackup);
            }
            _ if text.contains("\"kgomo_backup\"") => return Err(DamagedBackup),
            _ => return Err(NotABackup),
        };
        let data: Data = serde_json::from_str(envelope.data.get()).map_err(|_| DamagedBackup)?;
        for (key, packed) in &data.documents {
            let mut kinds = KINDS.iter();
            let kind = kinds.find(|kind| kind.holds(key) && packed.format <= kind.format);
            if !(kind.ok_or(NewerBackup)?.is_sound)(packed) {
                return Err(DamagedBackup);
            }
        }
        for moves in data.moves.values() {
            serde_json::from_str::<SavedGame>(moves.get()).map_err(|_| DamagedBackup)?;
        }
        let file = File {
            text: whole,
            data,
            made: envelope.made,
        };
        file.each_result(|_, _| ())?;
        Ok(file)
    }

    pub fn documents(&self) -> &BTreeMap<String, Packed> {
        &self.data.documents
    }

    /// Reads the results one at a time.
    pub fn each_result(&self, take: impl FnMut(GameId, Entry)) -> Result<(), Error> {
        let mut results = serde_json::Deserializer::from_str(self.data.results.get());
        results
            .deserialize_map(Each(take))
            .map_err(|_| DamagedBackup)
    }

    pub fn items(&self) -> Result<Vec<Item>, Error> {
        let mut items = Vec::new();
        self.each_result(|id, entry| {
            let moves = self.data.moves.get(&id);
            let moves = moves.map(|moves| Moves::within(self.text, moves.get()));
            items.push(Item { id, entry, moves });
        })?;
        items.shrink_to_fit();
        Ok(items)
    }
}

struct Each<F>(F);

impl<'de, F: FnMut(GameId, Entry)> Visitor<'de> for Each<F> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("results by id")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut results: A) -> Result<(), A::Error> {
        while let Some((id, entry)) = results.next_entry()? {
            self.0(id, entry);
        }
        Ok(())
    }
}
