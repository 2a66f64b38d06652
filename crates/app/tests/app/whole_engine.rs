//! The ninth level, and analysis that deepens.

use kgomo_api::{
    BySide, Error, GameKey, RulesId, Side,
    coach::{Deepen, Study},
    play::*,
    settings::GetCatalogue,
};

use crate::support::Rig;

const TICK_MS: u32 = 20;

fn setup(clock: Option<TimeControl>) -> Setup {
    Setup {
        rules: RulesId("moruba".into()),
        seats: BySide([Seat::Computer(Level::WHOLE_ENGINE), Seat::Person(None)]),
        clock,
    }
}

fn begin(rig: &Rig, seconds: u8, clock: Option<TimeControl>) -> Result<GameView, Error> {
    let setup = setup(clock);
    rig.call(NewWholeEngineGame { setup, seconds })
}

/// The work's answer, and its whole seconds by a clock that the search itself moves on.
fn timed<T>(rig: &Rig, work: impl FnOnce() -> Result<T, Error>) -> (T, i64) {
    let before = rig.clock.date.get().0;
    rig.clock.tick.set(TICK_MS);
    let answer = work().unwrap();
    rig.clock.tick.set(0);
    (answer, (rig.clock.date.get().0 - before) / 1000)
}

fn seconds_for_a_move(rig: &Rig, view: &GameView) -> i64 {
    let (moved, seconds) = timed(rig, || rig.act(view, Action::Advance));
    assert_eq!(moved.moves.len(), 1);
    seconds
}

#[test]
fn each_game_keeps_its_own_seconds_through_a_restart_and_a_rematch() {
    let mut rig = Rig::new();
    let games = THINKING_SECONDS.map(|seconds| {
        let view = begin(&rig, seconds, None).unwrap();
        rig.act(&view, Action::Resign(Side::Second)).unwrap().id
    });
    rig.restart();
    for (game, seconds) in games.into_iter().zip(THINKING_SECONDS) {
        let swapped = rig.call(Rematch { game }).unwrap();
        let game = rig.act(&swapped, Action::Resign(Side::First)).unwrap().id;
        let view = rig.call(Rematch { game }).unwrap();
        assert_eq!(seconds_for_a_move(&rig, &view), i64::from(seconds));
    }
}

#[test]
fn the_set_up_that_the_catalogue_remembers_begins_the_same_game_again() {
    let rig = Rig::new();
    begin(&rig, 10, None).unwrap();
    begin(&rig, 3, None).unwrap();
    let (catalogue, moruba) = (rig.call(GetCatalogue {}).unwrap(), GameKey("moruba".into()));
    assert_eq!(catalogue.thinking_seconds, [(moruba.clone(), 3)]);
    assert!(catalogue.setups.contains(&(moruba, setup(None))));
    let view = rig.call(NewGame { setup: setup(None) }).unwrap();
    assert_eq!(seconds_for_a_move(&rig, &view), 3);
}

#[test]
fn a_short_clock_cuts_its_seconds() {
    let rig = Rig::new();
    let (minutes, seconds) = (1, 0);
    let view = begin(&rig, 10, Some(TimeControl { minutes, seconds })).unwrap();
    assert_eq!(seconds_for_a_move(&rig, &view), 2);
}

#[test]
fn other_seconds_or_no_computer_are_refused_and_nothing_is_remembered() {
    let rig = Rig::new();
    let (setup, seconds) = (Setup::friends(RulesId("shax".into())), 1);
    let never_runs = TimeControl {
        minutes: 0,
        seconds,
    };
    for refused in [
        begin(&rig, 0, None),
        begin(&rig, 2, None),
        begin(&rig, 1, Some(never_runs)),
        rig.call(NewWholeEngineGame { setup, seconds }),
    ] {
        assert!(matches!(refused, Err(Error::Malformed { .. })));
    }
    assert_eq!(rig.call(GetCatalogue {}).unwrap().thinking_seconds, []);
}

#[test]
fn its_game_opens_as_text_on_another_device() {
    let (rig, other) = (Rig::new(), Rig::seeded(2));
    let game = begin(&rig, 3, None).unwrap().id;
    let bytes = rig.call(ExportGame { game }).unwrap().into();
    let view = other.call(ImportGame { bytes }).unwrap();
    assert_eq!(view.setup, setup(None));
    assert_eq!(seconds_for_a_move(&other, &view), 1);
}

#[test]
fn analysis_goes_deeper_with_more_seconds_until_there_is_no_more_to_find() {
    let rig = Rig::new();
    let deepen = |rules: &str, moves: &str, seconds| {
        let study = Study {
            rules: RulesId(rules.into()),
            from: None,
            moves: moves.split(' ').map(String::from).collect(),
        };
        rig.call(Deepen { study, seconds })
    };
    let [(short, _), (long, seconds)] = [1, 16].map(|it| timed(&rig, || deepen("shax", "d2", it)));
    assert_eq!((seconds, long.is_final), (16, false));
    assert!(short.depth < long.depth && long.analysis.lines.len() == 3);
    let (won, seconds) = timed(&rig, || deepen("tsoro", "b3 b2 a2 b1 a1", 16));
    assert_eq!((seconds, won.is_final), (0, true));
    assert!(matches!(
        deepen("shax", "d2", 0),
        Err(Error::Malformed { .. })
    ));
}
