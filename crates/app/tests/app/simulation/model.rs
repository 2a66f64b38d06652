//! What ought to be on a device, from a plain list of the acknowledged changes that it has heard of.

use std::collections::{BTreeMap, BTreeSet};

use kgomo_api::{PairingId, PlayerId, Side, TournamentId, records::Verdict};

/// A friendly game's moves. No two different games of a history have the same.
pub type Moves = Vec<String>;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Winner(Moves),
    Seat(Moves, usize),
    Table(PairingId),
    Team(PlayerId),
    LearntOnPaper(PlayerId),
    /// By its name. No two seasons of a history have the same.
    Season(String),
    InSeason(String, TournamentId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    Verdict(Verdict),
    Player(PlayerId),
    Team(char),
    Yes,
    /// What was taken back, or taken away.
    Nothing,
}

/// The step of the history that made a change. A game's own result is 0, wherever it was finished.
type Step = usize;

#[derive(Clone, Default)]
pub struct Model {
    said: BTreeMap<Topic, BTreeMap<Step, Value>>,
    replaced: BTreeSet<(Topic, Step)>,
    pub deleted: BTreeSet<PlayerId>,
}

pub enum Event {
    Finished(Moves, [Option<PlayerId>; 2], Side),
    /// A table's game was played to its end, whatever else had been said of it.
    Played(PairingId, Verdict),
    /// Somebody chose this, in place of all that their device had heard of.
    Chose(Topic, Value),
    Deleted(PlayerId),
    /// A backup was merged.
    Heard(Model),
    /// A backup was restored.
    Became(Model),
}

impl Model {
    pub fn apply(&mut self, step: Step, event: Event) {
        match event {
            Event::Finished(moves, seats, winner) => {
                for (side, player) in seats.into_iter().enumerate() {
                    if let Some(player) = player {
                        self.say(Topic::Seat(moves.clone(), side), 0, Value::Player(player));
                    }
                }
                self.say(
                    Topic::Winner(moves),
                    0,
                    Value::Verdict(Verdict::Won(winner)),
                );
            }
            Event::Played(table, verdict) => {
                self.say(Topic::Table(table), step, Value::Verdict(verdict))
            }
            Event::Chose(topic, value) => {
                let known = self.said.get(&topic).into_iter().flat_map(BTreeMap::keys);
                self.replaced
                    .extend(known.map(|&step| (topic.clone(), step)));
                self.say(topic, step, value);
            }
            Event::Deleted(player) => _ = self.deleted.insert(player),
            Event::Heard(other) => {
                for (topic, values) in other.said {
                    self.said.entry(topic).or_default().extend(values);
                }
                self.replaced.extend(other.replaced);
                self.deleted.extend(other.deleted);
            }
            Event::Became(other) => *self = other,
        }
    }

    fn say(&mut self, topic: Topic, step: Step, value: Value) {
        self.said.entry(topic).or_default().insert(step, value);
    }

    pub fn topics(&self) -> impl Iterator<Item = &Topic> {
        self.said.keys()
    }

    /// The different values that nobody has chosen to replace. A device must show one of them.
    pub fn standing(&self, topic: &Topic) -> Vec<Value> {
        let mut standing = Vec::new();
        for (&step, value) in self.said.get(topic).into_iter().flatten() {
            let is_replaced = self.replaced.contains(&(topic.clone(), step));
            if !is_replaced && *value != Value::Nothing && !standing.contains(value) {
                standing.push(*value);
            }
        }
        standing
    }

    pub fn named(&self, moves: &Moves, side: usize) -> Vec<PlayerId> {
        let values = self.standing(&Topic::Seat(moves.clone(), side)).into_iter();
        let player = |value| match value {
            Value::Player(player) => Some(player),
            _ => None,
        };
        values.filter_map(player).collect()
    }
}
