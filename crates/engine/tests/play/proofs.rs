use kgomo_engine::Score;
use kgomo_rules::{Game, History, Side, with_history};

use super::*;

/// Whether `side` can force a win within `plies`, by looking at every move.
fn forces_win<G: Game>(history: &mut History<G>, side: Side, plies: u8) -> bool {
    if let Some(outcome) = history.outcome() {
        return outcome.winner == Some(side);
    }
    if plies == 0 {
        return false;
    }
    let choosing = history.current().turn() == side;
    let mut moves = history.legal_moves().into_iter();
    let wins = |legal| {
        history.play_unchecked(legal);
        let wins = forces_win(history, side, plies - 1);
        history.undo();
        wins
    };
    if choosing {
        moves.any(wins)
    } else {
        moves.all(wins)
    }
}

fn wins_within(game: &Playthrough, side: Side, plies: u8) -> bool {
    with_history!(game.history(), history => forces_win(&mut history.clone(), side, plies))
}

#[test]
fn every_win_or_loss_that_is_announced_is_forced() {
    let longest = amount(5, 6) as u8;
    for rules in Rules::all() {
        let mut proved = 0;
        for seed in 0..amount(30, 300) as u64 {
            let game = unfinished_game(rules, seed, 8);
            for line in Engine::new().analyse(&game, 10_000, 3, &never) {
                let (winner, plies) = match line.score {
                    Score::Win(plies) if plies <= longest => (game.turn(), plies),
                    Score::Loss(plies) if plies <= longest => (!game.turn(), plies),
                    _ => continue,
                };
                assert!(
                    wins_within(&after(&game, &line.moves[0]), winner, plies - 1),
                    "{rules} {:?}: {line:?}",
                    game.moves()
                );
                proved += 1;
            }
        }
        assert!(proved > 0, "{rules}");
    }
}

#[test]
fn every_win_in_two_moves_is_found() {
    let mut found = 0;
    for rules in Rules::all() {
        for seed in 0..amount(30, 300) as u64 {
            let game = unfinished_game(rules, seed, 5);
            if wins_within(&game, game.turn(), 3) {
                let score = Engine::new().analyse(&game, 100_000, 1, &never)[0].score;
                assert!(
                    matches!(score, Score::Win(..=3)),
                    "{rules} {}: {score:?}",
                    game.position()
                );
                found += 1;
            }
        }
    }
    assert!(found > 20, "{found}");
}

#[test]
fn a_win_in_two_moves_is_found_where_other_moves_look_better() {
    for position in [
        "2,5,0,0,9,0,1,3/3,1,14,10,4,3,1,0/2,2,0,0,0,1,0,0/1,0,1,0,0,0,1,0 o",
        "1,2,0,0,1,1,0,1/0,0,0,0,0,0,1,0/1,0,2,5,0,6,2,7/7,5,10,0,3,2,6,1 x",
    ] {
        let game = Playthrough::from_position(rules("moruba"), position).unwrap();
        let best = &Engine::new().analyse(&game, 100_000, 1, &never)[0];
        assert_eq!(best.score, Score::Win(3), "{position}");
    }
}

/// The first player is well ahead, and each side has a cow that can step out and back.
fn shuffled(plies: usize) -> Playthrough {
    let start =
        Playthrough::from_position(rules("morabaraba"), "xx./x.x/.xx/x....o/.../o../.oo x 0 0")
            .unwrap();
    let round = ["e5-e4", "g4-f4", "e4-e5", "f4-g4"];
    round
        .iter()
        .cycle()
        .take(plies)
        .fold(start, |game, legal| after(&game, legal))
}

#[test]
fn the_side_that_is_behind_takes_a_draw_by_repetition() {
    let best = &Engine::new().analyse(&shuffled(7), 20_000, 1, &never)[0];
    assert_eq!(
        (best.moves[0].as_str(), best.score),
        ("f4-g4", Score::Estimate(0))
    );
}

#[test]
fn a_second_time_in_a_position_is_not_yet_a_draw() {
    let best = &Engine::new().analyse(&shuffled(3), 20_000, 1, &never)[0];
    assert!(
        matches!(best.score, Score::Estimate(..-100) | Score::Loss(_)),
        "{best:?}"
    );
}
