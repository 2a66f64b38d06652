//! What the store promises about damaged files, newer files and a disk that fails.

use kgomo_api::{
    Error, Notice, StorageError,
    play::{GameView, GetGame, TimeControl},
    settings::{GetCatalogue, GetSettings, SetSettings, Settings, Theme},
    shelf::GetShelf,
};

use crate::support::Rig;

const DAMAGE: [fn(&mut Vec<u8>); 4] = [
    Vec::clear,
    |bytes| bytes.truncate(bytes.len() / 2),
    |bytes| bytes.fill(0xff),
    // Still JSON of the right shape: only the checksum can tell.
    |bytes| {
        *bytes = String::from_utf8_lossy(bytes)
            .replace("\"sequence\":", "\"sequence\":7")
            .into()
    },
];

fn dark() -> Settings {
    Settings {
        theme: Theme::Dark,
        ..Settings::default()
    }
}

fn in_use() -> (Rig, GameView) {
    let rig = Rig::new();
    rig.call(SetSettings { settings: dark() }).unwrap();
    let view = rig.play(&rig.friends("morabaraba"), "d2 d3 a1");
    (rig, view)
}

#[test]
fn damage_to_any_one_file_is_set_aside_and_costs_one_move_at_most() {
    let files: Vec<String> = in_use().0.disk.files.borrow().keys().cloned().collect();
    assert_eq!(files.len(), 8);
    for (file, damage) in files
        .iter()
        .flat_map(|file| DAMAGE.map(|damage| (file, damage)))
    {
        let (mut rig, view) = in_use();
        damage(rig.disk.files.borrow_mut().get_mut(file).unwrap());
        let damaged = rig.disk.files.borrow()[file].clone();
        rig.restart();

        assert_eq!(rig.call(GetSettings {}).unwrap(), dark());
        rig.call(GetCatalogue {}).unwrap();
        assert_eq!(rig.call(GetShelf {}).unwrap()[0].id, view.id);
        let resumed = rig.call(GetGame { game: view.id }).unwrap();
        let was_newest_move =
            String::from_utf8_lossy(&in_use().0.disk.files.borrow()[file]).contains("a1");
        assert_eq!(
            resumed.moves,
            view.moves[..if was_newest_move { 2 } else { 3 }],
            "{file}"
        );
        assert_eq!(*rig.notices.borrow(), [Notice::Recovered], "{file}");
        assert_eq!(*rig.disk.set_aside.borrow(), [damaged]);

        rig.play(&resumed, "g7");
        assert!(
            rig.disk.files.borrow().contains_key(file),
            "{file} is made again"
        );
    }
}

#[test]
fn with_both_copies_damaged_the_app_says_so_and_starts_afresh() {
    let (mut rig, view) = in_use();
    rig.disk
        .files
        .borrow_mut()
        .values_mut()
        .for_each(|bytes| bytes.truncate(9));
    rig.restart();
    assert_eq!(rig.call(GetSettings {}).unwrap(), Settings::default());
    assert_eq!(rig.notices.take(), [Notice::Damaged]);
    assert_eq!(rig.call(GetGame { game: view.id }), Err(Error::NoSuchGame));
    assert_eq!(rig.play(&rig.friends("morabaraba"), "d2").moves, ["d2"]);
    assert_eq!(rig.disk.set_aside.borrow().len(), 8);
}

#[test]
fn a_file_from_a_newer_version_is_left_untouched() {
    let (mut rig, _) = in_use();
    rig.disk.files.borrow_mut().insert(
        "settings.b.json".into(),
        br#"{"format":2,"all":"new"}"#.into(),
    );
    let files = rig.disk.files.borrow().clone();
    rig.restart();
    rig.call(SetSettings {
        settings: Settings {
            sound: false,
            ..dark()
        },
    })
    .unwrap();
    assert_eq!(*rig.notices.borrow(), [Notice::NewerVersion]);
    assert!(!rig.call(GetSettings {}).unwrap().sound);
    assert_eq!(*rig.disk.files.borrow(), files);
}

#[test]
fn a_file_that_cannot_be_read_is_reported_as_that_and_is_not_overwritten() {
    let mut rig = Rig::new();
    rig.call(SetSettings { settings: dark() }).unwrap();
    rig.restart();
    rig.disk.unreadable.set(true);
    rig.switch_to(None);
    assert_eq!(rig.notices.take(), [Notice::Unreadable]);

    rig.disk.unreadable.set(false);
    rig.restart();
    assert_eq!(rig.call(GetSettings {}).unwrap(), dark());
}

#[test]
fn a_full_disk_is_reported_and_the_game_goes_on_and_is_saved_later() {
    let mut rig = Rig::new();
    let view = rig.friends("tsoro");
    rig.disk.fault.set(Some(StorageError::Full));
    let won = rig.play(&view, "b3 a1 b2 c1 b1");
    assert!(won.state.end().is_some());
    assert_eq!(rig.notices.take()[0], Notice::NotSaved(StorageError::Full));

    rig.disk.fault.set(None);
    rig.call(SetSettings { settings: dark() }).unwrap();
    assert_eq!(rig.notices.take(), [Notice::SavedAgain]);
    rig.restart();
    assert_eq!(
        rig.call(GetGame { game: view.id }).unwrap().state,
        won.state
    );
}

#[test]
fn format_1_of_settings_choices_the_shelf_and_a_game_opens_whole() {
    let rig = Rig::new();
    rig.disk.load("play-1");
    assert_eq!(
        rig.call(GetSettings {}).unwrap(),
        Settings {
            language: Some("zu".into()),
            ..dark()
        }
    );
    assert_eq!(
        rig.call(GetCatalogue {}).unwrap().house[0].name,
        "Gogo’s rules"
    );
    let game = rig
        .call(GetGame {
            game: rig.call(GetShelf {}).unwrap()[0].id,
        })
        .unwrap();
    assert_eq!(game.rules.id.0, "morabaraba,flying=off");
    assert_eq!(game.moves, ["a7", "d1", "b6", "g4", "c5xd1"]);
    assert_eq!(
        game.setup.clock,
        Some(TimeControl {
            minutes: 5,
            seconds: 3
        })
    );
    assert_eq!(game.clocks.unwrap().0, [307_000, 304_000]);
    assert!(game.can_redo);
    assert_eq!(*rig.notices.borrow(), []);
}
