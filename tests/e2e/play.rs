//! Playing the board games.

use kgomo_e2e::{App, json, scenarios};
use kgomo_rules::{Ending, Playthrough};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64Mcg;

/// The shortest of some seeded random games that is won by more than filling the board.
pub fn short_win(rules: &str) -> Playthrough {
    let mut dice = Pcg64Mcg::seed_from_u64(3);
    let games = (0..200).map(|_| {
        let mut game = Playthrough::new(rules.parse().unwrap());
        while let Some(notation) = game.legal().choose(&mut dice) {
            game.play(notation).unwrap();
        }
        game
    });
    let is_win = |game: &Playthrough| {
        game.outcome()
            .is_some_and(|end| end.winner.is_some() && end.ending != Ending::FullBoard)
    };
    games.filter(is_win).min_by_key(Playthrough::ply).unwrap()
}

fn whole_game(app: &App, rules: &str) {
    let game = short_win(rules);
    app.go(&format!("?play={rules}"));
    let mut so_far = Playthrough::new(game.rules());
    for notation in game.moves() {
        so_far.play(&notation).unwrap();
        for point in notation.split(['-', 'x']).filter(|point| point.len() == 2) {
            app.tap(point);
        }
        app.keys(kgomo_e2e::key::ESCAPE);
        app.wait_attr("data-position", &so_far.position());
    }
    app.wait_attr("data-result", game.outcome().unwrap().result());
    assert!(app.text("[role=status]").contains(" wins! "));
}

scenarios! {
    fn a_whole_game_of_morabaraba_by_clicks_ends_in_a_rematch(app: &mut App) {
        whole_game(app, "morabaraba");
        app.click("name=Rematch");
        app.wait_attr("data-position", ".../.../.../....../.../.../... x 12 12");
    }

    fn a_whole_game_of_each_other_board_game_by_clicks(app: &mut App) {
        for rules in ["shax", "tsoro", "moruba"] {
            whole_game(app, rules);
        }
    }

    fn a_whole_game_on_lesothos_board_and_with_seeds_taken_off(app: &mut App) {
        for rules in ["morabaraba-sesotho", "moruba-mefuvha,columns=6,extra=2"] {
            whole_game(app, rules);
        }
    }

    fn a_set_is_chosen_by_picture_and_its_extra_hole_goes_to_the_heap(app: &mut App) {
        app.go("#/new/moruba");
        app.click("name=Friend");
        app.click(".choice:has([src$='moruba-mefuvha.svg'])");
        app.click("name=12");
        app.click(".foot .primary");
        app.wait_text("Mefuvha (Venda), 12 columns");
        app.wait_for(".learn-offer");
        app.tap("c2");
        app.wait_text("Choose another hole to take.");
        // It would cover Undo and Hint.
        app.wait_gone(".learn-offer");
        app.wait_for(".prey");
        assert_eq!(app.count(".prey"), 21);
        assert_eq!(app.texts(".heap .count"), ["4"]);
        app.tap("l4");
        app.wait_text("Red to play.");
        app.wait_for("[data-point=j3].target");
        assert_eq!(app.texts(".heap .count"), ["6"]);
        assert_eq!(app.count(".countdown"), 0);
    }

    fn the_first_move_is_two_taps_away_and_the_computer_plays_to_the_end(app: &mut App) {
        app.click("[data-game=morabaraba] .primary");
        app.tap("d2");
        loop {
            app.wait_for("[data-point].target, [data-result]");
            if app.count("[data-result]") > 0 {
                break;
            }
            app.click("[data-point].target");
        }
        // The computer's every move was legal, and led to the result shown.
        let mut game = Playthrough::new("morabaraba".parse().unwrap());
        let moves = app.js("return [...document.querySelectorAll('.aside li')].map((item) => item.textContent)");
        for notation in moves.as_array().unwrap() {
            game.play(notation.as_str().unwrap()).unwrap();
        }
        app.wait_attr("data-result", game.outcome().unwrap().result());
    }

    fn the_ninth_level_is_chosen_with_its_seconds_and_answers(app: &mut App) {
        app.go("#/new/moruba");
        app.click(".levels .choice:nth-child(9)");
        app.click("name=3 seconds");
        app.assert_accessible();
        app.click(".foot .primary");
        app.wait_text("Elephant");
        app.click("[data-point].target");
        app.until("document.querySelectorAll('.aside li').length === 2");
        assert_eq!(app.call("get_catalogue", json!({}))["thinking_seconds"], json!([["moruba", 3]]));
    }

    fn a_killed_game_resumes_at_the_last_move_shown(app: &mut App) {
        app.go("?play=morabaraba-sport");
        app.play("a7 d1 b6 g4 c5xd1");
        let position = app.position();
        app.reload();
        app.wait_attr("data-position", &position);
        app.kill_and_relaunch();
        app.click("[data-action=resume]");
        app.wait_attr("data-position", &position);
        assert_eq!(app.count("name=Redo"), 0);
        app.click("name=Undo");
        app.wait_attr("data-position", "x../x../.../.....o/.../.../.o. x 10 10");
        app.click("name=Redo");
        app.wait_attr("data-position", &position);
    }

    fn a_damaged_game_file_is_set_aside_and_the_last_good_move_loads(app: &mut App) {
        app.go("?play=shax");
        app.play("d2");
        let position = app.position();
        app.play("g7");
        let is_newest = |(name, bytes): &(String, Vec<u8>)| name.starts_with("game-") && String::from_utf8_lossy(bytes).contains("g7");
        let (name, bytes) = app.stored().into_iter().find(is_newest).unwrap();
        app.overwrite(&name, &bytes[..40]);
        app.kill_and_relaunch();
        app.click("[data-action=resume]");
        app.wait_text("A saved file was damaged");
        app.wait_attr("data-position", &position);
        assert_eq!(app.damaged(), [&bytes[..40]]);
    }

    fn a_refused_tap_says_why_and_a_drag_moves(app: &mut App) {
        app.go("?play=tsoro");
        app.play("b3");
        app.tap("b3");
        app.wait_text("That point is taken.");
        app.play("b2 a2 a1 b1 c1");
        app.drag("a2", "c2");
        app.wait_attr("data-position", "x/.ox/oxo o");
        let id = app.js("return location.hash.split('/').pop()");
        let stale = app.answer("act", json!({ "game": id, "revision": 0, "action": "undo" }));
        assert_eq!(stale["error"], "stale");
    }

    fn the_app_passes_for_a_blocked_shax_player(app: &mut App) {
        let moves = "d3 a7 g1 c5 c4 b2 f4 d2 e4 b4 e5 g4 f6 a1 d1 d7 g7 d6 a4 b6 e3 d5 f2 c3 xf4";
        app.go("#/open");
        app.fill("textarea", &format!("Look at this one!\n[Rules \"shax\"]\n{moves}"));
        app.click("name=Open this text");
        app.tap("g4");
        app.wait_attr("data-position", "oox/oox/oox/xoxx../oxx/oox/oxx x 0 0");
        app.wait_text("Open a way for the blocked player.");
    }

    fn house_rules_are_saved_played_and_carried_in_a_file(app: &mut App) {
        app.go("#/new/morabaraba");
        app.click("name=Make house rules");
        app.click("name=No flying");
        app.fill(".field input", "<b>Gogo</b>");
        app.click("name=Save these rules");
        app.wait_text("<b>Gogo</b>");
        app.click("name=Friend");
        app.click("name=Play");
        app.play("d2 d3");
        app.click("name=Menu");
        let (name, text) = app.save_file("name=Save as a file");
        assert!(String::from_utf8_lossy(&text).contains("morabaraba,flying=off"));

        app.click("name=Yellow resigns");
        app.click("dialog .primary");
        app.wait_attr("data-result", "o");
        app.go("#/open");
        app.open_file("name=Choose a file", &name, &text);
        app.wait_attr("data-position", ".../.../.../....../.o./.x./... x 11 11");
    }
}

#[test]
fn a_touch_lights_its_point_and_plays_only_if_it_is_lifted_there() {
    let app = App::chromium();
    app.go("?play=morabaraba");
    let start = app.position();
    let touch = |kind: &str, point: Option<&str>| {
        let at = point.map(|point| app.until(&format!("await probe.aim('[data-point={point}]')")));
        let fingers = Vec::from_iter(at.map(|at| json!({ "x": at[0], "y": at[1] })));
        app.devtools(
            "Input.dispatchTouchEvent",
            json!({ "type": kind, "touchPoints": fingers }),
        );
    };
    touch("touchStart", Some("d2"));
    app.wait_for(".press.down");
    touch("touchMove", Some("g7"));
    touch("touchEnd", None);
    app.wait_gone(".press.down");
    app.settle();
    assert_eq!(app.position(), start);

    // A click that followed the touch would be refused, as the point is then taken.
    app.tap_slowly("d2");
    app.wait_attr("data-position", ".../.../.../....../.../.x./... o 11 12");
    assert_eq!(app.count(".remark p, .press.down"), 0);
}

#[test]
fn nobody_pays_for_a_sowing_and_undo_lifts_only_a_cow_that_waits_for_its_shot() {
    let app = App::chromium();
    app.call("set_settings", json!({ "settings": { "sowing": "slow" } }));
    let setup = json!({ "rules": "moruba", "seats": [{ "person": null }, { "person": null }], "clock": { "minutes": 3, "seconds": 2 } });
    let game = app.call("new_game", json!({ "setup": setup }))["id"].take();
    app.go(&format!("#/game/{}", game.as_str().unwrap()));
    app.reload();
    // What the screen shows, and what the backend has charged, some way into each side's sowing.
    let look = format!(
        "return [probe.all('.clock').map(probe.text), (await probe.host.send('peek_game', {{ game: {game} }})).ok.clocks]"
    );
    for _ in 0..2 {
        app.click("[data-point].target");
        app.wait_for(".status .caption:not(:empty)");
        let before = app.js(&look);
        app.js("await probe.pause(1100)");
        assert_eq!(app.js(&look), before);
        app.keys(kgomo_e2e::key::ESCAPE);
        app.wait_for("[data-point].target");
        app.until(&format!(
            "probe.all('.clock').map(probe.text).join() !== {}.join()",
            before[0]
        ));
        assert_ne!(app.js(&look)[1], before[1]);
    }

    app.go("?play=morabaraba");
    app.play("a7 d1 b6 g4");
    let position = app.position();
    app.tap("c5");
    app.wait_text("Choose a cow to shoot.");
    app.click("name=Undo");
    app.wait_text("Place a cow on an empty point.");
    assert_eq!(app.position(), position);
    assert!(app.attr("[data-point=c5]", "aria-label").contains("empty"));
}

#[test]
fn unfinished_games_say_who_plays_under_which_rules_and_how_far() {
    let app = App::chromium();
    app.go("?play=shax-traditional");
    app.play("d2 d3 a1");
    app.go("#/diketo/solo");
    app.wait_attr("data-phase", "ready");
    app.js(include_str!("diketo.js"));
    app.js("await diketo.grabEarly(); await diketo.phase('ready')");
    let seats = ["Thandi", "Sipho"].map(|name| {
        json!({ "person": app.call("add_player", json!({ "name": name, "class": null }))["id"] })
    });
    app.call(
        "new_game",
        json!({ "setup": { "rules": "morabaraba-sport", "seats": seats } }),
    );
    app.go("#/shelf");
    let rows = app.texts(".shelved");
    let expected = [
        "Thandi against Sipho Sport · 0 moves played",
        "Solo Gentle · Level 1 · Score: 0",
        "With a friend Traditional · 3 moves played",
    ];
    assert_eq!(rows.len(), expected.len());
    for (row, expected) in rows.iter().zip(expected) {
        assert!(row.contains(expected), "{row}");
    }
}
