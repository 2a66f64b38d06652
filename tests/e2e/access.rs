//! Every screen, for everyone: by keyboard, by screen reader and in any language.

use kgomo_e2e::{App, full, json, key, named, scenarios, words};

use crate::tour::Tour;

/// The sample takes the themes by turns.
#[test]
fn axe_finds_nothing_on_any_screen_in_either_theme() {
    let app = App::chromium();
    let mut schemes = ["dark", "light"].into_iter().cycle();
    let mut check = || {
        for scheme in schemes.by_ref().take(if full() { 2 } else { 1 }) {
            app.emulate(&[
                ("prefers-color-scheme", scheme),
                ("prefers-reduced-motion", "reduce"),
            ]);
            app.assert_accessible();
        }
        Vec::new()
    };
    Tour::of_empty_screens().run(&app, &mut check);
    Tour::of_every_screen(&app).run(&app, &mut check);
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
fn the_language_follows_the_device() {
    let app = App::chromium();
    for code in ["af", "nso", "st", "tn", "xh", "zu"] {
        app.devtools(
            "Emulation.setUserAgentOverride",
            json!({ "userAgent": "Kgomo test", "acceptLanguage": format!("fr,{code}-ZA") }),
        );
        app.reload();
        assert_eq!(app.js("return document.documentElement.lang"), code);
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
    fn the_language_changes_in_the_middle_of_a_game_and_is_remembered(app: &mut App) {
        app.go("?play=morabaraba");
        app.play("d2 a7");
        let (position, english) = (app.position(), app.text("[role=status]"));
        app.go("#/settings");
        app.wait_text("translated by an AI model");
        app.click("name=isiZulu");
        app.until("document.documentElement.lang === 'zu'");
        app.back();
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
