//! The score of a match, and of a run of rematches.

use kgomo_api::{
    Error, RulesId, Side,
    play::{Action, GameView, NewMatch, Rematch, Setup},
};

use crate::support::Rig;

fn begin(rig: &Rig, games: u8) -> Result<GameView, Error> {
    let setup = Setup::friends(RulesId("tsoro".into()));
    rig.call(NewMatch {
        setup,
        games,
        seconds: None,
    })
}

fn rematch(rig: &Rig, view: &GameView) -> GameView {
    rig.call(Rematch { game: view.id }).unwrap()
}

/// The game's number, each side's half points, and whether the match is over.
fn score(view: &GameView) -> (u16, [u16; 2], bool) {
    let score = view.score.unwrap();
    (score.number, score.halves.0, score.is_decided)
}

#[test]
fn a_score_follows_each_player_to_their_other_colour_until_one_cannot_be_caught() {
    let mut rig = Rig::new();
    let first = rig
        .act(&begin(&rig, 4).unwrap(), Action::Resign(Side::Second))
        .unwrap();
    assert_eq!(score(&first), (1, [2, 0], false));
    let second = rematch(&rig, &first);
    assert_eq!(score(&second), (2, [0, 2], false));
    // Another game, a restart and a second request leave the match as it is.
    rig.friends("shax");
    rig.restart();
    assert_eq!(rematch(&rig, &first).id, second.id);
    let third = rematch(&rig, &rig.act(&second, Action::Draw).unwrap());
    assert_eq!(score(&third), (3, [3, 1], false));
    let last = rig.act(&third, Action::Resign(Side::Second)).unwrap();
    assert_eq!(score(&last), (3, [5, 1], true));
    assert_eq!(score(&rematch(&rig, &last)), (1, [0, 0], false));
}

#[test]
fn a_match_may_be_drawn_and_has_an_even_number_of_games() {
    let rig = Rig::new();
    let first = rig
        .act(&begin(&rig, 2).unwrap(), Action::Resign(Side::Second))
        .unwrap();
    let second = rig
        .act(&rematch(&rig, &first), Action::Resign(Side::Second))
        .unwrap();
    assert_eq!(score(&second), (2, [2, 2], true));
    assert!(matches!(begin(&rig, 3), Err(Error::Malformed { .. })));
}

#[test]
fn rematches_keep_a_running_score_with_no_end() {
    let rig = Rig::new();
    let mut view = rig.friends("tsoro");
    assert_eq!(view.score, None);
    for _ in 0..7 {
        view = rematch(&rig, &rig.act(&view, Action::Resign(Side::Second)).unwrap());
    }
    assert_eq!(score(&view), (8, [6, 8], false));
}
