//! Putting results into the pages, whether they were played here or come from a backup.

use std::{cmp::Ordering, collections::BTreeMap};

use kgomo_api::{GameId, records::Contest};

use super::{
    entry::Entry,
    moves::Moves,
    pages::{self, MovesPage, Number, PAGE_SIZE, Page, Pages},
};
use crate::{
    lean::Arrange,
    saved::SavedGame,
    store::Store,
    versions::{Merge, Stamp, hash, json},
};

/// A result or its stub, with its moves if they are known.
pub struct Item {
    pub id: GameId,
    pub entry: Entry,
    pub moves: Option<Moves>,
}

/// What makes a finished game the game that it is. Its players are not part of that, as they can be
/// named afterwards. Stored ids depend on this never changing.
pub fn fingerprint(contest: &Contest, game: Option<&SavedGame>, salt: Option<Stamp>) -> Stamp {
    let played = game.map(|game| (&game.from, &game.moves, game.end));
    Stamp::of(&(contest, played, salt))
}

impl Item {
    /// The stored fingerprint or, for a format 1 result, one computed from its moves. `None` if the
    /// moves are missing too: the item then matches any game with its id.
    pub fn fingerprint(&self) -> Option<Stamp> {
        self.entry.fingerprint().or_else(|| {
            let contest = &self.entry.live()?.contest;
            let game = match contest {
                Contest::Board(_) => Some(self.moves.as_ref()?.game()?),
                Contest::Diketo(_) => None,
            };
            Some(fingerprint(contest, game.as_ref(), None))
        })
    }

    /// Takes in another item with the same id. If they are different games, the one with the higher
    /// fingerprint is handed back under a new id.
    fn meet(&mut self, mut other: Item) -> Option<Item> {
        if let (Some(ours), Some(theirs)) = (self.fingerprint(), other.fingerprint()) {
            match ours.cmp(&theirs) {
                Ordering::Equal => {}
                Ordering::Less => return Some(other.moved(theirs)),
                Ordering::Greater => {
                    std::mem::swap(self, &mut other);
                    return Some(other.moved(ours));
                }
            }
        }
        self.entry.absorb(other.entry);
        // Copies of one game may differ in their times and seats. Any will do, if all keep the same.
        let copies = self.moves.take().into_iter().chain(other.moves);
        let kept = copies.reduce(|a, b| match a.json() != b.json() && json(&b) < json(&a) {
            true => b,
            false => a,
        });
        self.moves = kept.filter(|_| self.entry.live().is_some());
        None
    }

    fn moved(mut self, fingerprint: Stamp) -> Item {
        self.entry.give_up(self.id, fingerprint);
        self.id = second_id(self.id, fingerprint);
        self
    }
}

/// The id that a game takes when it must give up its first.
pub fn second_id(first: GameId, fingerprint: Stamp) -> GameId {
    hash(&format!("{first}/{}", json(&fingerprint))).into()
}

/// Adds items to the results that are here.
pub async fn merge(store: &Store, mut items: Vec<Item>) {
    while !items.is_empty() {
        let pages = pages::all(store).await;
        let (known, mut new) = sort_by_page(&pages, items);
        drop(pages);
        items = Vec::new();
        for (number, known) in known {
            items.extend(merge_into_page(store, number, known).await);
        }
        // Two items can have been given the same new id. Append one now, and merge the other into
        // it on the next pass.
        new.arrange_by(|item| item.id);
        let mut last_id = None;
        items.extend(new.extract_if(.., |item| last_id.replace(item.id) == Some(item.id)));
        append(store, new).await;
    }
}

/// The items whose ids are on a page already, and the rest.
fn sort_by_page(pages: &Pages, mut items: Vec<Item>) -> (BTreeMap<Number, Vec<Item>>, Vec<Item>) {
    let mut known = BTreeMap::<_, Vec<_>>::new();
    let mut places = BTreeMap::new();
    if let [one] = &items[..] {
        places.extend(pages.find(one.id).map(|(number, _)| (one.id, number)));
    } else {
        for (number, page) in pages.0.iter().rev() {
            places.extend(page.results.keys().map(|&id| (id, *number)));
        }
    }
    for item in items.extract_if(.., |item| places.contains_key(&item.id)) {
        known.entry(places[&item.id]).or_default().push(item);
    }
    (known, items)
}

/// Gives back the games that had to take a new id.
async fn merge_into_page(store: &Store, number: Number, items: Vec<Item>) -> Vec<Item> {
    let (mut page, mut games) = (
        Page::clone(&*number.page(store).await),
        MovesPage::clone(&*number.moves(store).await),
    );
    let (mut moved, mut moves_changed) = (Vec::new(), false);
    for item in items {
        let id = item.id;
        let was = games.0.remove(&id);
        let mut here = Item {
            id,
            entry: page.results.remove(&id).expect("it was found on this page"),
            moves: was.clone(),
        };
        moved.extend(here.meet(item));
        moves_changed |= here.moves.as_ref().map(Moves::json) != was.as_ref().map(Moves::json);
        page.results.insert(id, here.entry);
        games.0.extend(here.moves.map(|moves| (id, moves)));
    }
    if moves_changed {
        store.put(&number.moves_key(), games).await;
    }
    let highest = page.results.values().map(Entry::order).max().unwrap_or(0);
    store.revise(&number.results_key(), |old| *old = page).await;
    raise_clock(store, highest).await;
    moved
}

async fn raise_clock(store: &Store, order: u32) {
    if order > pages::latest(store).await.clock() {
        let key = pages::last(store).await.results_key();
        store.edit(&key, |page: &mut Page| page.clock = order).await;
    }
}

/// Puts items whose ids are new after all the others.
pub async fn append(store: &Store, mut items: Vec<Item>) {
    if items.is_empty() {
        return;
    }
    items.arrange_by(|item| std::cmp::Reverse((item.entry.order(), item.id)));
    let clock = pages::latest(store)
        .await
        .clock()
        .max(items[0].entry.order());
    let mut number = pages::last(store).await;
    // New results must not wait on a page that cannot be read.
    if number.is_frozen(store).await {
        number.0 = number.0.saturating_add(1);
    }
    loop {
        let room = PAGE_SIZE.saturating_sub(number.page(store).await.results.len());
        let taken = items.split_off(items.len().saturating_sub(room));
        items.shrink_to_fit();
        fill(store, number, taken, clock).await;
        if items.is_empty() {
            return pages::set_last(store, number);
        }
        number.0 += 1;
    }
}

async fn fill(store: &Store, number: Number, items: Vec<Item>, clock: u32) {
    let mut games = Vec::new();
    let mut results = Vec::new();
    for Item { id, entry, moves } in items {
        let moves = moves.filter(|_| entry.live().is_some());
        games.extend(moves.map(|moves| (id, moves)));
        results.push((id, entry));
    }
    if games.is_empty() {
        store.forget(&number.moves_key());
    } else {
        let add = |page: &mut MovesPage| page.0.extend(games);
        store.edit(&number.moves_key(), add).await;
    }
    if !results.is_empty() {
        let add = |page: &mut Page| {
            page.clock.absorb(clock);
            page.results.extend(results);
        };
        store.edit(&number.results_key(), add).await;
    }
}

/// Puts items in place of all the results that are here.
pub async fn replace(store: &Store, items: Vec<Item>) {
    for number in (0..=pages::last(store).await.0).map(Number) {
        store.remove::<Page>(&number.results_key()).await;
        store.remove::<MovesPage>(&number.moves_key()).await;
    }
    pages::set_last(store, Number(0));
    append(store, items).await;
}
