//! Opening a large study, from the change of address to its board and moves being painted.

use kgomo_e2e::{App, json};
use kgomo_rules::Playthrough;

use crate::{percentile, report};

const MOVES: usize = 5000;
const RUNS: usize = 7;

/// Up to `length` moves, and beside each of them `side_lines` of ten moves with a comment.
fn line(game: &Playthrough, length: usize, side_lines: usize, dice: &mut usize) -> String {
    let (mut game, mut text) = (game.clone(), String::new());
    while game.outcome().is_none() && text.matches("  ").count() < length {
        *dice = (*dice * 75 + 74) % 65537;
        let legal = game.legal();
        let notation = &legal[*dice % legal.len()];
        text += &format!("{}.  {notation}", game.ply() + 1);
        for _ in 0..side_lines {
            text += &format!(" ({{Or}} {})", line(&game, 10, 0, dice));
        }
        text.push('\n');
        game.play(notation).expect("it is legal");
    }
    text
}

pub fn opening() {
    let start = Playthrough::new("morabaraba".parse().expect("a rule set"));
    let moves = line(&start, MOVES, 12, &mut 1);
    let count = moves.matches("  ").count();
    assert!(count >= MOVES, "the study has only {count} moves");
    let text = format!("[Rules \"morabaraba\"]\n{moves}");
    for (host, open) in [
        ("the window", App::window as fn() -> App),
        ("Chromium", App::chromium),
    ] {
        let app = open();
        let kept = app.call("keep_games", json!({ "bytes": text.as_bytes() }));
        let time = |_| {
            // The backend then has another study open, and must read this one afresh.
            app.go("#/coach/analysis/tsoro/start/5/b3+a1+b2+c1+b1");
            app.go("#/notebook");
            let took = app.js(&format!(
                "const began = performance.now();
                 location.hash = '#/coach/study/' + {};
                 do await new Promise(requestAnimationFrame); while (!document.querySelector('.score-sheet li'));
                 await new Promise((resolve) => setTimeout(resolve));
                 return performance.now() - began",
                kept["studies"][0]
            ));
            took.as_f64().expect("a time")
        };
        let median = percentile(&Vec::from_iter((0..RUNS).map(time)), 50);
        let what = format!("Opening a study of {count} moves in {host}");
        report(
            &what,
            &format!("{median:.0} ms, median of {RUNS}"),
            "200 ms",
            median <= 200.0,
        );
    }
}
