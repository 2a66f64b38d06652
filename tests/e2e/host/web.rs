//! The web app: offline, updates, tabs and old browsers.

use std::{fs, path::Path, process::Command};

use kgomo_e2e::{App, Chromium, Value, built, json, words};
use tempfile::TempDir;

use super::{assert_resumes_at, begin_game};

fn await_cache(app: &App) {
    app.until("navigator.serviceWorker.controller?.state === 'activated'");
}

fn copy_of_site() -> TempDir {
    let copy = tempfile::tempdir().unwrap();
    assert!(
        Command::new("cp")
            .arg("-R")
            .arg(built("KGOMO_SITE").join("."))
            .arg(copy.path())
            .status()
            .unwrap()
            .success()
    );
    copy
}

fn edit(file: &Path, from: &str, to: &str) {
    let text = fs::read_to_string(file).unwrap();
    assert!(text.contains(from));
    fs::write(file, text.replacen(from, to, 1)).unwrap();
}

fn chromium_with(prelude: &'static str) -> App {
    let mut chromium = Chromium::new();
    chromium.preludes.push(prelude);
    App::in_chromium(chromium)
}

fn switch_to(app: &App, tab: &Value) {
    app.webdriver("window", json!({ "handle": tab }));
}

#[test]
fn after_one_visit_every_game_plays_with_the_network_off() {
    let mut app = App::chromium();
    await_cache(&app);
    let outside: Vec<_> = app
        .browser()
        .server
        .requests()
        .into_iter()
        .filter(|file| file.starts_with('/'))
        .collect();
    assert_eq!(outside, [""; 0], "asked for outside the site's folder");
    assert_eq!(
        app.devtools("Page.getInstallabilityErrors", json!({}))["installabilityErrors"],
        json!([])
    );

    app.browser().server.serve(None);
    app.restart_browser();
    for rules in ["morabaraba", "shax", "tsoro", "moruba"] {
        app.go(&format!("?play={rules}"));
        app.play(&app.attr("[data-point].target", "data-point"));
        let position = app.position();
        app.reload();
        app.wait_attr("data-position", &position);
    }
    app.go("?play=diketo");
    app.wait_attr("data-position", "1 0 0");

    let setup = json!({ "rules": "morabaraba", "seats": [{ "computer": 1 }, { "person": null }] });
    let game = app.call("new_game", json!({ "setup": setup }));
    let moved = app.call(
        "act",
        json!({ "game": game["id"], "revision": game["revision"], "action": "advance" }),
    );
    assert_eq!(moved["moves"].as_array().map(Vec::len), Some(1));
    let list = app.js(
        "return probe.host.readClassList(new TextEncoder().encode('Thabo Mokoena\\nLindiwe Dube'))",
    );
    assert!(list.to_string().contains("Lindiwe"), "{list}");
}

#[test]
fn an_update_waits_until_the_app_is_closed_and_keeps_the_game() {
    const MARK: &str = "return document.documentElement.dataset.update ?? null";
    let mut app = App::chromium();
    begin_game(&app);
    await_cache(&app);

    let update = copy_of_site();
    edit(
        &update.path().join("index.html"),
        "<html",
        "<html data-update=\"here\"",
    );
    edit(
        &update.path().join("service-worker.js"),
        "VERSION = '",
        "VERSION = 'next ",
    );
    app.browser().server.serve(Some(update.path().into()));
    app.js("await (window.registration = await navigator.serviceWorker.ready).update()");
    app.until("!!registration.waiting");
    app.play("a4");
    let position = app.position();
    app.reload();
    assert_eq!(app.js(MARK), Value::Null);

    app.restart_browser();
    kgomo_e2e::eventually(|| {
        (app.js(MARK) == "here").then_some(()).ok_or_else(|| {
            app.restart_browser();
            "still the old version".into()
        })
    });
    assert_resumes_at(&app, &position);
    app.until("(await caches.keys()).length === 1");
}

/// Opens a second tab on the first's game, and gives the two tabs.
fn open_second_tab(app: &App) -> [Value; 2] {
    let first = app.tab();
    let second = app.webdriver("window/new", json!({ "type": "tab" }))["handle"].take();
    switch_to(app, &second);
    [first, second]
}

#[test]
fn a_second_tab_plays_but_cannot_overwrite_the_first() {
    let app = App::chromium();
    let position = begin_game(&app);
    let before = app.stored();
    let [first, _] = open_second_tab(&app);
    app.go("");
    app.js("probe.one('[data-action=resume]').click()");
    app.wait_attr("data-position", &position);
    app.js("probe.one('[data-point=a4]').click()");
    app.wait_text(&words("storage-other-tab"));
    app.until(&format!(
        "probe.one('[data-position]').dataset.position !== '{position}'"
    ));
    assert_eq!(app.stored(), before);

    switch_to(&app, &first);
    app.play("g7");
    assert_ne!(app.stored(), before);
    assert_eq!(app.count(".notice"), 0);
}

#[test]
fn without_web_locks_only_the_newest_tab_saves() {
    const NO_LOCKS: &str = "delete Navigator.prototype.locks";
    let app = chromium_with(NO_LOCKS);
    begin_game(&app);
    let [first, _] = open_second_tab(&app);
    app.devtools(
        "Page.addScriptToEvaluateOnNewDocument",
        json!({ "source": NO_LOCKS }),
    );
    app.go("?play=shax");
    app.position();
    let saved = app.stored();

    switch_to(&app, &first);
    app.play("g7");
    app.wait_text(&words("storage-other-tab"));
    assert_eq!(app.stored(), saved);
}

#[test]
fn with_storage_refused_it_says_so_and_still_plays() {
    let mut chromium = Chromium::new();
    chromium.blocks_site_data = true;
    let app = App::in_chromium(chromium);
    app.go("?play=morabaraba");
    app.wait_text(&words("storage-refused"));
    app.click(".notice button");
    app.play("d2 a1 d3");
}

#[test]
fn what_was_fetched_for_the_home_screen_is_not_shown_after_another() {
    // The address changes after the early commands have gone, and before the UI runs.
    let app = chromium_with(
        "addEventListener('DOMContentLoaded', () => (location.hash = '#/play/shax'))",
    );
    app.play("d2");
    app.go("#/");
    app.wait_for("[data-action=resume]");
}

#[test]
fn it_asks_for_persistent_storage_at_the_first_tap() {
    let app = chromium_with("StorageManager.prototype.persist = async () => (window.asked = true)");
    app.go("?play=morabaraba");
    app.play("d2");
    app.until("window.asked");
}

#[test]
fn an_outdated_web_view_and_a_broken_download_each_get_a_plain_message() {
    let says = |app: &App, message: &str| {
        app.webdriver("refresh", json!({}));
        app.until(&format!(
            "document.querySelector('#boot').innerText.includes('{message}')"
        ));
    };
    let site = copy_of_site();
    fs::remove_file(site.path().join("service-worker.js")).unwrap();
    let chromium = Chromium::new();
    chromium.server.serve(Some(site.path().into()));
    let app = App::in_chromium(chromium);

    // As wasm with instructions that this browser does not know.
    fs::write(site.path().join("ui_bg.wasm"), b"\0asm\x01\0\0\0\x7f").unwrap();
    says(&app, "needs a newer web view");
    fs::remove_file(site.path().join("ui.js")).unwrap();
    says(&app, "could not start");
    app.devtools(
        "Page.addScriptToEvaluateOnNewDocument",
        json!({ "source": "delete window.WebAssembly" }),
    );
    says(&app, "needs a newer web view");
}
