//! The transposition table: what the search has already learnt about a position.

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

/// A slot keeps the whole key, so that a forced win is never borrowed from another position.
#[derive(Clone, Copy, Default)]
struct Slot {
    key: u64,
    entry: Entry,
}

/// One slot for the deepest search seen, and one for the latest.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Bucket([Slot; 2]);

const FEWEST_BUCKETS: usize = 64;
const MOST_BUCKETS: usize = (8 << 20) / size_of::<Bucket>();

#[derive(Default)]
pub(crate) struct Table {
    buckets: Vec<Bucket>,
}

impl Table {
    pub fn clear(&mut self) {
        self.buckets.clear();
        self.buckets.resize(FEWEST_BUCKETS, Bucket::default());
    }

    /// Grows to suit a search that has visited this many nodes, most of them leaves.
    /// A doubled table holds each entry twice, and one of the two is in the right place.
    pub fn grow(&mut self, nodes: u64) {
        while self.buckets.len() < MOST_BUCKETS && (self.buckets.len() as u64) < nodes / 16 {
            self.buckets.extend_from_within(..);
        }
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        key as usize & (self.buckets.len() - 1)
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let slots = &self.buckets[self.index(key)].0;
        let slot = slots.iter().find(|slot| slot.key == key)?;
        (slot.entry.bound != Bound::Unset).then_some(slot.entry)
    }

    #[inline]
    pub fn put(&mut self, key: u64, entry: Entry) {
        let index = self.index(key);
        let [deepest, latest] = &mut self.buckets[index].0;
        if deepest.key == key || entry.depth >= deepest.entry.depth {
            if deepest.key != key {
                *latest = *deepest;
            }
            *deepest = Slot { key, entry };
        } else {
            *latest = Slot { key, entry };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(depth: u8) -> Entry {
        Entry {
            value: 7,
            best: Some(3),
            depth,
            bound: Bound::Exact,
        }
    }

    #[test]
    fn an_endless_search_keeps_its_entries_in_eight_megabytes() {
        let mut table = Table::default();
        table.clear();
        table.put(123_456_789, entry(2));
        table.grow(u64::MAX);
        assert_eq!(table.get(123_456_789), Some(entry(2)));
        assert_eq!(table.buckets.capacity() * size_of::<Bucket>(), 8 << 20);
    }

    #[test]
    fn a_deep_entry_outlives_a_flood_of_shallow_ones() {
        let mut table = Table::default();
        table.clear();
        assert_eq!(table.get(0), None);
        table.put(0, entry(9));
        (1..10_000).for_each(|key| table.put(key, entry(1)));
        assert_eq!(table.get(0), Some(entry(9)));
        assert_eq!(table.get(9_999), Some(entry(1)));
        assert_eq!(table.get(1), None);
    }
}
