//! Board games in progress. Each is one document, until it ends and passes to the records.

mod act;
mod begin;
mod clock;
mod computer;
mod series;
mod stop;
mod table;
pub mod tags;
mod text;
mod view;

pub use begin::{no_such_level, start, start_if_agreed};
pub use computer::think;
pub use stop::{call_time, end_by_hand};
pub use text::{as_text, explain as text_error, notes as text_notes, read as read_text};

use std::rc::Rc;

use kgomo_api::{
    BoardView, Error, GameId, GameKey,
    play::{GameView, GetGame, GetPly, HoldClock, LeaveGame, Origin, PeekGame},
    shelf::{self as shelved, Shelved},
};

use crate::{
    board,
    context::Context,
    offers,
    players::Deleted,
    results::{self, TableGame},
    saved::{GAME_PREFIX, SavedGame, game_key},
    shelf,
    store::Store,
};
use table::Table;

routes!(
    act::act => Seated(game),
    get => Seated(game),
    peek => Seated(game),
    hold_clock => Seated(game),
    leave => Seated(game),
    get_ply => Seated(game),
    begin::new_game => Anyone,
    begin::new_whole_engine_game => Device,
    begin::new_match => Anyone,
    begin::rematch => Seated(game),
    begin::play_on => Seated(game),
    text::export => Seated(game),
    text::import => Device,
);

/// A game in progress, or a finished one from the records.
pub async fn load(cx: &Context, id: GameId) -> Result<SavedGame, Error> {
    match in_progress(cx, id).await {
        Some(saved) if saved.end.is_none() => Ok(SavedGame::clone(&saved)),
        // For an ended game prefer the filed result, which has the corrected names and winner. Its
        // own document remains only if the result could not be saved.
        ended => results::game(&cx.store, id)
            .await
            .or(ended.as_deref().cloned())
            .ok_or(Error::NoSuchGame),
    }
}

async fn in_progress(cx: &Context, id: GameId) -> Option<Rc<SavedGame>> {
    cx.store.find(&game_key(id)).await
}

async fn open(cx: &Context, id: GameId) -> Result<Table, Error> {
    let mut saved = load(cx, id).await?;
    clock::catch_up(cx, &mut saved);
    Table::replay(saved)
}

/// Stores a changed game as its next revision, unless another change came during a search.
async fn commit(cx: &Context, saved: &mut SavedGame) -> Result<(), Error> {
    let stored = in_progress(cx, saved.id).await;
    let stored = stored.filter(|stored| stored.revision == saved.revision);
    let stored = stored.ok_or(Error::Stale)?;
    if stored.moves.is_empty() && stored.salt.is_none() {
        saved.salt = Some(cx.stamp());
    }
    saved.help.hint |= stored.help.hint;
    saved.revision.0 += 1;
    saved.shot_due.clear();
    cx.searches.stop_for_game(saved.id);
    offers::lapse(cx, saved.id);
    clock::restart(cx, saved);
    cx.store.put(&game_key(saved.id), saved.clone()).await;
    shelve(cx, saved).await
}

/// Changes what no view depends on, so the revision stays.
async fn annotate(
    cx: &Context,
    id: GameId,
    change: impl FnOnce(&mut SavedGame),
) -> Result<(), Error> {
    let mut saved = Rc::unwrap_or_clone(in_progress(cx, id).await.ok_or(Error::NoSuchGame)?);
    change(&mut saved);
    cx.store.put(&game_key(id), saved).await;
    Ok(())
}

/// Puts a stored game on top of the shelf or, if it has ended, among the results. There it takes a
/// new id if a different game from another device has its own.
///
/// An ended game whose result cannot be saved stays on the shelf, and opening it tries again.
async fn shelve(cx: &Context, saved: &mut SavedGame) -> Result<(), Error> {
    let Some(end) = saved.end else {
        let (rules, seats) = (saved.setup.rules.clone(), saved.setup.seats);
        let shelved = Shelved {
            id: saved.id,
            game: GameKey(board::rules(&rules)?.game().into()),
            table: Some(shelved::Table { rules, seats }),
            started: saved.started,
            owner: saved.owner,
        };
        shelf::put_on_top(cx, shelved).await;
        return Ok(());
    };
    let receipt = results::file(cx, saved, end).await?;
    if let Origin::Pairing(tournament, pairing) = saved.origin {
        let table = TableGame {
            tournament,
            pairing,
            game: saved.id,
            winner: end.winner,
        };
        table.report(cx);
    }
    if receipt.is_safe {
        shelf::remove_game(&cx.store, saved.id).await;
        saved.id = receipt.id;
    }
    Ok(())
}

/// Throws away deleted players' games, even one that is not on the shelf.
pub async fn erase(store: &Store, deleted: &Deleted) {
    for key in store.keys(GAME_PREFIX).await {
        let saved = store.get::<SavedGame>(&key).await;
        if let Some(saved) = saved.filter(|saved| saved.belongs_to(deleted)) {
            shelf::remove_game(store, saved.id).await;
        }
    }
}

/// Marks a game in progress as helped, which leaves it unrated.
pub async fn note_hint(cx: &Context, id: GameId) -> Result<(), Error> {
    annotate(cx, id, |saved| saved.help.hint = true).await
}

async fn get(cx: &Context, GetGame { mut game }: GetGame) -> Result<GameView, Error> {
    if let Some(mut saved) = in_progress(cx, game).await.map(Rc::unwrap_or_clone) {
        if clock::is_running(cx, game) {
            clock::hold(cx, game, false);
        } else {
            clock::restart(cx, &saved);
        }
        shelve(cx, &mut saved).await?;
        game = saved.id;
    }
    Ok(view::view(cx, &open(cx, game).await?, &[]).await)
}

pub async fn peek(cx: &Context, PeekGame { game }: PeekGame) -> Result<GameView, Error> {
    Ok(view::view(cx, &open(cx, game).await?, &[]).await)
}

async fn hold_clock(cx: &Context, HoldClock { game, held }: HoldClock) -> Result<(), Error> {
    if may_stop_clock(cx, game).await {
        clock::hold(cx, game, held);
    }
    Ok(())
}

/// A guest cannot stop a clock that a classmate is playing by.
async fn may_stop_clock(cx: &Context, game: GameId) -> bool {
    match in_progress(cx, game).await {
        Some(saved) => offers::classmate(cx, saved.people()).await.is_none(),
        None => true,
    }
}

async fn leave(cx: &Context, LeaveGame { game }: LeaveGame) -> Result<(), Error> {
    cx.searches.stop_for_session(cx.session.id);
    if clock::is_running(cx, game) && may_stop_clock(cx, game).await {
        annotate(cx, game, |saved| {
            clock::catch_up(cx, saved);
            clock::stop(cx, game);
        })
        .await?;
    }
    cx.store.forget(&game_key(game));
    Ok(())
}

async fn get_ply(cx: &Context, GetPly { game, ply }: GetPly) -> Result<BoardView, Error> {
    let saved = load(cx, game).await?;
    let moves = saved.moves.get(..ply as usize).ok_or(Error::NotNow)?;
    let view = board::view(
        &board::start(&saved.setup.rules, saved.from.as_deref(), moves)?,
        &[],
    );
    Ok(BoardView {
        targets: Vec::new(),
        ..view
    })
}
