//! Game clocks.

use kgomo_api::{BySide, RulesId, Side, play::*};

use crate::{
    play::{get, over},
    support::Rig,
};

fn timed(rig: &Rig) -> GameView {
    let clock = Some(TimeControl {
        minutes: 1,
        seconds: 2,
    });
    rig.call(NewGame {
        setup: Setup {
            clock,
            ..Setup::friends(RulesId("morabaraba".into()))
        },
    })
    .unwrap()
}

#[test]
fn clocks_pause_out_of_sight_survive_a_restart_and_go_back_with_an_undo() {
    let mut rig = Rig::new();
    let view = timed(&rig);
    rig.clock.wind(9_000);
    let view = rig.play(&view, "d2");
    rig.clock.wind(10_000);
    let view = rig.play(&view, "d3");
    assert_eq!(view.clocks, Some(BySide([62_000, 52_000])));

    rig.clock.wind(5_000);
    rig.call(LeaveGame { game: view.id }).unwrap();
    rig.clock.wind(600_000);
    rig.restart();
    let view = get(&rig, view.id);
    assert_eq!(view.clocks, Some(BySide([57_000, 52_000])));
    assert_eq!(
        rig.act(&view, Action::Undo).unwrap().clocks,
        Some(BySide([62_000, 60_000]))
    );
}

#[test]
fn a_move_after_the_clock_has_run_out_loses() {
    let rig = Rig::new();
    let view = rig.play(&timed(&rig), "d2");
    rig.clock.wind(59_999);
    assert_eq!(
        rig.act(&view, Action::CheckClock).unwrap().state,
        State::Person
    );
    rig.clock.wind(1);
    let late = rig.tap(&view, "d3").unwrap();
    assert_eq!(
        (late.state, late.moves.len()),
        (over(Some(Side::First), Ending::OutOfTime), 1)
    );
}
