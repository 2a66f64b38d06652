use super::Score;
use crate::{GameKey, PlayerId, play::Level};

wire! {
    pub struct Player {
        pub id: PlayerId,
        /// Two players may share a name.
        pub name: String,
        pub emblem: Emblem,
        pub class: Option<String>,
    }

    #[derive(Copy, Eq)]
    pub struct Emblem {
        pub animal: Animal,
        pub colour: Colour,
    }

    pub struct GetPlayer {
        pub player: PlayerId,
    }

    pub struct GetPlayers {}

    pub struct Roll {
        /// In order of name.
        pub players: Vec<Player>,
        pub classes: Vec<String>,
        /// Those in the latest results, the latest first.
        pub recent: Vec<PlayerId>,
        /// Those on whose name, class or team two devices disagree.
        #[serde(default)]
        pub disputed: Vec<PlayerId>,
        /// In order of name.
        #[serde(default)]
        pub teams: Vec<Team>,
    }

    /// A house or a school.
    pub struct Team {
        pub name: String,
        pub players: Vec<PlayerId>,
    }

    pub struct AddPlayer {
        pub name: String,
        pub class: Option<String>,
    }

    /// Changes a player's name, emblem or class.
    pub struct EditPlayer {
        pub player: Player,
    }

    /// Makes two players one, with the name, emblem and class of `into` and the results of both.
    pub struct MergePlayers {
        pub from: PlayerId,
        pub into: PlayerId,
    }

    /// Deletes a player and their data. A game against another player stays as that player's.
    pub struct DeletePlayer {
        pub player: PlayerId,
    }

    pub struct GetProfile {
        pub player: PlayerId,
    }

    pub struct Profile {
        pub player: Player,
        /// The most played first.
        pub careers: Vec<Career>,
        /// Two devices disagree on the name or the class.
        #[serde(default)]
        pub disputed: bool,
    }

    /// How a player has done at one board game.
    pub struct Career {
        pub game: GameKey,
        pub score: Score,
        /// The starting rating, and the rating after each rated game. Empty before the first.
        pub ratings: Vec<super::Rating>,
        /// The strongest computer beaten in a rated game.
        pub best_level: Option<Level>,
    }
}

keyed! {
    pub enum Animal {
        Cow, Lion, Elephant, Owl, Zebra, Hare, Tortoise, Fish, Frog, Giraffe, Bee, Hippo,
    }

    pub enum Colour { Gold, Sky, Clay, Leaf, Plum, Teal }
}
