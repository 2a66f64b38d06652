//! Lesotho's board.

use kgomo_rules::{Note, Refusal};

use crate::support::{game, points};

#[test]
fn it_has_25_points_and_18_mills_or_22_with_the_centre_anywhere() {
    for (rules, mills) in [
        ("morabaraba-sesotho", 18),
        ("morabaraba-sesotho,centre=any", 22),
    ] {
        let scene = game(rules, "", "").scene(&[]);
        assert_eq!((scene.cells.len(), scene.lines.len()), (25, mills));
        assert_eq!(scene.links.concat(), points("a7 b6 g7 f6 b2 a1 f2 g1"));
    }
    assert!(game("morabaraba", "", "").scene(&[]).links.is_empty());
}

#[test]
fn the_diagonals_stop_at_the_middle_square() {
    let mut game = game(
        "morabaraba-sesotho",
        ".../x.x/.../x.....x/.../o.o/o.o x 0 0",
        "",
    );
    assert_eq!(game.play("b6-c5"), Err(Refusal::NotAdjacent));
    assert_eq!(game.play("b6-a7"), Ok(()));
}

#[test]
fn overlapping_mills_each_shoot_up_to_three() {
    let shots = |options: &str, from, landing| {
        let legal = game(&format!("morabaraba-sesotho,{options}"), from, "").legal();
        let text = legal.iter().find(|text| text.starts_with(landing));
        text.unwrap().matches('x').count()
    };
    let four_in_a_row = "o.o/.../.../xx.x.../.../.../o.o x 4 4";
    assert_eq!(shots("centre=any", four_in_a_row, "c4"), 1);
    assert_eq!(shots("shots=each-mill", four_in_a_row, "c4"), 1);
    assert_eq!(shots("shots=each-mill,centre=any", four_in_a_row, "c4"), 2);
    let whole_cross = "o.o/.x./.x./.xx.xx./.x./ox./o.o x 2 2";
    assert_eq!(shots("shots=each-mill", whole_cross, "d4"), 2);
    assert_eq!(shots("shots=each-mill,centre=any", whole_cross, "d4"), 3);
}

#[test]
fn nobody_is_warned_that_the_board_will_fill() {
    let notes = |rules, middle| {
        let from = format!("xox/oxo/xox/{middle}/xox/oxo/o.. x 2 2");
        game(rules, &from, "").scene(&[]).notes
    };
    assert_eq!(notes("morabaraba", "oxo..x"), [Note::BoardFilling]);
    assert_eq!(notes("morabaraba-sesotho", "oxo...x"), []);
}
