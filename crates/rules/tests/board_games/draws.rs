//! The long draws, which random play seldom reaches.

use std::collections::HashSet;

use kgomo_rules::{Ending, Event, Playthrough};

use crate::support::game;

/// Plays on with no shot or capture until the counter draws, backing out of any other ending.
fn dawdle(game: &mut Playthrough, tried: &mut HashSet<(usize, String)>) -> bool {
    if let Some(outcome) = game.outcome() {
        return outcome.ending == Ending::QuietMoves;
    }
    tried.insert((game.ply(), game.position()))
        && game.legal().iter().any(|text| {
            game.play(text).unwrap();
            let takes = |event: &Event| {
                matches!(
                    event,
                    Event::Shot { .. } | Event::Captured { .. } | Event::TakenOff { .. }
                )
            };
            let drawn = !game.last_events().iter().any(takes) && dawdle(game, tried);
            drawn || !game.undo()
        })
}

#[test]
fn each_game_is_drawn_after_its_own_number_of_quiet_moves() {
    let sliding = "x.x/x.x/.../.o..../o.o/.../o.o x 0 0";
    let lopsided = "0,0,0,0,0,0,0,0/9,1,2,5,3,4,7,1/1,7,4,3,5,2,1,9/0,0,0,0,0,0,0,0 x";
    let singles = "1,0,0,0,0,0,0,0/0,0,0,0,0,0,1,0/0,0,0,0,0,0,1,0/0,0,0,0,1,0,0,0 x";
    for (rules, from, moves_each) in [
        ("morabaraba", sliding, 50),
        ("shax-traditional", sliding, 50),
        ("tsoro", "o/oxx/xo. x", 20),
        ("moruba", lopsided, 50),
        ("moruba-traditional", singles, 50),
    ] {
        let mut game = game(rules, from, "");
        assert!(dawdle(&mut game, &mut HashSet::new()), "{rules}");
        assert_eq!(
            (game.ply(), game.outcome().unwrap().winner),
            (2 * moves_each, None),
            "{rules}"
        );
    }
}
