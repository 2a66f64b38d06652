use std::cell::Cell;

use kgomo_engine::{
    Engine, Level,
    coach::{self, Advice, Grade, Graded, Lesson, Motive},
};
use kgomo_rules::{Event, Playthrough, Side};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::{NEVER, after, full, is_true, lost_by, set_up};

#[test]
fn a_review_finds_the_move_that_threw_the_game_away() {
    // Only b1 stops the line down from the apex.
    let game = after(&after(&set_up("tsoro", "x/ox./... o"), "c1"), "b1");
    let chances = coach::judge(&game, 0..9, NEVER);
    assert_eq!(chances[1..], [100, 100]);
    let moments = coach::turning_points(&game, &chances, None, NEVER);
    let found: Vec<_> = moments
        .iter()
        .map(|moment| (moment.ply, moment.side, &*moment.better.deed.notation))
        .collect();
    assert_eq!(found, [(0, Side::Second, "b1")]);
}

/// The first 30 moves of level 1 against itself.
fn careless_game(rules: &str, seed: u64) -> Playthrough {
    let mut game = Playthrough::new(rules.parse().unwrap());
    let mut rng = Pcg32::seed_from_u64(seed);
    while let Some(choice) = Engine::new()
        .choose(&game, Level::new(1).unwrap(), rng.random(), NEVER)
        .filter(|_| game.ply() < 30)
    {
        game.play(&choice.notation).unwrap();
    }
    game
}

#[test]
fn a_review_of_a_careless_game_offers_other_legal_moves() {
    for (rules, seed) in [
        "morabaraba",
        "shax",
        "moruba",
        "morabaraba-sesotho",
        "moruba-traditional",
    ]
    .into_iter()
    .zip(1..)
    {
        let game = careless_game(rules, seed);
        let chances = coach::judge(&game, 0..usize::MAX, NEVER);
        assert_eq!(chances.len(), game.ply() + 1);
        let moments = coach::turning_points(&game, &chances, None, NEVER);
        assert!((1..=3).contains(&moments.len()), "{rules}: {chances:?}");
        for moment in moments {
            let before = game.moves()[..moment.ply]
                .iter()
                .fold(Playthrough::new(game.rules()), |game, text| {
                    after(&game, text)
                });
            assert_eq!(moment.played.notation, game.moves()[moment.ply]);
            assert_ne!(moment.played, moment.better.deed);
            assert!(is_true(&before, &moment.better), "{moment:?}");
        }
    }
}

#[test]
fn a_stopped_review_still_makes_headway() {
    let game = after(&Playthrough::new("moruba".parse().unwrap()), "a1");
    assert_eq!(coach::judge(&game, 0..2, &|| true).len(), 1);
}

#[test]
fn a_review_that_runs_out_of_time_blames_only_moves_that_it_has_studied() {
    let game = careless_game("morabaraba", 1);
    let chances = coach::judge(&game, 0..usize::MAX, NEVER);
    let studied = coach::turning_points(&game, &chances, None, NEVER);
    for (polls_allowed, found) in [(0, 0), (250, 1)] {
        let polls = Cell::new(0);
        let stop = || polls.replace(polls.get() + 1) >= polls_allowed;
        let moments = coach::turning_points(&game, &chances, None, &stop);
        assert_eq!(moments.len(), found, "{moments:?}");
        assert!(moments.iter().all(|moment| studied.contains(moment)));
    }
}

/// Whether the better move's reason could as well be given for the move that was played.
fn is_true_of_both(before: &Playthrough, Lesson { played, better, .. }: &Lesson) -> bool {
    let (now, reason) = (after(before, &played.notation), &better.reason);
    let enemies = Vec::from_iter(
        now.scene(&[])
            .cells
            .into_iter()
            .filter(|it| it.owner == Some(!before.turn())),
    );
    let is_open = |line: &&[_; 3]| {
        played.to.is_some_and(|to| line.contains(&to))
            && !enemies.iter().any(|it| line.contains(&it.point))
    };
    let mut swapped: Advice = better.clone();
    swapped.deed = played.clone();
    match reason.motive {
        Motive::Quiet => false,
        // These hold of another line, or another mill, just as well.
        Motive::OpenLines => {
            now.scene(&[]).lines.iter().filter(is_open).count() >= reason.count.into()
        }
        Motive::Mill => now
            .last_events()
            .iter()
            .any(|it| matches!(it, Event::Shot { .. })),
        Motive::Captures => lost_by(!before.turn(), before, &now) >= reason.count,
        Motive::Blocks => coach::threats(before)
            .iter()
            .any(|it| it.to == played.to && !it.lines.is_empty()),
        _ => is_true(before, &swapped),
    }
}

fn graded_whole(game: &Playthrough) -> Vec<Graded> {
    let mut all = Vec::new();
    while all.len() < game.ply() {
        all.extend(coach::grade(game, all.len()..usize::MAX, NEVER));
    }
    all
}

#[test]
fn a_lessons_reason_holds_for_the_better_move_alone_and_its_punishment_wins_what_it_says() {
    let (mut reasons, mut costs) = (0, 0);
    let sets = [
        "morabaraba",
        "shax",
        "moruba",
        "morabaraba-sesotho",
        "moruba-traditional",
    ];
    for (rules, seed) in sets
        .into_iter()
        .cycle()
        .zip(1..)
        .take(if full() { 60 } else { 5 })
    {
        let game = careless_game(rules, seed);
        let mut before = Playthrough::new(game.rules());
        for (graded, notation) in graded_whole(&game).iter().zip(game.moves()) {
            let now = after(&before, &notation);
            assert_eq!(graded.lesson.is_some(), graded.grade >= Grade::Inaccuracy);
            assert_eq!(graded.grade == Grade::Forced, before.legal().len() == 1);
            if let Some(lesson) = &graded.lesson {
                assert!(is_true(&before, &lesson.better), "{lesson:?}");
                assert!(!is_true_of_both(&before, lesson), "{lesson:?}");
                assert!(lesson.reply.iter().all(|reply| is_true(&now, reply)));
                let (mut shown, mut net) = (now.clone(), 0);
                for text in &lesson.punishment {
                    let (next, victim) = (after(&shown, text), !shown.turn());
                    let lost = i32::from(lost_by(victim, &shown, &next));
                    net += if victim == graded.side { lost } else { -lost };
                    shown = next;
                }
                assert!(
                    lesson.cost == 0 || net == i32::from(lesson.cost),
                    "{lesson:?}"
                );
                reasons += usize::from(lesson.better.reason.motive != Motive::Quiet);
                costs += usize::from(lesson.cost > 0);
            }
            before = now;
        }
    }
    assert!(
        reasons >= 10 && costs >= 3,
        "{reasons} reasons, {costs} costs"
    );
}
