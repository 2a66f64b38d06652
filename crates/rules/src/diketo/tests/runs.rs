use proptest::prelude::*;

use super::*;
use crate::Side;

const DROP: Verdict = Verdict::Missed(Miss::Dropped);

/// Plays throws written as letters: `c` caught, `P` perfect and `-` missed.
fn after(mode: Mode, throws: &str) -> Run {
    let mut run = Run::new(mode);
    for throw in throws.chars() {
        let verdict = match throw {
            'c' => Verdict::Caught,
            'P' => Verdict::Perfect,
            _ => DROP,
        };
        run.play(verdict).unwrap();
    }
    run
}

fn score(throws: &str) -> u32 {
    after(Mode::Solo, throws).player(Side::First).score()
}

#[test]
fn the_six_levels_take_25_throws_out_and_back() {
    let levels: [(Way, &[u8]); 6] = [
        (Way::Out, &[1; 10]),
        (Way::Back, &[2; 5]),
        (Way::Out, &[3, 3, 3, 1]),
        (Way::Back, &[4, 4, 2]),
        (Way::Out, &[5, 5]),
        (Way::Back, &[10]),
    ];
    let expected: Vec<_> = levels
        .iter()
        .flat_map(|&(way, throws)| throws.iter().map(move |&stones| (way, stones)))
        .collect();
    assert_eq!(
        every_task()
            .iter()
            .map(|task| (task.way, task.stones))
            .collect::<Vec<_>>(),
        expected
    );
}

#[test]
fn a_position_is_the_level_the_stones_done_and_the_misses() {
    assert_eq!(after(Mode::Solo, "").to_string(), "1 0 0");
    assert_eq!(after(Mode::Solo, &"c".repeat(10)).to_string(), "2 0 0");
    assert_eq!(
        after(Mode::Solo, &("c".repeat(12) + "-")).to_string(),
        "2 4 1"
    );
    assert_eq!(after(Mode::Solo, &"c".repeat(25)).to_string(), "6 10 0");
}

#[test]
fn only_the_start_of_a_throw_is_a_place_to_begin() {
    let third = Level::new(3).unwrap();
    assert_eq!(
        (0..=12)
            .filter(|&done| Progress::new(third, done).is_some())
            .collect::<Vec<_>>(),
        [0, 3, 6, 9]
    );
    assert_eq!((Level::new(0), Level::new(7)), (None, None));
}

#[test]
fn the_third_miss_ends_a_solo_run() {
    assert_eq!(after(Mode::Solo, "-c-c").end(), None);
    let mut run = after(Mode::Solo, "-c-c-");
    assert_eq!(run.end(), Some(End::Out));
    assert_eq!(run.play(Verdict::Caught), Err(RunOver));
}

#[test]
fn a_streak_grows_to_a_limit_and_any_other_throw_breaks_it() {
    assert_eq!(score("c"), 10);
    assert_eq!(score("PPP"), 40 + 50 + 60);
    assert_eq!(score("PPPPPPP"), 40 + 50 + 60 + 70 + 80 + 90 + 90);
    assert_eq!(score("PcP"), 40 + 10 + 40);
    assert_eq!(score("P-P"), 40 + 40);
}

#[test]
fn a_full_clear_scores_from_950_to_3000() {
    assert_eq!(score(&format!("--{}", "c".repeat(25))), 950);
    assert_eq!(score(&"P".repeat(25)), 3000);
}

#[test]
fn a_miss_passes_the_turn_and_each_player_keeps_their_place() {
    let run = after(Mode::Two, "ccc-");
    assert_eq!(
        (run.turn(), run.to_string().as_str()),
        (Side::Second, "1 0 0")
    );
    let run = after(Mode::Two, "ccc-c-");
    assert_eq!(
        (run.turn(), run.to_string().as_str()),
        (Side::First, "1 3 1")
    );
}

#[test]
fn the_first_of_two_to_clear_wins_however_often_they_missed() {
    let run = after(Mode::Two, &("-".repeat(9) + &"c".repeat(25)));
    assert_eq!(run.end(), Some(End::Won(Side::Second)));
}

#[test]
fn practice_is_one_level_with_no_limit_on_misses() {
    let run = after(Mode::Practice(Level::new(5).unwrap()), "-----cc");
    assert_eq!(
        (run.end(), run.to_string().as_str()),
        (Some(End::Clear), "5 10 5")
    );
}

fn mode() -> impl Strategy<Value = Mode> {
    prop_oneof![
        Just(Mode::Solo),
        Just(Mode::Two),
        (1u8..=6).prop_map(|level| Mode::Practice(Level::new(level).unwrap()))
    ]
}

fn verdict() -> impl Strategy<Value = Verdict> {
    prop_oneof![5 => Just(Verdict::Caught), 5 => Just(Verdict::Perfect), 1 => Just(DROP)]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_catch_moves_only_its_player_on_and_a_miss_repeats_the_throw(mode in mode(), verdicts in prop::collection::vec(verdict(), 0..80)) {
        let mut run = Run::new(mode);
        for verdict in verdicts {
            let (before, side) = (run, run.turn());
            let Ok(points) = run.play(verdict) else {
                prop_assert!(before.end().is_some());
                prop_assert_eq!(run, before);
                continue;
            };
            let (was, now) = (before.player(side), run.player(side));
            prop_assert_eq!(run.player(!side), before.player(!side));
            prop_assert_eq!(now.score(), was.score() + points);
            if verdict == DROP {
                prop_assert_eq!((now.progress(), now.misses(), points), (was.progress(), was.misses() + 1, 0));
                prop_assert_eq!(run.turn() != side, mode == Mode::Two);
            } else {
                prop_assert!(now.progress() > was.progress() && points > 0);
                prop_assert_eq!((run.turn(), now.misses()), (side, was.misses()));
            }
        }
    }
}
