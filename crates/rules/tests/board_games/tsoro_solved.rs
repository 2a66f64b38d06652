//! Tsoro Yematatu is small enough to walk whole, and its solution is known.

use std::collections::HashMap;

use kgomo_rules::{AnyHistory, Game, Side, tsoro::Tsoro};

const ANY_TIME: &str = "tsoro";
const LAST_RESORT: &str = "tsoro-last-resort";

fn start(rules: &str) -> Tsoro {
    match crate::support::game(rules, "", "").history() {
        AnyHistory::Tsoro(history) => *history.current(),
        _ => panic!("{rules} is another game"),
    }
}

/// Every position that play can reach, found breadth first so that no counter ends the walk.
fn reachable(rules: &str) -> Vec<Tsoro> {
    let mut found = vec![start(rules)];
    let mut next = 0;
    while let Some(&game) = found.get(next) {
        for child in game
            .legal_moves()
            .into_iter()
            .map(|legal| game.after(legal))
        {
            if !found
                .iter()
                .any(|known| known.repetition_key() == child.repetition_key())
            {
                found.push(child);
            }
        }
        next += 1;
    }
    found
}

/// The winner with best play, and the plies that it takes.
type Verdict = Option<(Side, u8)>;

fn solve(game: Tsoro, known: &mut HashMap<u64, Verdict>) -> Verdict {
    if let Some(outcome) = game.outcome() {
        return outcome.winner.map(|winner| (winner, 0));
    }
    let key = game.table_key(u8::MAX);
    if !known.contains_key(&key) {
        let verdicts = game
            .legal_moves()
            .into_iter()
            .map(|legal| solve(game.after(legal), known));
        let best = verdicts.max_by_key(|verdict| match *verdict {
            Some((winner, plies)) if winner == game.turn() => 100 - i32::from(plies),
            Some((_, plies)) => i32::from(plies) - 100,
            None => 0,
        });
        known.insert(
            key,
            best.unwrap().map(|(winner, plies)| (winner, plies + 1)),
        );
    }
    known[&key]
}

fn openings(rules: &str) -> Vec<(String, Verdict)> {
    let (start, mut known) = (start(rules), HashMap::new());
    let judge = |legal| {
        (
            start.write_move(legal),
            solve(start.after(legal), &mut known),
        )
    };
    start.legal_moves().into_iter().map(judge).collect()
}

#[test]
fn there_are_815_positions_and_806_when_jumps_are_a_last_resort() {
    assert_eq!(reachable(ANY_TIME).len(), 815);
    assert_eq!(reachable(LAST_RESORT).len(), 806);
}

#[test]
fn nobody_is_ever_blocked() {
    for game in [ANY_TIME, LAST_RESORT].into_iter().flat_map(reachable) {
        assert!(game.outcome().is_some() || game.count_moves() > 0, "{game}");
    }
}

#[test]
fn every_first_move_draws_when_seeds_jump_at_any_time() {
    let verdicts: Vec<Verdict> = openings(ANY_TIME)
        .into_iter()
        .map(|(_, verdict)| verdict)
        .collect();
    assert_eq!(verdicts, [None; 7]);
}

#[test]
fn only_the_apex_wins_when_jumps_are_a_last_resort_and_on_the_eleventh_move() {
    let mut wins = openings(LAST_RESORT);
    wins.retain(|(_, verdict)| matches!(verdict, Some((Side::First, _))));
    assert_eq!(wins, [("b3".to_owned(), Some((Side::First, 10)))]);
}
