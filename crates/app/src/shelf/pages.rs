//! The shelf as it is stored. Its older games are on pages, so that a new game writes a short list.

use std::rc::Rc;

use kgomo_api::{GameId, shelf::Shelved};
use serde::{Deserialize, Serialize, Serializer};

use super::untouched;
use crate::store::{Document, Store};

pub const KEY: &str = "shelf";
pub const PAGE_PREFIX: &str = "shelf-";

const PAGE_SIZE: usize = 24;
/// How many games stay behind when a page is made.
const KEPT: usize = 4;

/// Written as a list of its two parts or, with no pages, as format 1: the games alone.
#[derive(Clone, Default, PartialEq, Deserialize)]
pub struct Shelf {
    /// The latest first.
    latest: Vec<Shelved>,
    /// The oldest first.
    pages: Vec<u32>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Page {
    /// The latest first.
    games: Vec<Shelved>,
    /// Those that had no move when the page was made.
    untouched: Vec<GameId>,
}

impl Serialize for Shelf {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.written_as() {
            1 => self.latest.serialize(serializer),
            _ => (&self.latest, &self.pages).serialize(serializer),
        }
    }
}

impl Document for Shelf {
    const FORMAT: u32 = 2;

    fn open(format: u32, json: &str) -> Option<Shelf> {
        match format {
            ..2 => Some(Shelf {
                latest: serde_json::from_str(json).ok()?,
                pages: Vec::new(),
            }),
            _ => serde_json::from_str(json).ok(),
        }
    }

    fn written_as(&self) -> u32 {
        1 + u32::from(!self.pages.is_empty())
    }
}

impl Document for Page {}

fn page_key(number: u32) -> String {
    format!("{PAGE_PREFIX}{number}")
}

/// The shelf, and its pages with the latest first.
async fn read(store: &Store) -> (Rc<Shelf>, Vec<(u32, Rc<Page>)>) {
    let (shelf, mut pages) = (store.get_or_default::<Shelf>(KEY).await, Vec::new());
    for &number in shelf.pages.iter().rev() {
        pages.push((number, store.get_or_default(&page_key(number)).await));
    }
    (shelf, pages)
}

/// Every player's games, the latest first.
pub async fn all(store: &Store) -> Vec<Shelved> {
    let (shelf, pages) = read(store).await;
    let older = pages.iter().flat_map(|(_, page)| &page.games);
    shelf.latest.iter().chain(older).cloned().collect()
}

pub async fn has(store: &Store, id: GameId) -> bool {
    let (shelf, pages) = read(store).await;
    let older = pages.iter().flat_map(|(_, page)| &page.games);
    shelf.latest.iter().chain(older).any(|game| game.id == id)
}

/// All but the games that are known to have a move.
pub async fn perhaps_untouched(store: &Store) -> Vec<Shelved> {
    let (shelf, pages) = read(store).await;
    let mut games = shelf.latest.clone();
    for (_, page) in pages.iter().filter(|(_, page)| !page.untouched.is_empty()) {
        let blank = page
            .games
            .iter()
            .filter(|it| page.untouched.contains(&it.id));
        games.extend(blank.cloned());
    }
    games
}

pub async fn is_on_top(store: &Store, game: &Shelved) -> bool {
    store.get_or_default::<Shelf>(KEY).await.latest.first() == Some(game)
}

/// Takes a game from wherever it is, and puts `top` on top.
pub async fn rearrange(store: &Store, id: GameId, top: Option<Shelved>) {
    let (shelf, mut pages) = read(store).await;
    let mut shelf = Rc::unwrap_or_clone(shelf);
    shelf.latest.retain(|game| game.id != id);
    shelf.latest.splice(..0, top);
    pages.retain(|(_, page)| page.games.iter().any(|game| game.id == id));
    for (number, page) in pages {
        let mut page = Rc::unwrap_or_clone(page);
        page.games.retain(|game| game.id != id);
        page.untouched.retain(|&game| game != id);
        if page.games.is_empty() {
            shelf.pages.retain(|&it| it != number);
            store.remove::<Page>(&page_key(number)).await;
        } else {
            store.put(&page_key(number), page).await;
        }
    }
    // A shelf that cannot be read may have pages, which a new one would overwrite.
    while shelf.latest.len() >= KEPT + PAGE_SIZE && !store.is_frozen::<Shelf>(KEY).await {
        let mut page = Page {
            games: shelf.latest.split_off(shelf.latest.len() - PAGE_SIZE),
            untouched: Vec::new(),
        };
        for game in &page.games {
            let blank = untouched(store, game).await;
            page.untouched.extend(blank.map(|_| game.id));
        }
        let number = shelf.pages.last().map_or(0, |last| last.wrapping_add(1));
        shelf.pages.push(number);
        store.put(&page_key(number), page).await;
    }
    store.revise(KEY, |old| *old = shelf).await;
}
