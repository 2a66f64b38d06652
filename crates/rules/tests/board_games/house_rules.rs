use kgomo_rules::{Ending, Outcome, Playthrough, Refusal, Rules, RulesError, Step};

use crate::support::{game, point, points};

fn moves_to(game: &Playthrough, stem: &str) -> Vec<String> {
    game.legal()
        .into_iter()
        .filter(|text| text.starts_with(stem))
        .collect()
}

#[test]
fn there_are_thirteen_sets_and_each_game_starts_with_its_default() {
    let sets: Vec<Rules> = Rules::all().collect();
    assert_eq!(sets.len(), 13);
    for game in sets.chunk_by(|one, next| one.game() == next.game()) {
        assert_eq!(game[0].id(), game[0].game());
        assert!(game.iter().all(|rules| !rules.is_house()));
    }
}

#[test]
fn house_rules_are_written_one_way_only() {
    let rules: Rules = "shax, flying=off, safety=on, short-draw=none"
        .parse()
        .unwrap();
    assert_eq!(rules.to_string(), "shax,short-draw=none,flying=off");
    let back = rules
        .with("flying", "on")
        .unwrap()
        .with("short-draw", "classic")
        .unwrap();
    assert_eq!(Ok(back), "shax".parse());
}

#[test]
fn unknown_rules_are_refused_by_name() {
    let error = |text: &str| text.parse::<Rules>().unwrap_err();
    assert_eq!(error("chess"), RulesError::UnknownSet("chess".into()));
    assert_eq!(
        error("shax,full-board=draw"),
        RulesError::UnknownOption("full-board".into())
    );
    assert_eq!(
        error("tsoro,jump=far"),
        RulesError::UnknownValue {
            name: "jump",
            value: "far".into()
        }
    );
}

#[test]
fn each_mill_shoots_a_cow_in_any_order_of_taps() {
    let game = game(
        "morabaraba,shots=each-mill",
        ".xx/.../.../x...../.../..o/xoo x 8 8",
        "",
    );
    assert_eq!(moves_to(&game, "a7"), ["a7xd1xf2", "a7xd1xg1", "a7xf2xg1"]);
    assert_eq!(
        game.tap(&points("a7 g1"), point("d1")),
        Ok(Step::Whole("a7xd1xg1".into()))
    );
    assert_eq!(
        game.tap(&points("a7 g1"), point("g1")),
        Err(Refusal::NotAnEnemy)
    );
    assert_eq!(game.clone().play("a7xd1"), Err(Refusal::MustShoot));
}

#[test]
fn cows_in_mills_are_shot_only_when_too_few_others_remain() {
    let game = game(
        "morabaraba,shots=each-mill",
        ".xx/.../.../x....o/ooo/.../x.. x 8 8",
        "",
    );
    assert_eq!(moves_to(&game, "a7"), ["a7xc3xg4", "a7xd3xg4", "a7xe3xg4"]);
    assert_eq!(game.tap(&points("a7 c3"), point("d3")), Err(Refusal::Safe));
}

#[test]
fn three_mills_shoot_no_more_cows_than_there_are() {
    let game = game(
        "morabaraba,shots=each-mill",
        ".xx/x../x../x...../.../.../xoo x 6 6",
        "",
    );
    assert_eq!(moves_to(&game, "a7"), ["a7xd1xg1"]);
}

#[test]
fn a_full_board_can_be_a_draw() {
    let game = game(
        "morabaraba,full-board=draw",
        "xox/oxo/xox/oxooxo/xox/oxx/xo. o 0 1",
        "g1",
    );
    assert_eq!(
        game.outcome(),
        Some(Outcome {
            winner: None,
            ending: Ending::FullBoard
        })
    );
}

#[test]
fn without_flying_three_cows_only_slide() {
    let game = game(
        "morabaraba,flying=off",
        "x.x/.../.../....../.x./oo./o.o x 0 0",
        "",
    );
    assert_eq!(moves_to(&game, "a7"), ["a7-a4", "a7-b6", "a7-d7"]);
}

#[test]
fn without_a_short_draw_three_each_play_on() {
    let from = "xx./.../.../o....x/o../.o./..o x 0 0";
    assert_eq!(
        game("morabaraba-classic", from, "g4-g7xa4")
            .outcome()
            .unwrap()
            .ending,
        Ending::ThreeEach
    );
    assert_eq!(
        game("morabaraba-classic,short-draw=none", from, "g4-g7xa4").outcome(),
        None
    );
}

#[test]
fn captured_seeds_can_be_sown_from_the_capturing_lap() {
    let from = "2,0,0,0,0,0,0,2/0,0,0,0,0,0,0,3/0,0,0,0,0,0,0,1/0,0,0,2,0,2,0,0 x";
    let after = "2,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,1,1,3/0,0,0,0,1,0,2,2 o";
    assert_eq!(game("moruba,resow=last-lap", from, "d1").position(), after);
}
