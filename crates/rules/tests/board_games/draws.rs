//! The long draws, which random play seldom reaches.

use kgomo_rules::{Ending, Event, Playthrough};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64;

use crate::support::game;

/// Plays on with no shot or capture until the counter draws, backing out of any other ending.
fn dawdle(game: &mut Playthrough) -> bool {
    if let Some(outcome) = game.outcome() {
        return outcome.ending == Ending::QuietMoves;
    }
    game.legal().iter().any(|text| {
        game.play(text).unwrap();
        let takes = |event: &Event| matches!(event, Event::Shot { .. } | Event::Captured { .. });
        let drawn = !game.last_events().iter().any(takes) && dawdle(game);
        drawn || !game.undo()
    })
}

#[test]
fn each_game_is_drawn_after_its_own_number_of_quiet_moves() {
    let sliding = "x.x/x.x/.../.o..../o.o/.../o.o x 0 0";
    let lopsided = "0,0,0,0,0,0,0,0/9,1,2,5,3,4,7,1/1,7,4,3,5,2,1,9/0,0,0,0,0,0,0,0 x";
    for (rules, from, moves_each) in [
        ("morabaraba", sliding, 50),
        ("shax-traditional", sliding, 50),
        ("tsoro", "o/oxx/xo. x", 20),
        ("moruba", lopsided, 50),
    ] {
        let mut game = game(rules, from, "");
        assert!(dawdle(&mut game), "{rules}");
        assert_eq!(
            (game.ply(), game.outcome().unwrap().winner),
            (2 * moves_each, None),
            "{rules}"
        );
    }
}

#[test]
fn single_seeds_that_never_meet_draw_after_50_moves_each() {
    let singles = "1,0,1,0,1,0,1,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/1,0,1,0,1,0,1,0 x";
    let mut rng = Pcg64::seed_from_u64(1);
    // With an extra hole to take, a capture shows in the notation.
    let quiet_walk = |_| {
        let mut game = game("moruba-traditional", singles, "");
        loop {
            let mut quiet = game.legal();
            quiet.retain(|text| !text.contains('x'));
            let Some(text) = quiet.choose(&mut rng) else {
                break (game.ply(), game.outcome().map(|it| it.ending));
            };
            game.play(text).unwrap();
        }
    };
    let longest = (0..50).map(quiet_walk).max_by_key(|&(plies, _)| plies);
    assert_eq!(longest, Some((100, Some(Ending::QuietMoves))));
}
