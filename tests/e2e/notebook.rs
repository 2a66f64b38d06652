use kgomo_e2e::*;

const MOVES: &str = ".score-sheet li[value]";

fn menu(app: &App, item: &str) {
    app.click(&named("menu"));
    app.click(&format!("name={}", words(item)));
}

scenarios! {
    fn a_side_line_and_a_comment_outlive_a_kill_and_are_saved_and_found(app: &mut App) {
        app.go("#/coach/analysis/morabaraba/start/1/a7+d1+b6+g4");
        app.click(&named("coach-stop"));
        app.play("c5 d2");
        assert_eq!(app.texts(MOVES), ["a7", "c5", "d2"]);
        app.click(&named("study-notes"));
        app.click("name=!?");
        app.fill("dialog textarea", "<b>Sharp</b>");
        app.assert_accessible();
        app.click(&named("records-done"));
        app.wait_text("d2!?");
        let address = app.js("return location.hash");
        app.kill_and_relaunch();
        app.go(address.as_str().unwrap());
        assert_eq!(app.text(".study-here"), "<b>Sharp</b>");
        app.click(&named("study-hide-computer"));

        app.click(&named("study-main-line"));
        app.wait_text("g4");
        app.click(".study-here .side-line");
        app.click(&named("study-notes"));
        app.click(&named("study-promote"));
        app.click(&named("study-notes"));
        app.click(&named("study-cut"));
        app.until("probe.all('.side-line').length === 0");
        app.click(&named("undo"));
        app.wait_text("d2!?");
        app.click(".study-keeping .button");
        app.fill("dialog input", "Corners");
        app.click("dialog [type=submit]");
        app.wait_text(&words("study-saved"));
        menu(app, "notebook");
        app.fill(".page input", "corn");
        app.click(".notebook-link");
        app.wait_text("2. d1 b6 g4");
        assert_eq!(app.texts(MOVES), ["a7", "c5", "d2!?"]);

        app.click(&named("study-notes"));
        app.js("const field = probe.one('dialog textarea'); field.value = 'In haste';
                field.dispatchEvent(new Event('input')); await probe.pause(0); history.back()");
        app.click(".notebook-link");
        assert_eq!(app.text(".comment"), "In haste");
    }
}

#[test]
fn a_real_game_is_recorded_and_reviewed_and_its_mistake_becomes_a_puzzle() {
    let app = App::chromium();
    app.go("#/notebook/record");
    app.fill(&named("study-title"), "Given up");
    app.back();
    app.wait_gone("textarea");
    app.go("#/notebook/record");
    app.click(&named("coach-clear"));
    app.until("probe.one('input').value === ''");
    app.js("const list = probe.one('select'); list.value = [...list.options].find((it) => it.text.startsWith('Tsoro')).value; list.dispatchEvent(new Event('change'))");
    app.fill(&named("study-event"), "Club night");
    app.fill("textarea", "b3 a2 b2 c1 c1");
    app.click("[type=submit]");
    app.wait_text("Move 5 (c1) is not allowed");
    app.fill("textarea", "b3 a2 b2 c1");
    app.back();
    app.wait_gone("textarea");
    app.go("#/notebook/record");
    app.until("probe.all('input').some((it) => it.value === 'Club night')");
    app.click("[type=submit]");
    app.play("b1");
    menu(&app, "end-review");
    app.wait_text(
        "A better move was b1. It blocks a line. After c1, Black plays b1. It wins the game.",
    );
    assert_eq!(
        app.texts(".grade"),
        ["Best", "Best", "Best", "Blunder", "Best"]
    );
    app.click(&named("review-show-why"));
    app.wait_attr("data-result", "x");

    app.click(&named("mistakes-practise"));
    app.wait_text("In the game you played c1");
    app.tap("a1");
    app.wait_attr("data-result", "x");
    app.click(&named("mistakes-again"));
    app.wait_attr("data-position", "x/ox./... o");
    app.tap("b1");
    app.wait_text(&words("mistakes-solved"));
    app.click(&named("learn-next"));
    app.wait_text(&words("mistakes-none-due"));
}

#[test]
fn a_match_on_a_clock_of_ones_own_keeps_its_score_as_the_colours_swap() {
    let app = App::chromium();
    app.go("#/new/tsoro");
    app.click(&named("home-friend"));
    app.click(&named("clock-other"));
    app.fill(".pair input", "7");
    app.click("name=Best of 2");
    app.click(".foot .primary");
    assert_eq!(app.texts(".seat .clock"), ["7:00"; 2]);
    app.play("b3 a2 b2 c1 b1");
    app.wait_text("After game 1 of 2: Black 1 – 0 White");
    app.click(&named("match-next"));
    app.wait_gone(".ending");
    assert_eq!(app.texts(".seat .score"), ["1", "0"]);
    app.play("a1 b3 a2 b2 c1 b1");
    app.wait_text("White wins the match! Black 0 – 2 White");
}

#[test]
fn the_clock_for_a_real_board_passes_the_turn_survives_a_reload_and_runs_out() {
    let app = App::chromium();
    let [far, near] = ["first", "last"].map(|end| format!(".table-clock > :{end}-child"));
    app.go("#/coach/clock/5/30/1500/300000/new");
    app.click(&far);
    app.wait_for(&format!("{near}[aria-pressed=true]"));
    app.click(&far);
    app.click(&named("table-clock-pause"));
    app.reload();
    assert_eq!(app.text(&format!("{far} b")), "0:02");
    app.click(&named("coach-review-resume"));
    app.click(&near);
    app.wait_text(&words("table-clock-out"));
    assert!(app.text(&format!("{near} b")).as_str() > "5:00");
    assert_eq!(app.text(".out b"), "0:00");
}
