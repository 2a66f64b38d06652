//! What a player is shown, so that nothing looks like cheating.

use kgomo_rules::{Countdown, Event, NoShot, Note, Playthrough, Prompt, Side};

use crate::{
    refusals::SHAX_FULL,
    support::{game, point, points},
};

const SLIDING: &str = "xxx/x.x/.../.o..../o.o/.o./o.o x 0 0";

fn notes(game: &Playthrough) -> Vec<Note> {
    game.scene(&[]).notes
}

#[test]
fn while_a_shot_is_chosen_the_cow_has_landed_and_safe_cows_are_marked() {
    let game = game("morabaraba", "xx./.../.../....o./.../.../ooo x 8 8", "");
    let scene = game.scene(&points("g7"));
    assert_eq!(scene.prompt, Some(Prompt::Shoot));
    assert_eq!(
        (scene.targets, scene.safe),
        (points("f4"), points("a1 d1 g1"))
    );
    assert_eq!(
        (scene.cells[2].owner, scene.tallies[Side::First].in_hand),
        (Some(Side::First), 7)
    );
    let mill = Event::Line {
        points: ["a7", "d7", "g7"].map(point),
    };
    assert_eq!(
        game.draft_events(&points("g7")),
        [Event::Placed { at: point("g7") }, mill]
    );
}

#[test]
fn a_mill_that_earns_no_shot_says_why() {
    let last = |game: Playthrough| game.last_events().pop().unwrap();
    assert_eq!(
        last(game("morabaraba", SLIDING, "g7-g4 c3-c4 g4-g7")),
        Event::NoShot(NoShot::Reversed)
    );
    assert_eq!(
        last(game("shax", "", "a7 a1 d7 d1 g7")),
        Event::NoShot(NoShot::WhilePlacing)
    );
    let blockade = "oox/ox./.../xx.xx./.../.../... o 0 0";
    assert_eq!(
        last(game("shax-traditional", blockade, "pass g7-g4")),
        Event::NoShot(NoShot::AfterPass)
    );
}

#[test]
fn the_filling_board_is_flagged_with_eight_points_left() {
    let nine_left = "xox/oxo/xox/oxoxox/.../.../... o 4 5";
    assert_eq!(notes(&game("morabaraba", nine_left, "")), []);
    assert_eq!(
        notes(&game("morabaraba", nine_left, "d1")),
        [Note::BoardFilling]
    );
    assert_eq!(
        notes(&game("morabaraba,full-board=draw", nine_left, "d1")),
        []
    );
}

#[test]
fn the_first_mill_is_noted_until_both_removals_are_done() {
    let after = |moves| game("shax", "", &format!("{SHAX_FULL} {moves}"));
    assert_eq!(after("").scene(&[]).prompt, Some(Prompt::Remove));
    assert_eq!(notes(&after("xf4")), [Note::FirstMill(Side::Second)]);
    assert_eq!(notes(&after("xf4 xg4")), []);
    assert_eq!(after("xf4 xg4").scene(&[]).prompt, Some(Prompt::Pass));
    assert_eq!(
        after("xf4 xg4 pass").scene(&[]).prompt,
        Some(Prompt::OpenWay)
    );
}

#[test]
fn flying_is_announced_and_looks_like_flight() {
    let from = "x.x/.../.../....../.x./oo./o.o x 0 0";
    assert_eq!(
        notes(&game("morabaraba", from, "")),
        [Note::Flying(Side::First)]
    );
    assert_eq!(
        game("morabaraba", from, "").scene(&points("a7")).prompt,
        Some(Prompt::FlyTo)
    );
    let flight = Event::Flew {
        from: point("a7"),
        to: point("e4"),
    };
    assert_eq!(game("morabaraba", from, "a7-e4").last_events(), [flight]);
}

#[test]
fn the_nearest_draw_is_counted_down_and_a_repeat_is_flagged() {
    let countdown = |rules, moves| game(rules, SLIDING, moves).scene(&[]).countdown;
    assert_eq!(game("morabaraba", "", "a1").scene(&[]).countdown, None);
    assert_eq!(
        countdown("morabaraba", "a7-a4 c3-c4"),
        Some(Countdown {
            left: 49,
            limit: 50
        })
    );
    assert_eq!(
        countdown("morabaraba-classic", "a7-a4"),
        Some(Countdown {
            left: 10,
            limit: 10
        })
    );
    assert_eq!(
        notes(&game("morabaraba", SLIDING, "a7-a4 c3-c4 a4-a7 c4-c3")),
        [Note::Repeated]
    );
}

#[test]
fn a_hole_shows_where_its_first_lap_ends_and_an_endless_relay_says_that_it_was_stopped() {
    let cells = game("moruba", "", "").scene(&[]).cells;
    let lap_end = |name| {
        cells
            .iter()
            .find(|cell| cell.point == point(name))
            .unwrap()
            .lap_end
    };
    assert_eq!((lap_end("g1"), lap_end("a4")), (Some(point("h2")), None));
    let endless = "0,1,0,0,0,0,0,1/2,0,2,1,0,0,0,0/13,1,2,3,0,1,7,1/7,0,14,2,3,2,1,0 x";
    let events = game("moruba", endless, "g2").last_events();
    assert_eq!((events.len(), events.last()), (101, Some(&Event::LapLimit)));
}
