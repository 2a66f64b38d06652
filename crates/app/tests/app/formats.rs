//! A kept backup with every kind of document and every optional field, and what is exported from it.

use std::fs;

use futures::executor::block_on;
use kgomo_api::{
    Notice,
    classroom::{ExportStandings, Format, ListTournaments},
    play::{Ending, ExportGame, GetGame, ImportGame},
    records::{BackupAction, MakeBackup, OpenBackup},
    shelf::GetShelf,
};
use serde_json::{Value, json};

use crate::{
    play::over,
    released::difference,
    support::{Rig, kept},
};

fn read(name: &str) -> String {
    fs::read_to_string(kept(name)).unwrap()
}

fn restored() -> Rig {
    let mut rig = Rig::seeded(2);
    let (text, action) = (read("backup-1-whole.json"), BackupAction::Restore);
    rig.call(OpenBackup { text, action }).unwrap();
    rig.restart();
    rig
}

#[test]
fn format_1_of_every_document_comes_through_the_store_with_nothing_lost() {
    let rig = restored();
    let [mut then, mut now] = [
        read("backup-1-whole.json"),
        rig.call(MakeBackup {}).unwrap(),
    ]
    .map(|text| {
        let mut file: Value = serde_json::from_str(&text).unwrap();
        file["data"].take()
    });
    // Tournaments are laid out afresh, and the test below reads them.
    for data in [&mut then, &mut now] {
        let documents = data["documents"].as_object_mut().unwrap();
        documents.retain(|key, _| !key.starts_with("classroom-tournament-"));
        documents
            .values_mut()
            .for_each(|document| *document = document["data"].take());
    }
    assert_eq!(now, then);
    for game in rig.call(GetShelf {}).unwrap() {
        match game.table {
            Some(_) => _ = rig.call(GetGame { game: game.id }).unwrap(),
            None => {
                _ = rig
                    .call(kgomo_api::diketo::GetRun { run: game.id })
                    .unwrap()
            }
        }
    }
    assert_eq!(*rig.notices.borrow(), []);
}

/// What the records screens show of a device.
fn shown(rig: &Rig) -> Value {
    let ask = |name, request: Value| block_on(rig.send_json(name, &request.to_string())).unwrap();
    let listed = rig.call(ListTournaments {}).unwrap();
    let tournaments = listed
        .iter()
        .map(|it| ask("get_tournament", json!({ "tournament": it.id })));
    json!({
        "tournaments": tournaments.collect::<Vec<_>>(),
        "players": ask("get_players", json!({})),
        "results": ask("get_results", json!({ "player": null, "limit": 999 })),
    })
}

#[test]
fn a_backup_of_each_format_shows_what_it_showed_whether_restored_or_merged_twice() {
    for name in ["backup-1-whole", "backup-2"] {
        let then = serde_json::from_str(&read(&format!("{name}-shown.json"))).unwrap();
        for actions in [&[BackupAction::Restore][..], &[BackupAction::Merge; 2]] {
            let mut rig = Rig::seeded(2);
            for &action in actions {
                let text = read(&format!("{name}.json"));
                rig.call(OpenBackup { text, action }).unwrap();
            }
            rig.restart();
            let mut now = shown(&rig);
            if actions[0] == BackupAction::Merge {
                // A merge brings no games in progress.
                for (at, tournament) in now["tournaments"]
                    .as_array_mut()
                    .unwrap()
                    .iter_mut()
                    .enumerate()
                {
                    tournament["on_device"] =
                        Value::clone(&then)["tournaments"][at]["on_device"].take();
                }
            }
            assert_eq!(difference(&then, &now), None, "{name}");
        }
    }
}

#[test]
fn format_2_of_the_store_opens_whole_with_a_merge_cut_short_in_it() {
    let rig = Rig::seeded(2);
    rig.disk.load("store-2");
    let then = serde_json::from_str(&read("backup-2-shown.json")).unwrap();
    assert_eq!(difference(&then, &shown(&rig)), None);
    assert_eq!(rig.notices.take(), [Notice::MergeFinished]);
}

/// What [`shown`] gives, with the seasons, the class's progress and the shelf.
fn shown_of_a_school(rig: &Rig) -> Value {
    let ask = |name, request: Value| block_on(rig.send_json(name, &request.to_string())).unwrap();
    let season = ask("list_seasons", json!({}))[0]["id"].take();
    json!([
        shown(rig),
        ask("get_season", json!({ "season": season })),
        ask("get_class_progress", json!({})),
        ask("get_shelf", json!({})),
    ])
}

#[test]
fn a_school_with_teams_a_season_ticks_and_a_long_shelf_opens_whole_from_its_store_and_its_backup() {
    let then = serde_json::from_str(&read("school-1-shown.json")).unwrap();
    let [stored, restored] = [2, 3].map(Rig::seeded);
    stored.disk.load("school-1");
    let (text, action) = (read("school-1-backup.json"), BackupAction::Restore);
    restored.call(OpenBackup { text, action }).unwrap();
    for rig in [stored, restored] {
        assert_eq!(difference(&then, &shown_of_a_school(&rig)), None);
        assert_eq!(rig.notices.take(), []);
    }
}

#[test]
fn a_backup_from_the_next_year_keeps_last_years_classes_and_teams() {
    let rig = Rig::seeded(2);
    let (text, action) = (read("school-1-next-year.json"), BackupAction::Restore);
    rig.call(OpenBackup { text, action }).unwrap();
    let shown = shown(&rig);
    let standings = shown["tournaments"][0]["standings"].as_array().unwrap();
    let ann = standings.iter().find(|it| it["name"] == "Ann").unwrap();
    assert_eq!([&ann["player"]["class"], &ann["team"]], ["5B", "Kudu"]);
    assert_eq!(shown["players"]["classes"], json!(["6A"]));
}

#[test]
fn format_1_of_a_games_text_is_written_and_read_with_its_names_and_ending() {
    let (rig, counted) = (restored(), read("game-1-counted.kgomo"));
    let game = "7edd08af08959de0".parse().unwrap();
    assert_eq!(rig.call(ExportGame { game }).unwrap(), counted);
    // The `Moves` tag is optional.
    for text in [counted, read("game-1.kgomo")] {
        let view = restored().call(ImportGame { bytes: text.into() }).unwrap();
        assert_eq!(
            (view.names.0, view.moves.len(), view.state),
            (
                [Some("Ṱhanyani".into()), None],
                2,
                over(Some(kgomo_api::Side::Second), Ending::OutOfTime)
            )
        );
    }
}

#[test]
fn format_1_of_the_standings_is_still_written() {
    let rig = restored();
    let listed = rig.call(ListTournaments {}).unwrap();
    let swiss = listed.iter().find(|it| it.format == Format::Swiss).unwrap();
    let export = ExportStandings {
        tournament: swiss.id,
        headings: "Place Name Class Points Won Drawn Lost Opponents Beaten"
            .split(' ')
            .map(String::from)
            .collect(),
    };
    assert_eq!(rig.call(export).unwrap(), read("standings-1.csv"));
}
