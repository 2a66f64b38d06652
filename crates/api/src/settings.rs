//! The device's settings, and the house rules saved on it.

use crate::{
    PlayerId, RulesId, RulesView,
    play::{Setup, TimeControl},
};

wire! {
    #[serde(default)]
    pub struct Settings {
        /// A language code, or `None` to follow the device.
        pub language: Option<String>,
        pub theme: Theme,
        pub high_contrast: bool,
        pub sound: bool,
        pub haptics: bool,
        pub sowing: Speed,
        /// Turns the far player's side of the screen round, for a tablet lying between two people.
        pub face_to_face: bool,
        /// Warns a beginner of the opponent's threat before they move.
        pub threat_helper: bool,
        /// Who is playing on a shared device. Each player has their own games in progress.
        pub player: Option<PlayerId>,
    }

    pub struct GetSettings {}

    pub struct SetSettings {
        pub settings: Settings,
    }

    pub struct GetCatalogue {}

    /// The board games and their rules.
    pub struct Catalogue {
        /// Every rule set, each game's default first.
        pub sets: Vec<RulesView>,
        /// The one saved last comes last.
        pub house: Vec<HouseRules>,
        /// For each game, the rules and clock last played, with the seats of the last game against
        /// the computer, or else how a beginner would want it.
        pub setups: Vec<(crate::GameKey, Setup)>,
        /// The clock of each game's last play against the computer, if that had one.
        #[serde(default)]
        pub computer_clocks: Vec<(crate::GameKey, TimeControl)>,
        /// The clock of each game's last play between friends, if that had one.
        #[serde(default)]
        pub friends_clocks: Vec<(crate::GameKey, TimeControl)>,
        /// The name that a new game takes, for each of the rules that has one.
        #[serde(default)]
        pub chosen_names: Vec<(RulesId, String)>,
        /// Each set that has a choice of boards, on each of them, smallest first.
        #[serde(default)]
        pub sizes: Vec<RulesView>,
        /// The seconds last given to the whole engine, in each game that it has played.
        #[serde(default)]
        pub thinking_seconds: Vec<(crate::GameKey, u8)>,
    }

    pub struct HouseRules {
        pub name: String,
        pub rules: RulesView,
    }

    /// Describes rules, after changing one option if `change` names it and its value.
    pub struct DescribeRules {
        pub rules: RulesId,
        pub change: Option<(String, String)>,
    }

    /// Replaces any of the same game's house rules that have this name.
    pub struct SaveHouseRules {
        pub name: String,
        pub rules: RulesId,
    }

    /// Says which of their saved names new games of these rules take. `None` is a rule set's own.
    pub struct ChooseHouseName {
        pub rules: RulesId,
        pub name: Option<String>,
    }

    pub struct DeleteHouseRules {
        pub name: String,
        pub rules: RulesId,
    }
}

keyed! {
    pub enum Theme { System, Light, Dark }

    pub enum Speed { Slow, Medium, Fast }
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            language: None,
            theme: Theme::System,
            high_contrast: false,
            sound: true,
            haptics: true,
            sowing: Speed::Medium,
            face_to_face: false,
            threat_helper: false,
            player: None,
        }
    }
}

commands! {
    "get_settings": GetSettings => Settings;
    "set_settings": SetSettings => Settings;
    "get_catalogue": GetCatalogue => Catalogue;
    "describe_rules": DescribeRules => RulesView;
    "save_house_rules": SaveHouseRules => Catalogue;
    "choose_house_name": ChooseHouseName => ();
    "delete_house_rules": DeleteHouseRules => Catalogue;
}
