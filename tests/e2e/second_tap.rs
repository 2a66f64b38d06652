//! Two quick taps do what one does, on every screen.

use kgomo_e2e::{App, Value, json, key, named};

/// Taps the middle of an element several times, this many milliseconds apart.
///
/// Each tap is stamped with the time that it is due, as a phone's are, so a busy machine cannot space them out.
fn tap_quickly(app: &App, selector: &str, times: u32, apart: u32) {
    let at = app.until(&format!("await probe.aim({})", json!(selector)));
    let start = app.js("return Date.now()").as_f64().unwrap();
    for tap in 0..times {
        let due = start + f64::from(tap * apart);
        app.js(&format!("await probe.pause({due} - Date.now())"));
        // A finger never lands twice on one pixel.
        let finger = json!([{ "x": at[0].as_f64().unwrap() + f64::from(tap % 2 * 3), "y": at[1] }]);
        for (kind, fingers) in [("touchStart", finger), ("touchEnd", json!([]))] {
            app.devtools(
                "Input.dispatchTouchEvent",
                json!({ "type": kind, "touchPoints": fingers, "timestamp": due / 1000.0 }),
            );
        }
    }
    app.js("await probe.pause(100)");
    app.settle();
}

fn tap_twice(app: &App, selector: &str) {
    tap_quickly(app, selector, 2, 200);
}

/// Makes the backend this slow to answer, and counts in `sent` the commands of each name.
fn watch_commands(app: &App, delay: u32) {
    app.js(&format!(
        "const send = (window.plainSend ??= probe.host.send);
         window.sent = {{}};
         probe.host.send = async (name, args) => {{
             sent[name] = (sent[name] ?? 0) + 1;
             const answer = await send(name, args);
             await probe.pause({delay});
             return answer;
         }}"
    ));
}

fn sent(app: &App, command: &str) -> Value {
    app.js(&format!("return sent.{command} ?? 0"))
}

#[test]
fn a_second_tap_plays_no_move_skips_no_puzzle_and_names_nobody() {
    let app = App::chromium();
    for name in ["Thandi", "Sipho", "Lerato"] {
        app.call("add_player", json!({ "name": name, "class": null }));
    }
    app.go("?play=morabaraba");
    app.play("a7 d1 b6 g4");
    app.tap("c5");
    // The shot empties the point, where the other player could now place.
    tap_quickly(&app, "[data-point=d1]", 3, 80);
    app.wait_attr("data-position", "x../x../x../.....o/.../.../... o 9 10");
    tap_twice(&app, &named("undo"));
    app.wait_attr("data-position", "x../x../.../.....o/.../.../.o. x 10 10");

    tap_quickly(&app, &named("undo"), 3, 280);
    app.wait_attr("data-position", "x../.../.../....../.../.../... o 11 12");
    app.play("d1 b6 g4 c5xd1");

    // The menu's own button would be under the second tap, or what closes it.
    tap_twice(&app, &named("menu"));
    app.click("name=Red resigns");
    app.click("dialog[open] .row.end .primary");
    watch_commands(&app, 0);
    tap_twice(&app, ".naming .player-chip");
    app.wait_text("Who played Red?");
    assert_eq!(sent(&app, "name_player"), 1);

    app.go("#/learn/tsoro/puzzles/1");
    tap_twice(&app, ".learn-onward .button");
    assert_eq!(app.text("h1"), "Puzzle 2");

    // On a slow disk, the first tap's answer has not come by the second.
    app.go("#/records/players");
    watch_commands(&app, 1500);
    for (name, by_key) in [("Naledi", false), ("Kyle", true)] {
        app.click(&named("records-add-player"));
        app.fill("dialog[open] input", name);
        match by_key {
            true => app.keys(&key::ENTER.repeat(2)),
            false => tap_quickly(&app, "dialog[open] [type=submit]", 2, 600),
        }
        app.wait_gone("dialog[open]");
        app.wait_for(&format!("name={name}"));
    }
    assert_eq!(sent(&app, "add_player"), 2);
}

/// In the window, as an emulated phone turns a mouse's clicks into touches.
#[test]
fn a_scripts_mouse_may_click_one_point_twice_running() {
    let app = App::window();
    app.go("?play=morabaraba");
    app.play("a7 d1 b6 g4");
    app.tap("c5");
    let at = app.until("await probe.aim('[data-point=d1]')");
    let (down, up) = (
        json!({ "type": "pointerDown", "button": 0 }),
        json!({ "type": "pointerUp", "button": 0 }),
    );
    let clicks = json!([{ "type": "pointerMove", "x": at[0], "y": at[1] }, down, up, { "type": "pause", "duration": 50 }, down, up]);
    app.webdriver("actions", json!({ "actions": [{ "type": "pointer", "id": "mouse", "parameters": { "pointerType": "mouse" }, "actions": clicks }] }));
    app.wait_attr("data-position", "x../x../x../.....o/.../.../.o. x 9 9");
}

#[test]
fn a_second_tap_at_a_table_enters_no_second_game_and_takes_back_no_draw() {
    let app = App::chromium();
    let children = ["Ann", "Bo", "Cy", "Di"].map(|name| json!({ "name": name, "class": "5B" }));
    let players = app.call("enrol", json!({ "children": children }));
    let plan = app.call(
        "suggest_plan",
        json!({ "game": "tsoro", "players": 4, "lesson_minutes": 40, "format": "swiss" }),
    );
    let id = app.call(
        "start_tournament",
        json!({ "name": "5B", "plan": plan, "players": players }),
    );
    app.go(&format!("#/classroom/tournament/{}", id.as_str().unwrap()));
    watch_commands(&app, 0);
    tap_twice(&app, "[data-table='1'] .classroom-seat");
    assert_eq!(sent(&app, "enter_result"), 1);
    tap_twice(&app, "[data-table='2'] .classroom-actions .button");
    assert_eq!(sent(&app, "enter_result"), 2);
}

#[test]
fn a_second_tap_costs_no_life_in_diketo_and_every_scoop_counts() {
    let app = App::chromium();
    let phase = || app.attr("[data-phase]", "data-phase");
    tap_twice(&app, "[data-game=diketo] .primary");
    app.wait_attr("data-phase", "ready");
    app.js(include_str!("diketo.js"));
    assert_eq!(app.position(), "1 0 0");

    // The lesson's last throw stays up for five seconds.
    app.go("#/diketo/lesson/7");
    app.wait_attr("data-phase", "ready");
    watch_commands(&app, 0);
    app.js(
        "window.clock = performance.now.bind(performance); window.timer = setTimeout.bind(window);
            const stop = clock() + 2500; performance.now = () => Math.min(clock(), stop);
            window.setTimeout = (run, ms) => (ms > 2000 ? 0 : timer(run, ms))",
    );
    tap_twice(&app, ".dk-throw");
    tap_quickly(&app, ".dk-scoop", 6, 40);
    assert_eq!((&*phase(), app.count("[data-lies=in]")), ("air", 6));
    app.keys(key::ESCAPE);
    assert_eq!(sent(&app, "diketo_throw"), 0);
    app.js("performance.now = clock; window.setTimeout = timer");

    // Catch, twice.
    app.go("#/diketo/practice/1");
    app.wait_attr("data-phase", "ready");
    let after = app.js(
        "const tap = () => probe.one('.dk-throw').dispatchEvent(new PointerEvent('pointerdown', { bubbles: true }));
         const send = probe.host.send, caught = new Promise((go) => (probe.host.send = (...command) => (go(), send(...command))));
         const thrown = diketo.scoop(1);
         await caught;
         await probe.pause(150);
         tap();
         await thrown;
         return diketo.scene().dataset.phase",
    );
    assert_eq!((&*app.position(), after), ("1 1 0", json!("ready")));
}

#[test]
fn diketo_for_two_waits_for_the_other_player_and_no_pause_cancels_a_lost_throw() {
    let app = App::chromium();
    app.go("#/diketo/two");
    app.wait_attr("data-phase", "ready");
    app.js(include_str!("diketo.js"));
    let fall = "await diketo.phase('ready'); diketo.press(' '); await diketo.phase('judging');";

    app.js(&format!("{fall} diketo.press('Escape')"));
    app.wait_text("Pass the gho to Player 2.");
    app.assert_accessible();
    app.click(".dk-throw");
    assert_eq!(app.attr("[data-phase]", "data-phase"), "ready");
    app.click(&named("diketo-ready"));
    app.wait_gone(".dk-handover");

    app.js("[' ', 'j', 'j', 'Escape'].forEach((key) => diketo.press(key))");
    app.wait_text("Pass the gho to Player 1.");
    assert_eq!(app.position(), "1 0 1");

    app.js(&format!("{fall} location.hash = '#/'"));
    app.click("[data-action=resume]");
    app.wait_attr("data-turn", "o");
    assert_eq!(app.position(), "1 0 1");
}
