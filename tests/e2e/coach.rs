use kgomo_e2e::*;

const HINT: &str = "[data-action=hint]";
const MOMENT: &str = "[data-action=moment]";

scenarios! {
    fn a_beginner_is_warned_hinted_shown_the_mistake_and_tries_again(app: &mut App) {
        app.go("#/settings");
        app.click(&named("setting-threat-helper"));
        app.go("?play=tsoro");
        app.play("b3 a2 b2");
        app.wait_text("Black can make a line at b1");
        app.wait_for(".marks .danger");

        app.click(HINT);
        app.wait_text("Look at b1, b2, b3");
        assert_eq!(app.count(".marks .ring"), 3);
        app.click(HINT);
        app.wait_text("Play on b1. It blocks a line.");
        assert_eq!((app.count(".marks .ring"), app.count(".marks .line")), (1, 1));
        app.assert_accessible();

        app.play("c1 b1");
        app.wait_attr("data-result", "x");
        // The review of so short a game is over before a driver could press Cancel.
        app.js("new MutationObserver((_, observer) => {
            const cancel = document.querySelector('[data-action=pause]');
            if (cancel) { observer.disconnect(); cancel.click(); }
        }).observe(document.body, { childList: true, subtree: true });");
        app.click(&named("end-review"));
        app.wait_text(&words("coach-review-stopped"));
        app.settle();
        assert_eq!((app.count("progress"), app.count(MOMENT)), (1, 0));
        app.click(&named("coach-review-resume"));
        app.wait_for(MOMENT);
        app.click(&format!("{MOMENT}:last-child"));
        app.wait_text("White played c1. A better move was b1.");
        app.wait_attr("data-position", "x/ox./... o");
        app.assert_accessible();

        app.click(&named("coach-try"));
        app.wait_text(&words("status-your-turn"));
        assert_eq!(app.position(), "x/ox./... o");
        app.tap("b1");
        app.until("document.querySelector('[data-position]').dataset.position.split('x').length == 4");
    }

    fn a_beginner_is_warned_of_being_shut_in(app: &mut App) {
        app.go("#/settings");
        app.click(&named("setting-threat-helper"));
        let text = "[Rules \"morabaraba\"]\n[From \"xxx/x.o/oo./oo...o/.../.../... x 0 0\"]";
        let game = app.call("import_game", json!({ "bytes": text.as_bytes() }));
        app.go(&format!("#/game/{}", game["id"].as_str().unwrap()));
        app.wait_text("Red can shut you in at d6");
        assert_eq!(app.count(".marks .danger"), 1);
    }

    fn a_club_player_sets_up_a_position_and_follows_the_best_line(app: &mut App) {
        app.go("#/coach/analysis");
        app.play("d2");
        app.wait_text(" moves ahead");
        app.click(&named("coach-stop"));
        app.wait_text(&words("coach-deeper"));
        app.click(&named("coach-set-up"));
        app.click(&named("coach-clear"));
        app.tap("a7");
        app.wait_attr("data-position", "x../.../.../....../.../.../... o 11 12");
        app.assert_accessible();

        let field = ".study-panel input[type=text]";
        app.fill(field, "xxx/xxx/xxx/xxxxxx/.../.../ooo x 0 0");
        app.click(&named("coach-analyse"));
        app.wait_text(&words("error-position-too-many"));
        let won = "xx./.../.../...x.x/o../.o./..o x 0 0";
        app.fill(field, won);
        app.click(&named("coach-analyse"));
        app.wait_text("Yellow wins in 1 move");
        app.wait_for(".coach-lines[aria-busy=false]");
        app.assert_accessible();

        app.click(".coach-lines button");
        app.wait_attr("data-result", "x");
        app.click(&named("replay-previous"));
        app.wait_attr("data-position", won);
        app.play("e4-f4");
        app.reload();
        app.wait_attr("data-position", "xx./.../.../....xx/o../.o./..o o 0 0");
        assert_eq!(app.texts(".moves li[value]"), ["e4-f4"]);
    }
}

#[test]
fn a_hint_rings_the_extra_holes_until_another_is_taken() {
    let app = App::chromium();
    app.go("?play=moruba-mefuvha,columns=6,extra=3");
    app.tap("c2");
    app.wait_for(".prey");
    app.click(HINT);
    app.wait_text("Sow from c2, and then take");
    let marks = || (app.count(".marks .ring"), app.count(".marks .danger"));
    assert_eq!(marks(), (3, 0));

    let hint = app.text(".remark");
    let holes = ["b3", "b4", "c3", "c4", "d3", "d4", "e3", "e4", "f4"];
    let (advised, others): (Vec<_>, Vec<_>) = holes.into_iter().partition(|it| hint.contains(it));
    app.tap(advised[0]);
    app.until("probe.all('.prey').length === 8");
    assert_eq!((marks(), app.text(".remark")), ((2, 0), hint));
    app.tap(others[0]);
    app.wait_gone(".remark p");
    assert_eq!(marks(), (0, 0));
}

#[test]
fn other_rules_bring_their_own_start_unless_a_position_has_been_set_up() {
    let app = App::chromium();
    let (full, empty) = ("2,2,2,2,2,2,2,2", "0,0,0,0,0,0,0,0");
    app.go("#/coach/set-up/moruba-traditional");
    app.fill(".study-panel select", "moruba-tsoro");
    app.wait_attr("data-position", &format!("{full}/{empty}/{empty}/{full} x"));

    // While the page is busy, the driver's finger stays down long enough to be a hold.
    app.settle();
    app.tap("a2");
    let set_up = format!("{full}/{empty}/1,0,0,0,0,0,0,0/{full} x");
    app.wait_attr("data-position", &set_up);
    app.fill(".study-panel select", "moruba-mefuvha");
    app.click(&named("coach-analyse"));
    app.until("location.hash.includes('analysis/moruba-mefuvha')");
    app.wait_attr("data-position", &set_up);
}
