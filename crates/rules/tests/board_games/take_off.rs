//! Moruba with captures taken off.

use kgomo_rules::{Ending, Event, Note, Playthrough, PositionError, Prompt, Refusal, Side, Step};

use crate::support::{game, point, points};

/// From g1 the last seed falls in h2, which faces four seeds.
const CAPTURE: &str = "2,0,0,3,0,0,0,2/0,0,0,0,1,0,0,2/0,0,0,0,0,0,0,0/1,0,0,0,0,0,2,0 x";
const SINGLES: &str = "2,0,0,0,0,0,0,0/0,0,1,0,0,0,0,0/0,0,0,1,0,0,0,0/1,1,0,0,0,0,0,0 x";

#[test]
fn a_bad_move_is_told_why() {
    for (rules, from, text, refusal) in [
        ("moruba-traditional", CAPTURE, "g1", Refusal::MustTakeExtra),
        (
            "moruba-traditional",
            CAPTURE,
            "g1xa4xd4",
            Refusal::NoExtraEarned,
        ),
        (
            "moruba-traditional",
            CAPTURE,
            "g1xh4",
            Refusal::NoSeedsToTake,
        ),
        (
            "moruba-traditional",
            CAPTURE,
            "g1xb4",
            Refusal::NoSeedsToTake,
        ),
        (
            "moruba-traditional",
            CAPTURE,
            "g1xh1",
            Refusal::NoSeedsToTake,
        ),
        (
            "moruba-traditional,extra=2",
            CAPTURE,
            "g1xa4xa4",
            Refusal::NoSeedsToTake,
        ),
        ("moruba-traditional", CAPTURE, "a1", Refusal::TooFewSeeds),
        ("moruba-traditional", CAPTURE, "a4", Refusal::NotYours),
        ("moruba-traditional", CAPTURE, "i1", Refusal::NoSuchPoint),
        ("moruba-traditional", CAPTURE, "g1x", Refusal::NotAMove),
        ("moruba-traditional", SINGLES, "a1", Refusal::SingleBlocked),
        ("moruba-traditional", SINGLES, "c1", Refusal::Empty),
        ("moruba-mefuvha", "", "a1", Refusal::NotTheOpening),
    ] {
        assert_eq!(game(rules, from, "").play(text), Err(refusal), "{text}");
    }
}

#[test]
fn extra_holes_are_chosen_in_any_order_on_the_board_as_sown() {
    let game = game("moruba-traditional,extra=2", CAPTURE, "");
    let scene = game.scene(&points("g1 e3"));
    assert_eq!(scene.prompt, Some(Prompt::TakeExtra));
    assert_eq!(scene.targets, points("a4 d4"));
    assert_eq!(scene.tallies[Side::Second].lost, 5);
    let whole = game.tap(&points("g1 e3"), point("a4"));
    assert_eq!(whole, Ok(Step::Whole("g1xa4xe3".into())));
}

#[test]
fn a_capture_reports_its_column_and_then_its_extra_holes() {
    let taken = |holes, seeds, extra| Event::TakenOff {
        holes: points(holes),
        seeds,
        extra,
    };
    let events = game("moruba-traditional,extra=2", CAPTURE, "g1xe3xd4").last_events();
    assert_eq!(
        events[1..],
        [taken("h3 h4", 4, false), taken("d4 e3", 4, true)]
    );
}

#[test]
fn taking_the_last_seed_wins() {
    let game = game("moruba-tsoro,extra=3", CAPTURE, "g1xa4xd4xe3");
    let outcome = game.outcome().unwrap();
    assert_eq!(
        (outcome.winner, outcome.ending),
        (Some(Side::First), Ending::NoSeeds)
    );
}

#[test]
fn mefuvhas_opening_binds_only_from_the_start_however_that_is_given() {
    let start = game("moruba-mefuvha", "", "").position();
    let scene = game("moruba-mefuvha", &start, "").scene(&[]);
    assert_eq!(
        (scene.targets, scene.notes),
        (points("c2"), vec![Note::Opening])
    );
    let second = game("moruba-mefuvha", "", "c2xh4").position();
    assert!(game("moruba-mefuvha", &second, "").scene(&[]).targets.len() > 1);
}

#[test]
fn twelve_columns_hold_96_seeds_and_with_three_extra_holes_have_18492_first_moves() {
    assert_eq!(
        game("moruba-traditional,columns=12,extra=3", "", "").perft(1),
        18_492
    );
    let heaped = |seeds: u8| {
        let rest = "0,".repeat(11);
        let position = format!("{rest}1/{rest}0/{rest}0/{rest}{seeds} x");
        Playthrough::from_position("moruba-tsoro,columns=12".parse().unwrap(), &position)
    };
    let mut fullest = heaped(95).unwrap();
    fullest.play("l1").unwrap();
    assert_eq!(fullest.scene(&[]).tallies[Side::First].on_board, 95);
    assert_eq!(heaped(96).err(), Some(PositionError::TooMany));
}
