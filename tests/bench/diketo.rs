//! Diketo's frames, in the real window.

use kgomo_e2e::App;

use crate::{numbers, percentile, report};

/// One 60 Hz frame, on a clock that counts whole milliseconds.
const FRAME_MS: f64 = 17.0;

/// The gaps between frames for `until`, an expression that is awaited.
fn frame_gaps(app: &App, until: &str) -> Vec<f64> {
    numbers(app.js(&format!(
        "const gaps = [];
         let running = true;
         const frame = (last) => (now) => running && (last && gaps.push(now - last), requestAnimationFrame(frame(now)));
         requestAnimationFrame(frame());
         await {until};
         running = false;
         return gaps"
    )))
}

pub fn frames() {
    let app = App::window();
    app.call("diketo_pace", kgomo_e2e::json!({ "pace": "standard" }));
    app.go("?play=diketo");
    app.wait_attr("data-phase", "ready");
    app.js(include_str!("../e2e/diketo.js"));

    // What the web view manages with nothing to draw, to judge the figure by.
    let still = percentile(&frame_gaps(&app, "probe.pause(3000)"), 95);
    let throws = (0..15).flat_map(|_| frame_gaps(&app, "diketo.scoop(diketo.wanted())"));
    let gaps: Vec<f64> = throws.collect();
    let (median, p95) = (percentile(&gaps, 50), percentile(&gaps, 95));
    let figure = format!(
        "p95 {p95:.1} ms, median {median:.1} ms, of {} frames (at rest, p95 {still:.1} ms)",
        gaps.len()
    );
    report(
        "Frames during a throw, in the window",
        &figure,
        "17 ms",
        p95 <= FRAME_MS,
    );

    let asked = app.js("await probe.pause(1000);
         const ask = requestAnimationFrame;
         let asked = 0;
         window.requestAnimationFrame = (draw) => (asked++, ask(draw));
         await probe.pause(3000);
         return asked");
    report(
        "Frames asked for between throws",
        &format!("{asked} in 3 s"),
        "none",
        asked == 0,
    );
}
