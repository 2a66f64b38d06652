use kgomo_api::{Timestamp, diketo::Pace, play::Level};
use serde_json::json;

use super::*;

#[test]
fn a_first_win_moves_two_new_ratings_as_glicko_2_says() {
    let rig = Rig::new();
    beat(&rig, add(&rig, "Thandi"), add(&rig, "Sipho"));
    let ratings: Vec<_> = standings(&rig)
        .iter()
        .map(|row| (row.place, row.rating))
        .collect();
    assert_eq!(ratings, [(1, Some(Rating(1662))), (2, Some(Rating(1338)))]);
}

#[test]
fn an_agreed_draw_shares_a_place() {
    let rig = Rig::new();
    let game = rig.play(
        &begin(
            &rig,
            "morabaraba",
            people(add(&rig, "Thandi"), add(&rig, "Sipho")),
        ),
        "d2 d6",
    );
    rig.act(&game, Action::Draw).unwrap();
    assert_eq!(table(standings(&rig)), ["Sipho 0-1-0", "Thandi 0-1-0"]);
    assert!(standings(&rig).iter().all(|row| row.place == 1));
}

#[test]
fn games_with_an_undo_or_house_rules_or_no_name_count_but_are_unrated() {
    let rig = Rig::new();
    let (thandi, sipho) = (add(&rig, "Thandi"), add(&rig, "Sipho"));
    let helped = rig.play(&begin(&rig, "morabaraba", people(thandi, sipho)), "d2 d6");
    resign(&rig, &rig.act(&helped, Action::Undo).unwrap());
    resign(
        &rig,
        &rig.play(
            &begin(&rig, "morabaraba,short-draw=none", people(thandi, sipho)),
            "d2",
        ),
    );
    resign(
        &rig,
        &rig.play(
            &begin(
                &rig,
                "morabaraba",
                [Seat::Person(Some(thandi)), Seat::Person(None)],
            ),
            "d2",
        ),
    );

    let why: Vec<_> = history(&rig)
        .iter()
        .map(|result| result.unrated.unwrap())
        .collect();
    assert_eq!(why, [Unrated::Unnamed, Unrated::HouseRules, Unrated::Help]);
    assert_eq!(table(standings(&rig)), ["Thandi 3-0-0", "Sipho 0-0-2"]);
    assert!(standings(&rig).iter().all(|row| row.rating.is_none()));
}

#[test]
fn each_game_has_its_own_leaderboard_and_the_latest_is_shown_first() {
    let rig = Rig::new();
    let (thandi, sipho) = (add(&rig, "Thandi"), add(&rig, "Sipho"));
    beat(&rig, thandi, sipho);
    resign(
        &rig,
        &rig.play(&begin(&rig, "shax", people(sipho, thandi)), "d2"),
    );
    let latest = rig
        .call(GetLeaderboard {
            game: None,
            filter: Filter::default(),
            limit: 1,
        })
        .unwrap();
    assert_eq!((latest.game.0.as_str(), latest.total), ("shax", 2));
    assert_eq!(table(latest.rows), ["Sipho 1-0-0"]);
    assert_eq!(table(standings(&rig)), ["Thandi 1-0-0", "Sipho 0-0-1"]);
}

#[test]
fn ratings_follow_a_correction_and_a_striking_out() {
    let rig = Rig::new();
    let game = beat(&rig, add(&rig, "Thandi"), add(&rig, "Sipho"));
    assert!(
        rig.call(CorrectResult {
            game,
            verdict: Verdict::Won(Side::Second)
        })
        .unwrap()
        .corrected
    );
    let top = &standings(&rig)[0];
    assert_eq!(
        (top.player.name.as_str(), top.rating),
        ("Sipho", Some(Rating(1662)))
    );
    rig.call(CorrectResult {
        game,
        verdict: Verdict::Struck,
    })
    .unwrap();
    assert_eq!(standings(&rig), []);
    assert_eq!(history(&rig)[0].verdict, Verdict::Struck);
}

#[test]
fn the_leaderboard_is_filtered_by_class_and_by_period() {
    let rig = Rig::new();
    let join = |name: &str, class: &str| {
        rig.call(AddPlayer {
            name: name.into(),
            class: Some(class.into()),
        })
        .unwrap()
        .id
    };
    let (thandi, sipho, anna) = (
        join("Thandi", "4A"),
        join("Sipho", "4a"),
        join("Anna", "5B"),
    );
    beat(&rig, thandi, sipho);
    rig.clock.wind(1000);
    beat(&rig, anna, thandi);

    let class = Filter {
        class: Some("4A".into()),
        since: None,
    };
    assert_eq!(
        table(standings_by(&rig, class)),
        ["Thandi 1-0-1", "Sipho 0-0-1"]
    );
    let period = Filter {
        class: None,
        since: Some(rig.clock.date.get()),
    };
    assert_eq!(
        table(standings_by(&rig, period)),
        ["Anna 1-0-0", "Thandi 0-0-1"]
    );
}

#[test]
fn a_clock_set_back_to_1970_changes_neither_the_order_nor_the_ratings() {
    let ratings = |set_back: bool| {
        let rig = Rig::new();
        let (thandi, sipho) = (add(&rig, "Thandi"), add(&rig, "Sipho"));
        let first = beat(&rig, thandi, sipho);
        if set_back {
            rig.clock.date.set(Timestamp(0));
        }
        let second = beat(&rig, sipho, thandi);
        assert_eq!(
            history(&rig)
                .iter()
                .map(|result| result.id)
                .collect::<Vec<_>>(),
            [second, first]
        );
        standings(&rig)
    };
    assert_eq!(ratings(true), ratings(false));
    assert_eq!(ratings(true)[0].player.name, "Sipho");
}

#[test]
fn a_profile_has_the_rating_after_each_game_and_the_highest_level_beaten() {
    let rig = Rig::new();
    let player = add(&rig, "Thandi");
    for (level, verdict) in [(3, Side::Second), (2, Side::Second), (8, Side::First)] {
        let game = resign(
            &rig,
            &begin(
                &rig,
                "morabaraba",
                [Seat::Computer(Level(level)), Seat::Person(Some(player))],
            ),
        );
        rig.call(CorrectResult {
            game,
            verdict: Verdict::Won(verdict),
        })
        .unwrap();
    }
    let careers = rig.call(GetProfile { player }).unwrap().careers;
    let [
        Career {
            best_level,
            ratings,
            score,
            ..
        },
    ] = &careers[..]
    else {
        panic!("{careers:?}")
    };
    assert_eq!(
        (*best_level, *score),
        (
            Some(Level(3)),
            Score {
                wins: 2,
                draws: 0,
                losses: 1
            }
        )
    );
    assert_eq!(ratings[0], Rating(1500));
    assert!(
        ratings[0] < ratings[1] && ratings[1] < ratings[2] && ratings[2] > ratings[3],
        "{ratings:?}"
    );
}

#[test]
fn diketo_is_ranked_by_score_for_each_pace_class_and_period() {
    let rig = Rig::new();
    let thandi = rig
        .call(AddPlayer {
            name: "Thandi".into(),
            class: Some("4A".into()),
        })
        .unwrap()
        .id;
    beat(&rig, thandi, add(&rig, "Sipho"));
    let clears = [
        ("standard", 700, Some(thandi)),
        ("standard", 900, None),
        ("fast", 800, Some(thandi)),
        ("standard", 750, Some(thandi)),
    ];
    copy_latest(&rig, 4, |number, result| {
        let (pace, score, player) = clears[number as usize - 1];
        result["contest"] = json!({ "diketo": { "pace": pace, "score": score, "perfects": 3 } });
        (result["seats"], result["at"]) = (
            json!([0, [Seat::Person(player), Seat::Person(None)]]),
            number.into(),
        );
    });
    let ranked = |filter| -> Vec<GameId> {
        rig.call(GetClears {
            pace: Pace::Standard,
            filter,
            limit: 9,
        })
        .unwrap()
        .rows
        .iter()
        .map(|row| row.id)
        .collect()
    };
    assert_eq!(ranked(Filter::default()), [2, 4, 1].map(GameId::from));
    assert_eq!(
        ranked(Filter {
            class: Some("4A".into()),
            since: None
        }),
        [4, 1].map(GameId::from)
    );
    assert_eq!(
        ranked(Filter {
            class: None,
            since: Some(Timestamp(3))
        }),
        [GameId::from(4)]
    );
    rig.call(CorrectResult {
        game: 2.into(),
        verdict: Verdict::Struck,
    })
    .unwrap();
    assert_eq!(ranked(Filter::default()), [4, 1].map(GameId::from));
}

#[test]
fn the_sets_that_take_seeds_off_share_a_rating_on_any_board_and_sesotho_shares_morabarabas() {
    let rig = Rig::new();
    let (ayanda, pieter) = (add(&rig, "Ayanda"), add(&rig, "Pieter"));
    let leaderboard = |game: Option<&str>| {
        let (game, filter) = (game.map(|key| GameKey(key.into())), Filter::default());
        rig.call(GetLeaderboard {
            game,
            filter,
            limit: 9,
        })
        .unwrap()
    };
    assert_eq!(leaderboard(None).other_ratings, []);
    for (rules, moves) in [
        ("morabaraba", "d2"),
        ("morabaraba-sesotho", "d4"),
        ("moruba", "g1"),
        ("moruba-tsoro,extra=1", "h1"),
        ("moruba-tsoro,columns=6", "f1"),
        ("moruba-mefuvha,columns=12", "c2xl4"),
        ("moruba-traditional", "e1xd3"),
    ] {
        let game = begin(&rig, rules, people(ayanda, pieter));
        resign(&rig, &rig.play(&game, moves));
    }
    let careers = rig.call(GetProfile { player: ayanda }).unwrap().careers;
    let wins_and_rated = careers
        .iter()
        .map(|it| (&*it.game.0, it.score.wins, it.ratings.len() - 1));
    assert_eq!(
        Vec::from_iter(wins_and_rated),
        [
            ("moruba-traditional", 4, 3),
            ("morabaraba", 2, 2),
            ("moruba", 1, 1)
        ]
    );
    let latest = leaderboard(None);
    assert_eq!(
        (&*latest.game.0, &*latest.other_ratings),
        ("moruba-traditional", &[latest.game.clone()][..])
    );
    assert_eq!(
        table(leaderboard(Some("moruba")).rows),
        ["Ayanda 1-0-0", "Pieter 0-0-1"]
    );
}
