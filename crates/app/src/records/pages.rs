//! Results, in numbered pages. Each page has a twin that holds its games' moves.
//!
//! A result never leaves the page that it was put in, and its moves are written before it is, so
//! a kill between any two writes loses nothing.

use std::{
    collections::{BTreeMap, HashSet},
    rc::Rc,
};

use futures::lock::Mutex;
use kgomo_api::{Error, GameId};
use serde::{Deserialize, Serialize};

use super::{Merge, Record, filed::Filed, kind::revise, merge::json};
use crate::{App, play::SavedGame, store::Document};

const PAGE_SIZE: usize = 200;
const RESULTS: &str = "records-results-";

pub type Results = BTreeMap<GameId, Record<Filed>>;
pub type Games = BTreeMap<GameId, SavedGame>;

#[derive(Clone, Default, Serialize, Deserialize)]
struct Page {
    /// On the last page, the highest `order` on any.
    clock: u32,
    results: Results,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Moves(Games);

impl Document for Page {}
impl Document for Moves {}

#[derive(Clone, Copy)]
struct Number(u16);

impl Number {
    fn results(self) -> String {
        format!("{RESULTS}{}", self.0)
    }

    fn moves(self) -> String {
        format!("records-moves-{}", self.0)
    }

    async fn page(self, app: &App) -> Rc<Page> {
        app.store.get_or_default(&self.results()).await
    }

    async fn revise_results(self, app: &App, change: impl FnOnce(&mut Page)) {
        revise(app, &self.results(), |page| {
            change(page.get_or_insert_default())
        })
        .await;
    }

    async fn revise_moves(self, app: &App, change: impl FnOnce(&mut Games)) {
        revise(app, &self.moves(), |moves: &mut Option<Moves>| {
            change(&mut moves.get_or_insert_default().0)
        })
        .await;
        app.store.forget(&self.moves());
    }

    /// Moves are most of the data, and are seldom wanted twice, so they do not stay in memory.
    async fn read_moves(self, app: &App) -> Rc<Moves> {
        let moves = app.store.get_or_default(&self.moves()).await;
        app.store.forget(&self.moves());
        moves
    }
}

/// The number of the last page, once it has been looked for. Whoever changes a page holds this.
#[derive(Default)]
pub struct LastPage(Mutex<Option<u16>>);

async fn find_last<'a>(app: &App, last: &'a mut Option<u16>) -> &'a mut u16 {
    if last.is_none() {
        let keys = app.store.keys(RESULTS).await;
        if let Some(highest) = keys
            .iter()
            .filter_map(|key| key[RESULTS.len()..].parse().ok())
            .max()
        {
            // New results must not wait on a page that cannot be read.
            let unreadable = app
                .store
                .get::<Page>(&Number(highest).results())
                .await
                .is_none();
            *last = Some(highest.saturating_add(unreadable.into()));
        }
    }
    last.get_or_insert(0)
}

/// Some pages as they stood at one moment, the oldest first.
pub struct Pages(Vec<(Number, Rc<Page>)>);

impl Pages {
    async fn read(app: &App, last: u16, count: u16) -> Pages {
        let mut pages = Vec::new();
        for number in (last.saturating_sub(count - 1)..=last).map(Number) {
            pages.push((number, number.page(app).await));
        }
        Pages(pages)
    }

    /// Filing looks only at the latest pages, so a game may be filed twice. Its first copy stands.
    pub fn records(&self) -> impl Iterator<Item = (GameId, &Record<Filed>)> {
        let mut seen = HashSet::with_capacity(self.0.len() * PAGE_SIZE);
        let records = self.0.iter().flat_map(|(_, page)| &page.results);
        records
            .filter(move |&(&id, _)| seen.insert(id))
            .map(|(&id, record)| (id, record))
    }

    /// The results in their logical order, which is the same on every device that has them.
    pub fn in_order(&self) -> Vec<(GameId, &Filed)> {
        let mut results: Vec<_> = self
            .records()
            .filter_map(|(id, record)| Some((id, record.live()?)))
            .collect();
        results.sort_by_cached_key(|&(id, result)| (result.order, id));
        results
    }

    fn find(&self, id: GameId) -> Option<(Number, &Record<Filed>)> {
        self.0
            .iter()
            .find_map(|(number, page)| Some((*number, page.results.get(&id)?)))
    }

    pub async fn games(&self, app: &App) -> Games {
        let mut games = Games::new();
        for (number, page) in self.0.iter().rev() {
            let mut moves = Rc::unwrap_or_clone(number.read_moves(app).await).0;
            moves.retain(|id, _| {
                page.results
                    .get(id)
                    .is_some_and(|record| record.live().is_some())
            });
            games.extend(moves);
        }
        games
    }
}

/// Enough pages to hold the latest results, even when the last is newly begun.
const LATEST: u16 = 2;

async fn read(app: &App, count: u16) -> Pages {
    let last = *find_last(app, &mut *app.records.last_page.0.lock().await).await;
    Pages::read(app, last, count).await
}

pub async fn all(app: &App) -> Pages {
    read(app, u16::MAX).await
}

pub async fn latest(app: &App) -> Pages {
    read(app, LATEST).await
}

/// Looks in the latest pages, and reads the rest only if it must.
async fn locate(app: &App, id: GameId) -> Option<(Number, Filed)> {
    for count in [LATEST, u16::MAX] {
        if let Some((number, record)) = read(app, count).await.find(id) {
            return Some((number, record.live()?.clone()));
        }
    }
    None
}

pub async fn result(app: &App, id: GameId) -> Option<Filed> {
    Some(locate(app, id).await?.1)
}

pub async fn game(app: &App, id: GameId) -> Option<(Filed, SavedGame)> {
    let (number, result) = locate(app, id).await?;
    Some((result, number.read_moves(app).await.0.get(&id)?.clone()))
}

/// Files a result after all the others, unless it has just been filed.
pub async fn add(app: &App, id: GameId, result: Filed, game: Option<SavedGame>) {
    let mut lock = app.records.last_page.0.lock().await;
    let last = find_last(app, &mut lock).await;
    let latest = Pages::read(app, *last, LATEST).await;
    let mut games: Games = game.map(|game| (id, game)).into_iter().collect();
    match latest.find(id) {
        // A full disk may have taken the result and refused its moves.
        Some((number, Record::Live(_))) if !games.is_empty() => {
            number
                .revise_moves(app, |here| here.append(&mut games))
                .await
        }
        Some(_) => {}
        None => {
            // Should the latest pages be lost, their number still says roughly how far the clock had got.
            let clocks = latest.0.iter().map(|(_, page)| page.clock);
            let clock = clocks
                .max()
                .filter(|&clock| clock > 0)
                .unwrap_or(u32::from(*last) * PAGE_SIZE as u32);
            let order = clock.saturating_add(1);
            append(
                app,
                last,
                vec![(id, Record::Live(Filed { order, ..result }))],
                games,
                order,
            )
            .await;
        }
    }
}

async fn append(
    app: &App,
    last: &mut u16,
    results: Vec<(GameId, Record<Filed>)>,
    mut games: Games,
    clock: u32,
) {
    let mut results = results.into_iter();
    loop {
        let number = Number(*last);
        let room = PAGE_SIZE.saturating_sub(number.page(app).await.results.len());
        let taken: Results = results.by_ref().take(room).collect();
        let live = taken.iter().filter(|(_, record)| record.live().is_some());
        let moves: Games = live.filter_map(|(id, _)| games.remove_entry(id)).collect();
        if !moves.is_empty() {
            number.revise_moves(app, |games| games.extend(moves)).await;
        }
        if !taken.is_empty() || results.len() == 0 {
            let fill = |page: &mut Page| {
                page.clock.absorb(clock);
                page.results.extend(taken);
            };
            number.revise_results(app, fill).await;
        }
        if results.len() == 0 {
            return;
        }
        *last += 1;
    }
}

/// Changes one result, and gives it as it then is.
pub async fn edit(
    app: &App,
    id: GameId,
    change: impl FnOnce(&mut Filed) -> Result<(), Error>,
) -> Result<Filed, Error> {
    let (number, _) = locate(app, id).await.ok_or(Error::NoSuchGame)?;
    let _lock = app.records.last_page.0.lock().await;
    let change = |page: &mut Page| {
        let result = page
            .results
            .get_mut(&id)
            .and_then(Record::live_mut)
            .ok_or(Error::NoSuchGame)?;
        change(result)?;
        Ok(result.clone())
    };
    app.store.update(&number.results(), change).await
}

/// Leaves tombstones in place of some results, and drops their moves.
pub async fn delete(app: &App, doomed: impl Fn(GameId, &Filed) -> bool) {
    let mut lock = app.records.last_page.0.lock().await;
    for (number, page) in Pages::read(app, *find_last(app, &mut lock).await, u16::MAX)
        .await
        .0
    {
        let results = page
            .results
            .iter()
            .filter_map(|(&id, record)| Some((id, record.live()?)));
        let ids: Vec<GameId> = results
            .filter(|&(id, result)| doomed(id, result))
            .map(|(id, _)| id)
            .collect();
        if !ids.is_empty() {
            number
                .revise_moves(app, |games| games.retain(|id, _| !ids.contains(id)))
                .await;
            number
                .revise_results(app, |page| {
                    page.results
                        .extend(ids.iter().map(|&id| (id, Record::Deleted)))
                })
                .await;
        }
    }
}

/// What becomes of the results already here when a backup's are taken in.
#[derive(Clone, Copy, PartialEq)]
pub enum Ours {
    Merged,
    Replaced,
}

pub async fn take_in(app: &App, mut results: Results, mut games: Games, ours: Ours) {
    let mut lock = app.records.last_page.0.lock().await;
    let last = find_last(app, &mut lock).await;
    let order = |record: &Record<Filed>| record.live().map_or(0, |result| result.order);
    let mut clock = results.values().map(order).max().unwrap_or(0);

    for (number, page) in Pages::read(app, *last, u16::MAX).await.0 {
        if page.results.is_empty() {
            continue;
        }
        clock.absorb(page.clock);
        let mut kept: Results = page
            .results
            .keys()
            .filter_map(|id| results.remove_entry(id))
            .collect();
        if ours == Ours::Merged {
            kept.absorb(page.results.clone());
        }
        let is_live = |id: &GameId| kept.get(id).is_some_and(|record| record.live().is_some());
        let revise = |here: &mut Games| {
            for (id, theirs) in kept.keys().filter_map(|id| games.remove_entry(id)) {
                if ours == Ours::Replaced
                    || here
                        .get(&id)
                        .is_none_or(|game| theirs != *game && json(&theirs) < json(game))
                {
                    here.insert(id, theirs);
                }
            }
            here.retain(|id, _| is_live(id));
        };
        number.revise_moves(app, revise).await;
        number.revise_results(app, |page| page.results = kept).await;
    }
    let mut rest: Vec<_> = results.into_iter().collect();
    rest.sort_by_cached_key(|(id, record)| (order(record), *id));
    append(app, last, rest, games, clock).await;
}
