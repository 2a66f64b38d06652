//! A large study and a full notebook, from the command to its reply, on a disk that costs nothing.

use std::time::{Duration, Instant};

use kgomo_api::notebook::{
    Change, ChangeStudy, FindStudies, KeepGames, Notes, OpenStudy, Place, Source,
};
use kgomo_rules::Playthrough;
use rand::{SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64Mcg;

#[allow(dead_code)]
#[path = "../tests/app/support.rs"]
mod support;

const RUNS: usize = 9;

/// A random line, with `side_lines` of ten moves beside each of its own.
fn line(game: &Playthrough, length: usize, side_lines: usize, dice: &mut Pcg64Mcg) -> String {
    let (mut game, mut text) = (game.clone(), String::new());
    for _ in 0..length {
        let Some(notation) = game.legal().choose(dice).cloned() else {
            break;
        };
        text += &format!("{}. {notation} ", game.ply() + 1);
        for _ in 0..side_lines {
            text += &format!("({{Or}} {}) ", line(&game, 10, 0, dice));
        }
        game.play(&notation).unwrap();
    }
    text
}

fn median(mut run: impl FnMut() -> Duration) -> Duration {
    let mut times = Vec::from_iter((0..RUNS).map(|_| run()));
    times.sort();
    times[RUNS / 2]
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let began = Instant::now();
    work();
    began.elapsed()
}

fn main() {
    let (mut rig, dice) = (support::Rig::new(), &mut Pcg64Mcg::seed_from_u64(1));
    let start = Playthrough::new("morabaraba".parse().unwrap());
    let mut game = |length, side_lines| {
        format!(
            "[Rules \"morabaraba\"]\n{}\n",
            line(&start, length, side_lines, dice)
        )
    };
    let keep = |rig: &support::Rig, text: String| rig.call(KeepGames { bytes: text.into() });

    let large = game(50, 10);
    let moves = large.matches(". ").count();
    let study = keep(&rig, large).unwrap().studies[0];
    let opening = median(|| {
        rig.restart();
        let (source, place) = (Source::Study(study), Place::default());
        timed(|| rig.call(OpenStudy { source, place }).unwrap())
    });
    let mut comment = String::new();
    let changing = median(|| {
        comment.push('x');
        let change = Change::Annotate(Notes {
            comment: comment.clone(),
            ..Notes::default()
        });
        timed(|| {
            rig.call(ChangeStudy {
                study,
                place: Place::default(),
                change,
            })
            .unwrap()
        })
    });
    println!("a study of {moves} moves: opened in {opening:.1?}, changed in {changing:.1?}");

    let file = String::from_iter((0..2000).map(|_| game(45, 0)));
    let (bytes, keeping) = (file.len(), timed(|| keep(&rig, file).unwrap()));
    let find = FindStudies {
        words: "morabaraba".into(),
        rules: None,
        limit: 50,
    };
    let finding = median(|| timed(|| rig.call(find.clone()).unwrap()));
    println!("2,000 games in {bytes} bytes: kept in {keeping:.1?}, searched in {finding:.1?}");
    let deep = format!(
        "[Rules \"tsoro\"] b3 {}{}",
        "(".repeat(490_000),
        ")".repeat(490_000)
    );
    println!(
        "490,000 brackets deep: refused in {:.1?}",
        timed(|| keep(&rig, deep).unwrap_err())
    );
}
