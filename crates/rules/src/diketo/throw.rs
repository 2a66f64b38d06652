use super::{Flight, Task};

/// Something that the player did, and when, in milliseconds since the throw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Scoop(f64),
    Catch(f64),
}

/// All that counts of what the player did while the gho was up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Throw {
    scoops: usize,
    grab: Option<f64>,
}

/// Why inputs are not a throw. None of these is a miss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadThrow {
    #[error("a throw has at most {} inputs", Throw::MOST_INPUTS)]
    TooManyInputs,
    #[error("an input's time is not a finite number")]
    NotFinite,
    #[error("an input comes before the throw")]
    Negative,
    #[error("the inputs are not in order of time")]
    OutOfOrder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Caught,
    /// Caught in the band's middle.
    Perfect,
    Missed(Miss),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    TooFew,
    TooMany,
    /// A grab before the falling gho reached the band.
    TooEarly,
    Dropped,
}

impl Input {
    fn time(self) -> f64 {
        let (Input::Scoop(time) | Input::Catch(time)) = self;
        time
    }
}

impl Throw {
    const MOST_INPUTS: usize = 200;

    /// The first grab ends a throw, and what follows it does nothing.
    pub fn new(inputs: &[Input]) -> Result<Throw, BadThrow> {
        let times = || inputs.iter().map(|input| input.time());
        if inputs.len() > Throw::MOST_INPUTS {
            Err(BadThrow::TooManyInputs)
        } else if !times().all(f64::is_finite) {
            Err(BadThrow::NotFinite)
        } else if times().any(|time| time < 0.0) {
            Err(BadThrow::Negative)
        } else if !times().is_sorted() {
            Err(BadThrow::OutOfOrder)
        } else {
            let scoops = inputs
                .iter()
                .take_while(|input| matches!(input, Input::Scoop(_)))
                .count();
            Ok(Throw {
                scoops,
                grab: inputs.get(scoops).map(|grab| grab.time()),
            })
        }
    }

    /// The catch is judged first, and the stones only if the gho was caught.
    pub fn judge(self, task: Task, flight: Flight) -> Verdict {
        let moved = self.scoops.min(task.lying.into());
        match self.grab.filter(|grab| grab <= flight.band().end()) {
            None => Verdict::Missed(Miss::Dropped),
            Some(grab) if grab < *flight.band().start() => Verdict::Missed(Miss::TooEarly),
            Some(_) if moved < task.stones.into() => Verdict::Missed(Miss::TooFew),
            Some(_) if moved > task.stones.into() => Verdict::Missed(Miss::TooMany),
            Some(grab) if flight.perfect().contains(&grab) => Verdict::Perfect,
            Some(_) => Verdict::Caught,
        }
    }
}
