//! The room, with the release app as its host. Every guest is on the loopback address.

mod guest;
mod load;

pub use load::moves_under_load;

use std::{collections::HashMap, sync::Mutex, thread, time::Duration};

use kgomo_e2e::{App, Chromium, Value, first_visit, json};

use crate::report;
use guest::{Guest, dice, is_over, moves};

const KILLS: u64 = 50;

pub fn first_load() {
    const BYTES: &str = "await document.fonts.ready;
        const all = ['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type));
        return all.reduce((sum, { transferSize }) => sum + transferSize, 0)";
    let laptop = App::window();
    let player = laptop.call("add_player", json!({ "name": "Naledi" }))["id"].take();
    let opened = guest::open(&laptop, &json!([player]));
    let mut chromium = Chromium::new();
    chromium.room = opened["url"].as_str().map(String::from);
    let phone = App::in_chromium(chromium);
    phone.call(
        "join_room",
        json!({ "code": opened["code"], "player": player }),
    );
    let [first, again] = [false, true].map(|is_again| {
        if is_again {
            phone.go("");
        }
        phone.click("[data-game=morabaraba] .primary");
        phone.play("d2");
        phone.js(BYTES).as_u64().expect("bytes")
    });
    let web = first_visit().values().sum::<usize>();
    let figure = format!("{first} bytes, and {again} the next time, against the web app's {web}");
    let is_met = first <= web as u64 && again < first / 10;
    report(
        "A guest's load, to the first move",
        &figure,
        "no larger, and cached afterwards",
        is_met,
    );
}

/// Kills the laptop while every table moves as fast as it can, and looks for what it had acknowledged.
pub fn kills() {
    let mut laptop = App::window();
    let guests = guest::class(&laptop, 46);
    let players = Value::from_iter(guests.iter().map(|guest| guest.player.clone()));
    let tournament = guest::tournament(&laptop, &guests);
    let (mut lost, mut acknowledged) = (0, HashMap::new());
    for kill in 0..KILLS {
        let view = laptop.call("get_tournament", json!({ "tournament": tournament }));
        if view["progress"] == "round-over" {
            let change = json!({ "round_after": view["round"] });
            laptop.call(
                "change_tournament",
                json!({ "tournament": tournament, "change": change }),
            );
        }
        let seen = Mutex::new(HashMap::new());
        thread::scope(|scope| {
            for guest in &guests {
                scope.spawn(|| hurry(guest, &seen));
            }
            thread::sleep(Duration::from_millis(200 + kill * 37 % 400));
            laptop.kill();
        });
        laptop.relaunch();
        guest::open(&laptop, &players);

        let seen = seen.into_inner().unwrap();
        let view = laptop.call("get_tournament", json!({ "tournament": tournament }));
        lost += seen
            .values()
            .filter(|it| !is_kept(&laptop, it, &view))
            .count();
        acknowledged.extend(seen);
    }
    let all_moves: usize = acknowledged.values().map(|view| moves(view).len()).sum();
    let results = acknowledged.values().filter(|view| is_over(view)).count();
    let figure = format!("{lost} games lost any of {all_moves} moves and {results} results");
    report(
        "50 kills of the host in mid-round",
        &figure,
        "none",
        lost == 0 && results > 0,
    );
}

/// Plays until the laptop dies, noting each game's latest view that was acknowledged.
fn hurry(guest: &Guest, seen: &Mutex<HashMap<Value, Value>>) -> Result<(), String> {
    let mut view = guest.sit_down()?;
    while !view.is_null() && !is_over(&view) {
        if !guest.is_to_move(&view) {
            view = guest.await_change(&view)?;
            continue;
        }
        view = match moves(&view).len() < 20 + dice(&view) % 40 {
            true => guest.make_move(&view, dice(&view), || ())?,
            false => guest.resign(&view)?,
        };
        let mut seen = seen.lock().unwrap();
        let latest = seen.entry(view["id"].clone()).or_insert(view.clone());
        if latest["revision"].as_u64() < view["revision"].as_u64() {
            *latest = view.clone();
        }
    }
    Ok(())
}

fn is_kept(laptop: &App, acknowledged: &Value, tournament: &Value) -> bool {
    let now = laptop.answer("peek_game", json!({ "game": acknowledged["id"] }))["ok"].take();
    let has_moves = !now.is_null() && moves(&now).starts_with(moves(acknowledged));
    let rounds = tournament["rounds"].as_array().expect("rounds").iter();
    let mut tables = rounds.flat_map(|round| round.as_array().expect("tables"));
    let table = tables.find(|table| table["id"] == acknowledged["origin"]["pairing"][1]);
    let has_result =
        now["state"] == acknowledged["state"] && table.is_some_and(|it| it["outcome"] != "open");
    has_moves && (has_result || !is_over(acknowledged))
}
