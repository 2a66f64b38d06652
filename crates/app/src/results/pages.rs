//! Results, in numbered pages. Each page has a twin that holds its games' moves.
//! An id never leaves the page that it was put in, except in a restore.

use std::{
    cell::Cell,
    collections::{BTreeMap, HashSet},
    future::poll_fn,
    rc::Rc,
    task::Poll,
};

use kgomo_api::GameId;
use serde::{Deserialize, Serialize};

use super::{entry::Entry, moves::Moves, result::GameResult};
use crate::{
    context::Context,
    lean::Arrange,
    store::{Document, Store},
};

pub const PAGE_SIZE: usize = 200;
/// Enough pages to hold the latest results, even when the last is newly begun.
const LATEST: u16 = 2;
const RESULTS: &str = "records-results-";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Page {
    /// On the last page, the highest `order` on any.
    pub clock: u32,
    pub results: BTreeMap<GameId, Entry>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct MovesPage(pub BTreeMap<GameId, Moves>);

impl Document for Page {
    const FORMAT: u32 = 2;
}

impl Document for MovesPage {
    const FORMAT: u32 = 2;
    const IS_BULKY: bool = true;
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Number(pub u16);

impl Number {
    pub fn results_key(self) -> String {
        format!("{RESULTS}{}", self.0)
    }

    pub fn moves_key(self) -> String {
        format!("records-moves-{}", self.0)
    }

    pub async fn page(self, store: &Store) -> Rc<Page> {
        store.get_or_default(&self.results_key()).await
    }

    /// Moves are most of the data, and are seldom wanted twice, so they do not stay in memory.
    pub async fn moves(self, store: &Store) -> Rc<MovesPage> {
        let moves = store.get_or_default(&self.moves_key()).await;
        store.forget(&self.moves_key());
        moves
    }

    pub async fn is_frozen(self, store: &Store) -> bool {
        store.is_frozen::<Page>(&self.results_key()).await
            || store.is_frozen::<MovesPage>(&self.moves_key()).await
    }
}

/// The number of the last page, once it has been looked for.
#[derive(Default)]
struct Last(Cell<Option<u16>>);

pub async fn last(store: &Store) -> Number {
    if let Some(last) = store.cache.get::<Last>().0.get() {
        return Number(last);
    }
    let keys = store.keys(RESULTS).await;
    let numbers = keys.iter().flat_map(|key| key[RESULTS.len()..].parse());
    let last = Number(numbers.max().unwrap_or(0));
    if !store.is_unlisted() {
        set_last(store, last);
    }
    last
}

pub fn set_last(store: &Store, Number(last): Number) {
    store.cache.get::<Last>().0.set(Some(last));
}

pub async fn all(store: &Store) -> Pages {
    Pages::read(store, u16::MAX).await
}

/// Brings every page into memory, and lets other commands go first after each.
pub async fn load_between_commands(cx: &Context) {
    for number in (0..last(&cx.store).await.0).map(Number) {
        number.page(&cx.store).await;
        let mut has_yielded = false;
        let yield_once = poll_fn(|task| match std::mem::replace(&mut has_yielded, true) {
            true => Poll::Ready(()),
            false => {
                task.waker().wake_by_ref();
                Poll::Pending
            }
        });
        cx.out_of_turn(yield_once).await;
    }
}

pub async fn latest(store: &Store) -> Pages {
    Pages::read(store, LATEST).await
}

pub async fn are_all_readable(store: &Store) -> bool {
    for number in (0..=last(store).await.0).map(Number) {
        if store.is_frozen::<Page>(&number.results_key()).await {
            return false;
        }
    }
    true
}

/// Looks in the latest pages, and reads the rest only if it must. It must for a tournament's result,
/// which may have been filed again: see [`Pages::entries`].
pub async fn locate(store: &Store, id: GameId) -> Option<(Number, Entry)> {
    let mut pages = latest(store).await;
    let is_a_tables = |entry: &Entry| entry.live().is_some_and(|it| it.tournament().is_some());
    if pages.find(id).is_none_or(|(_, entry)| is_a_tables(entry)) {
        pages = all(store).await;
    }
    pages
        .find(id)
        .map(|(number, entry)| (number, entry.clone()))
}

/// Some pages as they stood at one moment, the oldest first.
pub struct Pages(pub Vec<(Number, Rc<Page>)>);

impl Pages {
    async fn read(store: &Store, count: u16) -> Pages {
        let (Number(last), mut pages) = (last(store).await, Vec::new());
        for number in (last.saturating_sub(count - 1)..=last).map(Number) {
            pages.push((number, number.page(store).await));
        }
        Pages(pages)
    }

    /// The highest order that has been given.
    pub fn clock(&self) -> u32 {
        let highest = self.0.iter().map(|(_, page)| page.clock).max();
        // If the latest pages are lost, estimate the highest `order` from the number of pages.
        let by_number = self
            .0
            .last()
            .map_or(0, |(Number(last), _)| u32::from(*last));
        let highest = highest.filter(|&clock| clock > 0);
        highest.unwrap_or(by_number * PAGE_SIZE as u32)
    }

    /// Each id once. An id is on two pages if it was filed again while the first was unreadable;
    /// the earlier page wins.
    pub fn entries(&self) -> impl Iterator<Item = (GameId, &Entry)> {
        let mut seen = HashSet::with_capacity(self.0.len() * PAGE_SIZE);
        let entries = self.0.iter().flat_map(|(_, page)| &page.results);
        entries
            .filter(move |&(&id, _)| seen.insert(id))
            .map(|(&id, entry)| (id, entry))
    }

    /// The results that count, in no order.
    pub fn listed(&self) -> impl Iterator<Item = (GameId, &GameResult)> {
        self.entries()
            .filter_map(|(id, entry)| Some((id, entry.live()?)))
            .filter(|(_, result)| result.is_listed())
    }

    /// The results that count, in an order that is the same on every device that has them.
    pub fn in_order(&self) -> Vec<(GameId, &GameResult)> {
        let mut results: Vec<_> = self.listed().collect();
        results.arrange_by(|&(id, result)| (result.order, id));
        results
    }

    pub fn find(&self, id: GameId) -> Option<(Number, &Entry)> {
        self.0
            .iter()
            .find_map(|(number, page)| Some((*number, page.results.get(&id)?)))
    }

    /// The moves of every result that has them.
    pub async fn moves(&self, store: &Store) -> BTreeMap<GameId, Moves> {
        let mut all = BTreeMap::new();
        for (number, page) in self.0.iter().rev() {
            let is_live = |id| page.results.get(&id).and_then(Entry::live).is_some();
            let moves = Rc::unwrap_or_clone(number.moves(store).await).0;
            all.extend(moves.into_iter().filter(|&(id, _)| is_live(id)));
        }
        all
    }
}
