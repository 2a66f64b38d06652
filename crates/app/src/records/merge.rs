//! Data that two devices may change apart and then join, with no help from their clocks.

use std::{
    collections::{BTreeMap, BTreeSet, btree_map::Entry},
    ops::Deref,
};

use serde::{Deserialize, Serialize, Serializer};

pub trait Merge {
    /// Takes in all that `other` knows. This must be idempotent, commutative and associative.
    fn absorb(&mut self, other: Self);
}

/// A value and how many times it has been changed. The more changed of two wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Revised<T>(u32, T);

impl<T> Revised<T> {
    pub fn new(value: T) -> Self {
        Revised(0, value)
    }

    pub fn is_changed(&self) -> bool {
        self.0 > 0
    }

    pub fn edit<R>(&mut self, change: impl FnOnce(&mut T) -> R) -> R {
        self.0 = self.0.saturating_add(1);
        change(&mut self.1)
    }

    pub fn set(&mut self, value: T)
    where
        T: PartialEq,
    {
        if self.1 != value {
            self.edit(|old| *old = value);
        }
    }
}

impl<T> Deref for Revised<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.1
    }
}

impl<T: Serialize + PartialEq> Merge for Revised<T> {
    fn absorb(&mut self, other: Self) {
        if other.0 > self.0
            || (other.0 == self.0 && other.1 != self.1 && json(&other.1) > json(&self.1))
        {
            *self = other;
        }
    }
}

/// What ties are broken by: any order will do, if every device uses the same.
pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a record is plain data")
}

/// Something that can be deleted. Its tombstone, written `null`, outlasts every change to it.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(from = "Option<T>")]
pub enum Record<T> {
    Live(T),
    #[default]
    Deleted,
}

impl<T> Record<T> {
    pub fn live(&self) -> Option<&T> {
        match self {
            Record::Live(value) => Some(value),
            Record::Deleted => None,
        }
    }

    pub fn live_mut(&mut self) -> Option<&mut T> {
        match self {
            Record::Live(value) => Some(value),
            Record::Deleted => None,
        }
    }
}

impl<T> From<Option<T>> for Record<T> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Record::Deleted, Record::Live)
    }
}

impl<T: Serialize> Serialize for Record<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.live().serialize(serializer)
    }
}

impl<T: Merge> Merge for Record<T> {
    fn absorb(&mut self, other: Self) {
        match (self.live_mut(), other) {
            (Some(ours), Record::Live(theirs)) => ours.absorb(theirs),
            _ => *self = Record::Deleted,
        }
    }
}

impl<K: Ord, V: Merge> Merge for BTreeMap<K, V> {
    fn absorb(&mut self, other: Self) {
        for (key, theirs) in other {
            match self.entry(key) {
                Entry::Occupied(ours) => ours.into_mut().absorb(theirs),
                Entry::Vacant(space) => _ = space.insert(theirs),
            }
        }
    }
}

impl<T: Ord> Merge for BTreeSet<T> {
    fn absorb(&mut self, other: Self) {
        self.extend(other);
    }
}

impl<T: Merge> Merge for Option<T> {
    fn absorb(&mut self, other: Self) {
        match (self.as_mut(), other) {
            (Some(ours), Some(theirs)) => ours.absorb(theirs),
            (None, theirs) => *self = theirs,
            (Some(_), None) => {}
        }
    }
}

macro_rules! greatest_wins {
    ($($number:ty),*) => {$(
        impl Merge for $number {
            fn absorb(&mut self, other: Self) {
                *self = other.max(*self);
            }
        }
    )*};
}

greatest_wins!(bool, u16, u32);

/// FNV-1a, for ids that two devices must arrive at apart. Stored ids depend on it never changing.
pub fn hash(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}
