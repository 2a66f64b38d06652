//! Houses and schools: who is in which, keeping them apart, and their table.

use kgomo_api::records::{GetDisagreements, GetPlayers, MergePlayers, Settle};

use super::*;

fn sizes(rig: &Rig) -> Vec<(String, usize)> {
    let teams = rig.call(GetPlayers {}).unwrap().teams.into_iter();
    teams.map(|it| (it.name, it.players.len())).collect()
}

fn set(rig: &Rig, players: &[PlayerId], team: &str) -> Result<(), Error> {
    let (players, team) = (players.into(), Some(team.into()));
    rig.call(SetTeam { players, team })
}

fn mates_in(class: &Class, round: &[Pairing]) -> usize {
    let pairs = round.iter().filter_map(Pairing::pair);
    let teams = pairs.map(|pair| pair.0.map(|id| &class.standing(id).team));
    teams.filter(|[a, b]| a == b).count()
}

#[test]
fn a_team_comes_from_a_list_or_by_hand_and_has_one_spelling() {
    let mut rig = Rig::new();
    let ids = enrol(&rig, "Ann, 5B, red\nBo, 5A, RED\nCy, 5B, Blue\nDi, 5B");
    assert_eq!(sizes(&rig), [("Blue".into(), 1), ("RED".into(), 2)]);
    set(&rig, &ids[3..], " blue ").unwrap();
    set(&rig, &ids[..2], "Red").unwrap();
    // A list with no teams takes none away.
    assert_eq!(enrol(&rig, "Ann, 5B\nBo, 5A"), ids[..2]);
    assert_eq!(sizes(&rig), [("Blue".into(), 2), ("Red".into(), 2)]);
    let too_long = Err(Error::Name(kgomo_api::NameError::TooLong));
    assert_eq!(set(&rig, &ids, &"x".repeat(41)), too_long);

    let locked = lock(&mut rig);
    assert_eq!(set(&rig, &ids, ""), Err(locked.clone()));
    let (pupils, moves) = (pupils("Ann, 5B, Blue"), Vec::new());
    let check = rig.call(CheckList {
        pupils: pupils.clone(),
    });
    assert_eq!(check.unwrap().team_changes, 1);
    assert_eq!(rig.call(EnrolList { pupils, moves }), Err(locked));
    enrol(&rig, "Ann, 5B, red\nEd, 5B, Blue");
}

#[test]
fn two_of_one_name_and_class_keep_their_schools_when_the_list_is_read_again() {
    let rig = Rig::new();
    let first = enrol(&rig, "Thabo, 5, Acacia\nThabo, 5, Baobab");
    assert_eq!(enrol(&rig, "Thabo, 5, Acacia\nThabo, 5, Baobab"), first);
    let turned = enrol(&rig, "Thabo, 5, Baobab\nThabo, 5, Acacia");
    assert_eq!(turned, [first[1], first[0]]);
}

#[test]
fn a_swiss_pairs_no_more_team_mates_than_the_sizes_force_and_has_no_rematch() {
    for (sizes, forced) in [
        (&[3, 3][..], 0),
        (&[4, 4], 0),
        (&[8, 7], 0),
        (&[12, 8], 2),
        (&[10, 5, 5], 0),
        (&[12, 11, 11, 11], 0),
    ] {
        for seed in 1..=3 {
            let mut class = Class::in_teams(sizes, Format::Swiss, seed);
            class.finish();
            assert!(class.view.rounds.len() >= 3);
            for round in &class.view.rounds {
                assert_eq!(mates_in(&class, round), forced, "{sizes:?}, {seed}");
                assert!(round.iter().all(|it| !it.rematch), "{sizes:?}, {seed}");
            }
        }
    }
}

#[test]
fn team_mates_meet_as_late_as_a_knock_out_allows() {
    for (sizes, rounds_apart) in [(&[5, 5][..], 1), (&[4; 4], 2), (&[2; 7], 3)] {
        let mut class = Class::in_teams(sizes, Format::Knockout, 1);
        class.finish();
        for round in &class.view.rounds[..rounds_apart] {
            assert_eq!(mates_in(&class, round), 0, "{sizes:?}");
        }
    }
}

#[test]
fn a_teams_size_its_byes_and_its_own_games_do_not_move_its_score() {
    for format in [Format::Swiss, Format::RoundRobin] {
        let mut class = Class::in_teams(&[6, 3], format, 1);
        while !class.view.progress.is_over() {
            match class
                .now()
                .iter()
                .position(|it| it.outcome == Outcome::Open)
            {
                Some(at) => class.enter(at, Verdict::Drawn),
                None => class.change(Change::RoundAfter(class.view.round)),
            }
        }
        let rows = class.view.teams.iter();
        let rows = Vec::from_iter(rows.map(|it| (it.place, it.children, it.share)));
        assert_eq!(rows, [(1, 6, Some(500)), (1, 3, Some(500))]);
    }
    // The lower name always wins, and A is the smaller team.
    let mut class = Class::in_teams(&[2, 5], Format::RoundRobin, 1);
    class.finish();
    let rows = class.view.teams.iter();
    let rows = Vec::from_iter(rows.map(|it| (&*it.name, it.games, it.points, it.share)));
    assert_eq!(
        rows,
        [
            ("A", 10, Points(40), Some(1000)),
            ("B", 10, Points(0), Some(0))
        ]
    );
}

#[test]
fn teams_merge_are_previewed_and_a_disagreement_is_settled() {
    let rigs = [1, 2].map(Rig::seeded);
    let [ids, _] = rigs.each_ref().map(|rig| enrol(rig, "Ann, 5B\nBo, 5B"));
    set(&rigs[0], &ids, "Red").unwrap();
    set(&rigs[1], &ids[..1], "Blue").unwrap();
    let effects = merge_from(&rigs[1], &rigs[0]);
    let (bo, team) = effects.teams.first.last().unwrap();
    assert_eq!(
        (bo.id, team.as_deref(), effects.disagreements),
        (ids[1], Some("Red"), 1)
    );
    let choice = records::Choice::Team {
        player: ids[0],
        team: "Blue".into(),
    };
    rigs[1].call(Settle { choice }).unwrap();
    merge_from(&rigs[0], &rigs[1]);
    assert_eq!(sizes(&rigs[0]), [("Blue".into(), 1), ("Red".into(), 1)]);
    assert_eq!(rigs[0].call(GetDisagreements {}), Ok(Vec::new()));
}

#[test]
fn a_team_follows_a_merged_child_and_is_erased_with_a_deleted_one() {
    let rig = Rig::new();
    let ids = enrol(&rig, "Ann, 5B, Acacia\nAnn Lee, 5B");
    let (from, into) = (ids[0], ids[1]);
    rig.call(MergePlayers { from, into }).unwrap();
    assert_eq!(rig.call(GetPlayers {}).unwrap().teams[0].players, [into]);
    rig.call(DeletePlayer { player: into }).unwrap();
    assert_eq!(rig.disk.holding("Acacia"), [""; 0]);
}

#[test]
fn a_standing_has_the_name_without_its_number() {
    let class = Class::named(children(["Thabo"; 2]), "shax", Format::Swiss);
    let second = &class.view.standings[1];
    assert_eq!(
        (&*class.name(second.id), &*second.name),
        ("Thabo (2)", "Thabo")
    );
}

#[test]
fn a_knock_outs_byes_are_shared_among_the_teams() {
    let class = Class::in_teams(&[15; 3], Format::Knockout, 1);
    let byes = class
        .now()
        .into_iter()
        .filter(|it| it.outcome == Outcome::Bye);
    let byes = Vec::from_iter(byes.map(|it| class.name(it.winner().unwrap())));
    for team in ['A', 'B', 'C'] {
        assert!(
            byes.iter().filter(|it| it.starts_with(team)).count() >= 4,
            "{byes:?}"
        );
    }
    assert_eq!(mates_in(&class, &class.now()), 0);
}
