//! The same children on a list under a new class.

use kgomo_api::records::{GetPlayer, GetPlayers, GetProfile};

use super::*;

fn movers(rig: &Rig, list: &str) -> Vec<PlayerId> {
    let check = rig
        .call(CheckList {
            pupils: pupils(list),
        })
        .unwrap();
    check.movers.into_iter().map(|it| it.player.id).collect()
}

fn move_all(rig: &Rig, list: &str) -> Result<Vec<PlayerId>, Error> {
    let (pupils, moves) = (pupils(list), movers(rig, list));
    rig.call(EnrolList { pupils, moves })
}

#[test]
fn a_class_moves_up_together_with_its_ratings_and_is_asked_about_once() {
    let mut class = Class::named(
        children(["Ann Lee", "Bo Li", "Zoë Dube"]),
        "shax",
        Format::RoundRobin,
    );
    class.finish();
    let (rig, phone) = (&class.rig, class.on_another_device().rig);
    let ids = enrol(rig, "Ann Lee, 5B\nBo Li, 5B\nZoë Dube, 5B");
    let careers = || rig.call(GetProfile { player: ids[2] }).unwrap().careers;
    let (before, list) = (
        careers(),
        "Ann Lee, 6A\nLi Bo, 6B\nZoe Dube, 6B\nNew Child, 6B",
    );
    assert_eq!(movers(rig, list), ids);
    assert_eq!(move_all(rig, list).unwrap()[..3], ids);
    let zoe = rig.call(GetPlayer { player: ids[2] }).unwrap();
    assert_eq!((zoe.class.as_deref(), careers()), (Some("6B"), before));
    let again = rig
        .call(CheckList {
            pupils: pupils(list),
        })
        .unwrap();
    assert_eq!((again.newcomers, again.movers), (0, Vec::new()));

    // A second device that reads the same list agrees.
    move_all(&phone, list).unwrap();
    let effects = merge_from(rig, &phone);
    assert_eq!((effects.players.added.total, effects.disagreements), (0, 0));
    assert_eq!(rig.call(GetPlayers {}).unwrap().classes, ["6A", "6B"]);
}

#[test]
fn children_who_are_said_to_be_others_are_new_and_are_not_asked_about_again() {
    let rig = Rig::new();
    let old = enrol(&rig, "Ann Lee, 5B");
    assert_eq!(movers(&rig, "Ann Lee, 5B\nAnn Lee, 6B"), []);
    assert_ne!(enrol(&rig, "Ann Lee, 6B"), old);
    assert_eq!(movers(&rig, "Ann Lee, 6B"), []);
}

#[test]
fn of_two_namesakes_the_one_with_classmates_on_the_list_moves_and_otherwise_neither() {
    let mut rig = Rig::new();
    let ids = enrol(&rig, "Ann Lee, 5B\nThabo, 5B\nThabo, 3A\nLee, 3A\nLee, 3A");
    assert_eq!(movers(&rig, "Thabo, 6B"), []);
    assert_eq!(
        movers(&rig, "Thabo, 1A\nThabo, 6B\nAnn Lee, 6B")[1..],
        ids[..2]
    );
    assert_eq!(movers(&rig, "Lee, 4A"), []);
    assert_eq!(movers(&rig, "Lee, 4A\nLee, 4A").len(), 2);
    let locked = lock(&mut rig);
    assert_eq!(move_all(&rig, "Ann Lee, 6B"), Err(locked));
}

#[test]
fn last_years_class_makes_way_and_is_known_again_but_not_for_a_few_who_change_classes() {
    let rig = Rig::new();
    let young = enrol(&rig, "A, 5B\nB, 5B\nC, 5B");
    let old = enrol(&rig, "P, 6B\nQ, 6B\nR, 6B\nS, 6B\nT, 6B");
    let check = |list| {
        rig.call(CheckList {
            pupils: pupils(list),
        })
        .unwrap()
    };
    for few in ["A, 6B\nB, 6B", "A, 6B\nB, 6B\nP, 6B\nQ, 6B\nR, 6B"] {
        assert_eq!(check(few).leavers, []);
    }
    let list = "A, 6B\nB, 6B\nC, 6B\nT, 6B";
    let leavers = check(list).leavers;
    assert!(leavers.len() == 4 && old[..4].iter().all(|id| leavers.contains(id)));
    let (pupils, moves) = (pupils(list), [young, leavers].concat());
    rig.call(EnrolList { pupils, moves }).unwrap();
    let players = rig.call(GetPlayers {}).unwrap().players.into_iter();
    let in_class = players.filter(|it| it.class.is_some()).map(|it| it.name);
    assert_eq!(in_class.collect::<String>(), "ABCT");
    assert_eq!(movers(&rig, "P, 7B\nQ, 7B"), old[..2]);
}

#[test]
fn the_youngest_class_makes_way_for_children_who_are_all_new() {
    let rig = Rig::new();
    let old = enrol(&rig, "P, 1A\nQ, 1A\nR, 1A\nS, 1A\nT, 1A");
    let leavers = |list| {
        let pupils = pupils(list);
        rig.call(CheckList { pupils }).unwrap().leavers
    };
    assert_eq!(leavers("Late, 1A\nLater, 1A"), []);
    assert_eq!(leavers("A, 1B\nB, 1B\nC, 1B"), []);
    enrol(&rig, "Ann Lee, 2B\nBo Li, 2B\nZoë Dube, 2B");
    assert_eq!(leavers("Lee Ann, 2B\nLi Bo, 2B\nZoe Dube, 2B"), []);
    let list = "A, 1A\nB, 1A\nC, 1A";
    let (pupils, moves) = (pupils(list), leavers(list));
    assert!(moves.len() == 5 && old.iter().all(|id| moves.contains(id)));
    rig.call(EnrolList { pupils, moves }).unwrap();
    let players = rig.call(GetPlayers {}).unwrap().players.into_iter();
    let in_class = players.filter(|it| it.class.as_deref() == Some("1A"));
    assert_eq!(String::from_iter(in_class.map(|it| it.name)), "ABC");
    assert_eq!(movers(&rig, "P, 2A\nQ, 2A"), old[..2]);
}

#[test]
fn another_schools_namesake_is_flagged_and_its_class_is_not_cleared() {
    let rig = Rig::new();
    enrol(
        &rig,
        "A, 4A, North\nB, 4A, North\nP, 5A, South\nQ, 5A, South",
    );
    let pupils = pupils("A, 5A, North\nB, 5A, North");
    let check = rig.call(CheckList { pupils }).unwrap();
    assert_eq!(
        (check.movers[0].old_team.clone(), check.leavers),
        (None, vec![])
    );
    let pupils = super::pupils("A, 6C, East");
    let check = rig.call(CheckList { pupils }).unwrap();
    assert_eq!(check.movers[0].old_team.as_deref(), Some("North"));
}

#[test]
fn last_years_tournament_and_season_keep_their_classes_and_teams_until_a_child_is_deleted() {
    let (rig, phone) = (Rig::seeded(1), Rig::seeded(2));
    let players = enrol(&rig, "Ann, 5B, Kudu\nBo, 5B, Eland\nCy, 5B");
    let start = StartTournament {
        name: "5B".into(),
        plan: suggested(&rig, "shax", 3, 40, Some(Format::RoundRobin)),
        players: players.clone(),
    };
    let tournament = rig.call(start).unwrap();
    let mut class = Class::opened(rig, tournament);
    class.finish();
    let rig = &class.rig;
    let (season, name, tournaments) = (None, "Term 1".into(), vec![tournament]);
    let season = rig
        .call(SaveSeason {
            season,
            name,
            tournaments,
        })
        .unwrap();
    let shown = |rig: &Rig| {
        let view = rig.call(GetTournament { tournament }).unwrap();
        (
            view.standings,
            view.teams,
            rig.call(GetSeason { season }).unwrap(),
        )
    };
    // One child who changes classes does not make a new year, so a team can still be corrected.
    move_all(rig, "Bo, 5C, Gnu").unwrap();
    let before = shown(rig);
    assert!(before.1.len() == 2 && before.1.iter().any(|it| it.name == "Gnu"));

    move_all(rig, "Ann, 6A, Eland\nBo, 6A, Impala\nCy, 6A, Impala").unwrap();
    assert_eq!(
        rig.call(GetPlayer { player: players[0] })
            .unwrap()
            .class
            .as_deref(),
        Some("6A")
    );
    merge_from(&phone, rig);
    assert_eq!([shown(rig), shown(&phone)], [before.clone(), before]);

    rig.call(DeletePlayer { player: players[0] }).unwrap();
    merge_from(rig, &phone);
    merge_from(&phone, rig);
    for rig in [rig, &phone] {
        assert_eq!(rig.disk.holding("Kudu"), [""; 0]);
    }
}
