use std::collections::BTreeMap;

use super::*;

/// Every reachable position, with 1, 0 or -1 as the side to move wins, draws or loses.
fn solve(rules: Rules) -> BTreeMap<String, i8> {
    let mut graph = BTreeMap::new();
    let mut values = BTreeMap::new();
    let mut waiting = vec![Playthrough::new(rules)];
    while let Some(game) = waiting.pop() {
        if values.contains_key(&game.position()) {
            continue;
        }
        values.insert(game.position(), -i8::from(game.outcome().is_some()));
        if game.outcome().is_none() {
            let fresh = Playthrough::from_position(rules, &game.position()).unwrap();
            let children: Vec<_> = fresh
                .legal()
                .iter()
                .map(|legal| after(&fresh, legal))
                .collect();
            graph.insert(
                game.position(),
                children
                    .iter()
                    .map(Playthrough::position)
                    .collect::<Vec<_>>(),
            );
            waiting.extend(children);
        }
    }
    for _ in 0..40 {
        for (position, children) in &graph {
            let best = children.iter().map(|child| -values[child]).max().unwrap();
            values.insert(position.clone(), best);
        }
    }
    values
}

#[test]
fn the_top_level_never_gives_anything_away_in_tsoro() {
    for (rules, positions, result) in [
        (rules("tsoro"), 815, 0),
        (rules("tsoro-last-resort"), 806, 1),
    ] {
        let values = solve(rules);
        assert_eq!(
            (values.len(), values[&Playthrough::new(rules).position()]),
            (positions, result)
        );
        for (seed, (position, value)) in values.iter().enumerate().step_by(amount(3, 1)) {
            let game = Playthrough::from_position(rules, position).unwrap();
            if game.outcome().is_none() {
                let next = after(&game, &choose(&game, 8, seed as u64));
                assert_eq!(-values[&next.position()], *value, "{rules} {position}");
            }
        }
    }
}

#[test]
fn the_top_level_wins_last_resort_tsoro_against_every_defence() {
    let mut waiting = vec![Playthrough::new(rules("tsoro-last-resort"))];
    while let Some(game) = waiting.pop() {
        assert!(
            game.outcome().is_none() && game.ply() <= 10,
            "{:?}",
            game.moves()
        );
        let next = after(&game, &choose(&game, 8, waiting.len() as u64));
        match next.outcome() {
            Some(outcome) => assert_eq!(outcome.winner, Some(game.turn())),
            None => waiting.extend(next.legal().iter().map(|legal| after(&next, legal))),
        }
    }
}
