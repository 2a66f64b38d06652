use kgomo_e2e::*;

/// As Excel saves it in Afrikaans: Windows-1252 and semicolons, with a title, ID numbers and a total.
const LIST: &[u8] = b"Klaslys Graad 5B;;;\r\n;;;\r\nNr;VAN;Naam;ID-nommer\r\n\
    1; Khumalo ;Ayanda;1503045800081\r\n2;du Plessis;Chlo\xeb;1503045800082\r\n;;;\r\n\
    3;O'Neil;Kyle;1503045800083\r\n4;Molefe;Naledi;1503045800084\r\n5;Botha;Pieter;1503045800085\r\n\
    Totaal;5;;\r\n";
const CHILDREN: [&str; 5] = [
    "Ayanda Khumalo",
    "Chloë du Plessis",
    "Kyle O'Neil",
    "Naledi Molefe",
    "Pieter Botha",
];

fn table(number: usize) -> String {
    format!("[data-table='{number}']")
}

/// Gives a table's win to whichever child comes first in the alphabet.
pub fn enter_result(app: &App, number: usize) {
    let table = table(number);
    app.wait_for(&format!("{table}:not(.done)"));
    let names = app.texts(&format!("{table} .classroom-seat span"));
    app.click(&format!(
        "{table} .classroom-seat:nth-child({})",
        if names[0] < names[1] { 1 } else { 2 }
    ));
    app.wait_gone(&format!("{table}:not(.done)"));
}

scenarios! {
    fn a_messy_class_list_leads_to_a_champion_with_a_kill_in_the_middle(app: &mut App) {
        app.click(&named("home-classroom"));
        app.click(&named("classroom-new"));
        app.open_file(&named("classroom-list-open"), "klas.csv", LIST);
        app.wait_text("5 names found");
        assert_eq!(app.texts(".classroom-lines .kept b"), CHILDREN);
        app.wait_text("None of them");
        app.assert_accessible();
        app.click(&named("classroom-list-add"));
        app.wait_text("Swiss: 4 rounds");
        app.click(".choices + .choices .choice:nth-child(3)");
        app.wait_text("Round robin: 5 rounds");
        app.assert_accessible();
        app.click(&named("classroom-start"));

        for round in 1..=5 {
            app.wait_text(&format!("Round {round} of 5"));
            enter_result(app, 1);
            if round == 3 {
                let before = app.texts(".classroom-seat");
                app.kill_and_relaunch();
                app.click(&named("home-classroom"));
                app.click(".classroom-listed a");
                app.wait_text("1 result to come");
                assert_eq!(app.texts(".classroom-seat"), before);
                app.assert_accessible();
                app.click(&named("classroom-projector"));
                app.wait_for(".classroom-wall");
                app.assert_accessible();
            }
            enter_result(app, 2);
            if round < 5 {
                app.click(&named("classroom-next-round"));
                app.until("document.activeElement !== document.body");
            }
        }
        app.wait_text("Ayanda Khumalo is the champion!");
        assert_eq!(app.texts(".classroom-standings td:nth-child(2)"), CHILDREN);
        assert_eq!(app.texts(".classroom-standings td:nth-child(3)"), ["4", "3", "2", "1", "0"]);
        assert!(app.stored().values().all(|file| !String::from_utf8_lossy(file).contains("150304580008")));

        app.back();
        app.click(&named("classroom-certificates"));
        app.wait_for(".paper-certificate");
        let (name, page) = app.save_file(&named("classroom-save-file"));
        let page = String::from_utf8(page).unwrap();
        let today = app.js("return new Date().toLocaleDateString('sv')");
        assert_eq!(name, format!("kgomo-5B-Morabaraba-Round-5-Certificates-{}.html", today.as_str().unwrap()));
        assert_eq!(page.matches("<section").count(), 3);
        assert!(page.contains("Chloë du Plessis") && page.contains("@page") && !page.contains("url("));

        app.back();
        app.click(".classroom-tabs .choice:last-child");
        let (_, csv) = app.save_file(&named("classroom-export"));
        assert!(String::from_utf8(csv).unwrap().contains("2,\"Chloë du Plessis\",\"5B\",3,3,0,1"));
        let (name, workbook) = app.save_file(&named("records-save-xlsx"));
        assert!(name.ends_with(".xlsx") && workbook.starts_with(b"PK"), "{name}");
    }

    fn a_pairing_is_played_on_the_device_and_its_result_comes_back(app: &mut App) {
        app.go("#/classroom/new");
        app.fill("textarea", "Lee, Ann\nLi, Bo");
        app.wait_text("None of them");
        app.click(&named("classroom-list-add"));
        app.click(".choice:nth-child(3)");
        app.wait_text("A seed may jump only");
        app.click(&named("classroom-start"));
        app.wait_for(&table(1));
        let starter = app.texts(".classroom-seat span").remove(0);
        app.click(&named("classroom-play"));
        app.click("button.round-timer");
        app.wait_for(".play [role=timer]");
        app.play("a1 b2 b1 b3 c1");
        app.click("a[href*='classroom/tournament']");
        app.wait_for("[aria-label='Table 1, game 2']");
        assert_eq!(app.texts(".classroom-seat b"), ["1", "0"]);
        app.click(".classroom-seat:last-child");
        app.click("name=Correct game 1");
        app.wait_gone("dialog[open]");
        app.settle();
        assert_eq!(app.texts(".classroom-seat b"), ["0", "1"]);
        app.click(".classroom-undo");
        app.wait_text("Undone: the last result");
        app.click(&named("classroom-draw"));
        app.assert_accessible();
        app.click("name=Enter game 2");
        app.wait_text(&format!("{starter} is the champion!"));
    }
}

/// Starts a Swiss of two rounds for class 5B, and gives its id and its address.
pub fn start_swiss(app: &App, name: &str, children: &[&str]) -> (Value, String) {
    let children = Vec::from_iter(
        children
            .iter()
            .map(|name| json!({ "name": name, "class": "5B" })),
    );
    let players = app.call("enrol", json!({ "children": children }));
    let plan = json!({
        "game": "shax", "rules": "shax", "format": "swiss", "rounds": 2, "two_games": false, "minutes": 5,
    });
    let id = app.call(
        "start_tournament",
        json!({ "name": name, "plan": plan, "players": players }),
    );
    let address = format!("#/classroom/tournament/{}", id.as_str().unwrap());
    (id, address)
}

#[test]
fn a_tournament_that_ends_before_any_game_has_no_champion() {
    let app = App::chromium();
    let (id, address) = start_swiss(&app, "5B", &CHILDREN);
    app.call(
        "change_tournament",
        json!({ "tournament": id, "change": "end" }),
    );
    app.go(&address);
    app.wait_text(&words("classroom-no-champion"));
    assert_eq!(app.count(".classroom-champion"), 0);
    assert_eq!(app.count(&named("classroom-certificates")), 0);
}

#[test]
fn a_stray_tap_needs_the_pin_and_can_be_undone_and_an_open_table_holds_back_the_champion() {
    let app = App::chromium();
    let (_, address) = start_swiss(&app, "5B", &CHILDREN[..4]);
    app.call("set_pin", json!({ "pin": "2468" }));
    app.go(&address);
    let seats = app.texts(".classroom-seat");
    let tab = |number| app.click(&format!(".classroom-tabs .choice:nth-child({number})"));
    let here = || app.count(".classroom-register :checked");

    tab(3);
    app.click(".classroom-register .toggle");
    app.wait_for(".pin-asked");
    app.keys(key::ESCAPE);
    app.until("probe.all('.classroom-register :checked').length === 4");
    app.click(".classroom-register .toggle");
    app.fill(".pin-asked input", "2468");
    app.keys(key::ENTER);
    app.wait_for("name=Undo: switching Ayanda Khumalo off");
    assert_eq!(here(), 3);
    app.click(".classroom-undo");
    app.wait_text("Undone: switching Ayanda Khumalo off");
    assert_eq!(here(), 4);
    tab(1);
    assert_eq!(app.texts(".classroom-seat"), seats);

    enter_result(&app, 1);
    app.click(&named("classroom-next-round"));
    app.click("dialog[open] .primary");
    app.wait_text("Round 2 of 2");
    enter_result(&app, 1);
    enter_result(&app, 2);
    assert_eq!(
        app.text(".classroom-next p"),
        "Round 1 still needs a result"
    );
    app.assert_accessible();
    app.click("name=Round 1 still needs a result");
    app.wait_text("Round 1 of 2");
    app.click(&format!("{} .classroom-seat", table(2)));
    app.wait_for(".classroom-champion");
}

#[test]
fn marking_a_child_absent_keeps_the_chosen_rounds_and_minutes() {
    let app = App::chromium();
    start_swiss(&app, "5B", &CHILDREN);
    app.go("#/classroom/new");
    app.click("name=5B (5)");
    app.click(&named("classroom-options"));
    app.wait_text("Swiss: 4 rounds");
    app.click(&named("classroom-fewer-rounds"));
    app.click(&named("classroom-longer-rounds"));
    let plan = app.text(".classroom-plan");
    app.click("name=Here today");
    app.click("name=Pieter Botha");
    app.wait_text("Here today: 4 of 5");
    app.settle();
    assert_eq!(app.text(".classroom-plan"), plan);
}

#[test]
fn time_is_called_from_inside_a_game_and_a_game_with_no_move_leaves_its_table_open() {
    let app = App::chromium();
    let (_, address) = start_swiss(&app, "5B", &CHILDREN[..2]);
    let call_time = || {
        app.wait_for(".play [role=timer]");
        app.js(
            "const now = performance.now.bind(performance); performance.now = () => now() + 6e5",
        );
        app.click(&named("classroom-time-up"));
        app.click("dialog[open] .primary");
    };
    app.go(&address);
    app.click(&named("classroom-play"));
    app.click("button.round-timer");
    call_time();
    app.wait_for(&format!("{}:not(.done)", table(1)));

    app.reload();
    app.click(&named("classroom-play"));
    app.play("a1");
    call_time();
    app.wait_attr("data-result", "draw");
}

#[test]
fn a_latecomer_who_is_switched_off_is_not_added_twice() {
    let app = App::chromium();
    let (id, address) = start_swiss(&app, "5B", &CHILDREN);
    app.go(&address);
    app.click(".classroom-tabs .choice:nth-child(3)");
    app.click("name=Chloë du Plessis");
    app.until("probe.all('.classroom-register :checked').length === 4");
    app.click(&named("classroom-add-child"));
    app.fill("dialog[open] input", "chloe");
    app.keys(key::ENTER);
    app.wait_text("Chloë du Plessis is switched off.");
    app.click(&named("cancel"));
    app.fill("dialog[open] input", "chloe du plessis");
    app.keys(key::ENTER);
    app.until("probe.all('.classroom-register :checked').length === 5");
    let view = app.call("get_tournament", json!({ "tournament": id }));
    assert_eq!(view["standings"].as_array().unwrap().len(), 5);
}

#[test]
fn a_result_is_corrected_at_its_table_until_its_tournament_is_deleted() {
    let app = App::chromium();
    let (id, address) = start_swiss(&app, "5B", &CHILDREN[..4]);
    app.go(&address);
    (1..=2).for_each(|number| enter_result(&app, number));
    app.call("add_latecomer", json!({ "tournament": id, "name": "Zola" }));
    app.go("#/records/games");
    app.click(&named("records-correct"));
    app.click(&named("records-open-tournament"));
    app.wait_text("Waiting for the next round: Zola");

    app.call("delete_tournament", json!({ "tournament": id }));
    app.go("#/records/games");
    app.click(&named("records-correct"));
    app.click(&named("records-struck"));
    app.click(&named("records-save"));
    app.wait_gone("dialog[open]");
    app.until("probe.all('.results .struck').length === 1");
}
