use std::collections::HashSet;

use kgomo_rules::Side;

use super::*;

type Player<'a> = &'a dyn Fn(&Playthrough, u64) -> String;

/// The first player's score in percent, with each colour in turn.
fn score(rules: Rules, games: usize, players: [Player; 2]) -> usize {
    let half_points = |number: usize| {
        let (mut game, side) = (Playthrough::new(rules), Side::BOTH[number % 2]);
        while game.outcome().is_none() {
            let seed = (1_000 * number + game.ply()) as u64;
            game.play(&players[usize::from(game.turn() != side)](&game, seed))
                .unwrap();
        }
        game.outcome()
            .unwrap()
            .winner
            .map_or(1, |winner| 2 * usize::from(winner == side))
    };
    50 * (0..games).map(half_points).sum::<usize>() / games
}

fn random(game: &Playthrough, seed: u64) -> String {
    game.legal()
        .choose(&mut Pcg32::seed_from_u64(seed))
        .unwrap()
        .clone()
}

/// Knows only to shoot when it can, and otherwise to leave no shot.
fn learner(game: &Playthrough, seed: u64) -> String {
    let shoots = |legal: &String| legal.contains('x');
    let mut moves = game.legal();
    rand::seq::SliceRandom::shuffle(&mut moves[..], &mut Pcg32::seed_from_u64(seed));
    let merit = |legal: &String| {
        (
            shoots(legal),
            !after(game, legal).legal().iter().any(shoots),
        )
    };
    moves.into_iter().max_by_key(merit).unwrap()
}

#[test]
fn there_are_eight_levels() {
    let levels: Vec<u8> = (0..=u8::MAX)
        .filter_map(Level::new)
        .map(Level::get)
        .collect();
    assert_eq!(levels, [1, 2, 3, 4, 5, 6, 7, 8]);
}

#[test]
fn level_one_beats_random_play() {
    for rules in Rules::all().filter(|rules| rules.id() == rules.course()) {
        let score = score(rules, 60, [&|game, seed| choose(game, 1, seed), &random]);
        assert!(score >= 60, "{rules}: {score}%");
    }
}

#[test]
fn level_one_loses_to_a_player_who_only_shoots_and_blocks() {
    let score = score(
        rules("morabaraba"),
        amount(30, 200),
        [&|game, seed| choose(game, 1, seed), &learner],
    );
    assert!(score <= 35, "{score}%");
}

#[test]
fn level_one_takes_its_own_mill_but_overlooks_yours() {
    let position = |text| Playthrough::from_position(rules("morabaraba"), text).unwrap();
    let own_mill = position("xx./.../.../....../o../.../..o x 10 10");
    assert!((0..50).all(|seed| choose(&own_mill, 1, seed).starts_with("g7x")));
    let threat = position("oo./.../.../....../x../.../..x x 10 10");
    let blocks = |number| {
        (0..50)
            .filter(|&seed| choose(&threat, number, seed) == "g7")
            .count()
    };
    assert!(blocks(1) < 25, "{}", blocks(1));
}

#[test]
fn each_level_outscores_the_one_two_below() {
    for rules in [
        "morabaraba",
        "morabaraba-sesotho",
        "shax",
        "moruba",
        "moruba-traditional",
    ]
    .map(rules)
    {
        for number in 3..=amount(5, 8) as u8 {
            let players: [Player; 2] = [&|game, seed| choose(game, number, seed), &|game, seed| {
                choose(game, number - 2, seed)
            }];
            let score = score(rules, 20, players);
            assert!(score >= 65, "{rules}, level {number}: {score}%");
        }
    }
}

#[test]
fn twenty_games_at_any_level_open_in_at_least_ten_ways() {
    for rules in Rules::all()
        .filter(|rules| full() || rules.id() == rules.course() || rules.game() == "tsoro")
    {
        let is_quick = rules.game() == "tsoro" || rules.game() == "moruba";
        for number in (1..=8).filter(|&number| full() || number < 7 || is_quick) {
            let opening = |seed| {
                (0..4)
                    .fold(Playthrough::new(rules), |game, _| {
                        after(&game, &choose(&game, number, seed))
                    })
                    .moves()
            };
            let openings: HashSet<_> = (0..20).map(opening).collect();
            assert!(
                openings.len() >= 10,
                "{rules}, level {number}: {}",
                openings.len()
            );
        }
    }
}

#[test]
fn thousands_of_moves_add_at_most_one_more_position_to_a_levels_nodes() {
    let nodes = |game: &Playthrough| {
        let choice = Engine::new().choose(game, Level::HIGHEST, 1, &|| false);
        choice.unwrap().nodes
    };
    let usual = nodes(&Playthrough::new(rules("moruba-traditional,columns=12")));
    let widest = Playthrough::new(rules("moruba-traditional,columns=12,extra=3"));
    assert!(nodes(&widest) <= usual + widest.perft(1));
}
