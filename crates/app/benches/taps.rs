//! What a tap costs early and late in a game, from the command to its reply, on a disk that costs nothing.

use std::time::{Duration, Instant};

use futures::executor::block_on;
use kgomo_api::{
    Command,
    play::{Act, Action, GameView, ImportGame, TEXT_LIMIT_MB},
};
use kgomo_rules::{Event, Playthrough, Step};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64Mcg;

#[allow(dead_code)]
#[path = "../tests/app/support.rs"]
mod support;

/// The most Moruba that fits in a game's text, at three bytes a move.
const LONGEST: usize = TEXT_LIMIT_MB as usize * 1_000_000 / 3 - 10;
/// Near enough to the draw at 100 quiet moves that something must be taken.
const QUIET: usize = 80;

fn random_move(game: &Playthrough, dice: &mut Pcg64Mcg) -> String {
    let mut draft = Vec::new();
    loop {
        let point = *game.scene(&draft).targets.choose(dice).unwrap();
        match game.tap(&draft, point).unwrap() {
            Step::Part(part) => draft = part,
            Step::Whole(notation) => return notation,
        }
    }
}

/// A game in which neither side wants to win or draw. It backs out of each dead end.
fn long_game(rules: &str, length: usize) -> Vec<String> {
    let mut game = Playthrough::new(rules.parse().unwrap());
    let (dice, mut quiet) = (&mut Pcg64Mcg::seed_from_u64(1), vec![0]);
    while game.ply() < length {
        let so_far = quiet[game.ply()];
        let found = (0..60).find_map(|attempt| {
            game.play(&random_move(&game, dice)).unwrap();
            let takes =
                |event: &Event| matches!(event, Event::Shot { .. } | Event::Captured { .. });
            let took = game.last_events().iter().any(takes);
            if game.outcome().is_none() && (attempt >= 30 || took == (so_far >= QUIET)) {
                return Some(if took { 0 } else { so_far + 1 });
            }
            game.undo();
            None
        });
        match found {
            Some(count) => quiet.push(count),
            None => (0..20).for_each(|_| quiet.truncate(quiet.len() - usize::from(game.undo()))),
        }
    }
    game.moves()
}

/// The median time of the tap that makes the last of `moves` whole.
fn last_tap(rules: &str, moves: &[String]) -> Duration {
    let rig = support::Rig::new();
    let (last, before) = moves.split_last().unwrap();
    let bytes = format!("[Rules \"{rules}\"]\n{}", before.join(" ")).into_bytes();
    let mut view = rig.call(ImportGame { bytes }).unwrap();
    let (first_taps, point) = last.split_at(last.len() - 2);
    let mut times = Vec::new();
    for _ in 0..if moves.len() > 10_000 { 5 } else { 201 } {
        let draft = rig.play(&view, first_taps).board.draft;
        let point = point.parse().unwrap();
        let request = serde_json::to_string(&Act {
            game: view.id,
            revision: view.revision,
            action: Action::Tap { draft, point },
        });
        let began = Instant::now();
        let answer = block_on(rig.app.call(Act::NAME, &request.unwrap()));
        times.push(began.elapsed());
        let mut answer: serde_json::Value = serde_json::from_str(&answer).unwrap();
        let played: GameView = serde_json::from_value(answer["ok"].take()).unwrap();
        assert_eq!(played.moves, moves);
        view = rig.act(&played, Action::Undo).unwrap();
    }
    times.sort();
    times[times.len() / 2]
}

fn main() {
    for (rules, lengths) in [
        ("morabaraba", &[10, 300, 1_000][..]),
        ("moruba", &[10, 300, 1_000, LONGEST]),
    ] {
        let moves = long_game(rules, lengths[lengths.len() - 1]);
        for &length in lengths {
            let time = last_tap(rules, &moves[..length]);
            println!("{rules}, move {length}: {time:.2?}");
        }
    }
}
