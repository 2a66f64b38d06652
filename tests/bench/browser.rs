//! Chromium as a 360 × 640 phone. Slowing its CPU slows the page's thread, and not its workers.

use kgomo_e2e::{App, Chromium};

use crate::{numbers, report, report_taps, spread, time_taps};

const SLOWDOWN: u8 = 4;
const FRAME_MS: f64 = 1000.0 / 60.0;

/// A browser that has finished caching the site, so that nothing else is going on.
fn settled(chromium: Chromium) -> App {
    let app = App::in_chromium(chromium);
    app.until("navigator.serviceWorker.controller?.state === 'activated'");
    app
}

pub fn taps() {
    let app = settled(Chromium::new());
    app.slow_cpu(SLOWDOWN);
    let time = |what| {
        let times = time_taps(&app, 100);
        report_taps(what, &times.lit);
        println!(
            "  Lifting the finger to the move saved and drawn: {}.",
            spread(&times.saved)
        );
    };
    time("A touch to its painted response, slowed four times");

    // Another game's search is kept running all the while, at the top level.
    app.js(
        "const send = probe.unwatchedSend, setup = { rules: 'morabaraba', seats: [{ computer: 8 }, { person: null }] };
         window.searches = 0;
         (async () => {
             for (let game; ; ) {
                 if (!game || game.state.over) game = (await send('new_game', { setup })).ok;
                 const thinks = game.state !== 'person', tap = { draft: game.board.draft, point: game.board.targets[0] };
                 game = (await send('act', { game: game.id, revision: game.revision, action: thinks ? 'advance' : { tap } })).ok;
                 if (thinks && game) searches++;
             }
         })()",
    );
    time("The same, while the computer thinks");
    assert_ne!(app.js("return searches"), 0, "the computer did not think");
}

/// Reports how many frames came on time while `moving` held, during `play`.
fn time_frames(app: &App, what: &str, moving: &str, play: impl FnOnce()) {
    app.js(&format!(
        "const gaps = (window.gaps = []);
         const frame = (last) => (now) => {{
             const moving = {moving};
             if (last && moving) gaps.push(now - last);
             if (window.gaps === gaps) requestAnimationFrame(frame(moving && now));
         }};
         requestAnimationFrame(frame())"
    ));
    play();
    let gaps = numbers(app.js("const all = gaps; window.gaps = null; return all"));
    assert!(!gaps.is_empty(), "nothing moved");
    // Frames are stamped on the display's beat, so a late one is a whole beat late.
    let share =
        100.0 * gaps.iter().filter(|&&gap| gap < 1.5 * FRAME_MS).count() as f64 / gaps.len() as f64;
    report(
        what,
        &format!("{share:.1}% of {} frames on time", gaps.len()),
        "95%",
        share >= 95.0,
    );
}

pub fn frames() {
    let app = settled(Chromium::new());
    app.slow_cpu(SLOWDOWN);
    app.go("#/play/moruba");
    app.wait_for("[data-point].target");
    time_frames(
        &app,
        "Sowing, slowed four times",
        "!document.querySelector('[data-point].target')",
        || {
            while app.js("return gaps.length < 400 && !document.querySelector('[data-result]')")
                == true
            {
                app.tap(&app.attr("[data-point].target", "data-point"));
                app.js("do await probe.pause(250); while (!document.querySelector('[data-point].target, [data-result]'))");
            }
        },
    );

    app.go("#/play/diketo");
    let in_the_air =
        "!!document.querySelector('[data-phase=air], [data-phase=band], [data-phase=perfect]')";
    time_frames(&app, "A throw, slowed four times", in_the_air, || {
        for _ in 0..2 {
            app.wait_attr("data-phase", "ready");
            app.keys(" ");
            app.js("do await probe.pause(250); while (!document.querySelector('[data-phase=ready], [data-phase=over]'))");
        }
    });
}

/// Keeps in `waiting` the timers and animation frames that are yet to run.
const WATCH_TIMERS: &str = "window.waiting = new Set(); window.quietTimeout = setTimeout.bind(window);
    for (const [set, clear] of [['setTimeout', 'clearTimeout'], ['setInterval', 'clearInterval'], ['requestAnimationFrame', 'cancelAnimationFrame']]) {
        const [start, stop] = [window[set], window[clear]];
        window[set] = (run, ...rest) => {
            const id = start((...given) => (set === 'setInterval' || waiting.delete(set + id), run(...given)), ...rest);
            return waiting.add(set + id), id;
        };
        window[clear] = (id) => (waiting.delete(set + id), stop(id));
    }";

pub fn idle() {
    let mut chromium = Chromium::new();
    chromium.preludes.push(WATCH_TIMERS);
    let app = settled(chromium);
    let linked =
        app.js("return [...new Set(probe.all('a[href^=\"#/\"]').map((link) => link.hash))]");
    let mut screens: Vec<String> = serde_json::from_value(linked).expect("addresses");
    screens.extend(["#/", "#/play/morabaraba", "#/play/moruba"].map(String::from));

    let busy: Vec<_> = screens.iter().filter(|screen| {
        app.go(screen);
        let quiet = app.js(
            "for (let look = 0, quiet = 0; look < 40; look++) {
                 await new Promise((resolve) => quietTimeout(resolve, 100));
                 quiet = waiting.size || document.getAnimations().some((it) => it.playState === 'running') ? 0 : quiet + 1;
                 if (quiet === 3) return true;
             }",
        );
        quiet != true
    }).collect();
    let figure = format!(
        "{} of {} screens have a timer, frame or animation going after 4 s {busy:?}",
        busy.len(),
        screens.len()
    );
    report("Idle", &figure, "none", busy.is_empty());
}
