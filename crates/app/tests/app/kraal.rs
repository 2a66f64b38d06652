//! The herd, the trails and Diketo's stars, and keeping what was done before a name was given.

use std::pin::pin;

use futures::{
    executor::block_on,
    future::{Either, select},
};
use kgomo_api::{
    BySide, Error, PlayerId, RulesId, Side,
    diketo::{ChoosePace, GetLastPlayed, Input, Mode, Pace, RunView, StartRun, Throw},
    kraal::{Deed, GetKraal, KeepUnnamed, Kraal},
    play::{Action, GameView, GetGame, Level, NewGame, Seat, Setup},
    records::{
        self, AddPlayer, BackupAction, CorrectResult, DeletePlayer, MakeBackup, OpenBackup, SetPin,
        Unlock, Verdict,
    },
    shelf::GetShelf,
};

use crate::{learn::solve, support::Rig};

fn kraal(rig: &Rig) -> Kraal {
    rig.call(GetKraal { player: None }).unwrap()
}

fn herd(rig: &Rig) -> Vec<(Deed, u32)> {
    Vec::from_iter(kraal(rig).herd.iter().map(|cow| (cow.deed, cow.number)))
}

fn stars(rig: &Rig) -> Vec<u32> {
    kraal(rig).levels.iter().map(|it| it.stars).collect()
}

fn become_new_player(rig: &Rig, name: &str) -> PlayerId {
    let (name, class) = (name.into(), None);
    let player = rig.call(AddPlayer { name, class }).unwrap().id;
    rig.switch_to(Some(player));
    player
}

fn begin(rig: &Rig, level: u8) -> GameView {
    let setup = Setup {
        seats: BySide([Seat::Person(None), Seat::Computer(Level(level))]),
        ..Setup::friends(RulesId("tsoro".into()))
    };
    rig.play(&rig.call(NewGame { setup }).unwrap(), "b2")
}

/// The result is corrected to a win, as a test cannot count on beating the computer.
fn beat(rig: &Rig, level: u8) -> GameView {
    let game = rig
        .act(&begin(rig, level), Action::Resign(Side::First))
        .unwrap()
        .id;
    let verdict = Verdict::Won(Side::First);
    rig.call(CorrectResult { game, verdict }).unwrap();
    rig.call(GetGame { game }).unwrap()
}

/// Each letter is a throw: `p`erfect, `c`aught or `d`ropped.
fn throw(rig: &Rig, mode: Mode, throws: &str) -> RunView {
    let start = rig.call(StartRun { mode }).unwrap();
    throws.chars().fold(start, |view, letter| {
        let mut inputs = vec![Input::Scoop(1.0); view.stones.into()];
        match letter {
            'p' => inputs.push(Input::Catch(view.flight.middle)),
            'c' => inputs.push(Input::Catch(view.flight.band.0)),
            _ => {}
        }
        let (run, revision) = (view.id, view.revision);
        rig.call(Throw {
            run,
            revision,
            inputs,
        })
        .unwrap()
        .view
    })
}

#[test]
fn one_win_offers_the_next_animal_and_earns_a_cow_until_it_is_struck_out() {
    let rig = Rig::new();
    let trail = || {
        let kraal = kraal(&rig);
        let trail = kraal
            .trails
            .iter()
            .find(|it| it.game == kraal.latest)
            .unwrap();
        (
            trail.game.0.clone(),
            trail.beaten[..3].to_vec(),
            trail.next.0,
        )
    };
    assert_eq!(trail(), ("morabaraba".into(), vec![false; 3], 1));
    let won = beat(&rig, 2);
    assert_eq!((won.next_animal, won.advice), (Some(Level(3)), None));
    assert_eq!(trail(), ("tsoro".into(), vec![false, true, false], 3));
    assert_eq!(herd(&rig), [(Deed::Animal, 2)]);

    let (game, verdict) = (won.id, Verdict::Struck);
    rig.call(CorrectResult { game, verdict }).unwrap();
    assert_eq!(herd(&rig), []);
    for _ in 0..5 {
        assert_eq!(beat(&rig, 8).next_animal, None);
    }
    assert_eq!(herd(&rig), [(Deed::Animal, 8), (Deed::Wins, 5)]);
    assert_eq!(trail().2, 8);
}

#[test]
fn a_friend_beaten_counts_only_under_a_name_and_every_fifth_puzzle_earns_a_cow() {
    let rig = Rig::new();
    rig.play(&rig.friends("tsoro"), "b3 a1 b2 c1 b1");
    assert_eq!(herd(&rig), []);
    become_new_player(&rig, "Lerato");
    rig.play(&rig.friends("tsoro"), "b3 a1 b2 c1 b1");
    (1..=9).for_each(|number| solve(&rig, number));
    assert_eq!(
        herd(&rig),
        [(Deed::Friend, 1), (Deed::Puzzles, 1), (Deed::Puzzles, 5)]
    );
}

#[test]
fn a_run_that_ends_at_level_3_keeps_its_stars_and_score_and_a_worse_one_takes_none_away() {
    let mut rig = Rig::new();
    let run = throw(
        &rig,
        Mode::Solo,
        "pppppccccc ccdccc dd".replace(' ', "").as_str(),
    );
    assert_eq!((run.pace, run.player.level), (Pace::Gentle, 3));
    throw(&rig, Mode::Solo, "cddd");
    throw(&rig, Mode::Practice(4), "pcc");
    throw(&rig, Mode::Two, &"p".repeat(25));
    rig.restart();
    assert_eq!(stars(&rig), [3, 1, 0, 2, 0, 0]);
    assert_eq!(kraal(&rig).levels[3].points, 160);
    assert_eq!(kraal(&rig).scores, [run.player.score, 0, 0]);
    assert_eq!(herd(&rig), [1, 2, 4].map(|level| (Deed::Level, level)));
}

#[test]
fn each_player_starts_on_gentle_and_the_leaderboard_follows_the_last_game() {
    let rig = Rig::new();
    let choose = |pace| rig.call(ChoosePace { pace }).unwrap().pace;
    let last = || {
        let (game, pace) = rig.call(GetLastPlayed {}).unwrap();
        (game.unwrap().0, pace)
    };
    let lerato = become_new_player(&rig, "Lerato");
    choose(Some(Pace::Fast));
    throw(&rig, Mode::Solo, "ddd");
    assert_eq!(last(), ("diketo".into(), Pace::Fast));
    become_new_player(&rig, "Sipho");
    assert_eq!(choose(None), Pace::Gentle);
    beat(&rig, 1);
    assert_eq!(last(), ("tsoro".into(), Pace::Fast));
    rig.switch_to(Some(lerato));
    assert_eq!(choose(None), Pace::Fast);
    rig.call(DeletePlayer { player: lerato }).unwrap();
    assert_eq!(
        rig.disk.holding(lerato),
        ["records-players.a.json", "records-players.b.json"]
    );
}

#[test]
fn a_first_name_keeps_all_that_was_done_without_one() {
    let rig = Rig::new();
    beat(&rig, 1);
    solve(&rig, 1);
    rig.call(ChoosePace {
        pace: Some(Pace::Fast),
    })
    .unwrap();
    let (run, game) = (throw(&rig, Mode::Solo, "pppppppppp"), begin(&rig, 2));
    let before = kraal(&rig);
    assert_eq!(before.herd.len(), 3);

    let player = become_new_player(&rig, "Lerato");
    let new = kraal(&rig);
    assert!(new.herd.is_empty() && new.may_keep && new.is_newcomer);
    let pin = String::from("2468");
    rig.call(SetPin {
        pin: Some(pin.clone()),
    })
    .unwrap();
    let locked = Err(Error::Records(records::Error::Locked));
    assert_eq!(rig.call(KeepUnnamed { player }), locked);
    rig.call(Unlock { pin }).unwrap();
    rig.call(KeepUnnamed { player }).unwrap();

    assert_eq!(kraal(&rig), before);
    let shelf = rig.call(GetShelf {}).unwrap();
    assert_eq!(
        Vec::from_iter(shelf.iter().map(|it| it.id)),
        [game.id, run.id]
    );
    let names = rig.call(GetGame { game: game.id }).unwrap().names;
    assert_eq!(names.0, [Some("Lerato".into()), None]);
    assert_eq!(
        rig.call(ChoosePace { pace: None }).unwrap().pace,
        Pace::Fast
    );
    rig.switch_to(None);
    assert_eq!((herd(&rig), rig.call(GetShelf {})), (vec![], Ok(vec![])));
}

#[test]
fn stars_from_two_devices_merge_to_the_best_of_each() {
    let [here, there] = [1, 2].map(Rig::seeded);
    let merge = |from: &Rig, into: &Rig| {
        let (text, action) = (from.call(MakeBackup {}).unwrap(), BackupAction::Merge);
        into.call(OpenBackup { text, action })
            .unwrap()
            .merge
            .unwrap()
    };
    let player = become_new_player(&here, "Lerato");
    merge(&here, &there);
    there.switch_to(Some(player));
    for (rig, fifth, sixth) in [(&here, "pp", "dc"), (&there, "cc", "p")] {
        throw(rig, Mode::Practice(5), fifth);
        throw(rig, Mode::Practice(6), sixth);
    }
    assert_eq!(merge(&there, &here).progress.total, 1);
    merge(&here, &there);
    assert_eq!(stars(&here), [0, 0, 0, 0, 3, 3]);
    assert_eq!(kraal(&here), kraal(&there));
}

#[test]
fn kept_files_with_stars_strategies_and_paces_open_whole() {
    let rig = Rig::new();
    rig.disk.load("kraal-1");
    assert_eq!(stars(&rig), [3, 1, 0, 0, 0, 0]);
    assert_eq!(kraal(&rig).scores, [0, 0, 600]);
    assert_eq!(
        herd(&rig),
        [(Deed::Level, 1), (Deed::Level, 2), (Deed::Strategy, 1)]
    );
    assert_eq!(
        rig.call(ChoosePace { pace: None }).unwrap().pace,
        Pace::Fast
    );
    assert_eq!(rig.notices.take(), []);
}

#[test]
fn a_new_game_does_not_wait_for_the_pages_that_a_kraal_reads() {
    let mut rig = Rig::new();
    beat(&rig, 1);
    let page = rig.disk.files.borrow()["records-results-0.a.json"].clone();
    let copies = (1..20).map(|nth| (format!("records-results-{nth}.a.json"), page.clone()));
    rig.disk.files.borrow_mut().extend(copies);
    rig.restart();
    let setup = Setup::friends(RulesId("tsoro".into()));
    let kraal = pin!(rig.send(GetKraal { player: None }));
    let game = pin!(rig.send(NewGame { setup }));
    let Either::Right((Ok(_), kraal)) = block_on(select(kraal, game)) else {
        panic!("the kraal came first")
    };
    assert_eq!(block_on(kraal).unwrap().herd.len(), 1);
}
