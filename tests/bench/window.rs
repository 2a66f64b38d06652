use std::fs;

use kgomo_e2e::{App, Window, built};

use crate::{percentile, report, report_taps, tap_targets, time_taps};

const LAUNCHES: usize = 15;

/// The time by the wall clock at which the buttons that start a game had been drawn. It errs on the late side.
const HOME_DRAWN: &str = "await (async () => {
    await new Promise((resolve) => {
        const look = () => document.querySelector('.game-card button') && resolve();
        new MutationObserver(look).observe(document, { childList: true, subtree: true });
        look();
    });
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return Date.now();
})()";

/// The same for the empty window, from the web view's own record, as it may be drawn before the driver asks.
const WORD_DRAWN: &str = "Date.now() - performance.now() + performance.getEntriesByName('first-contentful-paint')[0]?.startTime";

/// Launches a program with empty data and caches, and gives the milliseconds until `drawn`.
fn launch(variable: &str, drawn: &str) -> (App, f64) {
    let mut window = Window::of(built(variable));
    window.wrap(&["sh", "-c", r#"date +%s%3N >started; exec "$0""#]);
    let app = App::starting(window);
    let drawn = app.until(drawn).as_f64().expect("a time");
    let started = fs::read_to_string(app.shell().desktop.home().join("started"))
        .expect("the launch was noted");
    (app, drawn - started.trim().parse::<f64>().expect("a time"))
}

/// The proportional set size of the app and its web view's processes, in megabytes.
fn memory(app: &App) -> f64 {
    app.js("await new Promise((resolve) => setTimeout(resolve, 1000))");
    let drivers = ["sh", "tauri-driver", "WebKitWebDriver"];
    kilobytes(app, "Pss:", |name| !drivers.contains(&name)) / 1024.0
}

/// The sum of one line of `smaps_rollup`, over the processes whose names are `counted`.
pub fn kilobytes(app: &App, field: &str, counted: impl Fn(&str) -> bool) -> f64 {
    let members = app.processes().members();
    let sizes = members
        .iter()
        .filter(|(name, _)| counted(name))
        .filter_map(|(_, folder)| {
            let rollup = fs::read_to_string(folder.join("smaps_rollup")).ok()?;
            let line = rollup.lines().find_map(|line| line.strip_prefix(field))?;
            line.trim_end_matches("kB").trim().parse::<f64>().ok()
        });
    sizes.sum()
}

fn compare(what: &str, unit: &str, [empty, kgomo]: [Vec<f64>; 2]) {
    let (runs, empty, kgomo) = (empty.len(), percentile(&empty, 50), percentile(&kgomo, 50));
    let figure = format!(
        "{:.2} times an empty window's ({kgomo:.0} {unit} against {empty:.0}, medians of {runs})",
        kgomo / empty
    );
    report(what, &figure, "1.5 times", kgomo <= 1.5 * empty);
}

pub fn start_and_memory() {
    let (mut times, mut sizes) = (<[Vec<f64>; 2]>::default(), <[Vec<f64>; 2]>::default());
    for run in 0..LAUNCHES {
        let weigh = run < 3;
        let (empty, time) = launch("KGOMO_EMPTY", WORD_DRAWN);
        times[0].push(time);
        sizes[0].extend(weigh.then(|| memory(&empty)));
        drop(empty);

        let (kgomo, time) = launch("KGOMO_APP", HOME_DRAWN);
        times[1].push(time);
        sizes[1].extend(weigh.then(|| {
            kgomo.await_page();
            tap_targets(&kgomo, "morabaraba", 12);
            memory(&kgomo)
        }));
    }
    compare("Cold start to the home screen", "ms", times);
    compare("Memory mid-game", "MB", sizes);
}

pub fn moves() {
    let app = App::window();
    report_taps(
        "Tap to saved and drawn, in the window",
        &time_taps(&app, 100).saved,
    );
}
