use proptest::prelude::*;

use super::*;

/// The first throw of level 3.
const THREE: Task = Task {
    stones: 3,
    way: Way::Out,
    lying: 10,
};

fn flight() -> Flight {
    Flight::new(Pace::Standard, THREE, Toss(0))
}

fn judge(task: Task, scoops: usize, grab: Option<f64>) -> Verdict {
    let inputs: Vec<_> = std::iter::repeat_n(Input::Scoop(0.0), scoops)
        .chain(grab.map(Input::Catch))
        .collect();
    Throw::new(&inputs).unwrap().judge(task, flight())
}

fn every_flight(pace: Pace) -> impl Iterator<Item = (Task, Flight)> {
    every_task().into_iter().flat_map(move |task| {
        (i8::MIN..=i8::MAX).map(move |toss| (task, Flight::new(pace, task, Toss(toss))))
    })
}

#[test]
fn the_edges_of_the_band_and_of_its_middle_are_inside_them() {
    assert_eq!(
        (flight().band(), flight().perfect()),
        (1690.0..=1970.0, 1780.0..=1880.0)
    );
    for (grab, verdict) in [
        (1690f64.next_down(), Verdict::Missed(Miss::TooEarly)),
        (1690.0, Verdict::Caught),
        (1780f64.next_down(), Verdict::Caught),
        (1780.0, Verdict::Perfect),
        (1880.0, Verdict::Perfect),
        (1880f64.next_up(), Verdict::Caught),
        (1970.0, Verdict::Caught),
        (1970f64.next_up(), Verdict::Missed(Miss::Dropped)),
    ] {
        assert_eq!(judge(THREE, 3, Some(grab)), verdict, "at {grab}");
    }
}

#[test]
fn each_miss_is_named() {
    let middle = Some(flight().middle());
    assert_eq!(judge(THREE, 2, middle), Verdict::Missed(Miss::TooFew));
    assert_eq!(judge(THREE, 4, middle), Verdict::Missed(Miss::TooMany));
    assert_eq!(
        judge(THREE, 3, Some(900.0)),
        Verdict::Missed(Miss::TooEarly)
    );
    assert_eq!(judge(THREE, 3, None), Verdict::Missed(Miss::Dropped));
}

#[test]
fn a_grab_as_the_gho_rises_through_the_band_is_too_early() {
    assert_eq!(judge(THREE, 3, Some(0.0)), Verdict::Missed(Miss::TooEarly));
}

#[test]
fn a_failed_catch_is_named_before_a_wrong_count() {
    assert_eq!(judge(THREE, 0, None), Verdict::Missed(Miss::Dropped));
    assert_eq!(
        judge(THREE, 9, Some(900.0)),
        Verdict::Missed(Miss::TooEarly)
    );
}

#[test]
fn a_scoop_with_no_stone_left_moves_nothing() {
    let last = Task {
        stones: 1,
        way: Way::Out,
        lying: 1,
    };
    assert_eq!(judge(last, 2, Some(flight().middle())), Verdict::Perfect);
}

#[test]
fn scooping_with_the_gho_in_hand_does_nothing() {
    let middle = flight().middle();
    let inputs = [
        Input::Scoop(1.0),
        Input::Scoop(2.0),
        Input::Catch(middle),
        Input::Scoop(middle),
    ];
    assert_eq!(
        Throw::new(&inputs).unwrap().judge(THREE, flight()),
        Verdict::Missed(Miss::TooFew)
    );
}

#[test]
fn a_second_grab_does_not_mend_an_early_one() {
    let inputs = [Input::Catch(5.0), Input::Catch(flight().middle())];
    assert_eq!(
        Throw::new(&inputs).unwrap().judge(Task::CATCH, flight()),
        Verdict::Missed(Miss::TooEarly)
    );
}

#[test]
fn impossible_times_are_refused_by_name() {
    let refusal = |times: &[f64]| {
        Throw::new(&times.iter().copied().map(Input::Scoop).collect::<Vec<_>>()).err()
    };
    assert_eq!(refusal(&[-0.001]), Some(BadThrow::Negative));
    assert_eq!(refusal(&[2.0, 1.0]), Some(BadThrow::OutOfOrder));
    for time in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY] {
        assert_eq!(refusal(&[1.0, time]), Some(BadThrow::NotFinite));
    }
    assert_eq!(refusal(&[1.0; 200]), None);
    assert_eq!(refusal(&[1.0; 201]), Some(BadThrow::TooManyInputs));
}

#[test]
fn on_standard_four_taps_a_second_finish_before_the_band_opens() {
    for (task, flight) in every_flight(Pace::Standard) {
        let (band, perfect) = (flight.band(), flight.perfect());
        assert!(
            250.0 * f64::from(task.stones + 1) <= *band.start(),
            "{task:?} {flight:?}"
        );
        assert!(band.end() - band.start() >= 240.0);
        assert!(perfect.end() - perfect.start() >= 80.0);
    }
}

#[test]
fn throws_vary_too_much_to_be_counted_out() {
    for pace in PACES {
        for task in every_task() {
            let [weak, strong] = [i8::MIN, i8::MAX].map(|toss| Flight::new(pace, task, Toss(toss)));
            assert!(weak.perfect().end() < strong.perfect().start());
            assert!(weak.strength() < strong.strength() && strong.strength() <= 1.0);
        }
    }
}

fn input(time: impl Strategy<Value = f64>) -> impl Strategy<Value = Input> {
    (time, 0..5).prop_map(|(time, kind)| {
        if kind == 0 {
            Input::Catch(time)
        } else {
            Input::Scoop(time)
        }
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_throw_is_good_exactly_when_the_count_is_right_and_the_grab_is_in_the_band(
        pace in prop::sample::select(&PACES[..]),
        task in prop::sample::select(every_task()),
        toss: i8,
        extra in -1i8..=1,
        off in -400.0..400.0,
    ) {
        let flight = Flight::new(pace, task, Toss(toss));
        let scoops = task.stones.saturating_add_signed(extra).min(task.lying);
        let mut inputs: Vec<_> = (0..scoops).map(|scoop| Input::Scoop(scoop.into())).collect();
        inputs.push(Input::Catch(flight.middle() + off));
        let good = !matches!(Throw::new(&inputs).unwrap().judge(task, flight), Verdict::Missed(_));
        prop_assert_eq!(good, scoops == task.stones && flight.band().contains(&(flight.middle() + off)));
    }

    #[test]
    fn only_finite_ordered_times_from_zero_make_a_throw(inputs in prop::collection::vec(input(prop::num::f64::ANY), 0..4)) {
        let mut last = 0.0;
        let sound = inputs.iter().all(|&(Input::Scoop(time) | Input::Catch(time))| {
            time.is_finite() && std::mem::replace(&mut last, time) <= time
        });
        prop_assert_eq!(Throw::new(&inputs).is_ok(), sound);
    }
}
