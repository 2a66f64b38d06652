use kgomo_api::classroom::{
    Child, Enrol, Format, GetTournament, PlayPairing, StartTournament, SuggestPlan,
};
use kgomo_api::diketo::{
    self, ChoosePace, End, GetRun, Input, Judged, Mode, Pace, RunView, StartRun, Throw, Verdict,
};
use kgomo_api::{
    Error, Side, StorageError,
    shelf::{Discard, GetShelf},
};
use kgomo_api::{GameKey, learn::GetProgress, records};
use kgomo_rules::diketo::POINTS;

use crate::support::Rig;

pub fn start(rig: &Rig, mode: Mode) -> RunView {
    rig.call(StartRun { mode }).unwrap()
}

fn send(rig: &Rig, view: &RunView, inputs: Vec<Input>) -> Result<Judged, Error> {
    rig.call(Throw {
        run: view.id,
        revision: view.revision,
        inputs,
    })
}

fn throw(rig: &Rig, view: &RunView, scoops: u8, grab: f64) -> Judged {
    let scoops = (1..=scoops).map(|scoop| Input::Scoop(f64::from(scoop)));
    send(rig, view, scoops.chain([Input::Catch(grab)]).collect()).unwrap()
}

fn perfect(rig: &Rig, view: &RunView) -> RunView {
    throw(rig, view, view.stones, view.flight.middle).view
}

pub fn miss(rig: &Rig, view: &RunView) -> RunView {
    send(rig, view, Vec::new()).unwrap().view
}

pub fn perfects(rig: &Rig, view: RunView, throws: usize) -> RunView {
    (0..throws).fold(view, |view, _| perfect(rig, &view))
}

fn best(rig: &Rig, pace: Pace) -> Option<u32> {
    rig.call(ChoosePace { pace: Some(pace) }).unwrap().best
}

fn shelved(rig: &Rig) -> usize {
    rig.call(GetShelf {}).unwrap().len()
}

#[test]
fn a_full_clear_is_on_its_own_paces_leaderboard_after_a_restart() {
    let mut rig = Rig::new();
    let view = start(&rig, Mode::Solo);
    assert_eq!(
        (view.position().as_str(), view.pace),
        ("1 0 0", Pace::Gentle)
    );
    let view = perfects(&rig, view, 25);
    assert_eq!((view.end, view.player.score), (Some(End::Clear), 3000));

    rig.restart();
    assert_eq!(
        [Pace::Gentle, Pace::Standard, Pace::Fast].map(|pace| best(&rig, pace)),
        [Some(3000), None, None]
    );
    assert_eq!(rig.call(GetRun { run: view.id }), Ok(view));
    assert_eq!(shelved(&rig), 0);
}

#[test]
fn a_third_miss_on_the_last_throw_leaves_no_clear() {
    let rig = Rig::new();
    let view = perfects(&rig, start(&rig, Mode::Solo), 24);
    let view = (0..3).fold(view, |view, _| miss(&rig, &view));
    assert_eq!(
        (view.end, view.position().as_str()),
        (Some(End::Out), "6 0 3")
    );
    assert_eq!(best(&rig, Pace::Gentle), None);
    assert!(send(&rig, &view, Vec::new()).is_err());
}

#[test]
fn a_run_resumes_after_a_kill_with_its_misses_and_the_same_flight() {
    let mut rig = Rig::new();
    let view = miss(&rig, &perfects(&rig, start(&rig, Mode::Solo), 11));
    rig.restart();
    let run = rig.call(GetShelf {}).unwrap()[0].id;
    assert_eq!(
        (view.position().as_str(), view.misses_left),
        ("2 2 1", Some(2))
    );
    assert_eq!(rig.call(GetRun { run }), Ok(view));
}

#[test]
fn a_power_cut_at_any_write_of_the_last_throw_loses_no_clear() {
    for writes in 0..20 {
        let mut rig = Rig::new();
        let view = perfects(&rig, start(&rig, Mode::Solo), 24);
        rig.disk.power.set(Some(writes));
        perfect(&rig, &view);
        rig.restart();
        let view = rig.call(GetRun { run: view.id }).unwrap();
        if view.end.is_none() {
            perfect(&rig, &view);
        }
        assert_eq!(
            (best(&rig, Pace::Gentle), shelved(&rig)),
            (Some(3000), 0),
            "after {writes} writes"
        );
    }
}

#[test]
fn a_run_goes_on_to_its_score_on_a_full_disk() {
    let rig = Rig::new();
    rig.disk.fault.set(Some(StorageError::Full));
    assert_eq!(
        perfects(&rig, start(&rig, Mode::Solo), 25).end,
        Some(End::Clear)
    );
    assert_eq!(best(&rig, Pace::Gentle), Some(3000));
}

#[test]
fn no_delay_changes_a_verdict() {
    for delay in [0, 200, 60_000] {
        let rig = Rig::new();
        let mut view = start(&rig, Mode::Practice(1));
        let grabs: [fn(&RunView) -> f64; 5] = [
            |view| view.flight.band.0 - 0.01,
            |view| view.flight.band.0,
            |view| view.flight.perfect.1,
            |view| view.flight.band.1,
            |view| view.flight.band.1 + 0.01,
        ];
        let verdicts = grabs.map(|grab| {
            rig.clock.wind(delay);
            let judged = throw(&rig, &view, 1, grab(&view));
            view = judged.view;
            judged.verdict
        });
        assert_eq!(
            verdicts,
            [
                Verdict::TooEarly,
                Verdict::Caught,
                Verdict::Perfect,
                Verdict::Caught,
                Verdict::Dropped
            ]
        );
    }
}

#[test]
fn a_throw_with_impossible_times_gets_a_typed_error_and_spoils_nothing() {
    let rig = Rig::new();
    let view = perfect(&rig, &start(&rig, Mode::Solo));
    let files = rig.disk.files.borrow().clone();
    for (inputs, error) in [
        (vec![Input::Scoop(-1.0)], diketo::Error::TimeNegative),
        (
            vec![Input::Scoop(9.0), Input::Catch(8.0)],
            diketo::Error::TimesOutOfOrder,
        ),
        (vec![Input::Catch(f64::NAN)], diketo::Error::TimeNotFinite),
        (
            vec![Input::Catch(f64::INFINITY)],
            diketo::Error::TimeNotFinite,
        ),
        (vec![Input::Scoop(1.0); 201], diketo::Error::TooManyInputs),
    ] {
        assert_eq!(send(&rig, &view, inputs), Err(Error::Diketo(error)));
    }
    assert_eq!(rig.call(GetRun { run: view.id }), Ok(view));
    assert_eq!(*rig.disk.files.borrow(), files);
}

#[test]
fn a_throw_sent_twice_counts_once() {
    for mode in [Mode::Solo, Mode::Practice(2)] {
        let rig = Rig::new();
        let view = start(&rig, mode);
        let after = miss(&rig, &view);
        assert_eq!(send(&rig, &view, Vec::new()), Err(Error::Stale));
        assert_eq!(rig.call(GetRun { run: view.id }), Ok(after));
    }
}

#[test]
fn flights_differ_from_throw_to_throw() {
    let rig = Rig::new();
    let views = std::iter::successors(Some(start(&rig, Mode::Solo)), |view| {
        Some(perfect(&rig, view))
    });
    let middles: std::collections::BTreeSet<_> = views
        .take(10)
        .map(|view| view.flight.middle as u32)
        .collect();
    assert!(middles.len() > 5, "{middles:?}");
}

#[test]
fn a_game_for_two_passes_the_turn_and_scores_nothing() {
    let rig = Rig::new();
    let view = miss(&rig, &perfect(&rig, &start(&rig, Mode::Two)));
    assert_eq!(
        (view.turn, view.position().as_str()),
        (Side::Second, "1 0 0")
    );
    assert_eq!(
        view.rival.map(|rival| (rival.done, rival.misses)),
        Some((1, 1))
    );
    assert_eq!(perfects(&rig, view, 25).end, Some(End::SecondWon));
    assert_eq!((best(&rig, Pace::Gentle), shelved(&rig)), (None, 0));
}

#[test]
fn a_tournaments_pairing_shows_its_players_and_reports_its_winner() {
    let rig = Rig::new();
    let children = ["Lerato", "Sipho"]
        .map(|name| Child {
            name: name.into(),
            class: "5B".into(),
        })
        .into();
    let players = rig.call(Enrol { children }).unwrap();
    let plan = rig
        .call(SuggestPlan {
            game: GameKey("diketo".into()),
            players: 2,
            lesson_minutes: 40,
            format: Some(Format::RoundRobin),
        })
        .unwrap();
    let tournament = rig
        .call(StartTournament {
            name: "5B".into(),
            plan,
            players,
        })
        .unwrap();
    let pairing = || rig.call(GetTournament { tournament }).unwrap().rounds[0][0].clone();

    let run = rig
        .call(PlayPairing {
            tournament,
            pairing: pairing().id,
        })
        .unwrap();
    let view = miss(&rig, &rig.call(GetRun { run }).unwrap());
    let mut names = view.names.0.clone().map(Option::unwrap);
    names.sort();
    assert_eq!(
        (names, view.tournament),
        (["Lerato", "Sipho"].map(String::from), Some(tournament))
    );
    perfects(&rig, view, 25);
    assert_eq!(pairing().games, [records::Verdict::Won(Side::Second)]);
}

#[test]
fn practice_of_any_level_writes_only_progress() {
    let rig = Rig::new();
    for (level, throws) in (1..).zip([10, 5, 4, 3, 2, 1]) {
        let view = (0..4).fold(start(&rig, Mode::Practice(level)), |view, _| {
            miss(&rig, &view)
        });
        let view = perfects(&rig, view, throws);
        assert_eq!(
            (view.end, view.position()),
            (Some(End::Clear), format!("{level} 10 4"))
        );
    }
    let is_progress = |file: &String| file.starts_with("learn-progress");
    assert!(rig.disk.writes.borrow().iter().all(is_progress));
    for level in [0, 7] {
        assert_eq!(
            rig.call(StartRun {
                mode: Mode::Practice(level)
            }),
            Err(Error::Diketo(diketo::Error::NoSuchLevel))
        );
    }
}

#[test]
fn the_chosen_pace_outlasts_a_restart_and_leaves_a_started_run_alone() {
    let mut rig = Rig::new();
    let earlier = miss(&rig, &start(&rig, Mode::Solo));
    rig.call(ChoosePace {
        pace: Some(Pace::Fast),
    })
    .unwrap();
    rig.restart();
    assert_eq!(start(&rig, Mode::Solo).pace, Pace::Fast);
    assert_eq!(rig.call(GetRun { run: earlier.id }), Ok(earlier));
}

#[test]
fn a_discarded_run_is_gone() {
    let rig = Rig::new();
    let run = start(&rig, Mode::Solo).id;
    rig.call(Discard { game: run }).unwrap();
    assert_eq!(rig.call(GetRun { run }), Err(Error::NoSuchGame));
}

const ENGLISH: &str = include_str!("../../../../assets/locales/en/diketo.ftl");

fn english(key: &str) -> &'static str {
    ENGLISH
        .lines()
        .find_map(|line| line.strip_prefix(key)?.strip_prefix(" = "))
        .unwrap_or_else(|| panic!("no text for {key}"))
}

#[test]
fn each_step_of_the_lesson_waits_through_a_miss_and_is_passed_by_a_good_throw() {
    let rig = Rig::new();
    let mut view = start(&rig, Mode::Lesson(1));
    let mut stones = Vec::new();
    while view.end.is_none() {
        let step = view.step.clone().unwrap();
        assert_eq!(usize::from(step.number), stones.len() + 1);
        assert!(english(&step.say).ends_with('.'));
        stones.push(view.stones);
        view = miss(&rig, &view);
        assert_eq!(view.step, Some(step));
        view = perfect(&rig, &view);
    }
    assert_eq!(stones, [0, 1, 1, 2, 3, 2, 10]);
    let progress = rig.call(GetProgress {}).unwrap();
    assert!(progress.has_lesson(&GameKey("diketo".into())));
    assert_eq!(
        rig.call(StartRun {
            mode: Mode::Lesson(8)
        }),
        Err(Error::Diketo(diketo::Error::NoSuchStep))
    );
}

#[test]
fn the_lesson_goes_on_from_the_first_step_not_done_and_is_finished_only_by_all_seven() {
    let mut rig = Rig::new();
    let progress = |rig: &Rig| {
        let finished = rig
            .call(GetProgress {})
            .unwrap()
            .has_lesson(&GameKey("diketo".into()));
        (rig.call(diketo::GetNextStep {}).unwrap(), finished)
    };
    miss(&rig, &start(&rig, Mode::Lesson(1)));
    assert!(perfect(&rig, &start(&rig, Mode::Lesson(7))).end.is_some());
    for step in 1..=6 {
        rig.restart();
        assert_eq!(progress(&rig), (Some(step), false));
        perfect(&rig, &start(&rig, Mode::Lesson(step)));
    }
    assert_eq!(progress(&rig), (None, true));
}

#[test]
fn the_lessons_perfect_catch_is_not_passed_by_a_plain_one() {
    let rig = Rig::new();
    let view = start(&rig, Mode::Lesson(3));
    let judged = throw(&rig, &view, 1, view.flight.band.0);
    assert_eq!(
        (judged.verdict, judged.view.step),
        (Verdict::Caught, view.step)
    );
}

#[test]
fn the_rules_page_states_the_points_that_the_rules_give() {
    let numbers = |key| {
        english(key)
            .split(|c: char| !c.is_ascii_digit())
            .filter_map(|word| word.parse().ok())
            .collect::<Vec<u32>>()
    };
    assert_eq!(numbers("diketo-points-catch"), [POINTS.catch]);
    assert_eq!(numbers("diketo-points-perfect"), [POINTS.perfect]);
    assert_eq!(
        numbers("diketo-points-streak"),
        [POINTS.streak, POINTS.streak_limit]
    );
    assert_eq!(numbers("diketo-points-level"), [POINTS.level]);
    assert_eq!(numbers("diketo-points-miss-left"), [POINTS.miss_left]);
}

#[test]
fn format_1_of_a_run_and_of_the_chosen_pace_opens_whole() {
    let rig = Rig::new();
    rig.disk.load("diketo-1");
    let view = rig
        .call(GetRun {
            run: rig.call(GetShelf {}).unwrap()[0].id,
        })
        .unwrap();
    assert_eq!(
        (view.position().as_str(), view.pace, view.player.score),
        ("2 2 1", Pace::Fast, 940)
    );
    assert_eq!(
        rig.call(ChoosePace { pace: None }).unwrap().pace,
        Pace::Fast
    );
    assert_eq!(*rig.notices.borrow(), []);
}
