//! Everything in one file, to be restored or merged. All of it is checked before anything changes.

use std::collections::BTreeMap;

use kgomo_api::{
    Error, Timestamp,
    records::{
        self, BACKUP_LIMIT_MB, BackupAction, BackupContents,
        Error::{DamagedBackup, NewerBackup, NotABackup},
        MakeBackup, OpenBackup,
    },
};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::{
    Players,
    erase::erase,
    guard,
    kind::Packed,
    kinds,
    merge::json,
    pages::{self, Games, Ours, Results},
    players,
};
use crate::App;

/// Raise this when an older Kgomo would misread the results or the moves.
const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
struct File<'a> {
    kgomo_backup: u64,
    made: Timestamp,
    checksum: u32,
    #[serde(borrow)]
    data: &'a RawValue,
}

#[derive(Serialize, Deserialize)]
struct Data {
    documents: BTreeMap<String, Packed>,
    results: Results,
    moves: Games,
}

/// White space between values is left out, so that an editor may lay the file out afresh.
fn checksum(data: &RawValue) -> u32 {
    let (mut quoted, mut escaped) = (false, false);
    let is_layout = |&byte: &u8| {
        quoted ^= byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        !quoted && byte.is_ascii_whitespace()
    };
    let mut hasher = crc32fast::Hasher::new();
    data.get()
        .as_bytes()
        .split(is_layout)
        .for_each(|part| hasher.update(part));
    hasher.finalize()
}

pub async fn make(app: &App, _: MakeBackup) -> Result<String, Error> {
    let pages = pages::all(app).await;
    let results = pages
        .records()
        .map(|(id, record)| (id, record.clone()))
        .collect();
    let mut documents = BTreeMap::new();
    for kind in kinds() {
        for key in kind.keys(app).await {
            documents.extend((kind.pack)(app, &key).await.map(|packed| (key, packed)));
        }
    }
    let data = to_raw_value(&Data {
        documents,
        results,
        moves: pages.games(app).await,
    })
    .expect("a backup is plain data");
    Ok(json(&File {
        kgomo_backup: FORMAT,
        made: app.clock.now(),
        checksum: checksum(&data),
        data: &data,
    }) + "\n")
}

fn read(text: &str) -> Result<(Timestamp, Data), records::Error> {
    /// All that a later version is bound to keep.
    #[derive(Deserialize)]
    struct Versioned {
        kgomo_backup: u64,
    }

    // A byte-order mark may come before, and the end-of-file mark of old Windows tools after.
    let text = text
        .trim_start_matches('\u{feff}')
        .trim_end_matches(['\u{1a}', '\0']);
    let file = match serde_json::from_str::<File>(text) {
        Ok(file) if file.kgomo_backup <= FORMAT && file.checksum == checksum(file.data) => file,
        _ if serde_json::from_str(text).is_ok_and(|file: Versioned| file.kgomo_backup > FORMAT) => {
            return Err(NewerBackup);
        }
        _ if text.contains("\"kgomo_backup\"") => return Err(DamagedBackup),
        _ => return Err(NotABackup),
    };
    let data: Data = serde_json::from_str(file.data.get()).map_err(|_| DamagedBackup)?;
    for (key, packed) in &data.documents {
        let kind = kinds()
            .find(|kind| kind.holds(key) && packed.format <= kind.format)
            .ok_or(NewerBackup)?;
        if !(kind.is_sound)(packed) {
            return Err(DamagedBackup);
        }
    }
    Ok((file.made, data))
}

async fn contents(app: &App, made: Timestamp, data: &Data) -> BackupContents {
    let players: Players = data
        .documents
        .get(players::KEY)
        .and_then(Packed::open)
        .unwrap_or_default();
    let has = |id| {
        data.results
            .get(&id)
            .is_some_and(|record| record.live().is_some())
    };
    let here = pages::all(app).await;
    BackupContents {
        made,
        players: players.cards().count() as u32,
        results: data
            .results
            .values()
            .filter(|record| record.live().is_some())
            .count() as u32,
        only_here: here
            .records()
            .filter(|&(id, record)| record.live().is_some() && !has(id))
            .count() as u32,
    }
}

/// If this is cut short, each record is as it was or as it will be, and doing it again finishes it.
pub async fn open(
    app: &App,
    OpenBackup { text, action }: OpenBackup,
) -> Result<BackupContents, Error> {
    if text.len() > (BACKUP_LIMIT_MB as usize) << 20 {
        return Err(Error::FileTooLarge {
            limit_mb: BACKUP_LIMIT_MB,
        });
    }
    let (made, mut data) = read(&text)?;
    drop(text);
    let contents = contents(app, made, &data).await;
    let ours = match action {
        BackupAction::Look => return Ok(contents),
        BackupAction::Merge => Ours::Merged,
        BackupAction::Restore => Ours::Replaced,
    };
    guard(app).await?;
    for kind in kinds() {
        let here = kind.keys(app).await;
        let theirs: BTreeMap<String, Packed> = data
            .documents
            .extract_if(.., |key, _| kind.holds(key))
            .collect();
        if ours == Ours::Replaced {
            for key in here.iter().filter(|key| !theirs.contains_key(*key)) {
                (kind.restore)(app, key, &None).await;
            }
        }
        for (key, packed) in theirs {
            match (ours, kind.merge) {
                (Ours::Replaced, _) => (kind.restore)(app, &key, &Some(packed)).await,
                (Ours::Merged, Some(merge)) => merge(app, &key, &packed).await,
                (Ours::Merged, None) => {}
            }
        }
    }
    pages::take_in(app, data.results, data.moves, ours).await;
    erase(app, &players(app).await.deleted()).await;
    Ok(contents)
}
