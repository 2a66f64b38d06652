//! The ten stones. Each has its own place in the lesoba, and another in the row in front of it.

use kgomo_api::diketo::{RunView, STONES, Way};

use super::arc::Spot;

/// The middle of the lesoba, and half its width and depth with the rim.
const LESOBA: Spot = Spot { x: 180.0, y: 388.0 };
const RIM: Spot = Spot { x: 114.0, y: 45.0 };
/// How near a stone a tap may land.
const FINGER: f64 = 26.0;

/// A stone, counted from 0.
pub type Stone = u8;

#[derive(Clone, Copy, PartialEq)]
pub struct Stones {
    way: Way,
    /// Whether each has gone that way.
    moved: [bool; STONES as usize],
}

impl Stones {
    pub fn of(view: &RunView) -> Stones {
        Stones {
            way: view.way,
            moved: std::array::from_fn(|stone| stone < view.player.done.into()),
        }
    }

    /// As [`Stones::of`], but leaves each where the player put it if that agrees with the view.
    pub fn follow(self, view: &RunView) -> Stones {
        let stones = Stones::of(view);
        if self.way == view.way && self.lying().count() == stones.lying().count() {
            self
        } else {
            stones
        }
    }

    /// Those that have yet to move.
    pub fn lying(self) -> impl Iterator<Item = Stone> {
        (0..STONES).filter(move |&stone| !self.moved[usize::from(stone)])
    }

    pub fn scoop(&mut self, stone: Stone) {
        self.moved[usize::from(stone)] = true;
    }

    pub fn is_out(self, stone: Stone) -> bool {
        self.moved[usize::from(stone)] == (self.way == Way::Out)
    }

    pub fn spot(self, stone: Stone) -> Spot {
        place(stone, self.is_out(stone))
    }

    /// The stone that a tap takes: the nearest, if the tap is on it or on the lesoba.
    pub fn tapped(self, tap: Spot) -> Option<Stone> {
        let distance = |stone: Stone| self.spot(stone).distance(tap);
        let on_lesoba =
            ((tap.x - LESOBA.x) / RIM.x).powi(2) + ((tap.y - LESOBA.y) / RIM.y).powi(2) <= 1.0;
        self.lying()
            .min_by_key(|&stone| distance(stone) as u32)
            .filter(|&stone| on_lesoba || distance(stone) <= FINGER)
    }

    /// The stones that a stroke touches, however few points it was reported in.
    pub fn swept(self, from: Spot, to: Spot) -> impl Iterator<Item = Stone> {
        // The lesoba's two rows must be told apart. The row outside has no neighbour.
        let (half_width, stretch) = if self.way == Way::Out {
            (15.0, 1.0)
        } else {
            (16.0, 0.6)
        };
        let squash = move |spot: Spot| Spot {
            y: spot.y * stretch,
            ..spot
        };
        let (from, to) = (squash(from), squash(to));
        self.lying().filter(move |&stone| {
            let spot = squash(self.spot(stone));
            from.towards(to, spot.nearest_along(from, to))
                .distance(spot)
                <= half_width
        })
    }
}

pub fn place(stone: Stone, out: bool) -> Spot {
    if out {
        let across = f64::from(stone) - 4.5;
        Spot {
            x: LESOBA.x + 34.0 * across,
            y: 459.0 - 0.6 * across * across,
        }
    } else {
        let (across, row) = (
            f64::from(stone % 5) - 2.0,
            if stone < 5 { 1.0 } else { -1.0 },
        );
        Spot {
            x: LESOBA.x + 35.0 * across + 3.0 * row,
            y: LESOBA.y + row * (17.5 - 0.6 * across * across),
        }
    }
}
