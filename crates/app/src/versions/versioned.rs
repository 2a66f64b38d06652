//! One thing that can be changed, and which changes to it a device has seen.

use std::{cmp::Reverse, collections::BTreeSet, ops::Deref};

use kgomo_api::{
    play::Seat,
    records::{Emblem, Verdict},
};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Merge, Shape, Stamp};
use crate::lean::Arrange;

pub trait Fact: Clone + PartialEq + Serialize {
    /// Whether this is an empty value, such as an unnamed seat. In a merge it loses to any
    /// concurrent non-empty value.
    fn is_blank(&self) -> bool {
        false
    }
}

impl Fact for String {}
impl Fact for Emblem {}
impl Fact for Verdict {}

impl<T: Clone + PartialEq + Serialize> Fact for Option<T> {
    fn is_blank(&self) -> bool {
        self.is_none()
    }
}

impl Fact for Seat {
    fn is_blank(&self) -> bool {
        *self == Seat::Person(None)
    }
}

/// For flags such as `deleted` and `ended`. `true` counts as blank, so a concurrent `false` wins
/// and the thing is kept.
impl Fact for bool {
    fn is_blank(&self) -> bool {
        *self
    }
}

/// A value that dereferences to the version in use, which is the same on every device that has seen
/// the same changes. A change replaces the versions that its device knew of, and no others.
#[derive(Clone, Debug, PartialEq)]
pub struct Versioned<T>(Form<T>);

#[derive(Clone, Debug, PartialEq)]
enum Form<T> {
    /// One version with no stamp, written `[count, value]`: a first value, or any from format 1.
    Plain(u32, T),
    Full(Box<History<T>>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct History<T> {
    /// The versions that nothing has replaced, the one in use first. Never empty.
    now: Vec<Version<T>>,
    /// The versions that have been replaced.
    past: BTreeSet<Stamp>,
    /// The highest count of any version with no stamp. Between those, the count decides.
    plain: u32,
}

/// How many changes led to it, its value, and its stamp.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Version<T>(u32, T, Option<Stamp>);

impl<T: Fact> Version<T> {
    fn id(&self) -> Stamp {
        self.2.unwrap_or_else(|| Stamp::of(&(self.0, &self.1)))
    }
}

impl<T> Versioned<T> {
    /// A first value, which every device that arrives at it regards as the same version.
    pub fn new(value: T) -> Self {
        Versioned::counted(0, value)
    }

    /// A version as format 1 has it.
    pub fn counted(count: u32, value: T) -> Self {
        Versioned(Form::Plain(count, value))
    }

    /// The count and the value, if they are all there is to it.
    pub fn as_counted(&self) -> Option<(u32, &T)> {
        match &self.0 {
            Form::Plain(count, value) => Some((*count, value)),
            Form::Full(_) => None,
        }
    }

    /// How many changes led to the version in use.
    pub fn changes(&self) -> u32 {
        match &self.0 {
            Form::Plain(count, _) => *count,
            Form::Full(history) => history.now[0].0,
        }
    }

    /// Each version's count of changes and its value, the one in use first.
    pub fn versions(&self) -> impl Iterator<Item = (u32, &T)> {
        let full = match &self.0 {
            Form::Plain(..) => &[][..],
            Form::Full(history) => &history.now,
        };
        let full = full.iter().map(|version| (version.0, &version.1));
        self.as_counted().into_iter().chain(full)
    }

    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.versions().map(|(_, value)| value)
    }
}

impl<T: Fact> Versioned<T> {
    /// A first value with a stamp of its own. If two devices enter the same value and one takes it
    /// back, the other's entry survives the merge.
    pub fn entered(stamp: Stamp, value: T) -> Self {
        let stamp = Stamp::of(&(stamp, &value));
        Versioned(Form::Full(Box::new(History {
            now: vec![Version(0, value, Some(stamp))],
            past: BTreeSet::new(),
            plain: 0,
        })))
    }

    /// The different things that are said, the one in use first. More than one is a disagreement.
    pub fn choices(&self) -> Vec<&T> {
        let mut choices = Vec::new();
        for value in self.values() {
            if !value.is_blank() && !choices.contains(&value) {
                choices.push(value);
            }
        }
        choices
    }

    pub fn is_disputed(&self) -> bool {
        self.as_counted().is_none() && self.choices().len() > 1
    }

    /// Changes the value, or ends a disagreement. If neither is needed, nothing changes.
    pub fn set(&mut self, stamp: Stamp, value: T) {
        if self.values().any(|known| *known != value) {
            self.insist(stamp, value);
        }
    }

    /// Makes a new version even of the same value, which a change made elsewhere then cannot replace.
    pub fn insist(&mut self, stamp: Stamp, value: T) {
        let mut history = self.history();
        let most = history.now.iter().map(|version| version.0).max();
        let count = most.unwrap_or(0).saturating_add(1);
        let replaced: Vec<Stamp> = history.now.iter().map(Version::id).collect();
        let stamp = Stamp::of(&(stamp, &replaced, &value));
        history.past.extend(replaced);
        history.now = vec![Version(count, value, Some(stamp))];
        self.0 = Form::Full(Box::new(history));
    }

    fn history(&self) -> History<T> {
        match &self.0 {
            Form::Full(history) => History::clone(history),
            Form::Plain(count, value) => History {
                now: vec![Version(*count, value.clone(), None)],
                past: BTreeSet::new(),
                plain: *count,
            },
        }
    }
}

impl<T: Fact> Merge for Versioned<T> {
    fn absorb(&mut self, other: Self) {
        if *self == other {
            return;
        }
        let (mut ours, theirs) = (self.history(), other.history());
        ours.past.extend(theirs.past);
        ours.plain.absorb(theirs.plain);
        ours.now.extend(theirs.now);
        ours.now
            .arrange_by(|it| (it.1.is_blank(), Reverse(it.0), it.id()));
        ours.now.dedup();
        let stands = |it: &Version<T>| {
            !ours.past.contains(&it.id()) && (it.2.is_some() || it.0 == ours.plain)
        };
        // Only an edited file can have each version replace the other.
        if ours.now.iter().any(stands) {
            ours.now.retain(stands);
        }
        self.0 = match &ours.now[..] {
            [Version(count, value, None)] if ours.past.is_empty() => {
                Form::Plain(*count, value.clone())
            }
            _ => Form::Full(Box::new(ours)),
        };
    }
}

impl<T> Deref for Versioned<T> {
    type Target = T;

    fn deref(&self) -> &T {
        match &self.0 {
            Form::Plain(_, value) => value,
            Form::Full(history) => &history.now[0].1,
        }
    }
}

impl<T: Default> Default for Versioned<T> {
    fn default() -> Self {
        Versioned::new(T::default())
    }
}

impl<T: Default + PartialEq> Versioned<T> {
    /// Whether it has never had any value but the default, and so need not be written.
    pub fn is_unset(&self) -> bool {
        *self == Versioned::default()
    }
}

impl<T: Serialize> Serialize for Versioned<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.0 {
            Form::Plain(count, value) => (count, value).serialize(serializer),
            Form::Full(history) => history.serialize(serializer),
        }
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Versioned<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Shape::<(u32, T), Box<History<T>>>::deserialize(deserializer)? {
            Shape::List((count, value)) => Ok(Versioned::counted(count, value)),
            Shape::Object(history) if history.now.is_empty() => Err(Error::custom("no version")),
            Shape::Object(history) => Ok(Versioned(Form::Full(history))),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    type Name = Versioned<Option<u8>>;

    fn merged(mut ours: Name, theirs: &Name) -> Name {
        ours.absorb(theirs.clone());
        ours
    }

    fn changed(mut name: Name, stamp: u64, values: &[Option<u8>]) -> Name {
        values.iter().for_each(|&it| name.set(stamp.into(), it));
        name
    }

    #[test]
    fn a_later_change_replaces_and_a_separate_one_disagrees_however_often_it_was_made() {
        let first = changed(Name::default(), 1, &[Some(1)]);
        let later = changed(first.clone(), 2, &[Some(2)]);
        assert_eq!(merged(first, &later).choices(), [&Some(2)]);
        let apart = changed(Name::default(), 3, &[Some(5), Some(6), Some(7), Some(3)]);
        assert_eq!(merged(later, &apart).choices(), [&Some(3), &Some(2)]);
    }

    #[test]
    fn something_wins_over_nothing_even_if_the_same_was_taken_back_elsewhere() {
        let taken_back = changed(Name::entered(1.into(), Some(4)), 2, &[None]);
        let both = merged(taken_back, &Name::entered(3.into(), Some(4)));
        assert_eq!((*both, both.is_disputed()), (Some(4), false));
    }

    #[test]
    fn between_versions_from_format_1_the_count_decides() {
        let (older, newer) = (Name::counted(1, Some(1)), Name::counted(2, Some(2)));
        assert_eq!(merged(older.clone(), &newer), newer);
        let since = changed(newer, 1, &[Some(3)]);
        assert_eq!(merged(older, &since), since);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Default::default() })]

        #[test]
        fn merging_is_idempotent_commutative_and_associative(
            starts in prop::array::uniform3((0..3u32, prop::option::of(0..3u8))),
            steps in prop::collection::vec((0..3usize, 0..6usize, prop::option::of(0..3u8)), 0..12),
        ) {
            let mut names = starts.map(|(count, value)| Name::counted(count, value));
            for ((device, other, value), stamp) in steps.into_iter().zip(0..) {
                match names.get(other).cloned() {
                    Some(other) => names[device].absorb(other),
                    None => names[device].set(Stamp::from(stamp), value),
                }
            }
            let [a, b, c] = names;
            let all = merged(merged(a.clone(), &b), &c);
            prop_assert_eq!(&all, &merged(merged(c, &b), &a));
            prop_assert_eq!(&all, &merged(all.clone(), &a));
            let written = serde_json::to_string(&all).unwrap();
            prop_assert_eq!(all, serde_json::from_str(&written).unwrap());
        }
    }
}
