//! Proves the app's puzzles by a search of its own, which shares nothing with the miner but the rules.

use std::{collections::BTreeSet, fs, process::Command};

use kgomo_engine::puzzles::{Goal, Judgement, Puzzle};
use kgomo_rules::{Event, Game, Playthrough, with_history};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64Mcg;

const BOOKS: [(&str, usize); 6] = [
    ("tsoro", 20),
    ("moruba", 100),
    ("shax", 50),
    ("morabaraba", 200),
    ("morabaraba-sesotho", 40),
    ("moruba-traditional", 40),
];
const SAMPLE: usize = 24;

fn full() -> bool {
    std::env::var_os("KGOMO_FULL").is_some_and(|value| value == "1")
}

fn text(game: &str) -> String {
    fs::read_to_string(format!(
        "{}/../../assets/puzzles/{game}.txt",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}

fn book(game: &str) -> Vec<Puzzle> {
    let text = text(game);
    let (heading, lines) = text.split_once('\n').unwrap();
    assert_eq!(heading, format!("kgomo-puzzles 1 {game}"));
    lines
        .lines()
        .map(|line| Puzzle::read(game.parse().unwrap(), line).expect(line))
        .collect()
}

fn sample() -> impl Iterator<Item = Puzzle> {
    BOOKS.into_iter().flat_map(|(game, _)| {
        let book = book(game);
        let count = if full() { book.len() } else { SAMPLE };
        book.choose_multiple(&mut Pcg64Mcg::seed_from_u64(8), count)
            .cloned()
            .collect::<Vec<_>>()
    })
}

/// Looks at the game after a move, and takes the move back.
fn trying<T>(game: &mut Playthrough, text: &str, look: impl FnOnce(&mut Playthrough) -> T) -> T {
    game.play(text).unwrap();
    let seen = look(game);
    game.undo();
    seen
}

fn last_haul(game: &Playthrough) -> u8 {
    let taken = |event| match event {
        Event::Shot { .. } => 1,
        Event::Captured { seeds, .. } | Event::TakenOff { seeds, .. } => seeds,
        _ => 0,
    };
    game.last_events().into_iter().map(taken).sum()
}

/// Whether the move forces a win, or with `or_haul` a shot or capture too, within `moves`.
fn forces_by(game: &mut Playthrough, text: &str, or_haul: bool, moves: u8) -> bool {
    let mover = game.turn();
    moves > 0
        && trying(game, text, |game| match game.outcome() {
            _ if or_haul && last_haul(game) > 0 => true,
            Some(outcome) => outcome.winner == Some(mover),
            None if moves == 1 => false,
            None => {
                assert_ne!(game.turn(), mover);
                game.legal()
                    .iter()
                    .all(|reply| trying(game, reply, |game| forces(game, or_haul, moves - 1)))
            }
        })
}

fn forces(game: &mut Playthrough, or_haul: bool, moves: u8) -> bool {
    game.legal()
        .iter()
        .any(|text| forces_by(game, text, or_haul, moves))
}

/// Every first move that meets the goal, after checking that the goal is fairly stated.
fn solutions(puzzle: &Puzzle) -> BTreeSet<String> {
    let game = &mut puzzle.start.clone();
    let legal = game.legal().into_iter();
    match puzzle.goal {
        Goal::Win(moves) | Goal::Shoot(moves) => {
            let or_haul = puzzle.goal == Goal::Shoot(moves);
            assert!(
                !forces(game, or_haul, moves - 1),
                "there is a quicker way: {puzzle}"
            );
            legal
                .filter(|text| forces_by(game, text, or_haul, moves))
                .collect()
        }
        Goal::Stop(moves) => {
            let threatens = with_history!(game.history(), history => {
                let skipped = history.current().turn_skipped();
                is_threatening(&skipped, moves)
            });
            assert!(threatens, "there is no threat: {puzzle}");
            legal
                .filter(|text| !trying(game, text, |game| forces(game, true, moves)))
                .collect()
        }
        Goal::Capture(seeds) => {
            let hauls: Vec<_> = legal
                .map(|text| (trying(game, &text, |game| last_haul(game)), text))
                .collect();
            assert_eq!(
                hauls.iter().map(|(haul, _)| *haul).max(),
                Some(seeds),
                "{puzzle}"
            );
            hauls
                .into_iter()
                .filter(|(haul, _)| *haul == seeds)
                .map(|(_, text)| text)
                .collect()
        }
    }
}

/// As [`forces`], for a position out of turn, which the notation cannot hold.
fn is_threatening<G: Game>(game: &G, moves: u8) -> bool {
    let gains = |event: &Event| {
        matches!(
            event,
            Event::Shot { .. } | Event::Captured { .. } | Event::TakenOff { .. }
        )
    };
    game.legal_moves().into_iter().any(|legal| {
        let next = game.after(legal);
        game.events(legal).iter().any(gains)
            || match next.outcome() {
                Some(outcome) => outcome.winner == Some(game.turn()),
                None => {
                    moves > 1
                        && next
                            .legal_moves()
                            .into_iter()
                            .all(|reply| is_threatening(&next.after(reply), moves - 1))
                }
            }
    })
}

/// The stated solution, and its images under each symmetry that leaves the position as it is.
fn twins(puzzle: &Puzzle) -> BTreeSet<String> {
    with_history!(puzzle.start.history(), history => {
        let game = history.current();
        let solution = game.read_move(&puzzle.solution).unwrap();
        let ways = (0..game.symmetries()).filter(|&way| game.mirrored(way) == *game);
        ways.map(|way| game.write_move(game.mirror_move(solution, way))).collect()
    })
}

#[test]
fn each_puzzle_has_one_solution_up_to_symmetry() {
    for puzzle in sample() {
        assert_eq!(solutions(&puzzle), twins(&puzzle), "{puzzle}");
    }
}

#[test]
fn the_judge_accepts_the_solution_and_no_other_first_move() {
    for puzzle in sample() {
        let game = &mut puzzle.start.clone();
        let is_right = |text: &String| {
            !matches!(
                trying(game, text, |game| puzzle.judge(game)),
                Some(Judgement::Wrong { .. })
            )
        };
        let accepted: BTreeSet<String> =
            puzzle.start.legal().into_iter().filter(is_right).collect();
        assert_eq!(accepted, twins(&puzzle), "{puzzle}");
    }
}

#[test]
fn following_the_hints_solves_a_puzzle_in_just_its_stated_moves() {
    for puzzle in sample() {
        let mut game = puzzle.start.clone();
        loop {
            game.play(&puzzle.answer(&game).unwrap()).unwrap();
            match puzzle.judge(&game).unwrap() {
                Judgement::Right { reply } => game.play(&reply).unwrap(),
                judgement => break assert_eq!(judgement, Judgement::Solved, "{puzzle}"),
            }
        }
        let (Goal::Win(moves) | Goal::Shoot(moves)) = puzzle.goal else {
            continue;
        };
        assert_eq!(game.ply(), 2 * usize::from(moves) - 1, "{puzzle}");
        assert!(
            game.moves().iter().step_by(2).all(|own| own != "pass"),
            "{puzzle}"
        );
    }
}

#[test]
fn no_puzzles_answer_lets_the_other_side_win_at_once() {
    let mut losing = Vec::new();
    for (name, _) in BOOKS {
        // Once a win is forced, the other side has none.
        let open = |puzzle: &Puzzle| !matches!(puzzle.goal, Goal::Win(_));
        for puzzle in book(name).into_iter().filter(open) {
            let mut game = puzzle.start.clone();
            game.play(&puzzle.solution).unwrap();
            while let Some(Judgement::Right { reply }) = puzzle.judge(&game) {
                game.play(&reply).unwrap();
                game.play(&puzzle.answer(&game).unwrap()).unwrap();
            }
            if forces(&mut game, false, 1) {
                losing.push(format!("{name} {puzzle}"));
            }
        }
    }
    assert_eq!(losing, [""; 0]);
}

#[test]
fn each_book_has_enough_puzzles_of_every_difficulty_and_no_two_are_mirror_images() {
    for (game, fewest) in BOOKS {
        let book = book(game);
        assert!(book.len() >= fewest, "{game} has {}", book.len());
        assert!(
            book.iter()
                .zip(1..)
                .all(|(puzzle, number)| puzzle.number == number)
        );
        let text = text(game);
        let mut difficulties: Vec<_> = text
            .lines()
            .skip(1)
            .filter_map(|line| line.split(' ').nth(1))
            .collect();
        difficulties.dedup();
        assert_eq!(difficulties, ["easy", "medium", "hard"], "{game}");
        let least_image = |puzzle: &Puzzle| {
            with_history!(puzzle.start.history(), history => {
                let game = history.current();
                (0..game.symmetries()).map(|way| game.mirrored(way).to_string()).min()
            })
        };
        assert_eq!(
            book.iter().map(least_image).collect::<BTreeSet<_>>().len(),
            book.len(),
            "{game}"
        );
    }
}

#[test]
fn mining_again_gives_the_same_books() {
    for (game, _) in &BOOKS[..if full() { BOOKS.len() } else { 2 }] {
        let mined = Command::new(env!("CARGO_BIN_EXE_kgomo-cli"))
            .args(["puzzles", "--rules", game])
            .output()
            .unwrap();
        assert_eq!(
            String::from_utf8(mined.stdout).unwrap(),
            text(game),
            "{game}"
        );
    }
}
