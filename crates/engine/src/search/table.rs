//! The transposition table: what the search has already learnt about a position. Threads share it.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering::Relaxed},
};

/// How a stored value relates to the position's true value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Bound {
    #[default]
    Unset,
    AtLeast,
    AtMost,
    Exact,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Entry {
    pub value: i16,
    /// The best move's place in the game's own list of legal moves.
    pub best: Option<u16>,
    pub depth: u8,
    pub bound: Bound,
}

impl Entry {
    #[inline]
    fn packed(self) -> u64 {
        let best = self.best.map_or(0, |place| u64::from(place) + 1);
        best << 32
            | u64::from(self.value as u16) << 16
            | u64::from(self.depth) << 8
            | self.bound as u64
    }

    #[inline]
    fn unpacked(bits: u64) -> Entry {
        use Bound::*;
        Entry {
            value: (bits >> 16) as i16,
            best: (bits >> 32).checked_sub(1).map(|place| place as u16),
            depth: (bits >> 8) as u8,
            bound: [Unset, AtLeast, AtMost, Exact][bits as usize % 4],
        }
    }
}

/// A slot keeps the whole key, so that a forced win is never borrowed from another position.
/// The key is mixed with the entry, so a slot that two threads write at once matches no position.
#[derive(Default)]
struct Slot([AtomicU64; 2]);

impl Slot {
    /// The key and the packed entry.
    #[inline]
    fn get(&self) -> (u64, u64) {
        let entry = self.0[1].load(Relaxed);
        (self.0[0].load(Relaxed) ^ entry, entry)
    }

    #[inline]
    fn set(&self, (key, entry): (u64, u64)) {
        self.0[0].store(key ^ entry, Relaxed);
        self.0[1].store(entry, Relaxed);
    }
}

/// One slot for the deepest search seen, and one for the latest.
#[derive(Default)]
#[repr(align(32))]
struct Bucket([Slot; 2]);

const FEWEST_BUCKETS: usize = 64;
const MOST_BUCKETS: usize = (32 << 20) / size_of::<Bucket>();

/// A clone is the same table, until one of the two grows.
#[derive(Clone)]
pub(crate) struct Table {
    buckets: Arc<[Bucket]>,
}

impl Table {
    pub fn new() -> Table {
        let buckets = (0..FEWEST_BUCKETS).map(|_| Bucket::default()).collect();
        Table { buckets }
    }

    /// Grows to suit a search that has visited this many nodes, most of them leaves.
    /// A grown table holds each entry several times, and one of those is in the right place.
    pub fn grow(&mut self, nodes: u64) {
        let wanted = ((nodes / 16).min(MOST_BUCKETS as u64) as usize).next_power_of_two();
        let copy = |at: usize| {
            let slots = self.bucket(at as u64).each_ref();
            Bucket(slots.map(|slot| Slot(slot.0.each_ref().map(|it| it.load(Relaxed).into()))))
        };
        if wanted > self.buckets.len() {
            self.buckets = (0..wanted).map(copy).collect();
        }
    }

    #[inline]
    fn bucket(&self, key: u64) -> &[Slot; 2] {
        &self.buckets[key as usize & (self.buckets.len() - 1)].0
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let mut slots = self.bucket(key).iter().map(Slot::get);
        let (_, entry) = slots.find(|&(stored, _)| stored == key)?;
        Some(Entry::unpacked(entry)).filter(|entry| entry.bound != Bound::Unset)
    }

    #[inline]
    pub fn put(&self, key: u64, entry: Entry) {
        let [deepest, latest] = self.bucket(key);
        let old @ (old_key, old_entry) = deepest.get();
        if old_key == key || entry.depth >= Entry::unpacked(old_entry).depth {
            if old_key != key {
                latest.set(old);
            }
            deepest.set((key, entry.packed()));
        } else {
            latest.set((key, entry.packed()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(depth: u8) -> Entry {
        Entry {
            value: -7,
            best: Some(3),
            depth,
            bound: Bound::Exact,
        }
    }

    #[test]
    fn an_endless_search_keeps_its_entries_in_32_megabytes() {
        let mut table = Table::new();
        table.put(123_456_789, entry(2));
        table.grow(u64::MAX);
        assert_eq!(table.get(123_456_789), Some(entry(2)));
        assert_eq!(table.buckets.len() * size_of::<Bucket>(), 32 << 20);
    }

    #[test]
    fn a_deep_entry_outlives_a_flood_of_shallow_ones() {
        let table = Table::new();
        assert_eq!(table.get(0), None);
        table.put(0, entry(9));
        (1..10_000).for_each(|key| table.put(key, entry(1)));
        assert_eq!(table.get(0), Some(entry(9)));
        assert_eq!(table.get(9_999), Some(entry(1)));
        assert_eq!(table.get(1), None);
    }
}
