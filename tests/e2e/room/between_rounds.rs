//! What children do on their phones apart from a board game's round.

use kgomo_e2e::{App, json, key, named, words};

use super::{Class, agree, exchange, resign, take_name, type_code};

const ANNA: &str = "Ayanda Botha";
const BEN: &str = "Chloë du Plessis";

fn drop_the_gho(phone: &App) {
    phone.wait_gone(".dk-handover");
    phone.wait_attr("data-phase", "ready");
    phone.keys(key::SPACE);
    phone.wait_for(".dk-handover[role=status]");
}

#[test]
fn classmates_challenge_one_another_and_nothing_happens_without_consent() {
    let class = Class::of(3, "127.0.0.21");
    let (laptop, anna, ben) = (&class.laptop, class.phone_of(ANNA), class.phone_of(BEN));
    let challenge = |from: &App, name| {
        from.click("[data-game=morabaraba] .game-buttons > :nth-child(2)");
        from.click(&format!("name={name}"));
    };
    challenge(&ben, ANNA);
    anna.click(&named("room-no"));
    ben.wait_text(&format!("{ANNA} said no."));
    challenge(&anna, BEN);
    ben.wait_text(&format!("{ANNA} wants to play Morabaraba."));
    agree(&ben);
    anna.wait_for("[data-position]");
    let start = ben.position();
    exchange([&ben, &anna], "d2 d6");

    ben.click(&named("undo"));
    anna.wait_text(&format!("{BEN} asks to take back a move."));
    assert_ne!(ben.position(), start);
    agree(&anna);
    anna.wait_attr("data-position", &start);
    ben.wait_attr("data-position", &start);
    exchange([&ben, &anna], "a1");
    anna.click(&named("menu"));
    anna.click(&named("draw-offer"));
    agree(&anna);
    ben.wait_text(&format!("{ANNA} offers a draw."));
    agree(&ben);
    anna.wait_attr("data-result", "draw");
    anna.click(&named("end-rematch"));
    agree(&ben);
    anna.wait_gone("[data-result]");
    ben.wait_gone("[data-result]");
    exchange([&anna, &ben], "g7");
    resign(&anna);
    let profile = laptop.call("get_profile", json!({ "player": class.players[1] }));
    let score = &profile["careers"][0]["score"];
    assert_eq!(*score, json!({ "wins": 1, "draws": 1, "losses": 0 }));

    // A tournament of Diketo passes the gho from phone to phone.
    let plan = laptop.call(
        "suggest_plan",
        json!({ "game": "diketo", "players": 2, "lesson_minutes": 30 }),
    );
    let pair = [&class.players[0], &class.players[1]];
    let tournament = laptop.call(
        "start_tournament",
        json!({ "name": "Diketo", "plan": plan, "players": pair }),
    );
    let anna_starts = anna.text("dialog[open] .room-table p") == words("room-you-start");
    let [first, second] = if anna_starts {
        [&anna, &ben]
    } else {
        [&ben, &anna]
    };
    for phone in [first, second] {
        phone.click("dialog[open] .room-play");
        phone.wait_for(".dk");
    }
    second.wait_for(".dk-handover[role=status]");
    drop_the_gho(first);
    second.click(&named("diketo-ready"));
    drop_the_gho(second);
    first.wait_for(&named("diketo-ready"));
    let end = json!({ "tournament": tournament, "change": "end" });
    laptop.call("change_tournament", end);
    first.wait_text(&words("room-error-table-closed"));
    first.wait_for(".room-round");
}

#[test]
fn a_child_plays_alone_in_their_own_language_until_the_teacher_removes_the_phone() {
    let class = Class::of(3, "127.0.0.22");
    let (laptop, phone) = (&class.laptop, class.phone());
    type_code(&phone, "BBBBB BBBBB");
    phone.wait_text(&words("room-error-wrong-code"));
    type_code(&phone, &class.code);
    take_name(&phone, ANNA);
    assert_eq!(
        phone.texts(".doors a"),
        ["home-learn", "home-analysis"].map(words)
    );

    phone.click("[data-game=morabaraba] .primary");
    phone.play("d2");
    phone.wait_text(&words("status-your-turn"));
    phone.click("[data-action=hint]");
    phone.wait_text(&words("coach-show-move"));
    laptop.go("#/room");
    laptop.wait_text(&words("room-activity-computer"));
    laptop.click(&named("room-let-coach"));
    phone.wait_gone("[data-action=hint]");
    // An undo whose answer is lost is sent again, and takes back one turn.
    let before = phone.position();
    phone.tap(&phone.attr("[data-point].target", "data-point"));
    phone.until("probe.one('[data-position]').dataset.position.endsWith('x 10 10')");
    phone.js(
        "const real = fetch;
         window.fetch = (url, options) => url !== 'call/act' ? real(url, options) : real(url, options).then(() => {
           window.fetch = real;
           throw new TypeError('the answer is lost');
         })",
    );
    phone.click(&named("undo"));
    phone.wait_attr("data-position", &before);
    resign(&phone);

    crate::fit::speak(&phone, "zu");
    phone.reload();
    assert_eq!(phone.js("return document.documentElement.lang"), "zu");
    assert_eq!(
        laptop.call("get_settings", json!({}))["language"],
        json!(null)
    );
    // Nothing but the page itself is sent again.
    let sent = phone.js(
        "return performance.getEntriesByName(new URL('ui_bg.wasm', location.href))[0].transferSize",
    );
    assert!(sent.as_u64().unwrap() < 1000, "{sent}");

    laptop.click(&format!("name={ANNA}"));
    laptop.click(&named("room-remove"));
    agree(laptop);
    type_code(&phone, &class.code);
    phone.wait_for(".problem:not(:empty)");
    type_code(&phone, &laptop.text(".room-code"));
    take_name(&phone, ANNA);
    assert_eq!(phone.js("return document.documentElement.lang"), "zu");

    let installer = laptop.shell().desktop.home().join("Kgomo.apk");
    std::fs::write(&installer, "an installer").unwrap();
    laptop.shell().desktop.manage();
    laptop.press(&named("room-hand-out"));
    laptop
        .shell()
        .desktop
        .answer_dialog(installer.to_str().unwrap());
    laptop.wait_text("Stop handing out Kgomo.apk");
    phone.go("#/join");
    let saved = phone.save_file("a[download]");
    assert_eq!(saved, ("Kgomo.apk".into(), b"an installer".into()));
}
