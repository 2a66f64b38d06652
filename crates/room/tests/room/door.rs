//! Codes, tokens, and how each ends.

use std::{fs, net::TcpStream, time::Duration};

use kgomo_api::room::QrCode;
use kgomo_app::Server;
use serde_json::{Value, json};

use crate::support::{Disk, HandClock, Laptop, tap};

const HOUR: Duration = Duration::from_secs(3600);

/// The key in the teacher's QR code. It is read from the disk, and checked against the picture.
fn key(laptop: &Laptop) -> String {
    let files = laptop.disk.files.lock().unwrap().clone();
    let stored: Value = serde_json::from_slice(&files["room.a.json"]).unwrap();
    let key = stored["data"]["codes"]["key"].as_str().unwrap().to_owned();
    let shown: QrCode =
        serde_json::from_value(laptop.room()["entrances"][0]["qr_code"].take()).unwrap();
    assert_eq!(
        shown,
        laptop
            .server
            .qr_code(&format!("http://{}/#/join/{key}", laptop.host))
    );
    key
}

#[test]
fn a_name_is_shown_only_with_the_code_and_is_taken_once() {
    let laptop = Laptop::new(2);
    let (stranger, code) = (laptop.stranger(), &laptop.code);
    assert_eq!((code.len(), key(&laptop).len()), (10, 32));
    assert_eq!(
        stranger.refusal("list_names", json!({ "code": "" })),
        "wrong-code"
    );
    assert_eq!(laptop.join(0).token.unwrap().len(), 32);

    let typed = format!("{}-{} ", &code[..5], &code[5..]).to_lowercase();
    let names = stranger.ok("list_names", json!({ "code": typed }));
    let names = names
        .as_array()
        .unwrap()
        .iter()
        .map(|it| json!([it["player"]["name"], it["is_taken"]]));
    assert_eq!(
        Value::from_iter(names),
        json!([["Child 0", true], ["Child 1", false]])
    );
    let join = |child: usize| {
        stranger.refusal(
            "join_room",
            json!({ "code": code, "player": laptop.players[child] }),
        )
    };
    assert_eq!([join(0), join(2)], ["name-taken", "not-in-room"]);
}

#[test]
fn ten_wrong_codes_make_typed_ones_wait_but_never_the_key() {
    let laptop = Laptop::new(1);
    let (stranger, key) = (laptop.stranger(), key(&laptop));
    let refusal = |code: &str| stranger.refusal("list_names", json!({ "code": code }));
    for _ in 0..30 {
        assert_eq!(
            [refusal(&laptop.code), refusal(&"B".repeat(32))],
            [json!(null), json!("wrong-code")]
        );
    }
    for _ in 0..10 {
        assert_eq!(refusal("BBBBBBBBBB"), "wrong-code");
    }
    assert_eq!(
        [refusal(&laptop.code), refusal(&key)],
        [json!("code-waits"), json!(null)]
    );
    laptop.clock.wind(Duration::from_secs(60));
    assert_eq!(refusal(&laptop.code), json!(null));
}

#[test]
fn a_token_ends_with_its_name_its_phone_its_player_or_the_room() {
    let laptop = Laptop::new(7);
    let [done, freed, removed, deleted, last] = [0, 1, 2, 3, 4].map(|child| laptop.join(child));
    let sharer = removed.join(&laptop.code, &laptop.players[5]);
    let (old_key, revision) = (key(&laptop), freed.lobby()["revision"].take());
    done.ok("leave_room", json!({}));
    let waiting = freed.later("watch_lobby", json!({ "revision": revision }));
    laptop.change(json!({ "free": freed.player }));
    assert_eq!(waiting()["error"], json!({ "room": "not-joined" }));
    laptop.ok("delete_player", json!({ "player": deleted.player }));
    let device = laptop.room()["members"][2]["joined"][0].take();
    let code = laptop.change(json!({ "remove_device": device }))["code"].take();
    for phone in [&done, &freed, &removed, &sharer, &deleted] {
        assert_eq!(phone.refusal("get_shelf", json!({})), "not-joined");
    }
    for old in [&laptop.code, &old_key] {
        assert_eq!(
            removed.refusal("list_names", json!({ "code": old })),
            "wrong-code"
        );
    }
    freed.join(code.as_str().unwrap(), &freed.player);

    laptop.change(json!({ "stop_joining": true }));
    assert_eq!(
        done.refusal("join_room", json!({ "code": code, "player": done.player })),
        "joining-stopped"
    );
    last.ok("get_shelf", json!({}));
    laptop.ok("close_room", json!({}));
    assert!(TcpStream::connect(&laptop.host).is_err());
    let (mut laptop, host) = (laptop, last.host.clone());
    laptop.players.remove(3);
    laptop.open();
    assert_eq!(laptop.host, host);
    assert_ne!(laptop.code, code);
    assert_eq!(last.refusal("get_shelf", json!({})), "not-joined");
}

#[test]
fn codes_and_tokens_lapse_after_twelve_hours() {
    let laptop = Laptop::new(2);
    let early = laptop.join(0);
    laptop.clock.wind(11 * HOUR);
    let late = laptop.join(1);
    laptop.clock.wind(HOUR);
    assert_eq!(early.refusal("get_shelf", json!({})), "not-joined");
    assert_eq!(
        early.refusal("list_names", json!({ "code": laptop.code })),
        "wrong-code"
    );
    late.ok("get_shelf", json!({}));
    early.join(laptop.room()["code"].as_str().unwrap(), &early.player);
}

#[test]
fn after_a_restart_nothing_listens_until_the_room_is_reopened_as_it_was() {
    let mut laptop = Laptop::new(5);
    let (_, tables) = laptop.round(2);
    let (view, left_out) = (tables[0].play(&["d2"]), laptop.join(4));
    let (host, code) = (laptop.host.clone(), laptop.code.clone());
    let backup = laptop.ok("make_backup", json!({})).to_string();
    for secret in [&code, &key(&laptop), left_out.token.as_ref().unwrap()] {
        assert!(!backup.contains(secret));
    }

    laptop.restart();
    let room = laptop.room();
    assert_eq!(
        (&room["is_open"], room["members"].as_array().unwrap().len()),
        (&json!(false), 5)
    );
    assert!(TcpStream::connect(&host).is_err());
    laptop.players.pop();
    laptop.open();
    assert_eq!((&laptop.host, &laptop.code), (&host, &code));
    assert_eq!(
        tables[0].phones[1].ok("act", tap(&view, "d6"))["moves"],
        json!(["d2", "d6"])
    );
    assert_eq!(left_out.refusal("get_shelf", json!({})), "not-joined");
}

#[test]
fn a_room_that_cannot_open_says_why_and_leaves_an_open_one_as_it_is() {
    let laptop = Laptop::new(1);
    let phone = laptop.join(0);
    let children = Value::from_iter(
        (0..501).map(|nth| json!({ "name": format!("Pupil {nth}"), "class": "5B" })),
    );
    let crowd = laptop.ok("enrol", json!({ "children": children }));
    let one = json!([phone.player]);
    for (players, address, why) in [
        (json!([]), "127.0.0.1", "no-children"),
        (crowd, "127.0.0.1", "too-many-children"),
        (one, "0.0.0.0", "cannot-listen"),
    ] {
        let answer = laptop.call(
            "open_room",
            json!({ "players": players, "address": address }),
        );
        assert_eq!(answer["error"]["room"], why);
    }
    phone.ok("get_shelf", json!({}));
}

#[test]
fn a_stored_room_of_format_1_reopens_with_its_code_and_token() {
    let disk = Disk::default();
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/room-1")).unwrap()
    {
        let (file, mut files) = (file.unwrap(), disk.files.lock().unwrap());
        files.insert(
            file.file_name().into_string().unwrap(),
            fs::read(file.path()).unwrap(),
        );
    }
    let mut laptop = Laptop::start(disk, HandClock::default(), [127, 0, 2, 1].into());
    laptop.players = vec![
        laptop.room()["members"][0]["player"]["id"].take(),
        Value::Null,
    ];
    laptop.open();
    let mut phone = laptop.stranger();
    phone.token = Some("c624c969ac547bed0c7523b5811d88b8".into());
    assert_eq!(
        (&*laptop.code, &phone.lobby()["player"]["name"]),
        ("BYHXXBDWBW", &json!("Child 0"))
    );
}

#[test]
fn a_join_whose_answer_was_lost_can_be_sent_again() {
    let laptop = Laptop::new(1);
    let join = |nonce: &str| {
        let join =
            json!({ "code": laptop.code, "player": laptop.players[0], "nonce": nonce.repeat(32) });
        laptop.stranger().call("join_room", join)
    };
    let first = join("a");
    assert!(first["ok"]["token"].is_string());
    assert_eq!(join("a"), first);
    assert_eq!(join("b")["error"]["room"], "name-taken");
}
