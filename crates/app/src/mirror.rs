//! From the rules' types to the API's, where the two differ.
//!
//! The rules' `Point` is always on some board, while a program may build any of the API's, so all
//! that holds a point is written twice. The API also has more endings, and a shorter countdown.

use kgomo_api as api;
use kgomo_rules as rules;

pub trait Mirror {
    type Twin;

    fn mirror(self) -> Self::Twin;
}

impl Mirror for rules::Event {
    type Twin = api::Event;

    #[rustfmt::skip]
    fn mirror(self) -> api::Event {
        use api::Event as Twin;
        match self {
            Self::Placed { at } => Twin::Placed { at: at.mirror() },
            Self::Slid { from, to } => Twin::Slid { from: from.mirror(), to: to.mirror() },
            Self::Flew { from, to } => Twin::Flew { from: from.mirror(), to: to.mirror() },
            Self::Jumped { from, to } => Twin::Jumped { from: from.mirror(), to: to.mirror() },
            Self::Line { points } => Twin::Line { points: points.mirror() },
            Self::NoShot(why) => Twin::NoShot(why),
            Self::Shot { at } => Twin::Shot { at: at.mirror() },
            Self::Removed { at } => Twin::Removed { at: at.mirror() },
            Self::Passed => Twin::Passed,
            Self::Lap { kind, from, drops } => Twin::Lap { kind, from: from.mirror(), drops: drops.mirror() },
            Self::Captured { holes, seeds } => Twin::Captured { holes: holes.mirror(), seeds },
            Self::TakenOff { holes, seeds, extra } => Twin::TakenOff { holes: holes.mirror(), seeds, extra },
            Self::LapLimit => Twin::LapLimit,
        }
    }
}

impl Mirror for rules::Cell {
    type Twin = api::Cell;

    fn mirror(self) -> api::Cell {
        api::Cell {
            point: self.point.mirror(),
            owner: self.owner,
            count: self.count,
            lap_end: self.lap_end.mirror(),
        }
    }
}

impl Mirror for rules::Outcome {
    type Twin = api::play::End;

    fn mirror(self) -> api::play::End {
        macro_rules! same {
            ($($it:ident)*) => { match self.ending { $(rules::Ending::$it => api::play::Ending::$it,)* } };
        }
        let ending = same! {
            TwoLeft Blocked FullBoard ThreeInLine NothingToSow Repetition QuietMoves ShortDraw ThreeEach
            NoSeeds
        };
        api::play::End {
            winner: self.winner,
            ending,
        }
    }
}

impl Mirror for rules::Point {
    type Twin = api::Point;

    fn mirror(self) -> api::Point {
        api::Point {
            file: self.file(),
            rank: self.rank(),
        }
    }
}

impl<T: Mirror> Mirror for Option<T> {
    type Twin = Option<T::Twin>;

    fn mirror(self) -> Self::Twin {
        self.map(T::mirror)
    }
}

impl<T: Mirror> Mirror for Vec<T> {
    type Twin = Vec<T::Twin>;

    fn mirror(self) -> Self::Twin {
        self.into_iter().map(T::mirror).collect()
    }
}

impl<T: Mirror, const N: usize> Mirror for [T; N] {
    type Twin = [T::Twin; N];

    fn mirror(self) -> Self::Twin {
        self.map(T::mirror)
    }
}
