use kgomo_api::diketo::Flight;

/// The band is shown to open this many milliseconds late, so that an input made on seeing it, and
/// stamped by a clock that rounds down, is never too early.
const CLOCK_GRAIN: f64 = 2.0;

/// What the scene shows, and tells scripts in `data-phase`.
#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Ready,
    Air,
    Band,
    Perfect,
    /// From a grab, or the end of the band, until the gho can be thrown again.
    Judging,
    Over,
}

impl Phase {
    pub fn at(flight: Flight, time: f64) -> Phase {
        let within = |(from, to): (f64, f64)| (from + CLOCK_GRAIN..=to).contains(&time);
        if within(flight.perfect) {
            Phase::Perfect
        } else if within(flight.band) {
            Phase::Band
        } else if time < flight.middle {
            Phase::Air
        } else {
            Phase::Judging
        }
    }

    /// The times just after each change of phase.
    pub fn changes(Flight { band, perfect, .. }: Flight) -> [f64; 4] {
        [band.0, perfect.0, perfect.1, band.1].map(|edge| edge + CLOCK_GRAIN + 1.0)
    }

    pub fn name(self) -> &'static str {
        match self {
            Phase::Ready => "ready",
            Phase::Air => "air",
            Phase::Band => "band",
            Phase::Perfect => "perfect",
            Phase::Judging => "judging",
            Phase::Over => "over",
        }
    }

    pub fn is_up(self) -> bool {
        matches!(self, Phase::Air | Phase::Band | Phase::Perfect)
    }
}
