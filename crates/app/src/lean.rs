//! Sorting and checksums that keep the web app small.
//!
//! The standard sort is compiled afresh, some 5 KB of it, for each key that it is given and for each
//! `collect` into a `BTreeMap` or `BTreeSet`.

use std::{cmp::Ordering, sync::LazyLock};

use crc::{CRC_32_ISO_HDLC, Crc, Table};

/// Its tables are worked out on first use, since they are 16 KB that no compression shrinks.
pub static CRC_32: LazyLock<Crc<u32, Table<16>>> =
    LazyLock::new(|| Crc::<u32, Table<16>>::new(&CRC_32_ISO_HDLC));

pub trait Arrange<T> {
    /// As `sort_by_cached_key`: it is stable, and asks for each key once.
    fn arrange_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Arrange<T> for [T] {
    fn arrange_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        let order = |a: usize, b: usize| keys[a].cmp(&keys[b]);
        arrange(keys.len(), &order, &mut |a, b| self.swap(a, b));
    }
}

/// `order` is asked about items by their first places, and before any `swap`.
#[inline(never)]
fn arrange(
    count: usize,
    order: &dyn Fn(usize, usize) -> Ordering,
    swap: &mut dyn FnMut(usize, usize),
) {
    let mut sources = Vec::from_iter(0..count);
    sources.sort_by(|&a, &b| order(a, b));
    for start in 0..count {
        let mut at = start;
        while sources[at] != start {
            let source = std::mem::replace(&mut sources[at], at);
            swap(at, source);
            at = source;
        }
        sources[at] = at;
    }
}

pub trait Gather: Iterator + Sized {
    /// As `collect`, for a `BTreeMap` or a `BTreeSet`.
    fn gather<C: Default + Extend<Self::Item>>(self) -> C {
        let mut all = C::default();
        all.extend(self);
        all
    }
}

impl<I: Iterator> Gather for I {}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn arranging_is_a_stable_sort(mut items in any::<Vec<(u8, u8)>>()) {
            let mut sorted = items.clone();
            sorted.sort_by_key(|it| it.0 % 8);
            items.arrange_by(|it| it.0 % 8);
            prop_assert_eq!(items, sorted);
        }
    }

    #[test]
    fn the_checksum_is_zips() {
        assert_eq!(CRC_32.checksum(b"123456789"), 0xcbf4_3926);
    }
}
