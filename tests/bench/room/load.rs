//! How long a move takes to reach the opponent, in a room that is full of moves.

use std::{
    collections::HashMap,
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

use kgomo_e2e::{App, Value, json};

use super::guest::{self, Guest, dice, is_over, moves};
use crate::{numbers, percentile, report, window::kilobytes};

struct Load {
    guests: usize,
    tournaments: usize,
    /// From one move of a table to its next.
    beat: Duration,
    /// Each table resigns somewhere in the last half of these, and that counts as a move.
    moves: usize,
    /// More guests, who play level 8 as fast as it answers.
    thinkers: usize,
}

struct Measured {
    /// From each move's request to the opponent's reply, in milliseconds.
    times: Vec<f64>,
    /// The gaps between the frames of the teacher's live boards, in milliseconds.
    frames: Vec<f64>,
    /// What the guests added to the app's own process.
    megabytes: f64,
    computer_moves: usize,
}

const CLASS: Load = Load {
    guests: 46,
    tournaments: 1,
    beat: Duration::from_millis(500),
    moves: 60,
    thinkers: 0,
};
const SCHOOL: Load = Load {
    guests: 460,
    tournaments: 3,
    beat: Duration::from_secs(5),
    moves: 16,
    thinkers: 0,
};

pub fn moves_under_load() {
    let class = measure(CLASS);
    report_moves("46 guests, each table moving twice a second", &class, 100.0);
    let school = measure(SCHOOL);
    report_moves(
        "460 guests in three tournaments, each table moving every 5 s",
        &school,
        250.0,
    );
    let ratio = school.megabytes / class.megabytes;
    let figure = format!(
        "{ratio:.1} times: {:.1} MB against {:.1}",
        school.megabytes, class.megabytes
    );
    report(
        "Memory that 460 guests add, against 46",
        &figure,
        "10 times",
        ratio <= 10.0,
    );

    let busy = measure(Load {
        thinkers: 20,
        ..CLASS
    });
    let what = format!(
        "46 guests, while level 8 makes {} moves for 20 more",
        busy.computer_moves
    );
    report_moves(&what, &busy, 100.0);
    let [calm, busy] = [class, busy].map(|it| percentile(&it.frames, 95));
    let figure = format!("p95 {busy:.0} ms, against {calm:.0} without them");
    report(
        "Meanwhile, between frames of the teacher's live boards",
        &figure,
        "50 ms",
        busy <= 50.0,
    );
}

fn report_moves(what: &str, Measured { times, .. }: &Measured, target: f64) {
    let [median, p95, worst] = [50, 95, 100].map(|percent| percentile(times, percent));
    let figure = format!(
        "p95 {p95:.0} ms, median {median:.0}, worst {worst:.0}, of {} moves",
        times.len()
    );
    report(what, &figure, &format!("p95 {target} ms"), p95 <= target);
}

fn measure(load: Load) -> Measured {
    let laptop = App::window();
    let memory = || kilobytes(&laptop, "Anonymous:", |name| name == "kgomo") / 1024.0;
    let empty = memory();
    let everyone = guest::class(&laptop, load.guests + load.thinkers);
    let (guests, thinkers) = everyone.split_at(load.guests);
    let size = load.guests.div_ceil(load.tournaments).next_multiple_of(2);
    let ids = Vec::from_iter(guests.chunks(size).map(|it| guest::tournament(&laptop, it)));
    laptop.go(&format!(
        "#/room/boards/{}",
        ids[0].as_str().expect("an id")
    ));

    let (sent, is_done) = (Mutex::default(), AtomicBool::new(false));
    thread::scope(|scope| {
        for guest in &everyone {
            scope.spawn(|| guest.watch_lobby());
        }
        let seated = Vec::from_iter(guests.iter().map(|it| scope.spawn(|| it.sit_down())));
        let views = Vec::from_iter(seated.into_iter().map(|it| it.join().unwrap().unwrap()));
        laptop.js(
            "window.gaps = [];
             const frame = (last) => requestAnimationFrame((now) => (last && gaps.push(now - last), frame(now)));
             frame()",
        );
        let (start, load, sent, is_done) = (Instant::now(), &load, &sent, &is_done);
        let thinking = Vec::from_iter(
            thinkers
                .iter()
                .map(|it| scope.spawn(move || play_level_8(it, is_done))),
        );
        let seats = guests.iter().zip(views);
        let playing = Vec::from_iter(
            seats.map(|(it, view)| scope.spawn(move || play(it, view, load, start, sent))),
        );
        thread::sleep(load.beat * load.moves as u32 / 2);
        let megabytes = memory() - empty;
        let played = Vec::from_iter(playing.into_iter().map(|it| it.join()));
        is_done.store(true, Relaxed);
        let thought = Vec::from_iter(thinking.into_iter().map(|it| it.join()));
        let frames = numbers(laptop.js("return gaps"));
        // This ends the lobbies' threads, so it comes before anything that may panic.
        laptop.call("close_room", json!({}));
        Measured {
            times: played
                .into_iter()
                .flat_map(|it| it.unwrap().unwrap())
                .collect(),
            computer_moves: thought.into_iter().map(|it| it.unwrap().unwrap()).sum(),
            frames,
            megabytes,
        }
    })
}

/// Plays one side to the end. Gives how long each of the other side's moves took to arrive.
fn play(
    guest: &Guest,
    mut view: Value,
    load: &Load,
    start: Instant,
    sent: &Mutex<HashMap<Value, Instant>>,
) -> Result<Vec<f64>, String> {
    let (id, luck, mut times) = (view["id"].clone(), dice(&view), Vec::new());
    let note = || _ = sent.lock().unwrap().insert(id.clone(), Instant::now());
    // The tables are spread over the beat, as children are.
    let first = start + load.beat.mul_f64((luck % 1000) as f64 / 1000.0);
    while !is_over(&view) {
        let played = moves(&view).len();
        if guest.is_to_move(&view) {
            let due = first + load.beat * played as u32;
            thread::sleep(due.saturating_duration_since(Instant::now()));
            view = if played < load.moves - luck / 1000 % (load.moves / 2) {
                guest.make_move(&view, dice(&view), note)?
            } else {
                note();
                guest.resign(&view)?
            };
        } else {
            view = guest.await_change(&view)?;
            times.push(sent.lock().unwrap()[&id].elapsed().as_secs_f64() * 1000.0);
        }
    }
    Ok(times)
}

/// Gives how many moves the computer made.
fn play_level_8(guest: &Guest, is_done: &AtomicBool) -> Result<usize, String> {
    let seats = json!([{ "person": guest.player }, { "computer": 8 }]);
    let setup = json!({ "setup": { "rules": "morabaraba", "seats": seats } });
    let (mut view, mut count) = (guest.call("new_game", setup.clone())?, 0);
    while !is_done.load(Relaxed) {
        view = if is_over(&view) {
            guest.call("new_game", setup.clone())?
        } else if guest.is_to_move(&view) {
            guest.make_move(&view, dice(&view), || ())?
        } else {
            count += 1;
            guest.act(&view, json!("advance"))?
        };
    }
    Ok(count)
}
