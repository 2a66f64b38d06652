use kgomo_engine::{
    Score,
    lab::{Audit, Census, Endgames, Verdict},
};

use super::*;

#[test]
fn the_tables_match_the_known_counts_for_the_board_without_diagonals() {
    let tables = Audit::new(rules("shax"), full()).unwrap().tables;
    let known = [
        (2_232_160, 4_112, 455_648),
        (1_201_560, 10_863_360, 48_720),
        (1_629_336, 10_484_304, 0),
    ];
    for (herds, (wins, draws, losses)) in Endgames::HERDS.into_iter().zip(known).take(amount(1, 3))
    {
        assert_eq!(
            tables.census(herds),
            Some(Census {
                wins,
                draws,
                losses
            })
        );
    }
}

#[test]
fn the_search_agrees_with_the_tables_on_three_against_three() {
    let audit = Audit::new(rules("morabaraba-sport"), false).unwrap();
    let mut announced = 0;
    for (game, verdict) in audit
        .positions((3, 3), 1)
        .flatten()
        .take(amount(100, 2_000))
    {
        match (
            Engine::new().analyse(&game, 30_000, 1, &never)[0].score,
            verdict,
        ) {
            (Score::Win(claimed), Verdict::Win(plies))
            | (Score::Loss(claimed), Verdict::Loss(plies))
                if claimed >= plies =>
            {
                announced += 1
            }
            (Score::Estimate(_), _) => {}
            disagreement => panic!("{}: {disagreement:?}", game.position()),
        }
    }
    assert!(announced >= amount(60, 1_200), "{announced}");
    let [weak, _] = audit.check((3, 3), level(1), 20, 1);
    let [strong, _] = audit.check((3, 3), level(7), 20, 1);
    assert!(
        weak.kept < strong.kept && strong.kept >= 19,
        "{weak:?} {strong:?}"
    );
}
