//! Benchmarks of the real release app, in its window and in Chromium. `./dev bench screen` runs them.

mod browser;
mod diketo;
mod marathon;
mod room;
mod study;
mod window;

use kgomo_e2e::{App, Value};

fn main() {
    let benchmarks: [(&str, fn()); 12] = [
        ("start", window::start_and_memory),
        ("moves", window::moves),
        ("taps", browser::taps),
        ("frames", browser::frames),
        ("diketo", diketo::frames),
        ("idle", browser::idle),
        ("study", study::opening),
        ("marathon", marathon::in_the_page),
        ("marathon", marathon::in_the_backend),
        ("room", room::moves_under_load),
        ("room", room::first_load),
        ("room", room::kills),
    ];
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    let chosen = benchmarks
        .into_iter()
        .filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|wanted| wanted == name));
    // One that breaks does not keep the others from their figures.
    if chosen
        .filter(|(_, benchmark)| std::panic::catch_unwind(benchmark).is_err())
        .count()
        > 0
    {
        std::process::exit(1);
    }
}

fn report(what: &str, figure: &str, target: &str, met: bool) {
    println!(
        "{what}: {figure}. Target: {target}, {}.",
        if met { "met" } else { "MISSED" }
    );
}

fn numbers(list: Value) -> Vec<f64> {
    serde_json::from_value(list).expect("a list of numbers")
}

fn percentile(samples: &[f64], percent: usize) -> f64 {
    let mut sorted = samples.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[(sorted.len() * percent).div_ceil(100) - 1]
}

/// The milliseconds that each tap took to be answered on screen. See `stopwatch.js`.
struct TapTimes {
    lit: Vec<f64>,
    saved: Vec<f64>,
}

fn time_taps(app: &App, taps: usize) -> TapTimes {
    app.js(concat!(
        "if (window.stopwatch) return;\n",
        include_str!("stopwatch.js")
    ));
    tap_targets(app, "morabaraba", taps);
    let [lit, saved] =
        ["lit", "saved"].map(|time| numbers(app.js(&format!("return stopwatch.{time}.splice(0)"))));
    TapTimes { lit, saved }
}

fn spread(times: &[f64]) -> String {
    let (median, p95) = (percentile(times, 50), percentile(times, 95));
    format!(
        "p95 {p95:.0} ms, median {median:.0} ms, of {} taps",
        times.len()
    )
}

fn report_taps(what: &str, times: &[f64]) {
    report(what, &spread(times), "50 ms", percentile(times, 95) <= 50.0);
}

/// Taps what the board offers, `taps` times over, in as many two-player games as that takes.
fn tap_targets(app: &App, rules: &str, taps: usize) {
    const TARGET: &str = "[data-point].target";
    for tap in 0..taps {
        if tap == 0 || app.count("[data-result]") > 0 {
            app.go(&format!("#/play/{rules}"));
        }
        let pick = format!(
            "probe.all('{TARGET}').at({tap} * 7 % probe.all('{TARGET}').length || 0)?.dataset.point"
        );
        if let Some(point) = app
            .until(&format!("{pick} || probe.all('[data-result]').length"))
            .as_str()
        {
            app.tap_slowly(point);
        }
    }
}
