use std::cell::Cell;

use kgomo_engine::Score;

use super::*;

fn every_kind_of_rules() -> impl Iterator<Item = Rules> {
    let house = [
        "morabaraba,shots=each-mill,safety=off",
        "morabaraba,flying=off,short-draw=none,full-board=draw",
        "shax,remake=tournament",
        "moruba,resow=last-lap",
    ];
    Rules::all().chain(house.map(rules))
}

#[test]
fn every_level_answers_with_a_legal_move_under_every_rule_set() {
    for rules in every_kind_of_rules() {
        for seed in 0..amount(8, 200) as u64 {
            let game = unfinished_game(rules, seed, usize::MAX);
            let notation = choose(&game, 1 + (seed % 8) as u8, seed);
            assert!(
                game.legal().contains(&notation),
                "{rules} {}: {notation}",
                game.position()
            );
        }
    }
}

#[test]
fn a_finished_game_has_no_move_and_no_lines() {
    for rules in Rules::all() {
        let (game, mut engine) = (random_game(rules, 1), Engine::new());
        assert_eq!(engine.choose(&game, Level::HIGHEST, 1, &never), None);
        assert_eq!(engine.best(&game, 1_000, &never), None);
        assert_eq!(engine.analyse(&game, 1_000, 3, &never), []);
    }
}

#[test]
fn a_stopped_search_answers_at_once_with_a_legal_move() {
    for rules in ["morabaraba", "shax", "moruba", "tsoro"].map(rules) {
        for polls_allowed in [0, 1, 5] {
            let (game, polls) = (Playthrough::new(rules), Cell::new(0));
            let stop = || polls.replace(polls.get() + 1) >= polls_allowed;
            let choice = Engine::new().best(&game, u64::MAX, &stop).unwrap();
            assert!(game.legal().contains(&choice.notation));
            assert_eq!(polls.get(), polls_allowed + 1, "{rules}");
            assert!(
                choice.nodes <= 100 + 1_200 * polls_allowed,
                "{rules}: {choice:?}"
            );
        }
    }
}

#[test]
fn a_search_ends_on_its_nodes() {
    let choice = Engine::new()
        .best(&Playthrough::new(rules("morabaraba")), 30_000, &never)
        .unwrap();
    assert!((30_000..30_300).contains(&choice.nodes), "{choice:?}");
}

#[test]
fn a_seed_repeats_its_move_whatever_the_engine_did_before() {
    let mut used = Engine::new();
    for rules in Rules::all() {
        let game = unfinished_game(rules, 3, usize::MAX);
        used.analyse(&game, 20_000, 2, &never);
        assert_eq!(
            used.choose(&game, level(6), 9, &never),
            Engine::new().choose(&game, level(6), 9, &never)
        );
    }
}

#[test]
fn lines_are_playable_distinct_and_best_first() {
    let worth = |score| match score {
        Score::Win(plies) => 1_000_000 - i32::from(plies),
        Score::Loss(plies) => i32::from(plies) - 1_000_000,
        Score::Estimate(hundredths) => hundredths,
    };
    for rules in every_kind_of_rules() {
        for seed in 0..amount(10, 200) as u64 {
            let (game, wanted) = (
                unfinished_game(rules, seed, usize::MAX),
                [0, 1, 3, usize::MAX][seed as usize % 4],
            );
            let lines = Engine::new().analyse(&game, 5_000, wanted, &never);
            let firsts: std::collections::HashSet<_> =
                lines.iter().map(|line| &line.moves[0]).collect();
            assert_eq!(
                (lines.len(), firsts.len()),
                (wanted.min(game.legal().len()), lines.len())
            );
            assert!(
                lines.is_sorted_by_key(|line| -worth(line.score)),
                "{lines:?}"
            );
            for line in lines {
                line.moves
                    .iter()
                    .fold(game.clone(), |game, legal| after(&game, legal));
            }
        }
    }
}

#[test]
fn several_threads_find_the_forced_results_that_one_does() {
    let mut forced = 0;
    for rules in ["morabaraba", "moruba-traditional"].map(rules) {
        for seed in 0..amount(10, 200) as u64 {
            let game = unfinished_game(rules, seed, 30);
            let [alone, together] = [1, 3].map(|threads| {
                let mut engine = Engine::new().with_threads(threads).with_depth(9);
                engine.analyse(&game, 200_000, 1, &never).remove(0)
            });
            assert!(game.legal().contains(&together.moves[0]));
            match (alone.score, together.score) {
                (Score::Win(_), Score::Win(_)) | (Score::Loss(_), Score::Loss(_)) => forced += 1,
                (Score::Estimate(_), _) | (_, Score::Estimate(_)) => {}
                opposed => panic!("{}: {opposed:?}", game.position()),
            }
        }
    }
    assert!(forced >= 3, "{forced}");
}

#[test]
fn the_book_opens_without_a_search_and_in_more_than_one_way() {
    for (id, plies) in [("morabaraba", 3), ("morabaraba-sesotho", 1), ("shax", 1)] {
        let rules = rules(id);
        let opening = |seed| {
            let from_book = |game: Playthrough, _| {
                let stop = || panic!("{rules} searched {:?}", game.moves());
                let choice = Engine::new().strongest(&game, seed, &stop).unwrap();
                after(&game, &choice.notation)
            };
            (0..plies).fold(Playthrough::new(rules), from_book).moves()
        };
        assert_eq!(opening(0), opening(0));
        assert!((1..20).any(|seed| opening(seed) != opening(0)), "{rules}");
    }
}
