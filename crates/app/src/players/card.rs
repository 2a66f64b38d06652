//! What is kept about one player.

use std::collections::BTreeMap;

use kgomo_api::{
    PlayerId,
    records::{Emblem, Player},
};
use serde::{Deserialize, Serialize};

use crate::{
    lean::Gather,
    name,
    versions::{Fact, Merge, Stamp, Versioned},
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub name: Versioned<String>,
    pub emblem: Versioned<Emblem>,
    pub class: Versioned<Option<String>>,
    #[serde(default, skip_serializing_if = "Versioned::is_unset")]
    pub team: Versioned<Option<String>>,
    /// The player that this one was merged into. This one's results count as that player's.
    pub(super) alias_of: Versioned<Option<PlayerId>>,
    /// Each player that this one has been merged into, and the order of the last result before that.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    merged: BTreeMap<PlayerId, u32>,
}

impl Card {
    pub(super) fn new(name: String, emblem: Emblem, class: Option<String>) -> Card {
        Card {
            name: Versioned::new(name),
            emblem: Versioned::new(emblem),
            class: Versioned::new(class),
            team: Versioned::default(),
            alias_of: Versioned::default(),
            merged: BTreeMap::new(),
        }
    }

    pub fn player(&self, id: PlayerId) -> Player {
        Player {
            id,
            name: self.name.to_string(),
            emblem: *self.emblem,
            class: Option::clone(&self.class),
        }
    }

    /// The names that two devices gave the player apart, or none.
    pub fn rival_names(&self) -> Vec<&String> {
        rivals(&self.name)
    }

    pub fn rival_classes(&self) -> Vec<&String> {
        rivals(&self.class).into_iter().flatten().collect()
    }

    /// `Red` and `RED` are one team, as two lists may spell it.
    pub fn rival_teams(&self) -> Vec<&String> {
        let teams: Vec<_> = rivals(&self.team).into_iter().flatten().collect();
        let differ = teams.iter().any(|it| name::key(it) != name::key(teams[0]));
        if differ { teams } else { Vec::new() }
    }

    pub fn is_disputed(&self) -> bool {
        !self.rival_names().is_empty()
            || !self.rival_classes().is_empty()
            || !self.rival_teams().is_empty()
    }

    pub(super) fn merge_into(&mut self, stamp: Stamp, into: PlayerId, order: u32) {
        self.merged = self.merges().chain([(into, order)]).gather();
        self.alias_of.set(stamp, Some(into));
    }

    /// Format 1 did not note when a merge was made, so its merges count from the start.
    pub(super) fn merges(&self) -> impl Iterator<Item = (PlayerId, u32)> {
        let undated = self.alias_of.filter(|id| !self.merged.contains_key(id));
        let dated = self.merged.iter().map(|(&id, &order)| (id, order));
        dated.chain(undated.map(|id| (id, 0)))
    }

    pub(super) fn is_sound(&self) -> bool {
        let groups = self.class.values().chain(self.team.values()).flatten();
        let mut texts = groups.chain(self.name.values());
        texts.all(|text| name::may_be_stored(text))
    }
}

/// Two devices that read one class list may first spell a child differently. That is no
/// disagreement, so only changes count.
fn rivals<T: Fact>(fact: &Versioned<T>) -> Vec<&T> {
    if !fact.is_disputed() {
        return Vec::new();
    }
    let mut rivals = fact.choices();
    rivals.retain(|&rival| fact.versions().any(|(count, it)| count > 0 && it == rival));
    if rivals.len() < 2 { Vec::new() } else { rivals }
}

impl Merge for Card {
    fn absorb(&mut self, other: Card) {
        self.name.absorb(other.name);
        self.emblem.absorb(other.emblem);
        self.class.absorb(other.class);
        self.team.absorb(other.team);
        self.alias_of.absorb(other.alias_of);
        self.merged.absorb(other.merged);
    }
}
