//! A round on a classroom's Wi-Fi, where browsers withhold what they allow on `localhost`.

use std::{fs::File, io::BufReader};

use kgomo_e2e::{App, Network, json, named, words};

use super::{agree, exchange, resign, take_name, type_code};
use crate::tour;

/// What a camera would read from the screen.
fn scan(app: &App) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    app.screenshot(file.path()).expect("a screenshot");
    let decoder = png::Decoder::new(BufReader::new(File::open(file.path()).unwrap()));
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    let green = |x, y| pixels[y * frame.line_size + x * frame.color_type.samples() + 1];
    let (width, height) = (frame.width as usize, frame.height as usize);
    let mut image = rqrr::PreparedImage::prepare_from_greyscale(width, height, green);
    let [grid] = &image.detect_grids()[..] else {
        panic!("the screen does not show one QR code");
    };
    grid.decode().unwrap().1
}

fn seated_at(laptop: &App, table: u8) -> Vec<String> {
    laptop.texts(&format!("[data-table='{table}'] .classroom-seat span"))
}

#[test]
fn a_round_is_played_on_phones_through_a_cut_link_and_a_killed_laptop() {
    let Some(network) = Network::enter() else {
        return;
    };
    let mut laptop = App::window();
    let players = tour::enrol(&laptop, 6);
    let tournament = tour::start_tournament(&laptop, &players, "swiss");
    laptop.go(&tournament);
    let (first, second) = (seated_at(&laptop, 1), seated_at(&laptop, 2));

    laptop.go("#/classroom");
    laptop.click(&named("room-open"));
    laptop.click("name=5B (6)");
    laptop.wait_for(".room-wall .room-qr");
    let address = laptop.text(".room-address");
    assert_eq!(address, format!("http://{}:8427", Network::LAPTOP));
    let [anna, ben] = [scan(&laptop), address].map(|url| {
        let mut chromium = network.phone();
        chromium.room = Some(url);
        App::in_chromium(chromium)
    });
    assert_eq!(anna.js("return isSecureContext"), false);
    take_name(&anna, &first[0]);
    type_code(&ben, &laptop.text(".room-code").to_lowercase());
    take_name(&ben, &first[1]);
    laptop.wait_text("2 of 6 are in");

    // Table 1 is on two phones.
    for (phone, opponent) in [(&anna, &first[1]), (&ben, &first[0])] {
        assert!(
            phone
                .text(".room-table")
                .starts_with(&format!("Table 1 {opponent}"))
        );
        phone.click(".room-play");
    }
    laptop.go(&tournament);
    laptop.click(&named("classroom-timer-start"));
    let before = ben.text("[role=timer]");
    ben.until(&format!(
        "probe.text(probe.one('[role=timer]')) !== {}",
        json!(before)
    ));
    ben.tap("d2");
    ben.wait_text(&format!("Wait for {} to play.", first[0]));
    exchange([&anna, &ben], "a7 d1");

    let before = ben.position();
    network.cut(0);
    anna.press("[data-point=b6]");
    anna.wait_text(&words("room-reconnecting"));
    network.mend(0);
    ben.until(&format!(
        "probe.one('[data-position]').dataset.position !== {}",
        json!(before)
    ));
    anna.wait_attr("data-position", &ben.position());
    ben.reload();
    exchange([&ben, &anna], "g4");

    laptop.kill_and_relaunch();
    anna.wait_text(&words("room-reconnecting"));
    laptop.click(&named("room-reopen"));
    anna.wait_gone(".toast");
    exchange([&anna, &ben], "c5xd1");

    laptop.click(&named("room-is-open"));
    laptop.wait_text(&words("room-activity-tournament"));
    laptop.click(&named("room-pause"));
    ben.wait_text(&words("room-paused-title"));
    laptop.click(&named("room-resume"));
    ben.wait_gone(".room-pause");
    laptop.click(&named("room-boards"));
    laptop.click(".room-boards > a");
    let shown = laptop.attr(".room-boards > div .diagram", "aria-label");
    exchange([&ben, &anna], "g7");
    laptop.until(&format!(
        "probe.one('.diagram').getAttribute('aria-label') !== {}",
        json!(shown)
    ));
    laptop.go(&tournament);
    resign(&ben);
    anna.wait_text(&words("end-you-win"));
    laptop.wait_for("[data-table='1'].done .classroom-seat:first-child[aria-pressed=true]");

    // Table 2 shares the second phone, and table 3 is on paper.
    ben.click(&named("end-tournament"));
    ben.wait_text(&words("room-lost"));
    ben.click(".hero .player-chip");
    ben.click(&named("room-done"));
    agree(&ben);
    laptop.go("#/room");
    type_code(&ben, &laptop.text(".room-code"));
    take_name(&ben, &second[0]);
    ben.click(&named("room-add-child"));
    take_name(&ben, &second[1]);
    ben.click(".room-play");
    ben.play("d2 d6 a1");
    resign(&ben);
    laptop.go(&tournament);
    laptop.click("[data-table='3'] .classroom-seat");
    laptop.wait_for("[data-table='3'].done");
    laptop.click(".foot .button");
    anna.wait_for("dialog[open] .room-play");

    laptop.go("#/room");
    laptop.click(&named("room-close"));
    agree(&laptop);
    for phone in [&anna, &ben] {
        phone.wait_text(&words("room-error-closed"));
        phone.wait_gone(".toast");
    }
    let results = laptop.call("get_results", json!({ "limit": 9 }));
    assert_eq!(results["total"], 3);
}
