//! The room's screens, which the web app's tour cannot reach, fit and are accessible.

use kgomo_e2e::{App, json, named};

use super::{Class, type_code};
use crate::{
    fit::{languages, misfits, speak},
    tour::{self, assert_none},
};

#[track_caller]
fn check(app: &App, shown: &str) {
    app.wait_for(shown);
    assert_none(&misfits(app, &["clipped", "split"]));
    if app.js("return document.documentElement.lang") == "en" {
        app.assert_accessible();
    }
}

#[test]
fn a_class_of_45_fits_the_wall_and_a_small_phone_in_every_language() {
    let class = Class::of(45, "127.0.0.23");
    let (laptop, phone) = (&class.laptop, class.phone());
    let address = tour::start_tournament(laptop, &class.players, "swiss");
    let tournament = address.rsplit('/').next().unwrap();
    phone.resize(320, 568);
    check(&phone, ".room-typed");
    type_code(&phone, &class.code);
    check(&phone, ".room-names");
    // What a phone stores, in format 1.
    let player = &class.players[7];
    phone.call(
        "join_room",
        json!({ "code": class.code, "player": class.players[8] }),
    );
    let joined = phone.call("join_room", json!({ "code": class.code, "player": player }));
    let kept = json!({
        "children": [{ "player": player, "token": joined["token"] }],
        "settings": { player.as_str().unwrap(): { "theme": "dark" } },
    });
    phone.js(&format!(
        "localStorage['kgomo-room-1'] = JSON.stringify({kept})"
    ));
    phone.reload();
    phone.wait_text("Sibusiso Khumalo");
    assert_eq!(
        phone.js("return document.documentElement.dataset.theme"),
        "dark"
    );
    phone.go("#/join");
    type_code(&phone, &class.code);
    phone.js(&format!(
        "for (const player of {}.slice(20)) {{
           await fetch('call/join_room', {{ method: 'POST', body: JSON.stringify({{ code: '{}', player }}) }});
         }}",
        class.players, class.code
    ));
    let view = laptop.call("get_tournament", json!({ "tournament": tournament }));
    for table in view["rounds"][0].as_array().unwrap().iter().take(22) {
        laptop.call(
            "play_pairing",
            json!({ "tournament": tournament, "pairing": table["id"] }),
        );
    }

    laptop.resize(1024, 768);
    for language in languages() {
        speak(&phone, &language);
        for (address, shown) in [
            ("#/", ".room-round"),
            ("#/kraal", ".trail-whole"),
            ("#/challenge/shax", ".room-names"),
            ("#/join", ".taken"),
        ] {
            phone.go(address);
            check(&phone, shown);
        }
        speak(laptop, &language);
        for (address, shown) in [
            ("#/room".into(), ".room-members"),
            ("#/room/projector".into(), ".room-qr"),
            (format!("#/room/boards/{tournament}"), ".diagram"),
            (format!("#/room/boards/{tournament}/3"), ".diagram"),
            (format!("{address}/projector"), ".room-eyes"),
        ] {
            laptop.go(&address);
            check(laptop, shown);
            if address != "#/room" {
                let overflow = "return document.documentElement.scrollHeight - innerHeight";
                assert_eq!(laptop.js(overflow), 0, "{language} {address}");
            }
        }
    }
    speak(laptop, "en");
    speak(&phone, "en");
    laptop.go("#/room");
    laptop.click(&named("room-pause"));
    check(&phone, ".room-pause");
}
