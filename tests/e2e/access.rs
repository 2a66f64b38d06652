//! Every screen, for everyone: by keyboard, by screen reader, in any language and at any size.

use std::{fs, process::Command};

use kgomo_e2e::{App, Chromium, built, full, json, key, named, scenarios, words};

/// Screens that need nothing set up. Each area's own scenario checks those that do.
const SCREENS: &[&str] = &[
    "#/",
    "#/settings",
    "#/shelf",
    "#/open",
    "#/new/morabaraba",
    "#/house/morabaraba",
    "#/nowhere",
    "#/game/0000000000000001",
    "#/coach/set-up",
    "#/learn/morabaraba/lesson",
    "#/records",
    "#/records/games",
    "#/classroom",
    "#/coach/analysis",
    "#/diketo",
    "#/diketo/solo",
    "#/learn",
    "#/learn/morabaraba",
    "#/learn/shax",
    "#/learn/tsoro",
    "#/learn/moruba",
    "#/learn/diketo",
    "#/learn/shax/lesson",
    "#/learn/moruba/puzzles",
    "#/learn/morabaraba/puzzles/1",
    "#/learn/words",
    "#/learn/class",
    "#/records/players",
    "#/records/backup",
    "#/records/diketo/standard",
    "#/classroom/guide",
    "#/classroom/list",
    "#/classroom/new",
    "#/classroom/board/moruba",
];

/// Fails if `faults` finds any on a screen, or in the middle or at the end of a game.
fn tour(app: &App, faults: &dyn Fn(&App) -> Vec<String>) {
    let mut found = Vec::new();
    let mut check = |app: &App| {
        let address = app.js("return location.hash");
        found.extend(
            faults(app)
                .iter()
                .map(|fault| format!("{address}: {fault}")),
        );
    };
    for (rules, moves) in [
        ("morabaraba", "a7 d1 b6 g4 c5xd1"),
        ("moruba", "g1"),
        ("tsoro", "b3 a1 b2 c1 b1"),
    ] {
        app.go(&format!("#/play/{rules}"));
        app.play(moves);
        check(app);
    }
    app.click(".play .bar > :last-child");
    check(app);
    app.keys(key::ESCAPE);
    let replay = app.js("return location.hash.replace('game', 'replay')");
    for screen in SCREENS.iter().copied().chain(replay.as_str()) {
        app.go(screen);
        app.wait_gone(".loading");
        check(app);
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

/// Text that is cut off or runs out of its box, and a page that scrolls sideways.
fn clipped(app: &App) -> Vec<String> {
    let clipped = app.js(
        "const range = document.createRange(), walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
         if (document.documentElement.scrollWidth > Math.min(screen.width, innerWidth)) found.push('the page scrolls sideways');
         while (walker.nextNode()) {
           const text = walker.currentNode, parent = text.parentElement;
           if (!text.data.trim() || parent.closest('svg, bdi, option')) continue;
           range.selectNode(text);
           const box = range.getBoundingClientRect();
           for (let around = parent; box.width && around; around = around.parentElement) {
             const style = getComputedStyle(around), edge = around.getBoundingClientRect();
             if (style.clipPath !== 'none' || /auto|scroll/.test(style.overflowX)) break;
             const holds = style.overflowX !== 'visible' || around.matches('body, .button, .card, .choice');
             if (holds && (box.right > edge.right + 1 || box.left < edge.left - 1)) found.push(text.data);
           }
         }
         return [...new Set(found)]",
    );
    serde_json::from_value(clipped).unwrap()
}

/// Words that are broken across two lines.
fn broken(app: &App) -> Vec<String> {
    let broken = app.js(
        "const range = document.createRange(), walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
         while (walker.nextNode()) {
           const text = walker.currentNode;
           // What is only for screen readers is one pixel wide.
           if (text.parentElement.closest('svg, #announcer') || text.parentElement.offsetWidth <= 1) continue;
           for (const word of text.data.matchAll(/\\p{L}{2,}/gu)) {
             range.setStart(text, word.index), range.setEnd(text, word.index + word[0].length);
             if (range.getClientRects().length > 1) found.push(`${word[0]} is broken at ${innerWidth} px`);
           }
         }
         return found",
    );
    serde_json::from_value(broken).unwrap()
}

/// English with every letter accented and every word 60% longer.
fn pseudo_language(english: &str) -> String {
    let stretch = |text: &str| -> String {
        let letters = |word: &str| word.chars().filter(char::is_ascii_alphabetic).count();
        let accent = |c: char| {
            if c.is_ascii_alphabetic() {
                "åƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýž"
                    .chars()
                    .nth((c as usize - 1) % 32)
                    .unwrap()
            } else {
                c
            }
        };
        let word = |word: &str| {
            "ö".repeat((letters(word) * 6).div_ceil(10))
                + &word.chars().map(accent).collect::<String>()
        };
        text.split(' ').map(word).collect::<Vec<_>>().join(" ")
    };
    let line = |line: &str| {
        let is_variant = line.starts_with(' ') && line.trim_start().starts_with(['[', '*']);
        let text_at = line
            .find(if is_variant { ']' } else { '=' })
            .filter(|_| is_variant || !line.starts_with(' '));
        let (head, text) = line.split_at(text_at.map_or(0, |at| at + 1));
        let parts = text
            .split_inclusive(['{', '}'])
            .scan(false, |inside, part| {
                let was_inside = std::mem::replace(inside, part.ends_with('{'));
                Some(if was_inside {
                    part.into()
                } else {
                    stretch(part)
                })
            });
        format!("{head}{}\n", parts.collect::<String>())
    };
    english.lines().map(line).collect()
}

#[test]
fn axe_finds_nothing_on_any_screen_in_either_theme() {
    let app = App::chromium();
    tour(&app, &|app| {
        for scheme in ["dark", "light"] {
            app.emulate(&[
                ("prefers-color-scheme", scheme),
                ("prefers-reduced-motion", "reduce"),
            ]);
            app.assert_accessible();
        }
        Vec::new()
    });
}

#[test]
fn text_at_twice_its_size_loses_nothing() {
    let app = App::chromium();
    app.js("document.documentElement.style.fontSize = '200%'");
    tour(&app, &clipped);
}

#[test]
fn every_screen_lists_its_keys_and_every_board_reads_out_its_position() {
    let app = App::chromium();
    app.go("#/play/tsoro");
    app.play("b3");
    let game = app.js("return location.hash");
    let replay = game.as_str().unwrap().replace("game", "replay");
    for (screen, own_key, position) in [
        ("#/settings", "key-tab", None),
        (&replay, "replay-previous", Some("Black is on b3")),
        (
            "#/coach/analysis/shax",
            "replay-next",
            Some("White has none"),
        ),
        ("#/learn/moruba/lesson", "key-arrows", Some("Yellow has")),
    ] {
        app.go(screen);
        app.wait_gone(".loading");
        app.keys("?");
        assert!(app.text(".keys").contains(&words(own_key)), "{screen}");
        assert!(!app.text(".keys").contains(&words("undo")), "{screen}");
        app.keys(key::ESCAPE);
        app.wait_gone(".keys");
        if let Some(position) = position {
            app.keys(&[key::UP, "p"].concat());
            app.wait_text(position);
        }
    }
}

#[test]
fn a_longer_pseudo_language_leaves_no_english_and_clips_nothing() {
    let site = tempfile::tempdir().unwrap();
    assert!(
        Command::new("cp")
            .arg("-R")
            .arg(built("KGOMO_SITE").join("."))
            .arg(site.path())
            .status()
            .unwrap()
            .success()
    );
    let english = site.path().join("locales/en.ftl");
    fs::write(
        &english,
        pseudo_language(&fs::read_to_string(&english).unwrap()),
    )
    .unwrap();
    let chromium = Chromium::new();
    chromium.server.serve(Some(site.path().into()));
    let app = App::in_chromium(chromium);
    app.resize(320, 568);
    tour(&app, &|app| {
        // A borrowed word has its own `lang`, and the device writes dates.
        let english = app.js(
            "const copy = document.body.cloneNode(true);
             copy.querySelectorAll('[lang], script, code').forEach((element) => element.remove());
             const labels = [...copy.querySelectorAll('[aria-label]')].map((element) => element.getAttribute('aria-label'));
             const walker = document.createTreeWalker(copy, NodeFilter.SHOW_TEXT);
             while (walker.nextNode()) labels.push(walker.currentNode.data);
             return labels.join(' ').replace(/\\w+\\s\\d{4}/g, '').match(/[a-z]{3,}/gi) ?? []",
        );
        [serde_json::from_value(english).unwrap(), clipped(app)].concat()
    });
}

#[test]
fn each_language_follows_the_device_and_fits_a_small_phone() {
    let app = App::chromium();
    app.resize(320, 568);
    for code in ["af", "st", "zu"] {
        app.devtools(
            "Emulation.setUserAgentOverride",
            json!({ "userAgent": "Kgomo test", "acceptLanguage": format!("fr,{code}-ZA") }),
        );
        app.reload();
        assert_eq!(app.js("return document.documentElement.lang"), code);
        if full() {
            tour(&app, &clipped);
        }
    }
}

#[test]
fn a_game_never_scrolls_and_its_targets_are_large_enough() {
    let app = App::chromium();
    for rules in ["morabaraba", "tsoro", "moruba"] {
        app.go(&format!("#/play/{rules}"));
        app.wait_for("[data-point]");
        for (width, height) in [
            (320, 568),
            (568, 320),
            (844, 390),
            (768, 1024),
            (1920, 1080),
            (360, 640),
        ] {
            app.resize(width, height);
            app.until("[document.documentElement, probe.one('.play')].every((box) => box.scrollHeight <= innerHeight && box.scrollWidth <= innerWidth)");
        }
        app.until("probe.all('[data-point]').every((point) => point.offsetWidth >= 44 && point.offsetHeight >= 44)");
    }
}

/// Presses a key until the focus is on a control whose name starts like this.
fn seek(app: &App, key: &str, name: &str) {
    for _ in 0..40 {
        if app.focused().starts_with(name) {
            return;
        }
        app.keys(key);
    }
    panic!("the focus never reached {name}");
}

scenarios! {
    fn a_small_phone_breaks_no_word_either_way_up(app: &mut App) {
        let faults = |app: &App| {
            let at = |(width, height)| {
                app.resize(width, height);
                [broken(app), clipped(app)].concat()
            };
            [(844, 390), (320, 568)].map(at).concat()
        };
        tour(app, &faults);
        // Several screens are empty until there is a player.
        app.call("enrol", json!({ "children": [{ "name": "Naledi Molefe", "class": "5B" }] }));
        tour(app, &faults);
    }

    fn the_language_changes_in_the_middle_of_a_game_and_is_remembered(app: &mut App) {
        app.go("?play=morabaraba");
        app.play("d2 a7");
        let (position, english) = (app.position(), app.text("[role=status]"));
        app.click(&named("menu"));
        app.wait_text("translated by an AI model");
        app.click("name=isiZulu");
        app.until("document.documentElement.lang === 'zu'");
        app.wait_attr("data-position", &position);
        assert_ne!(app.text("[role=status]"), english);
        app.play("g7");

        app.kill_and_relaunch();
        app.click("name=isiZulu");
        app.click("name=Afrikaans");
        app.click("[data-action=resume]");
        app.wait_attr("data-position", "o.x/.../.../....../.../.x./... o 10 11");
        assert!(app.text("[role=status]").contains("Rooi"));
    }

    fn a_whole_game_is_played_by_keys_and_accessible_names_alone(app: &mut App) {
        app.go("#/new/tsoro");
        app.wait_for(&named("setup-start"));
        seek(app, key::TAB, "Computer");
        app.keys(key::RIGHT);
        seek(app, key::TAB, "Play");
        app.keys(key::ENTER);
        app.wait_text("Black to play.");
        seek(app, key::TAB, "b3, empty. Can be played.");

        let turns = [
            (vec![], "b3", "Black placed on b3."),
            (vec![key::LEFT, key::DOWN], "a1", "White placed on a1."),
            (vec![key::UP, key::RIGHT], "b2", "Black placed on b2."),
            (vec![key::RIGHT], "c2", "White placed on c2."),
            (vec![key::LEFT, key::DOWN], "b1", "Black placed on b1. A line on"),
        ];
        for (arrows, point, announced) in turns {
            app.keys(&arrows.concat());
            assert_eq!(app.focused(), format!("{point}, empty. Can be played."));
            app.keys(key::ENTER);
            app.wait_text(announced);
            app.until(&format!("probe.name(document.activeElement).match(/^{point}, .* seed/)"));
        }
        app.wait_text("Black wins! Three seeds are on one line.");
        app.keys("p");
        app.wait_text("Black is on b3, b2, b1, with 0 in hand. White is on c2, a1, with 1 in hand.");
        app.keys("?");
        app.wait_text("Go from point to point");
        app.keys(key::ESCAPE);
        app.until("probe.name(document.activeElement).startsWith('b1')");
        seek(app, key::TAB, "Rematch");
        app.keys(key::ENTER);
        app.wait_attr("data-position", "./.../... x");
    }
}
