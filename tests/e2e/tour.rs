//! A walk through every screen, for the tests that hold for all of them. Add a new screen here.

use kgomo_e2e::{App, Value, json, key};

const FIRST_NAMES: [&str; 9] = [
    "Ayanda", "Chloë", "Kyle", "Naledi", "Nomvula", "Pieter", "Refilwe", "Sibusiso", "Thabo",
];
const SURNAMES: [&str; 5] = ["Botha", "du Plessis", "Khumalo", "Mahlangu", "Mokoena"];

/// Screens that need nothing set up.
const SCREENS: &[&str] = &[
    "#/",
    "#/settings",
    "#/kraal",
    "#/shelf",
    "#/open",
    "#/new/morabaraba",
    "#/new/moruba",
    "#/house/morabaraba",
    "#/nowhere",
    "#/game/0000000000000001",
    "#/coach/set-up",
    "#/coach/analysis",
    "#/coach/clock",
    "#/coach/clock/10/5/0/600000/0",
    "#/notebook/record",
    "#/diketo",
    "#/diketo/solo",
    "#/diketo/two",
    "#/diketo/lesson",
    "#/learn",
    "#/learn/morabaraba",
    "#/learn/shax",
    "#/learn/tsoro",
    "#/learn/moruba",
    "#/learn/morabaraba-sesotho",
    "#/learn/moruba/rules/moruba-mefuvha",
    "#/learn/morabaraba/compare",
    "#/learn/moruba/compare",
    "#/learn/moruba-traditional/lesson/extra",
    "#/learn/diketo",
    "#/learn/morabaraba/lesson",
    "#/learn/shax/lesson",
    "#/learn/moruba/puzzles",
    "#/learn/moruba/puzzles/1",
    "#/learn/morabaraba/strategy/running/1",
    "#/learn/morabaraba/puzzles/1",
    "#/learn/words",
    "#/records",
    "#/records/games",
    "#/records/players",
    "#/records/backup",
    "#/records/diketo/standard",
    "#/classroom",
    "#/classroom/guide",
    "#/classroom/list",
    "#/classroom/new",
    "#/classroom/teams",
    "#/classroom/progress",
    "#/classroom/season/new",
    "#/classroom/teach/shax",
    "#/classroom/teach/shax/lesson",
    "#/classroom/teach/shax/puzzles",
    "#/classroom/board/moruba",
    "#/classroom/board/moruba/moruba-mefuvha,columns=12",
];

/// Screens that read differently until there is a player.
const EMPTY_SCREENS: &[&str] = &[
    "#/classroom/progress",
    "#/classroom/teams",
    "#/records",
    "#/records/players",
    "#/classroom",
    "#/classroom/new",
];

const MENU: &str = ".play .bar > :last-child";

/// An address, and what to do there before looking.
struct Stop(String, Box<dyn Fn(&App)>);

pub struct Tour(Vec<Stop>);

impl Tour {
    /// What a new device shows.
    pub fn of_empty_screens() -> Tour {
        Tour(EMPTY_SCREENS.iter().copied().map(Stop::at).collect())
    }

    /// Sets up games, players and a tournament, so that every screen has something to show.
    pub fn of_every_screen(app: &App) -> Tour {
        let mut stops: Vec<Stop> = SCREENS.iter().copied().map(Stop::at).collect();
        let mut game = String::new();
        let puzzle = json!({ "game": "tsoro", "line": "1 easy win 1 line a1 x/xo./.o. x" });
        let solve =
            json!({ "exercise": { "puzzle": puzzle }, "moves": [], "draft": [], "point": "a1" });
        app.call("tap_exercise", solve);
        for (rules, moves) in [
            ("morabaraba", "a7 d1 b6 g4 c5xd1"),
            ("moruba", "g1"),
            ("moruba-mefuvha,columns=12", "c2xl4"),
            ("tsoro", "b3 a1 b2 c1 b1"),
        ] {
            app.go(&format!("#/play/{rules}"));
            app.play(moves);
            game = text(app.js("return location.hash"));
            stops.extend([Stop::at(&game), Stop::clicking(&game, &[MENU])]);
        }
        stops.push(Stop::at(&game.replace("game", "replay")));
        stops.push(Stop::clicking("#/", &[".tile.opponent"]));
        stops.extend(in_the_notebook(app));
        stops.push(Stop(
            "#/diketo/two".into(),
            Box::new(|app| {
                app.wait_attr("data-phase", "ready");
                app.keys(key::SPACE);
                app.wait_for(".dk-handover");
            }),
        ));
        stops.push(Stop(
            "#/classroom/list".into(),
            Box::new(|app| {
                app.fill(
                    "textarea",
                    "Botha Khumalo\n1. Kyle Botha\n2. Thabo Mokoena\nNaledi",
                );
                app.wait_for(".classroom-lines .doubtful");
            }),
        ));

        let players = enrol(app, 5);
        for (nth, team) in SURNAMES[2..].iter().enumerate() {
            app.call(
                "set_team",
                json!({ "players": [players[nth]], "team": team }),
            );
        }
        let player = text(players[0].clone());
        stops.push(Stop::at(&format!("#/records/player/{player}")));
        let tournament = start_tournament(app, &players, "swiss");
        stops.extend((1..=4).map(|nth| Stop::clicking(&tournament, &[&tab(nth)])));
        for part in ["projector", "pairings", "standings", "certificates"] {
            stops.push(Stop::at(&format!("{tournament}/{part}")));
        }
        let latecomer = [&tab(3), ".card:has(.classroom-register) .row button"];
        stops.push(Stop::clicking(&tournament, &latecomer));
        stops.push(Stop::clicking(
            &tournament,
            &[&tab(1), ".classroom-room ~ .row button"],
        ));
        stops.push(Stop(
            "#/classroom/list".into(),
            Box::new(|app| {
                app.fill("textarea", "6B\nAyanda Botha\nKyle Khumalo");
                app.until("!probe.one('.foot button:not([aria-disabled])').click()");
                app.wait_for("dialog[open] .toggle");
            }),
        ));
        stops.extend(after_a_merge(app, &players));
        Tour(stops)
    }

    /// Gives what `faults` finds at each stop, with the stop's address.
    pub fn run(&self, app: &App, mut faults: impl FnMut() -> Vec<String>) -> Vec<String> {
        let mut found = Vec::new();
        for Stop(address, arrange) in &self.0 {
            app.go(address);
            app.wait_gone(".loading");
            arrange(app);
            app.js("document.querySelectorAll('details').forEach((fold) => (fold.open = true))");
            found.extend(faults().iter().map(|fault| format!("{address}: {fault}")));
            app.js("document.querySelector('dialog[open]')?.close()");
        }
        found
    }
}

impl Stop {
    fn at(address: &str) -> Stop {
        Stop::clicking(address, &[])
    }

    fn clicking(address: &str, controls: &[&str]) -> Stop {
        let controls = Vec::from_iter(controls.iter().map(|control| json!(control)));
        let click = move |app: &App| {
            for control in &controls {
                app.until(&format!("!probe.one({control}).click()"));
                app.settle();
            }
        };
        Stop(address.into(), Box::new(click))
    }
}

/// A study with its sheets, the review of a finished game, and a puzzle from a mistake.
fn in_the_notebook(app: &App) -> Vec<Stop> {
    let moves = "[Rules \"tsoro\"][First \"Thabo\"] b3 a2 b2 c1?? {1-0} ({=} b1 a1) b1 1-0";
    let kept = app.call("keep_games", json!({ "bytes": moves.as_bytes() }));
    let study = format!("#/coach/study/{}/4/3.1", text(kept["studies"][0].clone()));
    let bytes = "[Rules \"tsoro\"] b3 a2 b2 c1 0-1".as_bytes();
    let resigned = text(app.call("import_game", json!({ "bytes": bytes }))["id"].take());
    let subject = json!({ "game": resigned });
    app.call("grade_moves", json!({ "subject": subject, "graded": 3 }));
    let reviewed = |app: &App| app.wait_for(".examined");
    vec![
        Stop::clicking(&study, &[".study-tools > :nth-child(4)"]),
        Stop::clicking(&study, &[".study .bar > button:last-of-type"]),
        Stop(format!("#/coach/review/{resigned}"), Box::new(reviewed)),
        Stop::at("#/coach/mistakes"),
        Stop::at("#/notebook"),
    ]
}

/// A finished tournament, a disputed one, and a backup that would change both.
fn after_a_merge(app: &App, players: &Value) -> Vec<Stop> {
    let pair = json!([players[0], players[1]]);
    let [finished, disputed] = [(); 2].map(|()| start_tournament(app, &pair, "swiss"));
    let enter = |address: &str, winner: &str| {
        let tournament = address.rsplit('/').next();
        let view = app.call("get_tournament", json!({ "tournament": tournament }));
        let pairing = &view["rounds"][0][0]["id"];
        let result = json!({ "pairing": pairing, "game": 0, "verdict": { "won": winner } });
        let change = json!({ "tournament": tournament, "change": { "result": result } });
        app.call("change_tournament", change);
    };
    let back_up = || app.call("make_backup", json!({}));
    let open = |text, action| app.call("open_backup", json!({ "text": text, "action": action }));
    enter(&finished, "x");
    let ids = [&finished, &disputed].map(|address| address.rsplit('/').next());
    let season = app.call("save_season", json!({ "name": "5B", "tournaments": ids }));
    let season = format!("#/classroom/season/{}", text(season));
    let before = back_up();
    enter(&disputed, "x");
    let theirs = back_up();
    app.call("add_player", json!({ "name": "Ayanda", "class": "5B" }));
    let tournament = finished.rsplit('/').next();
    app.call("delete_tournament", json!({ "tournament": tournament }));
    let later = text(back_up());
    open(before, "restore");
    enter(&disputed, "o");
    open(theirs, "merge");

    let preview = move |app: &App| {
        app.open_backup(later.as_bytes());
        app.wait_for("[data-effect=tournaments-removed]");
    };
    vec![
        Stop::clicking(&finished, &[&tab(2)]),
        Stop::at(&format!("{finished}/certificates")),
        Stop::at(&format!("{finished}/projector")),
        Stop::at(&season),
        Stop::at(&format!("{season}/edit")),
        Stop::at(&format!("{season}/projector")),
        Stop::at(&format!("{season}/sheet")),
        Stop::at(&disputed),
        Stop::at("#/records/disagreements"),
        Stop("#/records/backup".into(), Box::new(preview)),
    ]
}

fn text(value: Value) -> String {
    serde_json::from_value(value).expect("a string")
}

/// The selector of a tournament's tab, counted from 1.
pub fn tab(nth: usize) -> String {
    format!(".classroom-tabs .choice:nth-child({nth}) input")
}

pub fn is_part_of_a_name(word: &str) -> bool {
    let mut names = FIRST_NAMES.iter().chain(&SURNAMES);
    names.any(|name| name.contains(word))
}

/// Enrols up to 45 children, and gives their ids.
pub fn enrol(app: &App, count: usize) -> Value {
    let child = |nth: usize| {
        let name = format!("{} {}", FIRST_NAMES[nth % 9], SURNAMES[nth % 5]);
        json!({ "name": name, "class": "5B" })
    };
    let children: Vec<Value> = (0..count).map(child).collect();
    app.call("enrol", json!({ "children": children }))
}

/// Gives its address.
pub fn start_tournament(app: &App, players: &Value, format: &str) -> String {
    let count = players.as_array().map(Vec::len);
    let plan = app.call(
        "suggest_plan",
        json!({ "game": "morabaraba", "players": count, "lesson_minutes": 90, "format": format }),
    );
    let id = app.call(
        "start_tournament",
        json!({ "name": "5B", "plan": plan, "players": players }),
    );
    format!("#/classroom/tournament/{}", text(id))
}

#[track_caller]
pub fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
