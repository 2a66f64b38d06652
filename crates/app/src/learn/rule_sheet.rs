//! Which sentences explain the rules in force.

use kgomo_api::{
    Error, RulesId,
    learn::{GetRuleSheet, Sentence, Topic},
};
use kgomo_rules::{
    Rules,
    Sentence::{Added, Borrowed, Chosen, Fixed},
};

use crate::{board, context::Context};

pub async fn get(_: &Context, GetRuleSheet { rules }: GetRuleSheet) -> Result<Vec<Topic>, Error> {
    let rules = board::rules(&rules)?;
    let unchanged = board::rules(&RulesId(rules.id().into()))?;
    let is_house = board::describe(rules).is_house();
    let sentence = |&sentence| {
        let (name, changed) = match sentence {
            Fixed(name) | Added(name) => (name.into(), false),
            Chosen(option) | Borrowed(option) => {
                let chosen = value(rules, option)?;
                let changed = is_house && value(unchanged, option) != Some(chosen);
                (format!("{option}-{chosen}"), changed)
            }
        };
        Some(Sentence {
            name,
            added: matches!(sentence, Added(_)),
            borrowed: matches!(sentence, Borrowed(_)) && !changed,
            changed,
        })
    };
    let topics = rules.topics().iter().map(|topic| {
        // Such as flying, which has nothing to show when it is off.
        let is_off = matches!(value(rules, topic.name), Some("off" | "0"));
        Topic {
            name: topic.name.into(),
            sentences: topic.sentences.iter().filter_map(sentence).collect(),
            example: topic.example.filter(|_| !is_off).map(String::from),
        }
    });
    Ok(topics.collect())
}

fn value(rules: Rules, option: &str) -> Option<&'static str> {
    let found = rules.options().into_iter().find(|it| it.name == option);
    found.map(|option| option.value)
}
