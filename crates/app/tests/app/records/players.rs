use kgomo_api::{
    NameError,
    play::{GetGame, Level},
    records::Error::{Locked, NoSuchPlayer, NotAPin, SamePlayer, WrongPin},
    settings::GetSettings,
    shelf::GetShelf,
};

use super::*;

#[test]
fn two_children_may_share_a_name_and_are_told_apart_by_their_emblems() {
    let rig = Rig::new();
    (0..45).for_each(|_| _ = add(&rig, "Thabo"));
    let players = rig.call(GetPlayers {}).unwrap().players;
    let emblems: std::collections::HashSet<_> = players
        .iter()
        .map(|player| format!("{:?}", player.emblem))
        .collect();
    assert_eq!(emblems.len(), 45);
}

#[test]
fn names_are_tidied_sorted_as_a_reader_would_and_refused_with_the_cause() {
    let rig = Rig::new();
    for name in ["Zola", " E\u{301}mile  Botha ", "de Wet", "<b>=1+1"] {
        add(&rig, name);
    }
    assert_eq!(names(&rig), ["<b>=1+1", "de Wet", "Émile Botha", "Zola"]);
    let add = |name: String| rig.call(AddPlayer { name, class: None });
    assert_eq!(add(" ".into()), Err(Error::Name(NameError::Empty)));
    assert_eq!(add("ṱ".repeat(41)), Err(Error::Name(NameError::TooLong)));
    assert_eq!(names(&rig).len(), 4);
}

#[test]
fn those_who_played_last_are_offered_first() {
    let rig = Rig::new();
    let [anna, ben, _, dineo] = ["Anna", "Ben", "Cebo", "Dineo"].map(|name| add(&rig, name));
    beat(&rig, anna, ben);
    beat(&rig, dineo, anna);
    assert_eq!(rig.call(GetPlayers {}).unwrap().recent, [dineo, anna, ben]);
}

#[test]
fn merging_two_players_joins_their_results_and_games_in_progress() {
    let rig = Rig::new();
    let [thandi, typo, sipho] = ["Thandi", "Thadni", "Sipho"].map(|name| add(&rig, name));
    beat(&rig, thandi, sipho);
    beat(&rig, typo, sipho);
    beat(&rig, typo, thandi);
    rig.switch_to(Some(typo));
    rig.play(&rig.friends("shax"), "d2");

    rig.call(MergePlayers {
        from: typo,
        into: thandi,
    })
    .unwrap();
    assert_eq!(table(standings(&rig)), ["Thandi 2-0-0", "Sipho 0-0-2"]);
    assert_eq!(names(&rig), ["Sipho", "Thandi"]);
    assert_eq!(rig.call(GetSettings {}).unwrap().player, Some(thandi));
    assert_eq!(rig.call(GetShelf {}).unwrap().len(), 1);

    assert_eq!(
        rig.call(MergePlayers {
            from: thandi,
            into: typo
        }),
        refused(SamePlayer)
    );
}

#[test]
fn deleting_a_player_removes_their_data_and_leaves_an_opponents_as_it_was() {
    let mut rig = Rig::new();
    let [thandi, typo, sipho] = ["Thandi", "Thadni", "Sipho"].map(|name| add(&rig, name));
    rig.call(MergePlayers {
        from: typo,
        into: thandi,
    })
    .unwrap();
    let shared = beat(&rig, sipho, thandi);
    let alone = resign(
        &rig,
        &begin(
            &rig,
            "morabaraba",
            [Seat::Computer(Level(1)), Seat::Person(Some(thandi))],
        ),
    );
    rig.switch_to(Some(thandi));
    let unfinished = rig.play(&rig.friends("shax"), "d2").id;
    let before = standings(&rig).remove(0);

    rig.call(DeletePlayer { player: thandi }).unwrap();
    rig.restart();
    assert_eq!(standings(&rig), [before]);
    let left = history(&rig);
    assert_eq!(
        (left.len(), left[0].id, &left[0].sides[Side::Second]),
        (1, shared, &Contestant::Nobody)
    );
    for game in [alone, unfinished] {
        assert_eq!(rig.call(GetGame { game }), Err(Error::NoSuchGame));
    }
    assert_eq!(rig.call(GetSettings {}).unwrap().player, None);
    assert_eq!(rename(&rig, thandi, "Back"), refused(NoSuchPlayer));
    assert_eq!(rig.disk.holding("Tha"), [""; 0]);
}

#[test]
fn the_pin_guards_every_change_to_the_past_and_locks_again() {
    let rig = Rig::new();
    let (thandi, sipho) = (add(&rig, "Thandi"), add(&rig, "Sipho"));
    let (game, latest) = (beat(&rig, thandi, sipho), beat(&rig, thandi, sipho));
    for pin in ["123", "123456789", "12a4"] {
        assert_eq!(
            rig.call(SetPin {
                pin: Some(pin.into())
            }),
            refused(NotAPin)
        );
    }
    rig.call(SetPin {
        pin: Some("2468".into()),
    })
    .unwrap();
    assert_eq!(rig.call(Unlock { pin: "1357".into() }), refused(WrongPin));

    let backup = back_up(&rig);
    let attempts = [
        rename(&rig, thandi, "Other"),
        rig.call(MergePlayers {
            from: thandi,
            into: sipho,
        }),
        rig.call(DeletePlayer { player: thandi }),
        rig.call(CorrectResult {
            game,
            verdict: Verdict::Struck,
        })
        .map(drop),
        rig.call(NamePlayer {
            game,
            side: Side::First,
            player: None,
        })
        .map(drop),
        open(&rig, &backup, BackupAction::Merge).map(drop),
        open(&rig, &backup, BackupAction::Restore).map(drop),
        rig.call(SetPin { pin: None }),
    ];
    assert_eq!(attempts, [const { Err(Error::Records(Locked)) }; 8]);
    assert_eq!(back_up(&rig), backup);
    rig.call(NamePlayer {
        game: latest,
        side: Side::First,
        player: Some(add(&rig, "Anna")),
    })
    .unwrap();

    rig.call(Unlock { pin: "2468".into() }).unwrap();
    rig.clock.wind(59_000);
    rename(&rig, thandi, "Thandiwe").unwrap();
    rig.clock.wind(60_000);
    assert_eq!(rename(&rig, thandi, "Other"), refused(Locked));
}

#[test]
fn both_ways_of_resetting_the_pin_keep_the_players() {
    let mut rig = Rig::new();
    add(&rig, "Thandi");
    rig.call(SetPin {
        pin: Some("2468".into()),
    })
    .unwrap();
    let cleared = Rig::seeded(2);
    open(&cleared, &back_up(&rig), BackupAction::Restore).unwrap();

    rig.disk
        .files
        .borrow_mut()
        .retain(|file, _| !file.starts_with("records-pin."));
    rig.restart();
    for rig in [rig, cleared] {
        assert_eq!(
            (rig.call(HasPin {}), names(&rig)),
            (Ok(false), vec!["Thandi".into()])
        );
    }
}
