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
fn enter_result(app: &App, number: usize) {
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
        assert_eq!(app.texts(".classroom-names li"), CHILDREN);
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
        assert_eq!((&*name, page.matches("<section").count()), ("kgomo-Certificates.html", 3));
        assert!(page.contains("Chloë du Plessis") && page.contains("@page") && !page.contains("url("));

        app.back();
        app.click(".classroom-tabs .choice:last-child");
        let (_, csv) = app.save_file(&named("classroom-export"));
        assert!(String::from_utf8(csv).unwrap().contains("2,\"Chloë du Plessis\",\"5B\",3,3,0,1"));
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
        app.play("a1 b2 b1 b3 c1");
        app.click("a[href*='classroom/tournament']");
        app.wait_for("[aria-label='Table 1, game 2']");
        assert_eq!(app.texts(".classroom-seat b"), ["1", "0"]);
        app.click(&named("classroom-draw"));
        app.wait_text(&format!("{starter} is the champion!"));
    }
}

#[test]
fn a_tournament_that_ends_before_any_game_has_no_champion() {
    let app = App::chromium();
    let children = CHILDREN.map(|name| json!({ "name": name, "class": "5B" }));
    let players = app.call("enrol", json!({ "children": children }));
    let plan = app.call(
        "suggest_plan",
        json!({ "game": "shax", "players": 5, "lesson_minutes": 40, "format": "swiss" }),
    );
    let id = app.call(
        "start_tournament",
        json!({ "name": "5B", "plan": plan, "players": players }),
    );
    app.call(
        "change_tournament",
        json!({ "tournament": id, "change": "end" }),
    );
    app.go(&format!("#/classroom/tournament/{}", id.as_str().unwrap()));
    app.wait_for(".classroom-standings");
    assert_eq!(app.count(".classroom-champion"), 0);
}
