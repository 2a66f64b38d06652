use super::TakeOff;
use crate::{
    AnyHistory, History, RuleOption, Rules,
    Sentence::{Added, Chosen, Fixed},
    Topic,
    rows::{Columns, MOST_WORDS, Rows},
    rule_set::{RuleSet, rule_option},
    sheet::topic,
};

rule_option! {
    /// The holes in one row.
    Width = "columns" { Six = "6", Eight = "8", Twelve = "12", }
}

rule_option! {
    /// How many more of the enemy's holes a capture empties.
    Extra = "extra" { None = "0", One = "1", Two = "2", Three = "3", }
}

/// How the seeds lie before the first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Start {
    /// Two in every hole.
    Traditional,
    /// The same, but for none and one at the left of the front row. The first moves are fixed.
    Mefuvha,
    /// Two in each back hole.
    Tsoro,
}

/// The rules in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Options {
    pub start: Start,
    pub columns: Columns,
    pub extra: u8,
}

impl Options {
    /// What each player begins with.
    pub fn starting_rows(self) -> Rows<MOST_WORDS> {
        let columns = self.columns;
        match self.start {
            Start::Traditional => Rows::filled(columns.holes(), 2),
            Start::Tsoro => Rows::filled(columns.0, 2),
            Start::Mefuvha => {
                let mut rows = Rows::filled(columns.holes() - 2, 2);
                rows.add(columns.front(1), 1);
                rows
            }
        }
    }
}

fn start(start: Start, rules: Rules) -> AnyHistory {
    let columns = Columns(match Width::of(rules) {
        Width::Six => 6,
        Width::Eight => 8,
        Width::Twelve => 12,
    });
    let options = Options {
        start,
        columns,
        extra: Extra::of(rules) as u8,
    };
    History::new(TakeOff::new(options)).into()
}

#[rustfmt::skip]
const fn topics(start: Topic, sources: Topic) -> [Topic; 9] {
    [
        topic("aim", &[Fixed("take-off-aim")], None),
        start,
        topic("sowing", &[Fixed("moruba-sow"), Fixed("take-off-empty")], None),
        topic("relays", &[Fixed("take-off-relay"), Added("take-off-laps")], Some("relay")),
        topic("capturing", &[Fixed("take-off-capture"), Fixed("take-off-shield")], Some("capture")),
        topic("extra", &[Chosen("extra")], Some("extra")),
        topic("singles", &[Fixed("take-off-singles")], Some("single")),
        topic("draws", &[Added("repetition"), Added("moruba-quiet")], None),
        sources,
    ]
}

#[rustfmt::skip]
const TRADITIONAL: [Topic; 9] = topics(
    topic("start", &[Chosen("columns"), Fixed("traditional-start")], None),
    topic("sources", &[Fixed("traditional-sources"), Fixed("take-off-sources")], None),
);

#[rustfmt::skip]
const MEFUVHA: [Topic; 9] = topics(
    topic("start", &[Chosen("columns"), Fixed("mefuvha-start"), Fixed("mefuvha-opening"), Added("mefuvha-taken")], Some("mefuvha")),
    topic("sources", &[Fixed("mefuvha-sources"), Fixed("take-off-sources")], None),
);

#[rustfmt::skip]
const TSORO: [Topic; 9] = topics(
    topic("start", &[Chosen("columns"), Fixed("back-rows-start")], Some("back-rows")),
    topic("sources", &[Fixed("back-rows-sources"), Fixed("take-off-sources")], None),
);

const fn set(
    id: &'static str,
    options: &'static [RuleOption],
    topics: &'static [Topic],
    start: fn(Rules) -> AnyHistory,
) -> RuleSet {
    RuleSet {
        id,
        game: "moruba",
        rating: "moruba-traditional",
        course: "moruba-traditional",
        options,
        topics,
        start,
    }
}

const fn options(extra: Extra) -> [RuleOption; 2] {
    [Width::Eight.option(), extra.option()]
}

#[rustfmt::skip]
pub(crate) const RULE_SETS: &[RuleSet] = &[
    set("moruba-traditional", &options(Extra::One), &TRADITIONAL, |rules| start(Start::Traditional, rules)),
    set("moruba-mefuvha", &options(Extra::One), &MEFUVHA, |rules| start(Start::Mefuvha, rules)),
    set("moruba-tsoro", &options(Extra::None), &TSORO, |rules| start(Start::Tsoro, rules)),
];
