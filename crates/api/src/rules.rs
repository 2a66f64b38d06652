use std::fmt;

wire! {
    /// A game's name in code, addresses and Fluent keys: `morabaraba`, `shax`, `tsoro`, `moruba`
    /// or `diketo`. A rule set with a rating or a course of its own has its id as their key.
    #[derive(Default, Eq, PartialOrd, Ord)]
    pub struct GameKey(pub String);

    /// A rule set's id, then any house changes: `shax` or `shax,short-draw=none`.
    #[derive(Eq)]
    pub struct RulesId(pub String);

    pub struct RulesView {
        pub id: RulesId,
        pub game: GameKey,
        /// The rule set that these rules start from. It equals `id` unless an option is changed.
        pub base: RulesId,
        pub options: Vec<RuleOption>,
        /// The key of the lesson and puzzles that teach these rules.
        #[serde(default)]
        pub course: GameKey,
        /// The board's columns, if the set has a choice of them and nothing else is changed.
        #[serde(default)]
        pub size: Option<String>,
    }

    /// A rule that house rules may change, with the value in force.
    pub struct RuleOption {
        pub name: String,
        pub value: String,
        pub values: Vec<String>,
    }
}

impl RulesView {
    /// Another size of board is not a house rule.
    pub fn is_house(&self) -> bool {
        self.id != self.base && self.size.is_none()
    }
}

impl fmt::Display for GameKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl fmt::Display for RulesId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
