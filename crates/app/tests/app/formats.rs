//! A kept backup with every kind of document and every optional field, and what is exported from it.

use std::fs;

use kgomo_api::{
    classroom::{ExportStandings, Format, ListTournaments},
    play::{Ending, ExportGame, GetGame, ImportGame},
    records::{BackupAction, MakeBackup, OpenBackup},
    shelf::GetShelf,
};

use crate::{
    play::over,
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
    assert_eq!(
        rig.call(MakeBackup {}).unwrap(),
        read("backup-1-whole.json")
    );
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

#[test]
fn format_1_of_a_games_text_is_written_and_read_with_its_names_and_ending() {
    let (rig, text) = (restored(), read("game-1.kgomo"));
    let game = "7edd08af08959de0".parse().unwrap();
    assert_eq!(rig.call(ExportGame { game }).unwrap(), text);
    let view = rig.call(ImportGame { bytes: text.into() }).unwrap();
    assert_eq!(
        (view.names.0, view.moves.len(), view.state),
        (
            [Some("Ṱhanyani".into()), None],
            2,
            over(Some(kgomo_api::Side::Second), Ending::OutOfTime)
        )
    );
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
