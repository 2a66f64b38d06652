use std::{fmt, str::FromStr};

use crate::{AnyHistory, Topic, catalog};

const MAX_OPTIONS: usize = 8;
/// The option that changes the board's size, and no rule.
const SIZE: &str = "columns";

/// A named way to play a game.
#[derive(Debug)]
pub(crate) struct RuleSet {
    pub id: &'static str,
    pub game: &'static str,
    pub rating: &'static str,
    pub course: &'static str,
    /// What house rules may change, each at this set's own value.
    pub options: &'static [RuleOption],
    pub topics: &'static [Topic],
    pub start: fn(Rules) -> AnyHistory,
}

/// One thing that house rules may change, and how it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RuleOption {
    pub name: &'static str,
    pub value: &'static str,
    pub values: &'static [&'static str],
}

/// Defines an enum for a rule option, with the option's name and each value's word.
macro_rules! rule_option {
    ($(#[$doc:meta])* $vis:vis $option:ident = $name:literal { $($(#[$value_doc:meta])* $value:ident = $word:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        $vis enum $option {
            $($(#[$value_doc])* $value,)+
        }

        impl $option {
            const fn option(self) -> $crate::RuleOption {
                let values = &[$($word),+];
                $crate::RuleOption { name: $name, value: values[self as usize], values }
            }

            /// The value in force, or the first where the rule set has no such option.
            fn of(rules: $crate::Rules) -> $option {
                [$($option::$value),+][rules.choice($name)]
            }
        }
    };
}
pub(crate) use rule_option;

/// A rule set, with any house changes.
///
/// Its text is the set's id, then each option that differs from that set.
///
/// ```
/// use kgomo_rules::Rules;
///
/// let rules: Rules = "shax,flying=off,remake=free".parse()?;
/// assert_eq!(rules.to_string(), "shax,flying=off");
/// assert!(rules.is_house());
/// # Ok::<(), kgomo_rules::RulesError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Rules {
    set: &'static RuleSet,
    /// For each of the set's options, the place of a value that differs from the set's own.
    changes: [Option<u8>; MAX_OPTIONS],
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    #[error("there is no rule set {0:?}")]
    UnknownSet(String),
    #[error("this game has no rule option {0:?}")]
    UnknownOption(String),
    #[error("the rule option {name} cannot be {value:?}")]
    UnknownValue { name: &'static str, value: String },
}

impl Rules {
    /// Every rule set, each game's default first.
    pub fn all() -> impl Iterator<Item = Rules> {
        catalog::rule_sets().map(|set| Rules {
            set,
            changes: [None; MAX_OPTIONS],
        })
    }

    /// The id of the rule set that any house changes start from.
    pub fn id(&self) -> &'static str {
        self.set.id
    }

    /// The game, which is also the id of its default rule set.
    pub fn game(&self) -> &'static str {
        self.set.game
    }

    /// The id of the rule set whose rating these rules share.
    pub fn rating(&self) -> &'static str {
        self.set.rating
    }

    /// The id of the rule set whose lesson and puzzles teach these rules.
    pub fn course(&self) -> &'static str {
        self.set.course
    }

    /// Each number of columns that the set offers, smallest first, with the set on that board.
    pub fn sizes(&self) -> impl Iterator<Item = (&'static str, Rules)> + use<> {
        let set = Rules {
            changes: [None; MAX_OPTIONS],
            ..*self
        };
        let size = self.set.options.iter().find(|option| option.name == SIZE);
        let values = size.map_or(&[][..], |option| option.values);
        values
            .iter()
            .filter_map(move |&value| Some((value, set.with(SIZE, value).ok()?)))
    }

    pub fn is_house(&self) -> bool {
        self.changes.iter().any(Option::is_some)
    }

    /// Every option of this game, as it stands under these rules.
    pub fn options(&self) -> Vec<RuleOption> {
        let in_force = |(option, change): (&RuleOption, Option<u8>)| RuleOption {
            value: change.map_or(option.value, |place| option.values[usize::from(place)]),
            ..*option
        };
        self.set
            .options
            .iter()
            .zip(self.changes)
            .map(in_force)
            .collect()
    }

    /// The outline of the page that explains these rules.
    pub fn topics(&self) -> &'static [Topic] {
        self.set.topics
    }

    /// These rules with one option changed.
    pub fn with(&self, name: &str, value: &str) -> Result<Rules, RulesError> {
        let mut options = self.set.options.iter().enumerate();
        let (slot, option) = options
            .find(|(_, option)| option.name == name)
            .ok_or_else(|| RulesError::UnknownOption(name.to_owned()))?;
        let place = option
            .values
            .iter()
            .position(|&known| known == value)
            .ok_or_else(|| RulesError::UnknownValue {
                name: option.name,
                value: value.to_owned(),
            })?;
        let mut rules = *self;
        rules.changes[slot] = (value != option.value).then_some(place as u8);
        Ok(rules)
    }

    /// The place of the named option's value among its values.
    pub(crate) fn choice(&self, name: &str) -> usize {
        let option = self
            .options()
            .into_iter()
            .find(|option| option.name == name);
        option
            .and_then(|option| {
                option
                    .values
                    .iter()
                    .position(|&value| value == option.value)
            })
            .unwrap_or(0)
    }

    pub(crate) fn start(self) -> AnyHistory {
        (self.set.start)(self)
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Rules) -> bool {
        self.id() == other.id() && self.changes == other.changes
    }
}

impl Eq for Rules {}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())?;
        for (option, change) in self.options().iter().zip(self.changes) {
            if change.is_some() {
                write!(f, ",{}={}", option.name, option.value)?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Rules, RulesError> {
        let mut parts = text.split(',').map(str::trim);
        let id = parts.next().unwrap_or_default();
        let set = Rules::all()
            .find(|rules| rules.id() == id)
            .ok_or_else(|| RulesError::UnknownSet(id.to_owned()))?;
        parts.try_fold(set, |rules, change| {
            let (name, value) = change.split_once('=').unwrap_or((change, ""));
            rules.with(name.trim(), value.trim())
        })
    }
}
