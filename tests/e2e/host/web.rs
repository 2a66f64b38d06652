//! The web app: offline, network cuts, updates and old browsers.

use std::{fs, path::Path};

use kgomo_e2e::{App, Chromium, Value, copy_of_site, json, named, words};

use super::{assert_resumes_at, begin_game};

fn await_cache(app: &App) {
    app.until("navigator.serviceWorker.controller?.state === 'activated'");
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

    let setup = json!({ "rules": "morabaraba", "seats": [{ "computer": 9 }, { "person": null }] });
    let request = json!({ "setup": setup, "seconds": 1 });
    let game = app.call("new_whole_engine_game", request);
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
fn a_network_cut_in_the_first_visit_is_named_and_waited_out() {
    let app = chromium_with(
        "const { register } = ServiceWorkerContainer.prototype;
         const allowed = new Promise((resolve) => (window.allowCaching = resolve));
         ServiceWorkerContainer.prototype.register = function (script) {
           return allowed.then(() => register.call(this, script));
         }",
    );
    let server = &app.browser().server;

    // Before there is a first screen: in the UI's download, and then in the backend's.
    for file in ["ui_bg.wasm", "backend_bg.wasm"] {
        server.cut_at(file);
        app.js("window.left = true");
        app.webdriver("refresh", json!({}));
        app.until("document.querySelector('#boot').innerText.includes('The network is down')");
        server.mend();
        app.await_page();
    }

    // In a game, when the computer's first move needs the engine.
    app.go("#/settings");
    app.wait_text(&words("offline-not-ready"));
    app.go("#/new/tsoro");
    app.click(&named("setup-start"));
    server.cut_at("search_bg.wasm");
    app.press("[data-point=b2]");
    app.wait_text(&words("network-down"));
    app.js("allowCaching()");
    server.mend();
    app.until("probe.one('[data-position]').dataset.position.match(/o.* x$/)");
    app.wait_text(&words("offline-ready"));
    assert_eq!(app.count(".toast"), 0);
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
