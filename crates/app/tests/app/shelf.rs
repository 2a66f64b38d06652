//! The list of games in progress.

use futures::{executor::block_on, join};
use kgomo_api::{
    Error, RulesId, Side,
    diketo::{Mode, PeekRun, StartRun},
    play::{Act, Action, GameView, GetGame, ImportGame, NewGame, PeekGame, Rematch, Setup},
    records::{AddPlayer, BackupAction, MakeBackup, OpenBackup},
    shelf::Discard,
};

use crate::{
    diketo::{miss, start},
    play::shelf,
    support::{Rig, let_others_run},
};

fn first_tap(view: &GameView) -> Act {
    let (draft, point) = (vec![], view.board.targets[0]);
    Act {
        game: view.id,
        revision: view.revision,
        action: Action::Tap { draft, point },
    }
}

#[test]
fn a_new_game_shelves_the_last_and_the_one_played_last_is_on_top() {
    let rig = Rig::new();
    let first = rig.play(&rig.friends("shax"), "d2");
    let second = rig.friends("shax");
    assert_eq!(shelf(&rig), [second.id, first.id]);
    rig.play(&first, "d3");
    assert_eq!(shelf(&rig), [first.id, second.id]);
    rig.call(Discard { game: first.id }).unwrap();
    assert_eq!(rig.call(GetGame { game: first.id }), Err(Error::NoSuchGame));
}

#[test]
fn peeking_at_a_game_or_a_run_shows_it_and_changes_nothing() {
    let mut rig = Rig::new();
    let run = miss(&rig, &start(&rig, Mode::Two));
    let game = rig.play(&rig.friends("shax"), "d2 d3").id;
    let latest = rig.friends("tsoro").id;
    rig.restart();
    rig.disk.writes.take();
    assert_eq!(rig.call(PeekGame { game }).unwrap().moves, ["d2", "d3"]);
    assert_eq!(rig.call(PeekRun { run: run.id }).as_ref(), Ok(&run));
    assert_eq!(rig.call(PeekRun { run: game }), Err(Error::NoSuchGame));
    assert_eq!(shelf(&rig), [latest, game, run.id]);
    assert_eq!(rig.disk.writes.take(), [""; 0]);
}

#[test]
fn a_new_game_or_run_leaves_no_untouched_one_behind() {
    let mut rig = Rig::new();
    let ended = rig.act(&rig.friends("tsoro"), Action::Resign(Side::First));
    let game = ended.unwrap().id;
    let starts: [&dyn Fn(&Rig) -> _; 6] = [
        &|rig| start(rig, Mode::Solo).id,
        &|rig| start(rig, Mode::Two).id,
        &|rig| rig.friends("shax").id,
        &|rig| rig.friends("moruba").id,
        &|rig| rig.call(Rematch { game }).unwrap().id,
        &|rig| start(rig, Mode::Solo).id,
    ];
    let mut last = starts[0](&rig);
    for start in &starts[1..] {
        rig.restart();
        let before = std::mem::replace(&mut last, start(&rig));
        assert_eq!(
            (shelf(&rig), rig.disk.holding(before)),
            (vec![last], vec![])
        );
    }
}

#[test]
fn a_game_with_a_move_an_undone_move_or_a_position_stays_and_so_does_another_players() {
    let rig = Rig::new();
    let name = "Anna".into();
    let anna = rig.call(AddPlayer { name, class: None }).unwrap().id;
    rig.switch_to(Some(anna));
    let annas = rig.friends("shax").id;
    rig.switch_to(None);

    miss(&rig, &start(&rig, Mode::Solo));
    rig.play(&rig.friends("shax"), "d2");
    rig.act(&rig.play(&rig.friends("shax"), "d2"), Action::Undo)
        .unwrap();
    let bytes = b"[Rules \"tsoro\"]\n[From \"x/.../o.. x\"]".into();
    rig.call(ImportGame { bytes }).unwrap();
    rig.friends("shax");
    assert_eq!(shelf(&rig).len(), 5);
    rig.switch_to(Some(anna));
    assert_eq!(shelf(&rig), [annas]);
}

#[test]
fn a_second_tap_on_start_never_takes_away_the_game_that_the_first_began() {
    let rig = Rig::new();
    assert_eq!(rig.friends("shax").id, rig.friends("shax").id);
    assert_eq!(start(&rig, Mode::Solo), start(&rig, Mode::Solo));

    rig.disk.slow.set(true);
    let two = || rig.send(StartRun { mode: Mode::Two });
    let (first, second) = block_on(async { join!(two(), two()) });
    for run in [first, second] {
        assert!(shelf(&rig).contains(&run.unwrap().id));
    }
}

#[test]
fn a_first_move_that_overlaps_a_new_game_is_either_kept_or_refused() {
    for delay in 0..12 {
        let rig = Rig::new();
        let old = rig.friends("tsoro");
        rig.disk.slow.set(true);
        let setup = Setup::friends(RulesId("shax".into()));
        let tap = async {
            for _ in 0..delay {
                let_others_run().await;
            }
            rig.send(first_tap(&old)).await
        };
        let (_, tapped) = block_on(async { join!(rig.send(NewGame { setup }), tap) });
        assert_eq!(tapped.is_ok(), shelf(&rig).contains(&old.id));
        assert_eq!(tapped.is_ok(), rig.call(GetGame { game: old.id }).is_ok());
    }
}

#[test]
fn a_game_discarded_while_its_move_is_being_saved_stays_off_the_shelf() {
    let rig = Rig::new();
    let view = rig.friends("tsoro");
    rig.disk.slow.set(true);
    let tap = first_tap(&view);
    let _ = block_on(async { join!(rig.send(tap), rig.send(Discard { game: view.id })) });
    assert_eq!(shelf(&rig), []);
}

#[test]
fn a_long_shelf_keeps_its_order_and_a_new_game_writes_none_of_its_pages() {
    let mut rig = Rig::new();
    let name = "Anna".into();
    let anna = rig.call(AddPlayer { name, class: None }).unwrap().id;
    rig.switch_to(Some(anna));
    let untouched = rig.friends("shax").id;
    rig.switch_to(None);
    let games = Vec::from_iter((0..60).map(|_| rig.play(&rig.friends("shax"), "d2")));
    let mut expected = Vec::from_iter(games.iter().rev().map(|it| it.id));
    rig.restart();
    rig.disk.writes.take();
    expected.insert(0, rig.friends("tsoro").id);
    assert!(
        rig.disk
            .writes
            .take()
            .iter()
            .all(|it| !it.starts_with("shelf-"))
    );

    expected.rotate_right(1);
    rig.play(&games[0], "d3");
    assert_eq!(shelf(&rig), expected);
    let other = Rig::seeded(2);
    let (text, action) = (rig.call(MakeBackup {}).unwrap(), BackupAction::Restore);
    other.call(OpenBackup { text, action }).unwrap();
    assert_eq!(shelf(&other), expected);

    rig.switch_to(Some(anna));
    rig.friends("tsoro");
    assert_eq!(rig.disk.holding(untouched), [""; 0]);
    for game in expected {
        rig.call(Discard { game }).unwrap();
    }
    assert!(
        rig.disk
            .files
            .borrow()
            .keys()
            .all(|it| !it.starts_with("shelf-"))
    );
}
