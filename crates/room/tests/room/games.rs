//! What guests play, and what needs the other child's consent.

use std::{sync::atomic::Ordering::SeqCst, time::Duration};

use serde_json::{Value, json};

use crate::support::{Laptop, act, against, tap, watching};

#[test]
fn a_move_wakes_the_opponent_and_the_result_enters_itself() {
    let laptop = Laptop::new(4);
    let (tournament, tables) = laptop.round(4);
    let [first, second] = &tables[0].phones;
    let table = first.lobby()["round"]["part"]["to_play"].take();
    assert_eq!(
        (&table["opponent"]["id"], &table["moves_first"]),
        (&second.player, &json!(true))
    );
    let view = tables[0].play(&[]);
    assert_eq!(first.ok("play_pairing", tables[0].play.clone()), view["id"]);

    let heard = second.later("watch_game", watching(&view));
    assert_eq!(second.refusal("act", tap(&view, "d2")), "not_allowed");
    let view = first.ok("act", tap(&view, "d2"));
    assert_eq!(heard()["ok"]["moves"], json!(["d2"]));
    assert_eq!(
        first.refusal("act", act(&view, json!({ "resign": "o" }))),
        "not_allowed"
    );
    assert_eq!(
        first.refusal("discard_game", json!({ "game": view["id"] })),
        "not_allowed"
    );

    let lobby = first.later(
        "watch_lobby",
        json!({ "revision": first.lobby()["revision"] }),
    );
    second.ok("act", act(&view, json!({ "resign": "o" })));
    assert_eq!(lobby()["ok"]["round"]["part"], "won");
    let boards = laptop.ok("watch_boards", json!({ "tournament": tournament }));
    assert_eq!(boards["tables"][0]["end"]["winner"], "x");
}

#[test]
fn a_table_whose_phone_has_died_finishes_on_the_laptop() {
    let laptop = Laptop::new(2);
    let (_, tables) = laptop.round(2);
    let view = tables[0].play(&["d2"]);
    let heard = tables[0].phones[0].later("watch_game", watching(&view));
    laptop.ok("act", tap(&view, "d6"));
    assert_eq!(heard()["ok"]["moves"], json!(["d2", "d6"]));
}

#[test]
fn a_move_writes_one_file_however_many_tables_take_turns() {
    let laptop = Laptop::new(6);
    let (_, tables) = laptop.round(6);
    let views = Vec::from_iter(tables.iter().map(|table| table.play(&["d2", "d6"])));
    let before = laptop.disk.writes.load(SeqCst);
    for (table, view) in tables.iter().zip(&views) {
        table.phones[0].ok("act", tap(view, "a1"));
    }
    assert_eq!(laptop.disk.writes.load(SeqCst) - before, 3);
}

#[test]
fn a_draw_or_a_take_back_is_an_offer_that_lapses_with_the_next_move() {
    let laptop = Laptop::new(2);
    let (_, tables) = laptop.round(2);
    let ([first, second], view) = (&tables[0].phones, tables[0].play(&["d2", "d6"]));
    let draw = |view: &Value| act(view, json!("draw"));
    for _ in 0..2 {
        let offered = first.ok("act", draw(&view));
        assert_eq!(
            (&offered["advice"], &offered["state"]),
            (&json!("offered"), &json!("person"))
        );
    }
    assert_eq!(second.lobby()["offers"][0]["other"]["id"], first.player);
    second.ok("decline_offer", json!({ "from": first.player }));
    assert_eq!(first.refusal("act", draw(&view)), "declined");

    second.ok("act", draw(&view));
    let view = first.ok("act", tap(&view, "a1"));
    assert_eq!(first.lobby()["offers"], json!([]));
    assert_eq!(first.ok("act", draw(&view))["state"], "person");

    // The asker's own move comes back, with the reply to it.
    second.ok("act", act(&view, json!("undo")));
    let view = first.ok("act", act(&view, json!("undo")));
    assert_eq!(
        (&view["moves"], &view["can_redo"]),
        (&json!(["d2"]), &json!(false))
    );
    assert_eq!(
        first.refusal("act", act(&view, json!("redo"))),
        "not_allowed"
    );
    second.ok("act", draw(&view));
    assert_eq!(
        first.ok("act", draw(&view))["state"]["over"]["ending"],
        "agreed"
    );
}

#[test]
fn a_game_with_a_classmate_begins_only_when_both_have_asked_for_it() {
    let laptop = Laptop::new(4);
    let [anna, ben, cebo] = [0, 1, 2].map(|child| laptop.join(child));
    let challenge =
        |rules, other: &Value| json!({ "rules": rules, "players": [anna.player, other] });
    assert_eq!(
        anna.refusal(
            "new_game",
            against(&anna.player, json!({ "person": ben.player }))
        ),
        "not_allowed"
    );
    assert_eq!(
        anna.refusal("challenge", challenge("shax", &laptop.players[3])),
        "not-in-room"
    );
    assert_eq!(
        anna.refusal("challenge", challenge("shax", &ben.player)),
        "offered"
    );
    assert_eq!(
        cebo.refusal("challenge", challenge("shax", &ben.player)),
        "not_allowed"
    );
    cebo.ok("decline_offer", json!({ "from": anna.player }));
    assert_eq!(
        ben.refusal("challenge", challenge("tsoro", &ben.player)),
        "offered"
    );
    let view = ben.ok("challenge", challenge("shax", &ben.player));
    assert_eq!(
        anna.lobby()["own_offer"]["answer"],
        json!({ "begun": view["id"] })
    );
    assert_eq!(
        ben.refusal("challenge", challenge("shax", &ben.player)),
        "offered"
    );

    let (view, game) = (
        anna.ok("act", tap(&view, "d2")),
        json!({ "game": view["id"] }),
    );
    assert_eq!(ben.refusal("discard_game", game.clone()), "not_allowed");
    ben.ok("act", act(&view, json!({ "resign": "o" })));
    assert_eq!(ben.refusal("rematch", game.clone()), "offered");
    assert_eq!(anna.ok("get_shelf", json!({})), json!([]));
    assert_eq!(
        anna.ok("rematch", game)["names"],
        json!(["Child 1", "Child 0"])
    );
}

#[test]
fn the_coach_waits_for_a_tournament_game_and_can_be_switched_off() {
    let laptop = Laptop::new(3);
    let (_, tables) = laptop.round(2);
    let (phone, idle) = (&tables[0].phones[0], laptop.join(2));
    let own = phone.ok("act", act(&phone.play_computer(), json!("advance")));
    let study = json!({ "rules": "morabaraba", "moves": ["d2"] });
    let asks = [
        (
            "get_hint",
            json!({ "game": own["id"], "revision": own["revision"], "draft": [] }),
        ),
        ("get_threats", watching(&own)),
        ("get_study", json!({ "game": own["id"] })),
        ("analyse", json!({ "study": study, "effort": "glance" })),
        ("review", json!({ "study": study, "chances": [] })),
        (
            "grade_moves",
            json!({ "subject": { "game": own["id"] }, "graded": 0 }),
        ),
        ("play_from", json!({ "study": study, "level": 1 })),
    ];
    let refusals = || {
        asks.clone()
            .map(|(name, arguments)| phone.refusal(name, arguments))
    };
    assert_eq!(refusals(), [const { Value::Null }; 7]);
    let view = tables[0].play(&["d2"]);
    assert_eq!(refusals(), ["coach-waits"; 7]);
    let challenge = json!({ "rules": "shax", "players": [idle.player, phone.player] });
    assert_eq!(idle.refusal("challenge", challenge), "busy");
    phone.ok("act", act(&view, json!({ "resign": "x" })));
    assert_eq!(refusals(), [const { Value::Null }; 7]);
    laptop.change(json!({ "coach_off": true }));
    assert_eq!(refusals(), ["coach-off"; 7]);
}

#[test]
fn a_guests_deep_analysis_is_smaller_than_the_devices() {
    let laptop = Laptop::new(1);
    let deep =
        json!({ "study": { "rules": "morabaraba", "moves": ["d2", "d6"] }, "effort": "deep" });
    assert_ne!(
        laptop.join(0).ok("analyse", deep.clone()),
        laptop.ok("analyse", deep)
    );
}

#[test]
fn twenty_unfinished_games_stop_any_more_but_a_tournaments() {
    let laptop = Laptop::new(2);
    let (_, tables) = laptop.round(2);
    let phone = &tables[0].phones[1];
    let games = Vec::from_iter((0..20).map(|_| phone.play_computer()));
    let another = against(&phone.player, json!({ "computer": 1 }));
    assert_eq!(phone.refusal("new_game", another.clone()), "too-many-games");
    assert_eq!(
        phone.refusal("diketo_start", json!({ "mode": "solo" })),
        "too-many-games"
    );
    tables[0].play(&[]);
    for view in &games[..2] {
        phone.ok("discard_game", json!({ "game": view["id"] }));
    }
    phone.ok("new_game", another);
}

#[test]
fn a_guests_choices_are_their_own() {
    let laptop = Laptop::new(2);
    let [anna, ben] = [0, 1].map(|child| laptop.join(child));
    let choices = [
        ("get_settings", json!({})),
        ("get_catalogue", json!({})),
        ("diketo_pace", json!({})),
    ];
    let others = || {
        choices
            .clone()
            .map(|(name, it)| [laptop.ok(name, it.clone()), ben.ok(name, it)])
    };
    let (before, own) = (
        others(),
        choices.clone().map(|(name, it)| anna.ok(name, it)),
    );
    anna.ok(
        "set_settings",
        json!({ "settings": { "language": "zu", "player": anna.player } }),
    );
    anna.ok("new_game", against(&anna.player, json!({ "computer": 5 })));
    anna.ok("diketo_pace", json!({ "pace": "fast" }));
    assert_eq!(others(), before);
    for ((name, arguments), was) in choices.into_iter().zip(own) {
        assert_ne!(anna.ok(name, arguments), was, "{name}");
    }
    assert_eq!(
        anna.refusal(
            "set_settings",
            json!({ "settings": { "player": ben.player } })
        ),
        "not_allowed"
    );
}

#[test]
fn a_child_who_has_said_no_is_left_in_peace() {
    let laptop = Laptop::new(2);
    let (_, tables) = laptop.round(2);
    let [asker, other] = &tables[0].phones;
    let say_no = || other.ok("decline_offer", json!({ "from": asker.player }));
    let challenge = |rules| {
        asker.refusal(
            "challenge",
            json!({ "rules": rules, "players": [asker.player, other.player] }),
        )
    };
    assert_eq!(challenge("shax"), "offered");
    say_no();
    assert_eq!(challenge("tsoro"), "declined");
    laptop.clock.wind(Duration::from_secs(20));
    assert_eq!(challenge("tsoro"), "offered");

    // A tournament's game ends the offers that stood.
    let view = tables[0].play(&["d2", "d6"]);
    assert_eq!(asker.lobby()["own_offer"], json!(null));
    let asks = ["draw", "undo"].map(|action| act(&view, json!(action)));
    for ask in &asks {
        asker.ok("act", ask.clone());
        say_no();
    }
    assert_eq!(asks.map(|ask| asker.refusal("act", ask)), ["declined"; 2]);
}

#[test]
fn a_guest_never_learns_the_name_of_a_child_outside_the_room() {
    let laptop = Laptop::new(1);
    let phone = laptop.join(0);
    let plan = laptop.ok(
        "suggest_plan",
        json!({ "game": "shax", "players": 2, "lesson_minutes": 30 }),
    );
    laptop.ok(
        "start_tournament",
        json!({ "name": "Cup", "plan": plan, "players": laptop.players }),
    );
    let round = phone.lobby()["round"].take();
    let table = json!({ "tournament": round["tournament"], "pairing": round["part"]["to_play"]["pairing"] });
    let game = json!({ "game": phone.ok("play_pairing", table) });
    let view = laptop.ok("get_game", game.clone());
    laptop.ok("act", act(&view, json!({ "resign": "x" })));
    for name in ["get_game", "get_result", "export_game"] {
        let sees = |answer: Value| answer.to_string().contains("Outsider");
        let seen = [laptop.ok(name, game.clone()), phone.ok(name, game.clone())].map(sees);
        assert_eq!(seen, [true, false], "{name}");
    }
    assert_eq!(round["part"]["to_play"]["opponent"], json!(null));
    assert_eq!(phone.refusal("rematch", game), "not-in-room");
}

#[test]
fn each_guest_can_still_see_their_run_after_another_has_ended() {
    let laptop = Laptop::new(2);
    let runs = [0, 1].map(|child| {
        let phone = laptop.join(child);
        let mut view = phone.ok("diketo_start", json!({ "mode": "solo" }));
        while view["end"].is_null() {
            let dropped = json!({ "run": view["id"], "revision": view["revision"], "inputs": [] });
            view = phone.ok("diketo_throw", dropped)["view"].take();
        }
        (phone, view)
    });
    for (phone, view) in runs {
        assert_eq!(phone.ok("diketo_get", json!({ "run": view["id"] })), view);
    }
}

#[test]
fn a_guest_chooses_an_extra_hole_and_the_computer_answers() {
    let laptop = Laptop::new(1);
    let phone = laptop.join(0);
    let mut game = against(&phone.player, json!({ "computer": 3 }));
    game["setup"]["rules"] = "moruba-mefuvha,columns=12".into();
    let sown = phone.ok("act", tap(&phone.ok("new_game", game), "c2"));
    assert_eq!(sown["board"]["prompt"], "take-extra");
    let extra = json!({ "tap": { "draft": sown["board"]["draft"], "point": "l4" } });
    let view = phone.ok("act", act(&sown, extra));
    let view = phone.ok("act", act(&view, json!("advance")));
    assert_eq!(view["moves"][0], "c2xl4");
    assert!(view["moves"][1].as_str().unwrap().starts_with("j3x"));
}
