use kgomo_rules::{Playthrough, Point, Rules};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64;

/// Far longer than any random game that the rules let end.
const ENDLESS: usize = 20_000;

pub fn full() -> bool {
    std::env::var_os("KGOMO_FULL").is_some_and(|value| value == "1")
}

/// A game after these moves, from the usual start if `from` is empty.
pub fn game(rules: &str, from: &str, moves: &str) -> Playthrough {
    let rules = rules.parse().unwrap();
    let mut game = match from {
        "" => Playthrough::new(rules),
        _ => Playthrough::from_position(rules, from).unwrap(),
    };
    for text in moves.split_whitespace() {
        assert_eq!(game.play(text), Ok(()), "{text} in {}", game.position());
    }
    game
}

pub fn points(names: &str) -> Vec<Point> {
    names
        .split_whitespace()
        .map(|name| name.parse().unwrap())
        .collect()
}

pub fn point(name: &str) -> Point {
    name.parse().unwrap()
}

/// Plays seeded random games under every rule set, and under random house rules of each, and
/// shows `inspect` every moment of them, the first and last included.
pub fn at_every_moment(games: u64, mut inspect: impl FnMut(&Playthrough, &mut Pcg64)) {
    let games = if full() { games * 20 } else { games };
    for (number, set) in (0..).zip(Rules::all()) {
        for seed in 0..2 * games {
            let mut rng = Pcg64::seed_from_u64(number << 32 | seed);
            let rules = if seed % 2 == 0 {
                set
            } else {
                house_rules(set, &mut rng)
            };
            let mut game = Playthrough::new(rules);
            inspect(&game, &mut rng);
            while let Some(text) = game.legal().choose(&mut rng) {
                assert_eq!(game.play(text), Ok(()), "{text} in {}", describe(&game));
                assert!(game.ply() < ENDLESS, "{rules} does not end");
                inspect(&game, &mut rng);
            }
        }
    }
}

fn house_rules(set: Rules, rng: &mut impl Rng) -> Rules {
    let options = set.options().into_iter();
    options.fold(set, |rules, option| {
        rules
            .with(option.name, option.values.choose(rng).unwrap())
            .unwrap()
    })
}

/// Enough to replay a failure with the CLI.
pub fn describe(game: &Playthrough) -> String {
    format!("--rules {} {}", game.rules(), game.moves().join(" "))
}
