//! Simulated players, who never miscount but whose every tap is off by a normal error.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::*;
use crate::Side;

const RUNS: usize = 10_000;

struct Simulated {
    /// The standard deviation of each tap, in milliseconds.
    deviation: f64,
    dice: Pcg64Mcg,
}

impl Simulated {
    /// The Box-Muller transform.
    fn tap(&mut self, aim: f64) -> f64 {
        let (radius, angle) = (1.0 - self.dice.random::<f64>(), self.dice.random::<f64>());
        (aim + self.deviation * (-2.0 * radius.ln()).sqrt() * (std::f64::consts::TAU * angle).cos())
            .max(0.0)
    }

    /// Spreads the scoops evenly over the time before the band, and aims the catch at its middle.
    fn throw(&mut self, task: Task, flight: Flight) -> Throw {
        let gap = flight.band().start() / f64::from(task.stones + 1);
        let grab = self.tap(flight.middle());
        let mut scoops: Vec<f64> = (1..=task.stones)
            .map(|scoop| self.tap(gap * f64::from(scoop)))
            .filter(|&time| time <= grab)
            .collect();
        scoops.sort_by(f64::total_cmp);
        let inputs: Vec<_> = scoops
            .into_iter()
            .map(Input::Scoop)
            .chain([Input::Catch(grab)])
            .collect();
        Throw::new(&inputs).unwrap()
    }

    /// The score, if the run is a full clear.
    fn run(&mut self, pace: Pace) -> Option<u32> {
        let mut run = Run::new(Mode::Solo);
        while run.end().is_none() {
            let task = task(&run);
            let flight = Flight::new(pace, task, Toss(self.dice.random()));
            run.play(self.throw(task, flight).judge(task, flight))
                .unwrap();
        }
        (run.end() == Some(End::Clear)).then(|| run.player(Side::First).score())
    }
}

/// The share of runs that are full clears. It also prints a cell of the manual's table.
fn clears(pace: Pace, deviation: f64) -> f64 {
    let mut player = Simulated {
        deviation,
        dice: Pcg64Mcg::seed_from_u64(1),
    };
    let mut scores: Vec<u32> = (0..RUNS).filter_map(|_| player.run(pace)).collect();
    scores.sort();
    let share = scores.len() as f64 / RUNS as f64;
    println!(
        "{pace:?}, {deviation} ms: {:.1}% clear, median score {:?}",
        share * 100.0,
        scores.get(scores.len() / 2)
    );
    share
}

#[test]
fn each_pace_suits_the_player_it_is_meant_for() {
    let [gentle, standard, fast] =
        PACES.map(|pace| [30.0, 60.0, 100.0].map(|deviation| clears(pace, deviation)));
    assert!(gentle[2] > 0.9, "the 100 ms player usually clears Gentle");
    assert!(
        standard[1] > 0.9,
        "the 60 ms player usually clears Standard"
    );
    assert!(standard[2] < 0.25, "the 100 ms player usually does not");
    assert!(
        fast[0] > 0.9 && fast[1] < 0.6,
        "Fast is sure only for the 30 ms player"
    );
}
