//! Where the gho and the hand are at each moment, in the units of the scene's drawing.

use kgomo_api::diketo::Flight;

#[derive(Clone, Copy, Default)]
pub struct Spot {
    pub x: f64,
    pub y: f64,
}

/// The gho as it lies in the resting hand.
const HAND: Spot = Spot { x: 200.0, y: 255.0 };
/// The gho as it lies on the ground.
pub const FLOOR: f64 = 334.0;
const HIGHEST: f64 = 232.0;
/// How long the hand follows a throw upwards, and how long a dropped gho bounces, in milliseconds.
const FLICK: f64 = 260.0;
const BOUNCE: f64 = 240.0;

#[derive(Clone, Copy)]
pub struct Pose {
    pub gho: Spot,
    pub hand: Spot,
    /// The gho's, in degrees.
    pub spin: f64,
}

/// A parabola from the hand, back through the hand's height at the middle of the band.
#[derive(Clone, Copy)]
pub struct Arc {
    middle: f64,
    peak: f64,
    drift: f64,
}

impl Spot {
    pub fn towards(self, other: Spot, share: f64) -> Spot {
        Spot {
            x: self.x + (other.x - self.x) * share,
            y: self.y + (other.y - self.y) * share,
        }
    }

    pub fn distance(self, other: Spot) -> f64 {
        ((other.x - self.x).powi(2) + (other.y - self.y).powi(2)).sqrt()
    }

    /// How far along the line from `from` to `to` it comes nearest to this spot, from 0 to 1.
    pub fn nearest_along(self, from: Spot, to: Spot) -> f64 {
        let along = (self.x - from.x) * (to.x - from.x) + (self.y - from.y) * (to.y - from.y);
        (along / from.distance(to).powi(2).max(f64::EPSILON)).clamp(0.0, 1.0)
    }
}

impl Pose {
    pub const REST: Pose = Pose {
        gho: HAND,
        hand: HAND,
        spin: 0.0,
    };

    pub fn towards_rest(self, share: f64) -> Pose {
        Pose {
            gho: self.gho.towards(HAND, share),
            hand: self.hand.towards(HAND, share),
            spin: self.spin * (1.0 - share),
        }
    }
}

impl Arc {
    pub fn of(flight: Flight) -> Arc {
        // A short flight with a long band is drawn lower, so that the band ends above the ground.
        let lowest = (FLOOR - HAND.y - 6.0) / -rise(flight.band.1 / flight.middle);
        let peak = (HIGHEST * flight.strength.sqrt()).min(lowest);
        Arc {
            middle: flight.middle,
            peak,
            drift: 14.0 + 16.0 * flight.strength,
        }
    }

    /// The gho's height in the drawing, if nothing stops it.
    pub fn y(self, time: f64) -> f64 {
        HAND.y - self.peak * rise(time / self.middle)
    }

    pub fn pose(self, time: f64) -> Pose {
        let landing = self.middle * (1.0 + (1.0 + (FLOOR - HAND.y) / self.peak).sqrt()) / 2.0;
        let y = if time < landing {
            self.y(time)
        } else {
            FLOOR - 14.0 * rise((time - landing) / BOUNCE).max(0.0)
        };
        let share = time.min(landing + BOUNCE) / self.middle;
        let x = HAND.x + self.drift * share;
        let flick = 0.4 * (HAND.y - self.y(FLICK / 4.0)) * rise(time / FLICK).max(0.0);
        let hand = Spot {
            x: HAND.x + self.drift * share.min(1.0),
            y: HAND.y - flick,
        };
        Pose {
            gho: Spot { x, y },
            hand,
            spin: 360.0 * (share - share.round()),
        }
    }
}

/// A parabola that is 0 at 0 and at 1, and 1 half way.
pub fn rise(share: f64) -> f64 {
    4.0 * share * (1.0 - share)
}
