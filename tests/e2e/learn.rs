use kgomo_e2e::*;

const NEXT: &str = ".learn-practice.done .learn-onward .button";
const GAMES: [&str; 5] = ["morabaraba", "shax", "tsoro", "moruba", "diketo"];

/// Waits for every diagram on the screen, and fails if one could not be drawn.
fn await_diagrams(app: &App) {
    app.wait_gone(".loading");
    assert_eq!(
        app.count(".learn-figure .diagram"),
        app.count(".learn-figure")
    );
}

scenarios! {
    fn a_child_takes_the_offered_lesson_and_solves_a_puzzle_and_the_teacher_sees_both(app: &mut App) {
        let player = app.call("add_player", json!({ "name": "Lerato", "class": "5A" }));
        app.call("set_settings", json!({ "settings": { "player": player["id"] } }));
        app.go("?play=tsoro");
        app.click(".learn-offer a");

        for (step, taps) in [("place", "b2"), ("line", "a1"), ("block", "b3"), ("slide", "c2 c1"), ("jump", "c1 b3"), ("fork", "b3")] {
            app.wait_text(&words(&format!("learn-step-tsoro-{step}")));
            if step == "block" {
                let position = app.position();
                app.tap("c1");
                app.wait_text(&words("learn-wrong-tsoro-block"));
                app.wait_for(".marks .ring");
                assert_eq!(app.position(), position);
                app.assert_accessible();
            }
            taps.split(' ').for_each(|point| app.tap(point));
            app.click(NEXT);
        }
        app.wait_text(&words("status-your-turn"));

        let book = include_str!("../../assets/puzzles/tsoro.txt");
        let first: Vec<&str> = book.lines().nth(1).unwrap().split(' ').collect();
        app.go("#/learn/tsoro/puzzles");
        app.js("document.querySelectorAll('details').forEach((fold) => (fold.open = true))");
        app.click(".stone[href$='/1'][href*='/puzzles/']");
        app.click(".learn-hint");
        app.wait_text(&words(&format!("learn-theme-{}", first[4])));
        first[5].split('-').for_each(|point| app.tap(point));
        app.wait_text(&words("learn-solved"));

        app.kill_and_relaunch();
        app.go("#/learn/class");
        assert_eq!(app.texts(".learn-children td"), ["", "", "1", "", ""]);
        assert_eq!(app.count(".learn-class td [role=img]"), 1);
        app.assert_accessible();
    }

    fn the_rules_in_force_and_their_words_open_without_leaving_the_game(app: &mut App) {
        app.go("?play=shax,flying=off");
        app.play("d2");
        let position = app.position();
        app.click(&named("how-to-play"));
        app.wait_text(&words("learn-rule-flying-off"));
        assert_eq!(app.texts("dialog .learn-tag"), [words("learn-house-rule")]);
        let underline = "return getComputedStyle(probe.one('.learn-link')).textDecorationLine";
        assert_eq!(app.js(underline), "underline");
        app.click("dialog .learn-link[lang=so]");
        app.wait_text(&words("learn-meaning-jare"));
        await_diagrams(app);
        app.assert_accessible();
        app.keys(key::ESCAPE);
        app.wait_gone("dialog h3[lang=so]");
        app.keys(key::ESCAPE);
        app.wait_gone("dialog[open]");
        assert_eq!(app.position(), position);

        for game in GAMES {
            app.go(&format!("#/learn/{game}"));
            app.wait_text(&words(&format!("learn-background-{game}")));
            await_diagrams(app);
        }
        app.go("#/learn/words");
        app.wait_text(&words("learn-meaning-lesoba"));
        await_diagrams(app);
        app.fill("[role=search] input", " MÉFUVHA");
        app.wait_gone("h3[lang=so]");
        assert_eq!(app.texts("li:not(.gone) h3"), ["Mefuvha"]);
        app.assert_accessible();

        app.go("#/learn/today");
        app.wait_for(".learn-practice [data-position]");
    }
}

#[test]
fn a_page_of_rules_keeps_its_set_and_the_glossary_shows_both_ways_to_capture() {
    let app = App::chromium();
    app.go("#/learn/moruba");
    app.click(&named("rules-name-moruba-tsoro"));
    app.wait_text(&words("learn-rule-back-rows-start"));
    app.click(&named("learn-compare"));
    app.wait_for(".learn-compare");
    app.back();
    app.wait_text(&words("learn-rule-back-rows-start"));

    await_diagrams(&app);
    app.click(".learn-rules .learn-link");
    app.wait_for("dialog .diagram .heap");
    await_diagrams(&app);
    assert_eq!(app.texts("dialog figcaption"), ["Mzansi", "Traditional"]);
    app.assert_accessible();
}
