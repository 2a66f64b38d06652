//! Diketo, played through the scene's attributes.

use kgomo_e2e::{App, Value, json, key, scenarios};

/// Opens a run, with the player of `diketo.js` at hand.
fn open(app: &App, address: &str) {
    app.go(address);
    app.wait_attr("data-phase", "ready");
    app.js(include_str!("diketo.js"));
}

/// A well-timed throw that scoops this many stones. Gives the status that follows.
fn scoop(app: &App, stones: &str) -> String {
    app.js(&format!("return diketo.scoop({stones})"))
        .as_str()
        .expect("a status")
        .into()
}

fn play_to_the_end(app: &App) {
    while app.count("[data-result]") == 0 {
        scoop(app, "diketo.wanted()");
    }
}

fn drop_the_gho(app: &App) {
    app.wait_attr("data-phase", "ready");
    let before = app.js("return diketo.scene().dataset.position + diketo.scene().dataset.turn");
    app.keys(key::SPACE);
    app.until(&format!(
        "diketo.scene().dataset.position + diketo.scene().dataset.turn !== {before}"
    ));
}

/// The middle of the first match, as a WebDriver pointer move.
fn over(app: &App, selector: &str) -> Value {
    let at = app.js(&format!("const box = document.querySelector({}).getBoundingClientRect(); return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round)", json!(selector)));
    json!({ "type": "pointerMove", "x": at[0], "y": at[1], "duration": 0 })
}

scenarios! {
    fn a_full_clear_is_on_the_leaderboard_after_a_restart(app: &mut App) {
        app.call("diketo_pace", json!({ "pace": "standard" }));
        open(app, "?play=diketo");
        assert_eq!(app.position(), "1 0 0");
        play_to_the_end(app);
        app.wait_attr("data-result", "clear");
        let score = app.text(".dk-total");
        assert!(score.parse::<u32>().unwrap() >= 950);
        app.wait_text("6 new cattle");
        app.assert_accessible();

        app.kill_and_relaunch();
        app.go("#/records");
        assert!(app.text("tbody tr").contains(&score));
        app.go("#/diketo");
        app.wait_text(&format!("Best score: {score}"));
        app.assert_accessible();
    }

    fn each_miss_is_named_and_the_third_leaves_no_score(app: &mut App) {
        open(app, "?play=diketo");
        app.assert_accessible();
        assert!(scoop(app, "0").contains("Too few"));
        assert!(scoop(app, "2").contains("Too many"));
        assert_eq!((app.position().as_str(), app.count("[data-lies=out]")), ("1 0 2", 0));
        drop_the_gho(app);
        app.wait_attr("data-result", "out");
        app.wait_text("Dropped");
        assert_eq!(app.call("diketo_pace", json!({}))["best"], Value::Null);

        app.until("probe.name(document.activeElement) === 'Play again'");
        app.keys(key::SPACE);
        app.wait_attr("data-position", "1 0 0");
        app.js("await diketo.grabEarly()");
        app.wait_attr("data-position", "1 0 1");
        app.wait_text("Too early");
    }

    fn a_miss_passes_the_turn_between_two_players(app: &mut App) {
        open(app, "#/diketo/two");
        assert!(scoop(app, "1").contains("Player 1"));
        drop_the_gho(app);
        app.wait_text("Player 2, your turn");
        assert_eq!(app.position(), "1 0 0");
        drop_the_gho(app);
        app.wait_text("Player 1, your turn");
        assert_eq!(app.position(), "1 1 1");
    }

    fn leaving_in_mid_air_costs_no_miss_and_a_kill_loses_none(app: &mut App) {
        open(app, "?play=diketo");
        scoop(app, "1");
        drop_the_gho(app);
        app.js("await diketo.phase('ready'); diketo.press(' '); diketo.press('j'); dispatchEvent(new Event('blur'))");
        app.wait_text("Paused");
        assert_eq!(app.count("[data-lies=out]"), 1);
        app.js("diketo.press(' '); location.hash = '#/'; await probe.pause(2500)");

        app.kill_and_relaunch();
        app.click("[data-action=resume]");
        app.wait_attr("data-position", "1 1 1");
    }
}

#[test]
fn the_same_inputs_get_the_same_verdicts_at_any_frame_rate_and_delay() {
    let app = App::chromium();
    for (rate, delay) in [(20, 0), (60, 0), (120, 0), (20, 200)] {
        open(&app, "#/diketo/practice/1");
        let verdicts = app.js(&format!(
            "window.requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), 1000 / {rate});
             const send = probe.host.send, wait = () => probe.pause({delay} / 2);
             let view, verdicts = [];
             probe.host.send = async (...command) => {{
                 await wait();
                 const answer = await send(...command);
                 await wait();
                 if (answer.ok?.verdict) view = answer.ok.view, verdicts.push(answer.ok.verdict);
                 return answer;
             }};
             await diketo.grabEarly();
             for (const [span, edge, off] of [['band', 0, -1], ['band', 0, 1], ['perfect', 0, 1], ['band', 1, -1], ['band', 1, 1]]) {{
                 await diketo.phase('ready');
                 const thrown = performance.now();
                 diketo.press(' ', {{ timeStamp: thrown }});
                 // As on a real device, an input reaches the page with the frame after it was made.
                 for (const [key, time] of [['j', 100], [' ', view.flight[span][edge] + off]]) {{
                     while (performance.now() < thrown + time) await new Promise(requestAnimationFrame);
                     diketo.press(key, {{ timeStamp: thrown + time }});
                 }}
             }}
             await diketo.phase('ready');
             probe.host.send = send;
             location.hash = '#/';
             return verdicts.slice(1)"
        ));
        assert_eq!(
            verdicts,
            json!(["too-early", "caught", "perfect", "caught", "dropped"]),
            "{rate} frames a second, {delay} ms"
        );
    }
}

#[test]
fn a_held_key_and_a_scoop_with_the_gho_in_hand_move_nothing() {
    let app = App::chromium();
    open(&app, "?play=diketo");
    app.keys("j");
    app.js("await diketo.throwWith(() => { diketo.press('j'); diketo.press('j', { repeat: true }); diketo.press(' ', { repeat: true }) })");
    assert_eq!(app.position(), "1 1 0");
}

#[test]
fn a_tap_on_the_sky_throws_and_another_grabs() {
    let app = App::chromium();
    open(&app, "#/diketo/solo");
    // The clock stands still, so that a slow driver cannot let the gho fall.
    app.js(
        "const now = performance.now(); performance.now = () => now; window.setTimeout = () => 0",
    );
    let tap = json!([over(&app, ".dk-sun"), { "type": "pointerDown", "button": 0 }, { "type": "pointerUp", "button": 0 }]);
    let finger = json!({ "type": "pointer", "id": "finger", "parameters": { "pointerType": "touch" }, "actions": tap });
    app.webdriver("actions", json!({ "actions": [finger] }));
    app.wait_attr("data-phase", "air");
    app.js("const later = performance.now() + 400; performance.now = () => later; await new Promise((go) => { const look = () => (new Event('now').timeStamp > later ? go() : requestAnimationFrame(look)); look() })");
    app.webdriver("actions", json!({ "actions": [finger] }));
    app.wait_text("Too early");
}

#[test]
fn two_thumbs_tap_and_sweep_with_no_ghost_click_zoom_or_scroll() {
    let app = App::chromium();
    open(&app, "#/diketo/lesson/7");
    let [down, up, rest] = [
        json!({ "type": "pointerDown", "button": 0 }),
        json!({ "type": "pointerUp", "button": 0 }),
        json!({ "type": "pause" }),
    ];
    let stone = |stone: u8| over(&app, &format!(".dk-stone-{stone} use"));
    let lesoba = over(&app, ".dk-rim");
    // One thumb throws and stays down. The other presses Scoop, taps the lesoba and sweeps five stones.
    let thumbs = [
        vec![&over(&app, ".dk-throw"), &down]
            .into_iter()
            .chain([&rest; 12])
            .chain([&up])
            .cloned()
            .collect::<Vec<_>>(),
        [
            &rest,
            &rest,
            &over(&app, ".dk-scoop"),
            &down,
            &up,
            &lesoba,
            &down,
            &up,
            &stone(9),
            &down,
            &stone(7),
            &stone(5),
            &up,
        ]
        .map(Value::clone)
        .into(),
    ];
    // The clock stands still, so that a slow driver cannot let the gho fall.
    app.js(
        "const now = performance.now(); performance.now = () => now; window.setTimeout = () => 0",
    );
    let sources = thumbs.iter().enumerate().map(|(id, actions)| json!({ "type": "pointer", "id": format!("thumb{id}"), "parameters": { "pointerType": "touch" }, "actions": actions }));
    app.webdriver("actions", json!({ "actions": sources.collect::<Vec<_>>() }));
    app.until("document.querySelectorAll('[data-lies=in]').length === 7");
    assert_eq!(
        app.js("return [diketo.scene().dataset.phase, visualViewport.scale, scrollY, String(getSelection())]"),
        json!(["air", 1, 0, ""])
    );
}

#[test]
fn the_scene_never_scrolls_and_asks_for_no_frames_at_rest() {
    let app = App::chromium();
    open(&app, "#/diketo/two");
    for (width, height) in [(320, 568), (844, 390), (1920, 1080)] {
        app.resize(width, height);
        let outside = app.js(
            "return probe.all('.dk button, [role=status]').map((it) => it.getBoundingClientRect())
                 .filter((box) => box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight).length
                 + document.documentElement.scrollHeight - innerHeight",
        );
        assert_eq!(outside, 0, "{width} × {height}");
    }
    app.resize(360, 640);
    app.js("const ask = requestAnimationFrame; window.frames_asked = 0; window.requestAnimationFrame = (draw) => (frames_asked++, ask(draw))");
    scoop(&app, "1");
    app.until("await (async () => { const before = frames_asked; await probe.pause(1000); return before > 0 && frames_asked === before })()");
    assert_eq!(app.js("return document.getAnimations().length"), 0);
}

#[test]
fn the_lesson_answers_a_wrong_throw_kindly_and_leads_to_a_real_run() {
    let app = App::chromium();
    open(&app, "#/diketo/lesson");
    scoop(&app, "0");
    app.wait_text("Step 2 of 7");
    assert!(scoop(&app, "0").contains("Scoop every glowing stone"));
    scoop(&app, "1");
    app.click("name=Skip");
    app.wait_text("Step 4 of 7");
    play_to_the_end(&app);
    app.wait_for("name=Go back to step 3");
    assert_eq!(app.call("get_progress", json!({})), json!([]));
    app.click("name=Play alone");
    app.wait_attr("data-position", "1 0 0");
    app.go("#/diketo/lesson");
    app.wait_text("Step 3 of 7");
}
