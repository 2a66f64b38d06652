use std::fmt;

wire! {
    /// A game's name in code, addresses and Fluent keys: `morabaraba`, `shax`, `tsoro`, `moruba`
    /// or `diketo`.
    #[derive(Eq, PartialOrd, Ord)]
    pub struct GameKey(pub String);

    /// A rule set's id, then any house changes: `shax` or `shax,short-draw=none`.
    #[derive(Eq)]
    pub struct RulesId(pub String);

    pub struct RulesView {
        pub id: RulesId,
        pub game: GameKey,
        /// The rule set that these rules start from. It equals `id` unless they are house rules.
        pub base: RulesId,
        pub options: Vec<RuleOption>,
    }

    /// A rule that house rules may change, with the value in force.
    pub struct RuleOption {
        pub name: String,
        pub value: String,
        pub values: Vec<String>,
    }
}

impl RulesView {
    pub fn is_house(&self) -> bool {
        self.id != self.base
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
