//! Each player's progress through lessons and puzzles.

use super::*;

fn enrol(rig: &Rig, name: &str, class: &str) -> PlayerId {
    rig.call(AddPlayer {
        name: name.into(),
        class: Some(class.into()),
    })
    .unwrap()
    .id
}

fn play_as(rig: &Rig, player: Option<PlayerId>) {
    rig.call(SetSettings {
        settings: Settings {
            player,
            ..Settings::default()
        },
    })
    .unwrap();
}

#[test]
fn a_lesson_goes_on_from_each_players_first_step_not_done_on_any_device() {
    let (mut school, home) = (Rig::seeded(1), Rig::seeded(2));
    let next = |rig: &Rig| rig.call(learn::GetNextStep { game: key("tsoro") }).unwrap();
    let merge = |from: &Rig, into: &Rig| {
        let (text, action) = (from.call(MakeBackup {}).unwrap(), BackupAction::Merge);
        into.call(OpenBackup { text, action }).unwrap();
    };
    let lerato = Some(enrol(&school, "Lerato", "5A"));
    merge(&school, &home);
    for (rig, name) in [(&school, "place"), (&home, "line")] {
        play_as(rig, lerato);
        step_endings(rig, "tsoro", name);
    }
    let wrong = tap(&school, &step("tsoro", "line"), &[], &[], "c1").unwrap();
    assert_eq!(wrong.verdict, Verdict::Wrong);
    school.restart();
    assert_eq!(next(&school).unwrap(), "line");
    merge(&home, &school);
    assert_eq!(next(&school).unwrap(), "block");
    for name in steps(&school, "tsoro") {
        step_endings(&school, "tsoro", &name);
    }
    assert_eq!(next(&school), None);
    play_as(&school, None);
    assert_eq!(next(&school).unwrap(), "place");
}

#[test]
fn a_lessons_last_step_alone_earns_no_tick() {
    let rig = Rig::new();
    step_endings(&rig, "tsoro", steps(&rig, "tsoro").last().unwrap());
    let is_ticked = || {
        rig.call(GetProgress {})
            .unwrap()
            .0
            .iter()
            .any(|it| it.lesson)
    };
    assert!(!is_ticked());
    finish_lesson(&rig, "tsoro");
    assert!(is_ticked());
}

#[test]
fn a_lesson_is_offered_once_to_each_player_who_has_not_finished_it() {
    let rig = Rig::new();
    let offer = |game| rig.call(OfferLesson { game: key(game) }).unwrap();
    assert_eq!(
        [offer("shax"), offer("shax"), offer("diketo")],
        [true, false, true]
    );
    play_as(&rig, Some(enrol(&rig, "Lerato", "5A")));
    finish_lesson(&rig, "tsoro");
    assert_eq!([offer("shax"), offer("tsoro")], [true, false]);
}

#[test]
fn each_player_keeps_their_own_progress_through_a_restart_and_the_teacher_sees_the_class() {
    let mut rig = Rig::new();
    let [lerato, sipho, _] = [("Lerato", "5A"), ("Sipho", "5A"), ("Anna", "6B")]
        .map(|(name, class)| enrol(&rig, name, class));
    solve(&rig, 9);
    play_as(&rig, Some(lerato));
    finish_lesson(&rig, "tsoro");
    [2, 1, 2].into_iter().for_each(|number| solve(&rig, number));
    rig.restart();

    let class = rig
        .call(GetClassProgress {
            class: Some("5A".into()),
        })
        .unwrap();
    let class: Vec<_> = class
        .into_iter()
        .map(|(player, progress)| (player.id, progress))
        .collect();
    assert_eq!(
        class,
        [(lerato, tsoro(true, &[1, 2])), (sipho, Progress(vec![]))]
    );
    assert_eq!(rig.call(GetClassProgress { class: None }).unwrap().len(), 3);
    play_as(&rig, None);
    assert_eq!(rig.call(GetProgress {}), Ok(tsoro(false, &[9])));
}

#[test]
fn merged_players_keep_the_progress_of_both() {
    let rig = Rig::new();
    let [one, other] = ["Lerato", "Lerato M"].map(|name| enrol(&rig, name, "5A"));
    for (player, number) in [(one, 1), (other, 2)] {
        play_as(&rig, Some(player));
        solve(&rig, number);
    }
    rig.call(MergePlayers {
        from: other,
        into: one,
    })
    .unwrap();
    assert_eq!(rig.call(GetProgress {}), Ok(tsoro(false, &[1, 2])));
}

#[test]
fn two_devices_merge_their_progress_and_a_deleted_player_leaves_none() {
    let (school, home) = (Rig::seeded(1), Rig::seeded(2));
    let merge = |from: &Rig, into: &Rig| {
        let text = from.call(MakeBackup {}).unwrap();
        into.call(OpenBackup {
            text,
            action: BackupAction::Merge,
        })
        .unwrap();
    };
    let player = enrol(&school, "Lerato", "5A");
    merge(&school, &home);
    for (rig, number) in [(&school, 1), (&home, 2)] {
        play_as(rig, Some(player));
        solve(rig, number);
    }
    finish_lesson(&home, "tsoro");
    merge(&home, &school);
    assert_eq!(school.call(GetProgress {}), Ok(tsoro(true, &[1, 2])));

    school.call(DeletePlayer { player }).unwrap();
    let files = school.disk.files.borrow();
    let copies: Vec<_> = files
        .iter()
        .filter(|(name, _)| name.starts_with("learn-progress"))
        .map(|(_, bytes)| String::from_utf8_lossy(bytes))
        .collect();
    assert!(
        copies.len() == 2 && copies.iter().all(|copy| copy.contains(r#""players":{}"#)),
        "{copies:?}"
    );
}

#[test]
fn format_1_of_progress_opens_whole() {
    let rig = Rig::new();
    rig.disk.load("learn-1");
    assert_eq!(rig.call(GetProgress {}), Ok(tsoro(false, &[9])));
    assert_eq!(
        rig.call(GetClassProgress { class: None }).unwrap()[0].1,
        tsoro(true, &[1, 2])
    );
    assert_eq!(*rig.notices.borrow(), []);
}

#[test]
fn a_lesson_on_the_projector_counts_for_nobody() {
    let rig = Rig::new();
    let (game, step) = (GameKey("tsoro".into()), None);
    let exercise = Exercise::ClassLesson { game, step };
    let begun = rig
        .call(BeginExercise {
            exercise: exercise.clone(),
        })
        .unwrap();
    let mut filled = begun.answer.cells.iter().zip(&begun.board.cells);
    let point = filled
        .find(|(now, was)| now.owner != was.owner)
        .unwrap()
        .0
        .point;
    let (moves, draft) = Default::default();
    let attempt = rig
        .call(TapExercise {
            exercise,
            moves,
            draft,
            point,
        })
        .unwrap();
    assert_eq!(
        (attempt.verdict, rig.disk.files.borrow().len()),
        (Verdict::Done, 0)
    );
}
