//! A child's first day: a lesson of strategy, a win, a name, and the herd that they come back to.

use kgomo_e2e::{App, json, key, named, scenarios, words};

const NEXT: &str = ".learn-practice.done .learn-onward .button";

scenarios! {
    fn a_lesson_and_a_win_earn_cattle_that_a_first_name_keeps(app: &mut App) {
        app.go("#/learn/morabaraba/strategy/trap/1");
        app.wait_for(".pointer");
        app.play("g1-g4");
        app.click(NEXT);
        app.wait_text(&words("learn-your-turn"));
        assert_eq!(app.count(".pointer"), 0);
        app.play("d3-d2");
        app.wait_text("For a first lesson of strategy: Morabaraba");
        app.click(NEXT);
        app.wait_text("Puzzle 7");

        // A test cannot count on beating the computer, so its result is corrected to a win.
        app.go("#/");
        app.click("name=Play Tortoise");
        app.wait_attr("data-mood", "calm");
        app.play("d2");
        app.wait_for("[data-point].target");
        let game = app.call("get_shelf", json!({}))[0]["id"].take();
        app.click(&named("menu"));
        app.click(&named("resign"));
        app.click("dialog[open] .row.end .primary");
        app.wait_for(".ending .face.pleased");
        app.call("correct_result", json!({ "game": game, "verdict": { "won": "x" } }));
        app.reload();
        app.wait_for(".ending .face.sorry");
        assert_eq!(app.text(".ending .primary"), "Play Hare");

        app.click(".name-other");
        app.fill("dialog[open] input", "Lerato");
        app.keys(key::ENTER);
        app.wait_text("Was that you, Lerato?");
        app.click("dialog[open] .row.end .primary");
        app.wait_gone("dialog[open]");
        app.settle();

        app.kill_and_relaunch();
        app.wait_for("name=Play Hare");
        assert_eq!(app.text(".who-is-playing"), "Lerato");
        app.click("name=2 cattle");
        app.click("name=For beating Tortoise at Morabaraba");
        app.wait_text("For beating Tortoise at Morabaraba");
        app.wait_for("name=Tortoise, beaten");
        app.click("name=Lion");
        app.until("probe.text(probe.one('.seat.far b')) === 'Lion'");
    }
}

#[test]
fn a_wrong_first_name_gives_up_the_device_when_it_is_corrected() {
    let app = App::chromium();
    app.click("name=Play Tortoise");
    app.play("d2");
    app.wait_for("[data-point].target");
    app.click(&named("menu"));
    app.click(&named("resign"));
    app.click("dialog[open] .row.end .primary");
    for (button, name) in [(".name-other", "Lerato"), ("name=Lerato", "Thabo")] {
        app.click(button);
        app.fill("dialog[open] input", name);
        app.keys(key::ENTER);
        app.wait_gone("dialog[open]");
        app.settle();
    }
    app.go("#/");
    app.until("probe.text(probe.one('.who-is-playing')) === 'Thabo'");
}
