//! What a child has to show: a herd, the animals beaten, and Diketo's stars.

use crate::{
    GameKey, PlayerId,
    diketo::LevelBest,
    play::{Level, Setup},
};

wire! {
    /// A player's kraal, or with `None` that of whoever is playing, named or not.
    pub struct GetKraal {
        pub player: Option<PlayerId>,
    }

    pub struct Kraal {
        pub herd: Vec<Cow>,
        /// One for each board game.
        pub trails: Vec<Trail>,
        /// The game that they last finished against the computer, or else the first.
        pub latest: GameKey,
        /// Their best solo score in Diketo at each pace, the slowest first, or 0.
        pub scores: Vec<u32>,
        /// Their best at each of Diketo's levels.
        pub levels: Vec<LevelBest>,
        /// [`KeepUnnamed`] would give this player something.
        pub may_keep: bool,
        /// They have no lesson, puzzle or unfinished game, and one result at most.
        pub is_newcomer: bool,
    }

    pub struct Cow {
        /// The game or course that earned it.
        pub game: GameKey,
        pub deed: Deed,
        /// The animal's level, Diketo's level, or a count of wins, lessons or puzzles.
        pub number: u32,
        /// Below [`HIDES`]. A deed earns the same hide on every device.
        pub hide: u8,
    }

    /// The animals of one game, from the Tortoise up to [`Level::TOP`].
    pub struct Trail {
        pub game: GameKey,
        /// Whether each has been beaten.
        pub beaten: Vec<bool>,
        pub next: Level,
        /// The game as it was last set up against the computer.
        pub setup: Setup,
    }

    /// Gives a player the lessons, puzzles, stars, unfinished games and results against the computer
    /// that have no name. Results need the PIN.
    pub struct KeepUnnamed {
        pub player: PlayerId,
    }
}

keyed! {
    /// What earns a cow.
    pub enum Deed { Animal, Friend, Wins, Lesson, Strategy, Puzzles, Level }
}

pub const HIDES: u8 = 24;

commands! {
    "get_kraal": GetKraal => Kraal;
    "keep_unnamed": KeepUnnamed => ();
}
