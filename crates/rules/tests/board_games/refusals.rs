use kgomo_rules::{Playthrough, PositionError, Refusal, Step};

use crate::support::{game, point, points};

const SLIDING: &str = "xxx/x.x/.../.o..../o.o/.o./o.o x 0 0";
pub const SHAX_FULL: &str =
    "d3 a7 g1 c5 c4 b2 f4 d2 e4 b4 e5 g4 f6 a1 d1 d7 g7 d6 a4 b6 e3 d5 f2 c3";

fn assert_refused(mut game: Playthrough, refused: &[(&str, Refusal)]) {
    let before = game.position();
    for &(text, refusal) in refused {
        assert_eq!(game.play(text), Err(refusal), "{text}");
        assert_eq!(game.position(), before);
    }
}

#[test]
fn a_bad_placement_is_told_why() {
    assert_refused(
        game("morabaraba", "xx./.../.../....o./.../.../ooo x 8 8", ""),
        &[
            ("", Refusal::NotAMove),
            ("d2-", Refusal::NotAMove),
            ("g7xf4xf4", Refusal::NotAMove),
            ("d4", Refusal::NoSuchPoint),
            ("a0", Refusal::NoSuchPoint),
            ("a1", Refusal::Occupied),
            ("a7-a4", Refusal::MustPlace),
            ("g7", Refusal::MustShoot),
            ("g7xa1", Refusal::Safe),
            ("g7xa7", Refusal::NotAnEnemy),
            ("b2xf4", Refusal::NoShotEarned),
            ("xf4", Refusal::NoShotEarned),
            ("pass", Refusal::CannotPass),
        ],
    );
}

#[test]
fn a_bad_slide_is_told_why() {
    assert_refused(
        game("morabaraba", SLIDING, ""),
        &[
            ("a4", Refusal::NothingInHand),
            ("a4-a1", Refusal::Empty),
            ("a1-a4", Refusal::NotYours),
            ("b6-b4", Refusal::Occupied),
            ("a7-d1", Refusal::NotAdjacent),
        ],
    );
}

#[test]
fn each_remaking_rule_gives_its_own_reason() {
    let swung = |rules| game(rules, SLIDING, "d7-d6xb4 c3-c4");
    assert_refused(swung("morabaraba"), &[("d6-d7xa1", Refusal::NoShotEarned)]);
    assert_refused(
        swung("morabaraba-tournament"),
        &[("d6-d7xa1", Refusal::LeavesFreshMill)],
    );
    assert_refused(
        swung("morabaraba-sport"),
        &[("d6-d7xa1", Refusal::StraightBack)],
    );
}

#[test]
fn shax_says_what_is_owed() {
    let after = |moves| game("shax", "", &format!("{SHAX_FULL} {moves}"));
    assert_refused(
        after(""),
        &[("f4-g4", Refusal::MustRemove), ("xg4", Refusal::NotAnEnemy)],
    );
    assert_refused(after("xf4 xg4"), &[("d7-d6", Refusal::MustPass)]);
    assert_refused(after("xf4 xg4 pass"), &[("g1-g4", Refusal::MustOpenWay)]);
    assert_eq!(
        after("xf4 xg4").tap(&[], point("a7")),
        Err(Refusal::MustPass)
    );
    assert_eq!(
        after("xf4 xg4 pass").tap(&[], point("g1")),
        Err(Refusal::MustOpenWay)
    );
    assert_eq!(
        after("xf4 xg4 pass").tap(&[], point("a4")),
        Err(Refusal::Stuck)
    );
}

#[test]
fn tsoro_and_moruba_say_why_too() {
    let tsoro = game("tsoro-last-resort", "o/oxx/xo. x", "");
    assert_eq!(tsoro.tap(&[], point("a1")), Err(Refusal::JumpOnlyWhenStuck));
    assert_eq!(tsoro.tap(&[], point("b2")), Err(Refusal::Stuck));
    assert_refused(
        tsoro,
        &[
            ("b2-c1", Refusal::NotAdjacent),
            ("c1", Refusal::NothingInHand),
        ],
    );
    assert_refused(
        game("tsoro", "", "b3 a1 b2 c1 b1"),
        &[("a2", Refusal::GameOver)],
    );
    assert_refused(
        game("moruba", "", "a1"),
        &[
            ("h4", Refusal::TooFewSeeds),
            ("b1", Refusal::NotYours),
            ("a5", Refusal::NoSuchPoint),
        ],
    );
}

#[test]
fn a_lifted_piece_is_put_down_by_a_second_tap_or_swapped_for_another() {
    let morabaraba = (game("morabaraba", SLIDING, ""), "a7", "g7");
    let tsoro = (game("tsoro", "o/oxx/xo. x", ""), "a1", "c2");
    for (game, lifted, other) in [morabaraba, tsoro] {
        assert_eq!(
            game.tap(&points(lifted), point(lifted)),
            Ok(Step::Part(Vec::new()))
        );
        assert_eq!(
            game.tap(&points(lifted), point(other)),
            Ok(Step::Part(points(other)))
        );
    }
}

#[test]
fn an_impossible_position_is_refused_with_its_cause() {
    let moruba = |first_row: &str| format!("{first_row}{} x", "/2,2,2,2,2,2,2,2".repeat(3));
    for (rules, position, cause) in [
        ("morabaraba", "", PositionError::Fields),
        (
            "morabaraba",
            ".../.../.../....../.../.../... x",
            PositionError::Fields,
        ),
        (
            "morabaraba",
            ".../.../.../...../..../.../... x 12 12",
            PositionError::Shape,
        ),
        (
            "morabaraba",
            "..q/.../.../....../.../.../... x 12 12",
            PositionError::Symbol,
        ),
        (
            "morabaraba",
            ".../.../.../....../.../.../... y 12 12",
            PositionError::Turn,
        ),
        (
            "morabaraba",
            ".../.../.../....../.../.../... x -1 12",
            PositionError::Count,
        ),
        (
            "morabaraba",
            "x../.../.../....../.../.../... x 12 12",
            PositionError::TooMany,
        ),
        (
            "morabaraba",
            ".../.../.../....../.../.../... x 999 999",
            PositionError::TooMany,
        ),
        (
            "morabaraba",
            ".../.../.../....../.../.../... o 12 12",
            PositionError::OutOfTurn,
        ),
        (
            "morabaraba",
            "xx./.../.../....../.../.../oo. x 0 0",
            PositionError::BothWon,
        ),
        (
            "shax",
            "x../.../.../....../.../.../... x 11 11",
            PositionError::TooFew,
        ),
        ("tsoro", "x/xx./x.. o", PositionError::TooMany),
        ("tsoro", "x/x../... o", PositionError::OutOfTurn),
        ("tsoro", "./xxx/ooo x", PositionError::BothWon),
        ("moruba", &moruba("2,2,2,2,2,2,2"), PositionError::Shape),
        ("moruba", &moruba("2,2,2,2,2,2,2,x"), PositionError::Count),
        ("moruba", &moruba("2,2,2,2,2,2,2,3"), PositionError::TooMany),
    ] {
        let refused = Playthrough::from_position(rules.parse().unwrap(), position).err();
        assert_eq!(refused, Some(cause), "{position}");
    }
}
