//! The results of finished games, and their moves.
//!
//! Ratings and standings are not stored. They are worked out from the results when they are asked
//! for, so they always follow a correction, a merge or a restore.

mod entry;
mod filing;
mod moves;
mod pages;
mod result;
mod seats;
mod tables;

pub use entry::Entry;
pub use filing::Item;
pub use moves::Moves;
pub use pages::{Pages, all, are_all_readable, latest, load_between_commands};
pub use result::{GameResult, Mark};
pub use tables::{FinishedTables, TableGame, TableResult, follow_tournament};

use std::{cell::RefCell, collections::HashSet};

use kgomo_api::{
    BySide, Error, GameId, PlayerId, Side,
    diketo::{Clear, Pace},
    play::{End, Ending, Origin, Seat, Setup},
    records::{BoardGame, Contest, Unrated, Verdict},
};

use crate::{
    board,
    context::Context,
    players::{self, Players},
    saved::{SavedGame, SavedRun},
    store::Store,
    versions::Versioned,
};
use pages::{MovesPage, Page};
use seats::Seats;

/// Ids of games begun since the last start, merge or restore. They cannot be on a page yet, so
/// filing them skips the search.
#[derive(Default)]
struct Unfiled(RefCell<HashSet<GameId>>);

/// An id for a new game. Filing that game will not have to read every page.
pub fn new_id(cx: &Context) -> GameId {
    let id = cx.random();
    cx.store.cache.get::<Unfiled>().0.borrow_mut().insert(id);
    id
}

fn new_result(cx: &Context, contest: Contest, seats: [Seat; 2], verdict: Verdict) -> GameResult {
    GameResult {
        order: 0,
        at: cx.clock.now(),
        contest,
        unrated: None,
        guests: None,
        seats: Seats::new(seats),
        verdict: Versioned::new(verdict),
        fingerprint: None,
        first_id: None,
        mark: None,
    }
}

/// Where a result has been put.
pub struct Receipt {
    /// Its game's id, unless a different game from another device has that.
    pub id: GameId,
    /// Whether its page can be saved at all.
    pub is_safe: bool,
}

async fn add(store: &Store, id: GameId, mut result: GameResult, moves: Option<Moves>) -> Receipt {
    result.order = latest(store).await.clock().saturating_add(1);
    let ours = result.fingerprint;
    let entry = Entry::Live(result);
    let items = vec![Item { id, entry, moves }];
    let is_new = store.cache.get::<Unfiled>().0.borrow_mut().remove(&id);
    match is_new {
        true => filing::append(store, items).await,
        false => filing::merge(store, items).await,
    }
    let mut place = pages::locate(store, id).await.map(|(page, _)| (id, page));
    if !is_new && let Some(ours) = ours {
        let id = filing::second_id(id, ours);
        let moved = pages::locate(store, id).await;
        place = moved.map(|(page, _)| (id, page)).or(place);
    }
    let (id, page) = place.expect("it has just been filed");
    let is_safe = !page.is_frozen(store).await;
    store.forget(&page.moves_key());
    Receipt { id, is_safe }
}

/// Files a finished game. Doing so again changes nothing.
pub async fn file(cx: &Context, game: &SavedGame, end: End) -> Result<Receipt, Error> {
    let rules = board::describe(board::rules(&game.setup.rules)?);
    let tournament = match game.origin {
        Origin::Pairing(tournament, _) => Some(tournament),
        _ => None,
    };
    let unrated = match game.origin {
        Origin::Study | Origin::Imported => Some(Unrated::Study),
        _ if game.help.hint || game.help.undo => Some(Unrated::Help),
        Origin::Casual if rules.is_house() => Some(Unrated::HouseRules),
        _ => None,
    };
    let contest = Contest::Board(BoardGame {
        game: rules.game,
        rules: rules.id,
        ending: Some(end.ending),
        tournament,
    });
    let result = GameResult {
        unrated,
        guests: game.guests.clone().map(Box::new),
        fingerprint: Some(filing::fingerprint(&contest, Some(game), game.salt)),
        ..new_result(cx, contest, game.setup.seats.0, end.into())
    };
    Ok(add(&cx.store, game.id, result, Some(Moves::of(game))).await)
}

/// Files a full clear of Diketo. Doing so again changes nothing.
pub async fn file_clear(cx: &Context, run: &SavedRun, clear: Clear) -> Receipt {
    let (contest, seats) = (Contest::Diketo(clear), [run.owner, None].map(Seat::Person));
    let result = GameResult {
        fingerprint: Some(filing::fingerprint(&contest, None, run.salt)),
        ..new_result(cx, contest, seats, Verdict::Won(Side::First))
    };
    add(&cx.store, run.id, result, None).await
}

/// Adds a backup's results to those here. With a page unread, its results would be added twice.
pub async fn merge(store: &Store, items: Vec<Item>) -> Result<(), Error> {
    for (number, _) in all(store).await.0 {
        store.check_readable(&number.results_key())?;
    }
    store.cache.get::<Unfiled>().0.take();
    filing::merge(store, items).await;
    Ok(())
}

/// Puts a backup's results in place of those here.
pub async fn restore(store: &Store, items: Vec<Item>) {
    store.cache.get::<Unfiled>().0.take();
    filing::replace(store, items).await;
}

pub async fn get(store: &Store, id: GameId) -> Option<GameResult> {
    pages::locate(store, id).await?.1.live().cloned()
}

pub async fn is_disputed(store: &Store, id: GameId) -> bool {
    match get(store, id).await {
        Some(result) => result.is_disputed(&*players::all(store).await),
        None => false,
    }
}

/// Changes one result, and gives it as it then is.
pub async fn edit(
    store: &Store,
    id: GameId,
    change: impl FnOnce(&mut GameResult) -> Result<(), Error>,
) -> Result<GameResult, Error> {
    let (number, _) = pages::locate(store, id).await.ok_or(Error::NoSuchGame)?;
    let change = |page: &mut Page| {
        let result = page.results.get_mut(&id).and_then(Entry::live_mut);
        let result = result.ok_or(Error::NoSuchGame)?;
        change(result)?;
        Ok(result.clone())
    };
    store.update(&number.results_key(), change).await
}

/// A finished game as it was played.
pub async fn as_played(store: &Store, id: GameId) -> Option<(GameResult, SavedGame)> {
    let (number, entry) = pages::locate(store, id).await?;
    let game = number.moves(store).await.0.get(&id)?.game()?;
    Some((entry.live()?.clone(), SavedGame { id, ..game }))
}

/// A finished game, with its players and its winner as they have been put right since.
pub async fn game(store: &Store, id: GameId) -> Option<SavedGame> {
    let (result, mut game) = as_played(store, id).await?;
    let players = players::all(store).await;
    game.setup.seats = BySide::from_fn(|side| match *result.seats[side] {
        Seat::Person(_) => Seat::Person(result.player(side, &players)),
        computer => computer,
    });
    if game.end.map(Verdict::from) != Some(*result.verdict) {
        let (winner, ending) = match *result.verdict {
            Verdict::Won(side) => (Some(side), Ending::Corrected),
            Verdict::Drawn => (None, Ending::Corrected),
            Verdict::Struck => (None, Ending::Struck),
        };
        game.end = Some(End { winner, ending });
    }
    Some(game)
}

/// Takes back the result of a game that goes on under another id.
pub async fn withdraw(store: &Store, game: GameId) {
    erase(store, true, |id, _| id == game).await;
}

/// Erases the results whose players have all been deleted.
pub async fn erase_abandoned(store: &Store, players: &Players) {
    erase(store, false, |_, result| result.is_abandoned(players)).await;
}

/// Leaves stubs in place of some results, and drops their moves.
async fn erase(store: &Store, is_withdrawn: bool, doomed: impl Fn(GameId, &GameResult) -> bool) {
    for (number, page) in all(store).await.0 {
        let results = page.results.iter();
        let results = results.filter_map(|(&id, entry)| Some((id, entry.live()?)));
        let results: Vec<_> = results.filter(|&(id, it)| doomed(id, it)).collect();
        if results.is_empty() {
            continue;
        }
        let (mut page, mut games) = (
            Page::clone(&page),
            MovesPage::clone(&*number.moves(store).await),
        );
        for (id, result) in results {
            let (entry, moves) = (Entry::Live(result.clone()), games.0.remove(&id));
            let result = GameResult {
                fingerprint: Item { id, entry, moves }.fingerprint(),
                ..result.clone()
            };
            page.results.insert(id, Entry::erased(result, is_withdrawn));
        }
        store.put(&number.moves_key(), games).await;
        store.put(&number.results_key(), page).await;
    }
}

/// A player's best score at a pace, or with no player, the best on the device.
pub async fn best_clear(store: &Store, pace: Pace, player: Option<PlayerId>) -> Option<u32> {
    let (pages, players) = (all(store).await, players::all(store).await);
    let is_theirs = |result: &GameResult| match player {
        Some(id) => result.is_played_by(id, &players),
        None => !result.is_orphan(&players),
    };
    let results = pages.listed();
    let clears = results.filter_map(|(_, result)| result.clear(pace).filter(|_| is_theirs(result)));
    clears.map(|clear| clear.score).max()
}

/// The latest casual games, the latest first. Their clocks are left out.
pub async fn recent(store: &Store, count: usize) -> Vec<(Setup, End)> {
    let casual = |result: &GameResult| {
        let board = result
            .board()
            .filter(|board| board.tournament.is_none() && result.unrated != Some(Unrated::Study))?;
        let winner = match *result.verdict {
            Verdict::Won(side) => Some(side),
            Verdict::Drawn => None,
            Verdict::Struck => return None,
        };
        let setup = Setup {
            rules: board.rules.clone(),
            seats: BySide::from_fn(|side| *result.seats[side]),
            clock: None,
        };
        let ending = board.ending?;
        Some((setup, End { winner, ending }))
    };
    let pages = latest(store).await;
    let results = pages.in_order().into_iter().rev();
    let results = results.filter_map(|(_, result)| casual(result));
    results.take(count).collect()
}
