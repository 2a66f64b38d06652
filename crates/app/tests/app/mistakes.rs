//! A review's grades, and the puzzles that its clear errors become.

use kgomo_api::{
    Error, PlayerId, Side,
    coach::Motive,
    notebook::{self, *},
    play::{Action, Ending},
    records::DeletePlayer,
};

use crate::{notebook::merge, records::add, support::Rig};

const DAY: u32 = 24 * 60 * 60 * 1000;
/// White's c1 leaves the line down from the apex open.
const LOST: &str = "b3 a2 b2 c1 b1";

pub fn review(rig: &Rig, subject: Subject) -> Vec<Graded> {
    let (length, mut all) = (
        rig.call(OpenReview { subject }).unwrap().sides.len(),
        Vec::new(),
    );
    while all.len() < length {
        let graded = all.len() as u32;
        all.extend(rig.call(GradeMoves { subject, graded }).unwrap());
    }
    all
}

fn next(rig: &Rig, player: Option<PlayerId>) -> Option<Mistake> {
    rig.call(NextMistake {
        player,
        utc_offset_minutes: 120,
    })
    .unwrap()
}

fn attempt(rig: &Rig, mistake: MistakeId, notation: Option<&str>) -> Result<Tried, Error> {
    let notation = notation.map(String::from);
    rig.call(TryMistake {
        player: None,
        mistake,
        notation,
        utc_offset_minutes: 120,
    })
}

#[test]
fn every_move_is_graded_and_a_blunder_comes_with_its_punishment() {
    let rig = Rig::new();
    let graded = review(
        &rig,
        Subject::Game(rig.play(&rig.friends("tsoro"), LOST).id),
    );
    let grades = Vec::from_iter(graded.iter().map(|it| it.grade));
    assert_eq!(
        grades,
        [
            Grade::Best,
            Grade::Best,
            Grade::Best,
            Grade::Blunder,
            Grade::Best
        ]
    );
    let lesson = graded[3].lesson.clone().unwrap();
    assert_eq!(
        (&*lesson.better.deed.notation, lesson.better.motive),
        ("b1", Motive::Blocks)
    );
    assert_eq!(
        (lesson.punishment, lesson.reply.unwrap().motive),
        (vec!["b1".into()], Motive::Wins)
    );
    assert_eq!(
        Side::BOTH.map(|side| notebook::accuracy(&graded, side)),
        [Some(100), Some(53)]
    );
}

#[test]
fn a_review_says_how_a_game_ended_only_if_no_move_ended_it() {
    let rig = Rig::new();
    let ending = |game| {
        rig.call(OpenReview {
            subject: Subject::Game(game),
        })
        .unwrap()
        .cut_short
    };
    assert_eq!(ending(rig.play(&rig.friends("tsoro"), LOST).id), None);
    let view = rig.play(&rig.friends("tsoro"), "b3");
    let resigned = rig.act(&view, Action::Resign(Side::First)).unwrap();
    assert_eq!(ending(resigned.id).unwrap().ending, Ending::Resigned);
    let text = "[Rules \"tsoro\"][Result \"o\"][Ending \"out-of-time\"] b3";
    let subject = Subject::Study(rig.call(KeepGames { bytes: text.into() }).unwrap().studies[0]);
    let end = rig.call(OpenReview { subject }).unwrap().cut_short.unwrap();
    assert_eq!(end.ending, Ending::OutOfTime);
}

#[test]
fn a_slow_device_gives_the_same_grades_and_a_search_that_is_cut_short_gives_none() {
    let rig = Rig::new();
    let subject = Subject::Game(rig.play(&rig.friends("morabaraba"), "a7 d1 b6 g1 e4").id);
    let graded = review(&rig, subject);
    let mistake = next(&rig, None).unwrap().id;
    rig.clock.tick.set(200);
    assert_eq!(review(&rig, subject), graded);
    rig.clock.tick.set(DAY);
    assert_eq!(
        rig.call(GradeMoves { subject, graded: 4 }),
        Err(Error::SearchFailed)
    );
    assert_eq!(attempt(&rig, mistake, Some("e4")), Err(Error::SearchFailed));
}

#[test]
fn a_mistake_comes_back_until_it_is_solved_at_the_first_try_on_two_days() {
    let (rig, other) = (Rig::seeded(1), Rig::seeded(2));
    let subject = Subject::Game(rig.play(&rig.friends("tsoro"), LOST).id);
    review(&rig, subject);
    let puzzle = next(&rig, None).unwrap();
    assert_eq!(
        (puzzle.study.moves.len(), &*puzzle.played, puzzle.due),
        (3, "c1", 1)
    );
    assert!(matches!(
        attempt(&rig, puzzle.id, Some("b3")),
        Err(Error::Text(_))
    ));
    assert!(
        attempt(&rig, puzzle.id, Some("a1"))
            .unwrap()
            .fault
            .is_some()
    );
    let shown = attempt(&rig, puzzle.id, None).unwrap().fault.unwrap();
    let solve = |rig: &Rig| attempt(rig, puzzle.id, Some(&shown.better.deed.notation)).unwrap();
    assert_eq!(
        solve(&rig),
        Tried {
            fault: None,
            is_learnt: false
        }
    );
    assert_eq!(next(&rig, None), None);

    rig.clock.wind(DAY);
    assert!(next(&rig, None).is_some());
    assert!(!solve(&rig).is_learnt && !solve(&rig).is_learnt);
    merge(&other, &rig);
    other.clock.wind(2 * DAY);
    assert!(solve(&other).is_learnt);
    merge(&rig, &other);
    rig.clock.wind(9 * DAY);
    review(&rig, subject);
    assert_eq!(next(&rig, None), None);
}

#[test]
fn any_move_about_as_good_as_the_best_solves_a_puzzle() {
    let rig = Rig::new();
    // The mill at c5 may shoot either cow, and e4 lets Red's mill come first.
    let text = "[Rules \"morabaraba\"]\na7 d1 b6 g1 e4";
    let study = rig.call(KeepGames { bytes: text.into() }).unwrap().studies[0];
    review(&rig, Subject::Study(study));
    let own = loop {
        let puzzle = next(&rig, None).unwrap();
        if puzzle.played == "e4" {
            break puzzle.id;
        }
        let better = attempt(&rig, puzzle.id, None)
            .unwrap()
            .fault
            .unwrap()
            .better;
        attempt(&rig, puzzle.id, Some(&better.deed.notation)).unwrap();
    };
    let solves = |notation| attempt(&rig, own, Some(notation)).unwrap().fault.is_none();
    assert_eq!(["c5xd1", "c5xg1", "e4"].map(solves), [true, true, false]);
}

#[test]
fn a_real_games_mistakes_go_to_the_player_of_that_name_and_are_deleted_with_them() {
    let (rig, other) = (Rig::seeded(1), Rig::seeded(2));
    let player = add(&rig, "Naledi");
    for (first, second, is_hers) in [
        ("Naledi", "A visitor", false),
        ("A visitor", "naledi", true),
    ] {
        let text = format!("[Rules \"tsoro\"][First \"{first}\"][Second \"{second}\"] {LOST}");
        let study = rig.call(KeepGames { bytes: text.into() }).unwrap().studies[0];
        assert_eq!(review(&rig, Subject::Study(study))[3].is_puzzle, is_hers);
        assert_eq!(
            (next(&rig, Some(player)).is_some(), next(&rig, None)),
            (is_hers, None)
        );
    }
    merge(&other, &rig);
    rig.call(DeletePlayer { player }).unwrap();
    merge(&rig, &other);
    assert!(
        rig.disk
            .files
            .borrow()
            .keys()
            .all(|name| !name.contains("mistakes"))
    );
}
