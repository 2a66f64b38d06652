//! What the teacher sees and does.

use std::time::Duration;

use serde_json::{Value, json};

use crate::support::{Laptop, act, tap, watching};

fn activities(laptop: &Laptop) -> Value {
    let room = laptop.room();
    room["members"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["activity"].clone())
        .collect()
}

#[test]
fn the_teacher_sees_what_each_child_is_doing_and_is_helped_if_nobody_comes() {
    let laptop = Laptop::new(6);
    assert_eq!(laptop.room()["nobody_came"], false);
    laptop.clock.wind(Duration::from_secs(60));
    assert_eq!(laptop.room()["nobody_came"], true);
    let (tournament, tables) = laptop.round(2);
    tables[0].play(&["d2", "d6"]);
    laptop.join(2).play_computer();
    laptop.join(3).ok("diketo_start", json!({ "mode": "solo" }));
    laptop.join(4);
    let room = laptop.room();
    assert_eq!(
        (&room["nobody_came"], &room["tournaments"]),
        (&json!(false), &json!([[tournament, "Cup"]]))
    );
    assert_eq!(
        activities(&laptop),
        json!([
            "tournament",
            "tournament",
            "computer",
            "diketo",
            "waiting",
            null
        ])
    );
    laptop.clock.wind(Duration::from_secs(40));
    assert_eq!(
        activities(&laptop),
        json!([null, null, null, null, null, null])
    );
}

#[test]
fn a_pause_stops_the_moves_and_the_rounds_timer_and_needs_no_pin() {
    let laptop = Laptop::new(2);
    let (tournament, tables) = laptop.round(2);
    let (view, phone) = (tables[0].play(&["d2"]), &tables[0].phones[1]);
    laptop.ok(
        "change_tournament",
        json!({ "tournament": tournament, "change": "start_timer" }),
    );
    laptop.ok("set_pin", json!({ "pin": "2468" }));
    laptop.clock.wind(Duration::from_secs(60));
    let locked = laptop.call("change_room", json!({ "change": { "free": phone.player } }));
    assert_eq!(locked["error"], json!({ "records": "locked" }));

    laptop.change(json!({ "pause": true }));
    assert_eq!(phone.refusal("act", tap(&view, "d6")), "paused");
    assert_eq!(phone.lobby()["is_paused"], true);
    laptop.clock.wind(Duration::from_secs(300));
    laptop.change(json!({ "pause": false }));
    assert_eq!(
        phone.lobby()["round"]["timer"],
        json!({ "left_ms": 540_000 - 50, "running": true })
    );
    phone.ok("act", tap(&view, "d6"));
}

#[test]
fn striking_a_name_undoes_the_games_played_under_it_and_no_others() {
    let laptop = Laptop::new(2);
    let resign = |view: &Value| act(view, json!({ "resign": "x" }));
    let right = laptop.join(0);
    right.ok("act", resign(&right.play_computer()));
    let kept = right.play_computer();
    right.ok("leave_room", json!({}));

    let (tournament, tables) = laptop.round(2);
    let wrong = tables[0]
        .phones
        .iter()
        .find(|it| it.player == right.player)
        .unwrap();
    tables[0].phones[0].ok("act", resign(&tables[0].play(&["d2"])));
    wrong.ok("act", resign(&wrong.play_computer()));
    wrong.play_computer();
    laptop.change(json!({ "strike": wrong.player }));

    let results = laptop.ok("get_results", json!({ "limit": 9 }));
    let verdicts = results["rows"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["verdict"].clone());
    assert_eq!(
        Value::from_iter(verdicts),
        json!(["struck", "struck", { "won": "o" }])
    );
    let view = laptop.ok("get_tournament", json!({ "tournament": tournament }));
    assert_eq!(view["rounds"][0][0]["outcome"], "open");
    let shelf = laptop.join(0).ok("get_shelf", json!({}));
    assert_eq!(
        (shelf.as_array().unwrap().len(), &shelf[0]["id"]),
        (1, &kept["id"])
    );
}

#[test]
fn a_name_can_be_struck_after_the_wrong_child_has_left() {
    let laptop = Laptop::new(1);
    let phone = laptop.join(0);
    phone.ok("act", act(&phone.play_computer(), json!({ "resign": "x" })));
    phone.ok("leave_room", json!({}));
    assert!(laptop.room()["members"][0]["was_taken"].is_number());
    let room = laptop.change(json!({ "strike": phone.player }));
    assert!(room["members"][0]["was_taken"].is_null());
    assert_eq!(
        laptop.ok("get_results", json!({ "limit": 1 }))["rows"][0]["verdict"],
        "struck"
    );
}

#[test]
fn calling_time_gives_no_result_to_one_move_against_a_child_on_paper() {
    let laptop = Laptop::new(4);
    let (tournament, tables) = laptop.round(4);
    let [alone, _] = [0, 1].map(|table| tables[table].play(&["d2"]));
    tables[0].phones[1].ok("leave_room", json!({}));
    let view = laptop.ok(
        "change_tournament",
        json!({ "tournament": tournament, "change": "time_up" }),
    );
    assert_eq!(
        [0, 1].map(|table| view["rounds"][0][table]["outcome"].clone()),
        ["open", "drawn"]
    );
    assert_eq!(
        tables[0].phones[0].refusal("watch_game", watching(&alone)),
        "no_such_game"
    );
}

#[test]
fn ending_a_tournament_frees_its_children_and_shows_their_places_over_an_older_one() {
    let laptop = Laptop::new(2);
    let plan = laptop.ok(
        "suggest_plan",
        json!({ "game": "shax", "players": 2, "lesson_minutes": 30 }),
    );
    let league = laptop.ok(
        "start_tournament",
        json!({ "name": "League", "plan": plan, "players": laptop.players[..2] }),
    );
    let (tournament, tables) = laptop.round(2);
    let (view, phone) = (tables[0].play(&["d2", "d6"]), &tables[0].phones[0]);
    let change = |id: &Value, change| {
        laptop.ok(
            "change_tournament",
            json!({ "tournament": id, "change": change }),
        )
    };
    change(&tournament, "end");
    assert_eq!(phone.lobby()["round"]["part"], json!({ "placed": 1 }));
    assert_eq!(
        phone.refusal("act", act(&view, json!({ "resign": "x" }))),
        "table-closed"
    );
    phone.ok(
        "analyse",
        json!({ "study": { "rules": "shax", "moves": [] }, "effort": "glance" }),
    );
    phone.lobby();
    change(&league, "start_timer");
    assert_eq!(phone.lobby()["round"]["name"], "League");
}

#[test]
fn a_swap_and_a_tapped_result_reach_a_waiting_phone() {
    let laptop = Laptop::new(4);
    let (tournament, tables) = laptop.round(4);
    let phone = &tables[0].phones[0];
    let after = |name: &str, arguments: Value| {
        let revision = phone.lobby()["revision"].take();
        let news = phone.later("watch_lobby", json!({ "revision": revision }));
        laptop.ok(name, arguments);
        news()["ok"]["round"]["part"].take()
    };
    let swap = json!({ "round": 1, "children": [phone.player, tables[1].phones[0].player] });
    let part = after(
        "change_tournament",
        json!({ "tournament": tournament, "change": { "swap": swap } }),
    );
    let table = &part["to_play"];
    assert_eq!(
        (&table["number"], &table["opponent"]["id"]),
        (&json!(2), &tables[1].phones[1].player)
    );
    let result = json!({ "tournament": tournament, "pairing": table["pairing"], "game": 0, "verdict": "drawn" });
    assert_eq!(after("enter_result", result), "drew");
}
