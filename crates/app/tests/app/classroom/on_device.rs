//! A table's game that is played on this device.

use kgomo_api::{RulesId, play::Ending};

use super::*;
use crate::play::over;

#[test]
fn calling_time_counts_a_shot_being_chosen_and_ends_each_game_that_has_a_move() {
    let mut class = Class::of(8, "morabaraba", Format::Swiss);
    let games = [
        (0, "a1 a7 d1 d7 g1xa7"),
        (1, "a1 a7 d1 d7 g1"),
        (2, "a1"),
        (3, ""),
    ];
    let [ahead, shooting, ..] =
        games.map(|(at, moves)| class.rig.play(&class.play_here(at), moves));
    class.rig.restart();
    class.change(Change::TimeUp);
    let won = Outcome::Won(Side::First);
    assert_eq!(
        [0, 1, 2, 3].map(|at| class.now()[at].outcome),
        [won, won, Outcome::Drawn, Outcome::Open]
    );
    assert_eq!(
        (class.rig.call(GetShelf {}), class.filed().len()),
        (Ok(Vec::new()), 3)
    );
    let ended = class.rig.call(GetGame { game: ahead.id }).unwrap();
    assert_eq!(ended.state, over(Some(Side::First), Ending::TimeCalled));
    let shot = class.rig.call(GetGame { game: shooting.id }).unwrap();
    assert_eq!(shot.moves.len(), 5);
    assert!(class.rig.act(&ended, Action::Resign(Side::First)).is_err());

    class.change(Change::Undo);
    let shelf = class.rig.call(GetShelf {}).unwrap();
    assert_eq!((class.view.on_device.len(), shelf.len()), (3, 3));
    assert_eq!(
        (class.filed(), class.play_here(0).moves),
        (vec![], ahead.moves)
    );
}

#[test]
fn calling_time_takes_the_fullest_extra_hole_and_counts_the_seeds_left() {
    let rig = Rig::new();
    let plan = Plan {
        rules: Some(RulesId("moruba-mefuvha".into())),
        ..suggested(&rig, "moruba", 4, 40, Some(Format::Swiss))
    };
    let mut class = Class::planned(rig, children(["A", "B", "C", "D"]), plan);
    // The first player takes five seeds, and the second has four and a hole to choose.
    let choosing = class.rig.play(&class.play_here(0), "c2xg3 f3");
    class.rig.play(&class.play_here(1), "c2xg3");
    class.change(Change::TimeUp);
    let outcomes = [0, 1].map(|at| class.now()[at].outcome);
    assert_eq!(outcomes, [Side::Second, Side::First].map(Outcome::Won));
    let ended = class.rig.call(GetGame { game: choosing.id }).unwrap();
    assert_eq!(ended.board.tallies.0.map(|it| it.lost), [6, 5]);
}

#[test]
fn calling_time_does_not_count_a_mill_that_was_taken_back() {
    let mut class = Class::of(2, "morabaraba", Format::Swiss);
    let shooting = class.rig.play(&class.play_here(0), "a1 a7 d1 d7 g1");
    let lifted = class.rig.act(&shooting, Action::Lift).unwrap();
    assert_eq!((lifted.board.draft.len(), lifted.moves.len()), (0, 4));
    class.change(Change::TimeUp);
    assert_eq!(class.now()[0].outcome, Outcome::Drawn);
}

#[test]
fn after_the_end_a_game_needs_the_pin_to_begin_or_to_finish() {
    let mut class = Class::of(4, "morabaraba", Format::Swiss);
    let begun = class.rig.play(&class.play_here(0), "a1");
    class.change(Change::End);
    let pin = Some("2468".into());
    class.rig.call(SetPin { pin }).unwrap();
    let (tournament, pairing) = (class.view.id, class.now()[1].id);
    let locked = Some(records::Error::Locked.into());
    assert_eq!(
        class
            .rig
            .call(PlayPairing {
                tournament,
                pairing
            })
            .err(),
        locked
    );
    let resign = Action::Resign(Side::First);
    assert_eq!(class.rig.act(&begun, resign.clone()).err(), locked);
    class.reload();
    assert_eq!(
        (class.now()[0].outcome, class.filed()),
        (Outcome::Open, vec![])
    );

    class
        .rig
        .call(records::Unlock { pin: "2468".into() })
        .unwrap();
    class.rig.act(&begun, resign).unwrap();
    assert_eq!(class.filed().len(), 1);
}

#[test]
fn a_game_left_at_a_withdrawn_table_does_not_displace_the_one_played_since() {
    let mut class = Class::of(3, "morabaraba", Format::Swiss);
    let left = class.rig.play(&class.play_here(0), "a1");
    class.change(Change::Leave(class.now()[0].pair().unwrap()[Side::First]));
    class.enter(0, FIRST);
    let tables = class.now();
    class.rig.act(&left, Action::Resign(Side::First)).unwrap();
    class.reload();
    assert_eq!((class.now(), class.filed().len()), (tables, 2));
    assert_eq!(class.rig.call(records::GetDisagreements {}), Ok(vec![]));
}

#[test]
fn a_diketo_pairing_goes_on_once_a_stray_result_is_undone() {
    let mut class = Class::of(2, "diketo", Format::Swiss);
    let (tournament, pairing) = (class.view.id, class.now()[0].id);
    let play = |class: &Class| {
        class
            .rig
            .call(PlayPairing {
                tournament,
                pairing,
            })
            .unwrap()
    };
    let run = play(&class);
    let view = class.rig.call(kgomo_api::diketo::GetRun { run }).unwrap();
    crate::diketo::miss(&class.rig, &view);
    class.enter(0, FIRST);
    class.change(Change::Undo);
    assert_eq!(play(&class), run);
}
