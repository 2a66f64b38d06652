//! Games opened from text that has been cut, added to, or opened before.

use kgomo_api::{
    Error, Side,
    play::{
        Action, Ending, ExportGame, GameView, GetGame, ImportGame, Level, Seat, State, TextNote,
    },
    records::{
        AddPlayer, BackupAction, DeletePlayer, GetResults, MakeBackup, NamePlayer, OpenBackup,
        ResultView,
    },
    shelf::GetShelf,
};

use crate::{play::over, support::Rig};

const WON: &str = "[Kgomo \"1\"]\n[Rules \"tsoro\"]\n[First \"Kyle O'Neil\"]\n[SecondComputer \"3\"]\n\
    [Result \"x\"]\n[Ending \"three-in-line\"]\n\n1. a1 2. a2 3. b1 4. b2 5. c1\n";

fn open(rig: &Rig, text: &str) -> GameView {
    rig.call(ImportGame { bytes: text.into() }).unwrap()
}

fn history(rig: &Rig) -> Vec<ResultView> {
    let all = GetResults {
        player: None,
        limit: 99,
    };
    rig.call(all).unwrap().rows
}

fn left_out(quote: &str) -> TextNote {
    TextNote::LeftOut {
        quotes: vec![quote.into()],
        more: 0,
    }
}

#[test]
fn a_game_against_the_computer_keeps_its_computer() {
    let rig = Rig::new();
    let view = open(&rig, WON);
    assert_eq!(
        view.setup.seats.0,
        [Seat::Person(None), Seat::Computer(Level(3))]
    );
    assert_eq!(rig.call(ExportGame { game: view.id }).unwrap(), WON);
    assert_eq!(view.text_notes, []);
    let no_such_level = open(&rig, &WON.replace("\"3\"", "\"10\""));
    assert_eq!(no_such_level.setup.seats.0, [Seat::Person(None); 2]);
}

#[test]
fn a_finished_game_cut_anywhere_is_unfinished_and_says_that_moves_are_missing() {
    let rig = Rig::new();
    for length in WON.find("\n[Ending").unwrap()..WON.len() - 1 {
        let view = open(&rig, &WON[..length]);
        assert_eq!(view.state.end(), None, "{}", &WON[..length]);
        assert_eq!(view.text_notes[0], TextNote::MovesMissing);
    }
    assert_eq!(history(&rig), []);
}

#[test]
fn a_resigned_game_that_has_lost_its_last_moves_is_unfinished_too() {
    let (here, there) = (Rig::new(), Rig::new());
    let game = open(&here, "[Rules \"tsoro\"]\n1. a1 2. a2 3. b1 4. b2");
    let game = here.act(&game, Action::Resign(Side::First)).unwrap().id;
    let text = here.call(ExportGame { game }).unwrap();
    let cut = open(&there, text.strip_suffix(" 4. b2\n").unwrap());
    assert_eq!(
        (cut.state.end(), cut.text_notes),
        (None, vec![TextNote::MovesMissing])
    );
    let resigned = over(Some(Side::Second), Ending::Resigned);
    assert_eq!(open(&there, &text).state, resigned);
}

#[test]
fn what_follows_a_good_game_is_left_out_and_quoted() {
    let rig = Rig::new();
    for (extra, quote) in [("6. c2", "c2"), ("Why not c2?", "Why not c2?")] {
        let view = open(&rig, &format!("{WON}{extra}"));
        assert_eq!(view.state, over(Some(Side::First), Ending::ThreeInLine));
        assert_eq!(view.text_notes, [left_out(quote)]);
    }
    let view = open(
        &rig,
        "[Rules \"morabaraba\"]\n1. d6 f4 (1... c4 2. d2) 2. d2",
    );
    assert_eq!(view.moves, ["d6", "f4", "d2"]);
    assert_eq!(view.text_notes, []);
    let bytes = WON.replace("3. b1", "3. a1").into();
    assert!(matches!(
        rig.call(ImportGame { bytes }),
        Err(Error::Text(_))
    ));
}

#[test]
fn a_game_opened_twice_or_on_two_devices_is_one_marked_result() {
    let (here, there) = (Rig::seeded(1), Rig::seeded(2));
    let id = open(&here, WON).id;
    let retyped = WON.replace('\'', "’").replace('\n', "\r\n") + "Good game!";
    assert_eq!([open(&here, &retyped).id, open(&there, WON).id], [id; 2]);
    let (text, action) = (there.call(MakeBackup {}).unwrap(), BackupAction::Merge);
    here.call(OpenBackup { text, action }).unwrap();
    assert!(matches!(&history(&here)[..], [only] if only.imported));

    open(&here, &WON.replace("Kyle", "Ann"));
    here.play(&here.friends("tsoro"), "a1 a2 b1 b2 c1");
    let marks: Vec<bool> = history(&here).iter().map(|row| row.imported).collect();
    assert_eq!(marks, [false, true, true]);
}

#[test]
fn a_game_that_was_deleted_with_its_player_can_be_opened_again() {
    let rig = Rig::new();
    let (game, name) = (open(&rig, WON).id, "Kyle".into());
    let player = rig.call(AddPlayer { name, class: None }).unwrap().id;
    rig.call(NamePlayer {
        game,
        side: Side::First,
        player: Some(player),
    })
    .unwrap();
    rig.call(DeletePlayer { player }).unwrap();
    assert_eq!(history(&rig), []);
    let game = open(&rig, WON).id;
    assert_eq!(open(&rig, WON).id, game);
    assert_eq!(rig.call(GetGame { game }).unwrap().moves.len(), 5);
    assert_eq!(history(&rig).len(), 1);
}

#[test]
fn an_unfinished_game_is_shelved_once_until_it_is_played_on() {
    let (rig, text) = (Rig::new(), "[Rules \"tsoro\"]\n1. a1");
    let first = open(&rig, text);
    assert_eq!(open(&rig, text).id, first.id);
    rig.play(&first, "a2");
    let again = open(&rig, text);
    assert_eq!((again.moves.len(), again.state), (1, State::Person));
    assert_eq!(rig.call(GetShelf {}).unwrap().len(), 2);
}
