//! Perft leaves a second on one thread, with the last move counted and with it played.

use std::{hint::black_box, time::Instant};

use kgomo_rules::{Game, Playthrough, with_history};

const SLIDING: &str = "xxx/x.x/.../.o..../o.o/.o./o.o x 0 0";
/// The best of several runs is the one that other work disturbed least.
const RUNS: usize = 7;

/// Plays every last move too, as a search must. At these depths no position stands three times.
fn play_all<G: Game>(game: &G, depth: u8) -> u64 {
    if depth == 0 {
        black_box(game);
        return 1;
    }
    let mut leaves = 0;
    if game.outcome().is_none() {
        game.for_each_move(|legal| leaves += play_all(&game.after(legal), depth - 1));
    }
    leaves
}

fn millions_a_second(expected: u64, count: impl Fn() -> u64) -> f64 {
    let run = |_| {
        let start = Instant::now();
        assert_eq!(count(), expected);
        expected as f64 / start.elapsed().as_secs_f64() / 1e6
    };
    (0..RUNS).map(run).fold(0.0, f64::max)
}

fn main() {
    println!("perft, million leaves a second: last move counted, last move played");
    for (id, from, depth, leaves) in [
        ("morabaraba", None, 5, 5_150_880),
        ("morabaraba", Some(SLIDING), 4, 58_272),
        ("shax", None, 5, 5_100_480),
        ("shax", Some(SLIDING), 4, 20_077),
        ("tsoro", None, 12, 210_384),
        ("moruba", None, 5, 327_175),
        ("morabaraba-sesotho", None, 4, 303_600),
        ("moruba-traditional", None, 4, 7_253_667),
    ] {
        let rules = id.parse().expect("a rule set");
        let game = from.map_or(Ok(Playthrough::new(rules)), |from| {
            Playthrough::from_position(rules, from)
        });
        let game = game.expect("a possible position");
        let counted = millions_a_second(leaves, || game.perft(depth));
        let played = millions_a_second(
            leaves,
            || with_history!(game.history(), past => play_all(past.current(), depth)),
        );
        let phase = if from.is_some() { "sliding" } else { "start" };
        println!("{id:<20}{phase:<8} depth {depth:<3}{counted:>8.0}{played:>8.0}");
    }
}
