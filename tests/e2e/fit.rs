//! Words fit: on a small phone, on a classroom's wall and on paper, in every language.

use std::fs;

use kgomo_e2e::{App, Chromium, checkout, copy_of_site, full, json, scenarios};

use crate::tour::{self, Tour, assert_none};

const SMALL_PHONE: (u32, u32) = (320, 568);

pub fn languages() -> Vec<String> {
    let folders = fs::read_dir(checkout().join("assets/locales")).unwrap();
    let mut codes: Vec<String> = folders
        .map(|folder| folder.unwrap().file_name().into_string().unwrap())
        .collect();
    codes.sort();
    codes
}

pub fn speak(app: &App, language: &str) {
    app.go("#/settings");
    app.until(&format!("!probe.one('button[lang={language}]').click()"));
    app.until(&format!("document.documentElement.lang === '{language}'"));
}

/// What these functions of `misfits.js` find on the screen.
pub fn misfits(app: &App, finders: &[&str]) -> Vec<String> {
    let found = app.js(&format!(
        "{}; await document.fonts.ready;
         await new Promise(requestAnimationFrame);
         const where = `${{document.documentElement.lang}}, ${{innerWidth}} px`;
         return [...new Set({}.flatMap((name) => misfits[name]()))].map((fault) => `${{where}}: ${{fault}}`)",
        include_str!("misfits.js"),
        json!(finders),
    ));
    serde_json::from_value(found).unwrap()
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

scenarios! {
    /// The sample has every language at the smallest size in Chromium, and in the window the longest words.
    fn a_phone_cuts_off_no_text_and_splits_no_word(app: &mut App) {
        let mut passes = Vec::new();
        for language in languages() {
            let is_longest = language == "zu";
            for size in [SMALL_PHONE, (360, 640), (390, 844), (844, 390)] {
                let is_sampled = match app.is_window() {
                    true => is_longest && size == SMALL_PHONE,
                    false => size == SMALL_PHONE || is_longest && size.0 > size.1,
                };
                if is_sampled || full() {
                    passes.push((language.clone(), size));
                }
            }
        }
        let run = |tour: Tour| {
            let pass = |(language, (width, height)): &(String, (u32, u32))| {
                speak(app, language);
                app.resize(*width, *height);
                tour.run(app, || misfits(app, &["clipped", "split"]))
            };
            passes.iter().flat_map(pass).collect::<Vec<_>>()
        };
        let mut faults = run(Tour::of_empty_screens());
        faults.extend(run(Tour::of_every_screen(app)));
        assert_none(&faults);
    }
}

#[test]
fn text_at_twice_its_size_loses_nothing() {
    let app = App::chromium();
    let tour = Tour::of_every_screen(&app);
    app.js("document.documentElement.style.fontSize = '200%'");
    assert_none(&tour.run(&app, || misfits(&app, &["clipped"])));
}

#[test]
fn a_longer_pseudo_language_leaves_no_english_and_clips_nothing() {
    let site = copy_of_site();
    let english = site.path().join("locales/en.ftl");
    let longer = pseudo_language(&fs::read_to_string(&english).unwrap());
    fs::write(&english, longer).unwrap();
    let chromium = Chromium::new();
    chromium.server.serve(Some(site.path().into()));
    let app = App::in_chromium(chromium);
    app.resize(SMALL_PHONE.0, SMALL_PHONE.1);
    assert_none(&Tour::of_every_screen(&app).run(&app, || {
        // A borrowed word has its own `lang`.
        let english = app.js(
            "const copy = document.body.cloneNode(true);
             copy.querySelectorAll('[lang], script, code').forEach((element) => element.remove());
             const labels = [...copy.querySelectorAll('[aria-label]')].map((element) => element.getAttribute('aria-label'));
             const walker = document.createTreeWalker(copy, NodeFilter.SHOW_TEXT);
             while (walker.nextNode()) labels.push(walker.currentNode.data);
             return labels.join(' ').match(/[a-z]{3,}/gi) ?? []",
        );
        let mut faults: Vec<String> = serde_json::from_value(english).unwrap();
        faults.retain(|word| !tour::is_part_of_a_name(word));
        [faults, misfits(&app, &["clipped"])].concat()
    }));
}

/// The sample has each language on one wall.
#[test]
fn a_projector_shows_a_class_of_45_whole_and_in_large_type() {
    const WALLS: [(u32, u32); 4] = [(1280, 720), (1920, 1080), (1024, 768), (1366, 768)];
    let app = App::chromium();
    let players = tour::enrol(&app, 45);
    let tournaments = ["swiss", "round-robin", "knockout"]
        .map(|format| tour::start_tournament(&app, &players, format));
    let mut faults = Vec::new();
    for (language, &own_wall) in languages().iter().zip(WALLS.iter().cycle()) {
        speak(&app, language);
        for (width, height) in WALLS.into_iter().filter(|&wall| full() || wall == own_wall) {
            app.resize(width, height);
            for tournament in &tournaments {
                app.go(&format!("{tournament}/projector"));
                for tab in [1, 2].map(tour::tab) {
                    app.until(&format!("!probe.one('{tab}').click()"));
                    faults.extend(misfits(&app, &["clipped", "split", "unreadableOnWall"]));
                    let shown = app.text(".classroom-wall");
                    assert_eq!(shown.matches(" Mokoena").count(), 9, "{shown}");
                }
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn each_board_prints_on_one_page_and_puzzles_on_two_in_every_language() {
    let app = App::chromium();
    let mut faults = Vec::new();
    for language in languages() {
        speak(&app, &language);
        for (sheet, wanted) in [
            ("board/morabaraba", 1),
            ("board/shax", 1),
            ("board/tsoro", 1),
            ("board/moruba", 1),
            ("board/diketo", 1),
            ("board/morabaraba/morabaraba-sesotho", 1),
            ("board/moruba/moruba-mefuvha,columns=12,extra=3", 1),
            ("teach/morabaraba/puzzles", 2),
        ] {
            app.go(&format!("#/classroom/{sheet}"));
            app.wait_for(".paper svg");
            let pdf = app.devtools("Page.printToPDF", json!({ "preferCSSPageSize": true }));
            let pages = app.js(&format!(
                r"return atob({}).match(/\/Type \/Page\b/g).length",
                pdf["data"]
            ));
            if pages != wanted {
                faults.push(format!("{sheet} takes {pages} pages in {language}"));
            }
        }
    }
    assert_none(&faults);
}
