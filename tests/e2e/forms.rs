//! What is entered on a form is used, and is still there after Back.

use kgomo_e2e::{App, json, key, named, words};

const YES: &str = "dialog[open] .row.end .primary";

fn chosen(app: &App) -> Vec<String> {
    app.texts(".choice:has(:checked) b")
}

#[test]
fn a_position_is_set_up_from_whatever_is_typed() {
    let app = App::chromium();
    let (text, hand) = (".study-panel [type=text]", ".study-panel [type=number]");
    let typed = || app.js(&format!("return probe.one('{text}').value"));
    app.go("#/coach/set-up");
    app.fill(text, "xx./.../.../...x.x/o../.o./o.o x 8 8");
    app.wait_attr("data-position", "xx./.../.../...x.x/o../.o./o.o x 8 8");
    assert!(app.attr("[data-point=a7]", "aria-label").contains("Yellow"));

    app.fill(text, "xx./half");
    app.click("fieldset + fieldset .choice:last-child");
    app.wait_for(".problem:not(:empty)");
    assert_eq!(typed(), "xx./half");

    app.fill(text, "xx./.../.../...x.x/o../.o./o.o x 0 0");
    app.until("probe.one('fieldset + fieldset input').checked");
    app.click("fieldset + fieldset .choice:last-child");
    app.wait_attr("data-position", "xx./.../.../...x.x/o../.o./o.o o 0 0");
    assert_eq!(typed(), "xx./.../.../...x.x/o../.o./o.o o 0 0");

    // The number is still being typed as Analyse is tapped, and the backend is slow.
    app.fill(text, "xx./.../.../...x.x/o../.o./o.o x 8 8");
    app.until(&format!("probe.one('{hand}').value === '8'"));
    app.js(&format!(
        "const send = probe.host.send;
         probe.host.send = async (...command) => (await probe.pause(400), send(...command));
         probe.one('{hand}').focus()"
    ));
    app.keys(&[key::BACKSPACE, "0"].concat());
    app.click(&named("coach-analyse"));
    app.wait_for(".coach-lines");
    assert_eq!(app.position(), "xx./.../.../...x.x/o../.o./o.o x 0 0");
    app.back();
    app.wait_for(text);
    assert_eq!(typed(), "xx./.../.../...x.x/o../.o./o.o x 0 0");
}

#[test]
fn house_rules_are_chosen_when_saved_and_leave_the_rest_of_the_form_alone() {
    let app = App::chromium();
    let save = |option: Option<&str>, name: &str| {
        app.click(&named("house-make"));
        option.inspect(|option| app.click(&named(option)));
        app.fill(".field input", name);
        app.click(&named("house-save"));
    };
    app.go("#/new/morabaraba");
    app.click("name=Friend");
    app.click("name=5 min + 3 s");
    save(Some("option-flying-off"), "Gogo");
    app.wait_for(&named("setup-start"));
    assert_eq!(chosen(&app), ["Friend", "Gogo", "5 min + 3 s", "One game"]);
    save(None, "Club");
    app.wait_for(&named("setup-start"));
    assert_eq!(chosen(&app)[1], "Club");

    save(Some("option-safety-off"), " Gogo ");
    app.wait_text("already called “Gogo”");
    app.click(&named("cancel"));
    app.click("name=Delete Club");
    app.wait_text("Delete the house rules “Club”?");
    app.click(&named("cancel"));
    assert_eq!(
        app.call("get_catalogue", json!({}))["house"][1]["name"],
        "Club"
    );
    app.back();

    app.wait_for(&named("setup-start"));
    app.click("name=Gogo");
    assert_eq!(chosen(&app), ["Friend", "Gogo", "5 min + 3 s", "One game"]);
    app.click(&named("setup-start"));
    app.wait_for(".clock");
    assert_eq!(app.text("h1"), "Morabaraba Gogo");
    app.play("d2");

    for (button, clocks) in [(".primary", 0), (".button:not(.primary)", 2)] {
        app.go("#/");
        app.click(&format!("[data-game=morabaraba] {button}"));
        app.wait_for("[data-position]");
        assert_eq!(app.count(".clock"), clocks);
    }

    app.go("#/new/morabaraba");
    save(Some("option-safety-off"), "Club");
    app.click(YES);
    app.click(&named("house-make"));
    app.fill(".field input", "Half typed");
    app.click("name=Delete Gogo");
    app.click(YES);
    app.wait_gone("name=Delete Gogo");
    assert_eq!(
        app.js("return probe.one('.field input').value"),
        "Half typed"
    );
    let house = app.call("get_catalogue", json!({}))["house"].take();
    assert_eq!(house[0]["rules"]["id"], "morabaraba,flying=off,safety=off");
}

#[test]
fn back_finds_a_list_and_a_lesson_as_they_were_left() {
    let app = App::chromium();
    let children: Vec<_> = (0..140)
        .map(|nth| json!({ "name": format!("Child {nth}"), "class": (["5A", "5B"][nth / 70]) }))
        .collect();
    let players = app.call("enrol", json!({ "children": children }));
    app.js(&format!(
        "const send = probe.host.send, players = {players}.slice(70);
         for (let nth = 0; nth < 60; nth += 2) {{
             const seats = [0, 1].map((side) => ({{ person: players[nth + side] }}));
             const {{ id, revision }} = (await send('new_game', {{ setup: {{ rules: 'tsoro', seats }} }})).ok;
             await send('act', {{ game: id, revision, action: {{ tap: {{ draft: [], point: 'b2' }} }} }});
             await send('act', {{ game: id, revision: revision + 1, action: {{ resign: 'x' }} }});
         }}"
    ));
    let place = "JSON.stringify([Math.round(scrollY), probe.all('select').map((it) => it.value), probe.all('.page a').length])";
    for (list, filters, more, row) in [
        ("records", 2, false, "tbody tr:last-child a"),
        ("records/players", 1, true, ".player-grid li:last-child a"),
        ("records/games", 0, false, ".results li:last-child a"),
    ] {
        app.go(&format!("#/{list}"));
        app.wait_for(row);
        for nth in 1..=filters {
            app.fill(
                &format!(".records-filters label:nth-last-of-type({nth}) select"),
                "2",
            );
            app.settle();
        }
        if more {
            app.click(".player-grid + .button");
        }
        app.until(&format!("await probe.aim('{row}')"));
        let before = app.js(&format!("return scrollY > 0 && {place}"));
        app.click(row);
        app.until("/player\\/|replay/.test(location.hash)");
        app.wait_gone(".loading");
        app.back();
        app.until(&format!("{place} === {before}"));
    }

    app.go("#/learn/tsoro/lesson");
    app.tap("b2");
    app.wait_for(".learn-practice.done");
    app.go("#/learn");
    app.click("[data-game=tsoro] .learn-ways .primary");
    app.wait_text(&words("learn-step-tsoro-line"));
}

#[test]
fn adding_a_child_who_is_in_that_class_already_asks_first() {
    let app = App::chromium();
    app.call("add_player", json!({ "name": "Zoe\u{308} O'Reilly" }));
    let count = || {
        app.call("get_players", json!({}))["players"]
            .as_array()
            .map(Vec::len)
    };
    app.go("#/records/players");
    app.click(&named("records-add-player"));
    app.fill("dialog[open] input", "zoë O’Reilly");
    app.click("dialog[open] [type=submit]");
    app.wait_text("Zoë O'Reilly is a player already.");
    assert_eq!(count(), Some(1));
    app.click("dialog[open] .row.end .primary");
    app.wait_gone("dialog[open]");
    assert_eq!(count(), Some(2));
}
