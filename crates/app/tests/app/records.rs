//! Players, results, the leaderboard and backups.

mod backup;
mod deleting;
mod faults;
mod leaderboard;
mod merging;
mod players;
mod results;
mod two_devices;

use kgomo_api::{
    BySide, Error, GameId, GameKey, PlayerId, RulesId, Side,
    play::{Action, GameView, NewGame, Seat, Setup},
    records::*,
};
use serde_json::Value;

use crate::support::Rig;

pub fn add(rig: &Rig, name: &str) -> PlayerId {
    rig.call(AddPlayer {
        name: name.into(),
        class: None,
    })
    .unwrap()
    .id
}

fn begin(rig: &Rig, rules: &str, seats: [Seat; 2]) -> GameView {
    rig.call(NewGame {
        setup: Setup {
            rules: RulesId(rules.into()),
            seats: BySide(seats),
            clock: None,
        },
    })
    .unwrap()
}

fn people(first: PlayerId, second: PlayerId) -> [Seat; 2] {
    [first, second].map(|id| Seat::Person(Some(id)))
}

/// A game of Morabaraba that the second player resigns after one move.
fn beat(rig: &Rig, winner: PlayerId, loser: PlayerId) -> GameId {
    resign(
        rig,
        &rig.play(&begin(rig, "morabaraba", people(winner, loser)), "d2"),
    )
}

fn resign(rig: &Rig, game: &GameView) -> GameId {
    rig.act(game, Action::Resign(Side::Second)).unwrap().id
}

fn standings_by(rig: &Rig, filter: Filter) -> Vec<Standing> {
    rig.call(GetLeaderboard {
        game: Some(GameKey("morabaraba".into())),
        filter,
        limit: 1000,
    })
    .unwrap()
    .rows
}

fn standings(rig: &Rig) -> Vec<Standing> {
    standings_by(rig, Filter::default())
}

/// Each row as `name wins-draws-losses`.
fn table(rows: Vec<Standing>) -> Vec<String> {
    let line = |Standing { player, score, .. }| {
        format!(
            "{} {}-{}-{}",
            player.name, score.wins, score.draws, score.losses
        )
    };
    rows.into_iter().map(line).collect()
}

fn history(rig: &Rig) -> Vec<ResultView> {
    rig.call(GetResults {
        player: None,
        limit: u32::MAX,
    })
    .unwrap()
    .rows
}

fn names(rig: &Rig) -> Vec<String> {
    rig.call(GetPlayers {})
        .unwrap()
        .players
        .into_iter()
        .map(|player| player.name)
        .collect()
}

fn rename(rig: &Rig, id: PlayerId, name: &str) -> Result<(), Error> {
    let player = rig.call(GetProfile { player: id })?.player;
    rig.call(EditPlayer {
        player: Player {
            name: name.into(),
            ..player
        },
    })
}

fn back_up(rig: &Rig) -> String {
    rig.call(MakeBackup {}).unwrap()
}

fn open(rig: &Rig, text: &str, action: BackupAction) -> Result<BackupContents, Error> {
    rig.call(OpenBackup {
        text: text.into(),
        action,
    })
}

fn merge(into: &Rig, from: &Rig) {
    open(into, &back_up(from), BackupAction::Merge).unwrap();
}

/// The backup with its data changed and its checksum made right again.
fn forged(backup: &str, change: impl FnOnce(&mut Value)) -> String {
    let mut file: Value = serde_json::from_str(backup).unwrap();
    change(&mut file["data"]);
    file["checksum"] = crc32fast::hash(file["data"].to_string().as_bytes()).into();
    file.to_string()
}

/// Merges in more results, each a changed copy of the latest, far faster than playing them.
fn copy_latest(rig: &Rig, count: u64, change: impl Fn(u64, &mut Value)) {
    let latest = history(rig)[0].id.to_string();
    let backup = forged(&back_up(rig), |data| {
        for number in 1..=count {
            let mut copy = data["results"][&latest].clone();
            copy["order"] = (copy["order"].as_u64().unwrap() + number).into();
            change(number, &mut copy);
            data["results"][GameId::from(number).to_string()] = copy;
        }
    });
    open(rig, &backup, BackupAction::Merge).unwrap();
}

/// All that devices share, as a backup holds it.
fn shared(rig: &Rig) -> [Value; 3] {
    let file: Value = serde_json::from_str(&back_up(rig)).unwrap();
    ["/results", "/moves", "/documents/records-players"]
        .map(|path| file["data"].pointer(path).cloned().unwrap_or_default())
}

fn refused<T>(error: kgomo_api::records::Error) -> Result<T, Error> {
    Err(Error::Records(error))
}
