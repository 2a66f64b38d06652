use futures::{executor::block_on, future::join};
use kgomo_api::{
    BySide, Error, Point, PositionError, Refusal, RulesId, Side, TextError,
    coach::{
        Analyse, Arrange, Deed, Effort, GetHint, GetStudy, GetThreats, Moment, Motive, PlayFrom,
        Review, Reviewed, ShowStudy, StopCoach, Study,
    },
    play::{GameView, Level, NewGame, Origin, Seat, Setup, State},
};

use crate::support::Rig;

fn study(rules: &str, moves: &str) -> Study {
    Study {
        rules: RulesId(rules.into()),
        from: None,
        moves: moves.split_whitespace().map(String::from).collect(),
    }
}

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn hint(view: &GameView) -> GetHint {
    GetHint {
        game: view.id,
        revision: view.revision,
        draft: view.board.draft.clone(),
    }
}

fn threats(rig: &Rig, view: &GameView) -> Vec<Deed> {
    rig.call(GetThreats {
        game: view.id,
        revision: view.revision,
    })
    .unwrap()
}

fn is_helped(rig: &Rig) -> bool {
    rig.disk
        .files
        .borrow()
        .values()
        .any(|file| String::from_utf8_lossy(file).contains(r#""hint":true"#))
}

#[test]
fn a_hint_gives_a_reason_and_is_noted_without_making_the_view_stale() {
    let rig = Rig::new();
    let view = rig.play(&rig.friends("tsoro"), "b3 a2 b2");
    assert!(!is_helped(&rig));
    let advice = rig.call(hint(&view)).unwrap();
    assert_eq!(
        (&*advice.deed.notation, advice.motive),
        ("b1", Motive::Blocks)
    );
    assert_eq!(advice.look, ["b1", "b2", "b3"].map(point));
    assert!(is_helped(&rig));
    assert_eq!(rig.tap(&view, "b1").unwrap().moves.len(), 4);
}

#[test]
fn a_hint_is_refused_for_an_old_view_and_on_the_computers_turn() {
    let rig = Rig::new();
    let seats = BySide([Seat::Person(None), Seat::Computer(Level(1))]);
    let start = rig
        .call(NewGame {
            setup: Setup {
                seats,
                ..Setup::friends(RulesId("shax".into()))
            },
        })
        .unwrap();
    let moved = rig.play(&start, "d2");
    assert_eq!(rig.call(hint(&start)), Err(Error::Stale));
    assert_eq!(rig.call(hint(&moved)), Err(Error::NotYourTurn));
    assert!(!is_helped(&rig));
}

#[test]
fn the_threat_helper_counts_as_help_only_once_it_has_warned() {
    let rig = Rig::new();
    let calm = rig.play(&rig.friends("morabaraba"), "a7 d1");
    assert_eq!((threats(&rig, &calm), is_helped(&rig)), (Vec::new(), false));
    let landings: Vec<_> = threats(&rig, &rig.play(&calm, "d7"))
        .iter()
        .map(|threat| threat.to)
        .collect();
    assert_eq!((landings, is_helped(&rig)), (vec![Some(point("g7"))], true));
}

#[test]
fn opening_a_game_in_progress_for_analysis_counts_as_help() {
    let rig = Rig::new();
    let view = rig.play(&rig.friends("moruba"), "a1");
    assert_eq!(
        rig.call(GetStudy { game: view.id }).unwrap().0,
        study("moruba", "a1")
    );
    assert!(is_helped(&rig));
}

#[test]
fn a_review_goes_in_steps_and_ends_with_the_deciding_move() {
    let rig = Rig::new();
    let study = study("tsoro", "b3 a1 a2 b1 b2 c1");
    let first = rig
        .call(Review {
            study: study.clone(),
            computer: None,
            chances: Vec::new(),
        })
        .unwrap();
    let step = |so_far: &Reviewed| {
        let review = Review {
            study: study.clone(),
            computer: None,
            chances: so_far.chances.clone(),
        };
        so_far.moments.is_none().then(|| rig.call(review).unwrap())
    };
    let steps: Vec<_> = std::iter::successors(Some(first), step).collect();
    assert_eq!(
        steps
            .iter()
            .map(|step| step.chances.len())
            .collect::<Vec<_>>(),
        [6, 7, 7]
    );
    let Moment {
        ply, side, better, ..
    } = steps[2].moments.clone().unwrap().pop().unwrap();
    assert_eq!((ply, side, &*better.deed.notation), (4, Side::First, "c1"));
}

#[test]
fn a_review_can_be_stopped() {
    let rig = Rig::new();
    let review = rig.send(Review {
        study: study("moruba", "a1"),
        computer: None,
        chances: Vec::new(),
    });
    assert_eq!(
        block_on(join(review, rig.send(StopCoach {}))),
        (Err(Error::Cancelled), Ok(()))
    );
}

#[test]
fn analysis_gives_three_lines_with_a_forced_win_first() {
    let rig = Rig::new();
    let analysis = rig
        .call(Analyse {
            study: study("tsoro-last-resort", ""),
            effort: Effort::Deep,
        })
        .unwrap();
    let (best, advice) = (&analysis.lines[0], analysis.advice.unwrap());
    assert_eq!(
        (&*best.moves[0], best.chance, best.wins_in, advice.wins_in),
        ("b3", 100, Some(6), Some(6))
    );
    assert_eq!(analysis.lines.len(), 3);
    assert!(analysis.lines[1].chance < 100);
}

#[test]
fn a_study_is_tapped_out_and_never_stored() {
    let rig = Rig::new();
    let tap = |draft: &[Point], name| {
        rig.call(ShowStudy {
            study: study("morabaraba", "a7 d1 d7 d2"),
            draft: draft.to_vec(),
            tap: Some(point(name)),
        })
    };
    let landed = tap(&[], "g7").unwrap();
    assert_eq!(landed.played, None);
    assert_eq!(
        tap(&landed.board.draft, "d1").unwrap().played.as_deref(),
        Some("g7xd1")
    );
    assert_eq!(tap(&[], "d1"), Err(Error::Refused(Refusal::Occupied)));
    assert_eq!(rig.disk.writes.borrow().len(), 0);
}

#[test]
fn a_bad_study_is_refused_with_its_cause() {
    let rig = Rig::new();
    let analyse = |study| {
        rig.call(Analyse {
            study,
            effort: Effort::Glance,
        })
        .unwrap_err()
    };
    let illegal = TextError::IllegalMove {
        number: 2,
        text: "b2".into(),
        refusal: Refusal::Occupied,
    };
    assert_eq!(analyse(study("tsoro", "b2 b2")), Error::Text(illegal));
    assert_eq!(
        analyse(Study {
            from: Some("x/xxx/... o".into()),
            ..study("tsoro", "")
        }),
        Error::Position(PositionError::TooMany)
    );
}

#[test]
fn setting_up_takes_the_cows_from_the_hands() {
    let rig = Rig::new();
    let shown = rig
        .call(ShowStudy {
            study: study("morabaraba", "a7 d1 d7"),
            draft: Vec::new(),
            tap: None,
        })
        .unwrap();
    let arrange = |turn, in_hand| {
        rig.call(Arrange {
            rules: RulesId("morabaraba".into()),
            cells: shown.board.cells.clone(),
            turn,
            in_hand,
        })
        .unwrap()
        .position
    };
    assert_eq!(
        arrange(Side::Second, 12),
        "xx./.../.../....../.../.../.o. o 10 11"
    );
    assert_eq!(
        arrange(Side::First, 12),
        "xx./.../.../....../.../.../.o. x 10 10"
    );
    assert_eq!(
        arrange(Side::Second, 0),
        "xx./.../.../....../.../.../.o. o 0 0"
    );
}

#[test]
fn trying_it_from_here_gives_the_person_the_move_in_a_game_of_its_own() {
    let rig = Rig::new();
    let game = rig
        .call(PlayFrom {
            study: study("tsoro", "b3"),
            level: Level(2),
        })
        .unwrap();
    assert_eq!(
        (game.origin, game.state, game.moves.len()),
        (Origin::Study, State::Person, 1)
    );
    assert_eq!(
        game.setup.seats,
        BySide([Seat::Computer(Level(2)), Seat::Person(None)])
    );
    let over = PlayFrom {
        study: study("tsoro", "b3 a1 b2 c1 b1"),
        level: Level(2),
    };
    assert_eq!(rig.call(over), Err(Error::Refused(Refusal::GameOver)));
}
