//! Whether 200 games in a row leave anything behind.

use kgomo_e2e::{App, json};

use crate::{report, window};

const GAMES: u32 = 200;

/// Plays rematches of Tsoro to their end on the screen, as fast as they go, and goes home.
fn play_games(app: &App) {
    // The pauses that let a player follow each move would make this take minutes.
    app.js("const wait = (window.wait ??= setTimeout.bind(window)); window.setTimeout = (run, ms) => wait(run, ms < 2000 ? 0 : ms)");
    app.go("#/play/tsoro");
    app.js(&format!("window.GAMES = {GAMES}"));
    app.js(
        "const until = async (find) => { while (!find()) await probe.pause(0); };
         const position = () => document.querySelector('[data-position]')?.dataset.position;
         for (let game = 0; game < GAMES; game++) {
             // WebKit refuses a page that changes its address ten times a second.
             const paced = new Promise((resolve) => wait(resolve, 150));
             await until(() => position() && !document.querySelector('[data-result]'));
             for (const point of ['a1', 'a2', 'b1', 'b2', 'c1']) {
                 const before = position();
                 document.querySelector(`[data-point=${point}]`).click();
                 await until(() => position() !== before);
             }
             await until(() => document.querySelector('.naming'));
             await paced;
             document.querySelector('.rematch').click();
         }",
    );
    app.wait_gone("[data-result]");
    app.go("#/");
    app.js("await probe.pause(2000)");
}

/// DOM nodes, event listeners, and kilobytes of the page's JavaScript heap and wasm memory, at the home screen.
fn footprint(app: &App) -> [f64; 4] {
    for _ in 0..3 {
        app.devtools("HeapProfiler.collectGarbage", json!({}));
    }
    let (counters, heap) = (
        app.devtools("Memory.getDOMCounters", json!({})),
        app.devtools("Runtime.getHeapUsage", json!({})),
    );
    let wasm = app.js("return (await (await import(new URL('ui.js', location.href).href)).default()).memory.buffer.byteLength");
    let [nodes, listeners, heap, wasm] = [
        &counters["nodes"],
        &counters["jsEventListeners"],
        &heap["usedSize"],
        &wasm,
    ]
    .map(|it| it.as_f64().expect("a count"));
    [nodes, listeners, heap / 1024.0, wasm / 1024.0]
}

pub fn in_the_page() {
    let app = App::chromium();
    // Until a real tap, the browser holds back every sound that it is asked for.
    app.click("h1");
    // The first rounds compile the code and bring the allocator to its high-water mark. The last is judged.
    let [first, before, after] = [(); 3].map(|()| {
        play_games(&app);
        footprint(&app)
    });
    let names = [
        "DOM nodes",
        "listeners",
        "KB of JavaScript heap",
        "KB of the UI's wasm memory",
    ];
    let changes: Vec<_> = (0..4)
        .map(|at| {
            format!(
                "{:.0}, {:.0} and {:.0} {}",
                first[at], before[at], after[at], names[at]
            )
        })
        .collect();
    // The heap also holds compiled code, which grows a little as it is optimised.
    let steady = after[0] <= before[0]
        && after[1] <= before[1]
        && after[2] <= 1.02 * before[2]
        && after[3] <= before[3];
    report(
        "After 200, 400 and 600 games in a row",
        &changes.join("; "),
        "no growth (2% for the heap)",
        steady,
    );
}

/// The shell's own process, which holds the backend and its results.
pub fn in_the_backend() {
    let app = App::window();
    // The first round fills a page of results, which takes more to write than any other.
    let [before, after] = [(); 2].map(|()| {
        play_games(&app);
        window::kilobytes(&app, "Anonymous:", |name| name == "kgomo")
    });
    let each = (after - before) / f64::from(GAMES);
    println!(
        "  The shell's heap: {before:.0} to {after:.0} KB, or {each:.1} KB for each stored game."
    );
}
