//! A term: houses from a list, a swap, the finale, a season, ticks, and the next year's list.

use kgomo_e2e::*;

use crate::{
    classroom::enter_result,
    tour::{self, tab},
};

const LIST: &str = "Name,Class,House\nAnn Lee,5A,Red\nBo Li,5A,Red\nCy Ntuli,5B,Blue\nDi Cele,5B,Blue\nEd Zulu,5C,Blue";

fn use_list(app: &App, list: &str, news: &str) {
    app.fill("textarea", list);
    app.wait_text(news);
    app.click(&named("classroom-list-add"));
}

#[test]
fn two_houses_play_a_season_and_move_up_a_year() {
    let app = App::chromium();
    app.go("#/classroom/new");
    use_list(&app, LIST, "None of them");
    app.click(&named("classes-several"));
    app.click(".classroom-fold .toggle:nth-child(1)");
    app.click(".classroom-fold .toggle:nth-child(2)");
    app.click(&named("classes-use"));
    app.wait_text("Swiss: 2 rounds");
    app.click(&named("classroom-start"));
    let seats = app.texts(".classroom-seat span");
    assert!(
        seats
            .chunks(2)
            .all(|it| it[0].ends_with("Red") != it[1].ends_with("Red"))
    );

    app.click(&named("swap-title"));
    for child in [1, 3] {
        app.click(&format!("dialog[open] .toggle:nth-child({child})"));
    }
    app.assert_accessible();
    app.click("dialog[open] .primary");
    app.wait_text("have changed places");
    assert_eq!(
        app.texts(".classroom-seat span"),
        [2, 1, 0, 3].map(|at| &*seats[at])
    );
    app.click(".classroom-undo");
    app.wait_text("Undone: swapping");
    (1..=2).for_each(|table| enter_result(&app, table));
    app.click(&tab(2));
    app.wait_text("100%");
    app.click(&tab(1));
    app.click(&named("classroom-next-round"));
    app.wait_text("Round 2 of 2");
    (1..=2).for_each(|table| enter_result(&app, table));
    assert_eq!(
        app.texts(".podium [data-place='1'] p"),
        ["Ann Lee", "Bo Li"]
    );

    app.go("#/classroom");
    app.click(&named("season-new"));
    app.fill("form input[type=text]", "Term 1");
    app.click("form .toggle");
    app.click(&named("records-save"));
    assert_eq!(app.texts(".team-table td:nth-child(3)"), ["100%", "0%"]);
    let (name, csv) = app.save_file(&named("classroom-export"));
    assert_eq!(name, "kgomo-Term-1.csv");
    assert!(
        String::from_utf8(csv)
            .unwrap()
            .contains(r#"1,"Bo Li","5A","Red",2,2,2"#)
    );

    app.go("#/classroom/progress");
    app.click("name=Ann Lee learnt Shax on paper");
    app.settle();
    app.go("#/classroom/list");
    use_list(
        &app,
        "Name,Class\nAnn Lee,6A\nBo Li,6A",
        "Known in another class: 2",
    );
    app.wait_text("5A → 6A");
    app.assert_accessible();
    app.click(&named("movers-yes"));
    app.wait_text("2 children are ready");
    app.go("#/classroom/progress");
    let (_, csv) = app.save_file(&named("records-save-standings"));
    let csv = String::from_utf8(csv).unwrap();
    assert!(
        csv.contains(r#""Ann Lee","6A","",0,"On paper",0"#) && csv.lines().count() == 7,
        "{csv}"
    );

    app.go("#/classroom/list");
    use_list(&app, "Name,Class\nFay Dube,5B\nGus Moyo,5B", "None of them");
    app.wait_text("children who are not on the list (2)");
    app.click(&named("leavers-yes"));
    app.wait_text("2 children are ready");
    let players = app.call("get_players", json!({}))["players"].take();
    let players = players.as_array().unwrap().iter();
    let in_class = players
        .filter(|it| it["class"] == "5B")
        .map(|it| &it["name"]);
    assert_eq!(Vec::from_iter(in_class), ["Fay Dube", "Gus Moyo"]);

    app.go("#/classroom");
    app.click("a[href*='classroom/season/']");
    app.click(&named("season-delete"));
    app.click("dialog[open] .primary");
    app.wait_for(&named("classroom-new"));
    app.back();
    app.wait_for(&named("classroom-new"));
}

#[test]
fn teams_are_made_by_hand_and_a_change_without_the_pin_goes_back() {
    let app = App::chromium();
    tour::enrol(&app, 3);
    let choose = |list: &str, value: u8| {
        app.js(&format!(
            "const list = probe.one('{list}'); list.value = {value}; list.dispatchEvent(new Event('change', {{ bubbles: true }}))"
        ))
    };
    let name = |name: &str| {
        app.fill("dialog[open] input", name);
        app.keys(key::ENTER);
        app.wait_gone("dialog[open]");
    };
    app.go("#/classroom/teams");
    for team in ["Red", "Blue"] {
        app.click(&named("teams-add"));
        name(team);
    }
    choose(".field:has(+ .team-choosers) select", 2);
    app.click("dialog[open] .primary");
    app.wait_for("name=Red (3)");
    choose(".team-choosers select", 2);
    app.click("name=Blue (1)");
    name("Sky");
    app.wait_for("name=Sky (1)");
    app.click("name=Sky (1)");
    app.fill("dialog[open] input", "red");
    app.keys(key::ENTER);
    app.wait_text("already a team called “Red”");
    app.click(&named("cancel"));
    name("Sky");

    app.call("set_pin", json!({ "pin": "2468" }));
    app.reload();
    let shown = || {
        app.until(
            "probe.all('.team-choosers select').map((it) => it.selectedOptions[0].text).join()",
        )
    };
    assert_eq!(shown(), "Sky,Red,Red");
    choose(".team-choosers select", 0);
    app.wait_for(".pin-asked");
    app.keys(key::ESCAPE);
    app.until("probe.one('.team-choosers select').value === '2'");
}
