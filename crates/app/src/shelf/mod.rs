//! The list of games in progress. Each game is a document of its own.

mod pages;

pub use pages::{KEY, PAGE_PREFIX, Page, Shelf, all, has};

use std::rc::Rc;

use kgomo_api::{
    Error, GameId, PlayerId,
    play::{Origin, Seat},
    room,
    shelf::{Discard, GetShelf, Shelved},
};

use crate::{
    context::Context,
    offers, players,
    saved::{SavedGame, SavedRun, Untouched, game_key, run_key},
    store::Store,
    versions::json,
};
use pages::rearrange;

routes!(list => Anyone, discard => Seated(game));

/// The games in which a player has a seat, the latest first.
pub async fn seating(store: &Store, player: PlayerId) -> Vec<Shelved> {
    only_seating(store, player, all(store).await).await
}

async fn only_seating(store: &Store, player: PlayerId, mut games: Vec<Shelved>) -> Vec<Shelved> {
    let players = players::all(store).await;
    games.retain(|game| {
        let seats = game
            .table
            .as_ref()
            .map_or([Seat::Person(None); 2], |it| it.seats.0);
        seats.into_iter().any(|seat| match seat {
            Seat::Person(id) => {
                id.or(game.owner).and_then(|id| players.resolve(id)) == Some(player)
            }
            Seat::Computer(_) => false,
        })
    });
    games
}

/// Makes a game the latest. This writes nothing if it already is, so it may follow every move.
/// For a guest it need only be the latest of their own, or a room's tables would take turns on top.
pub async fn put_on_top(cx: &Context, game: Shelved) {
    let is_latest = match (cx.session.guest, &game.table) {
        (None, _) => pages::is_on_top(&cx.store, &game).await,
        // A pairing's run is listed only for the child who began it.
        (guest, None) if game.owner != guest => all(&cx.store).await.contains(&game),
        (Some(_), _) => own(cx).await.first() == Some(&game),
    };
    if !is_latest {
        rearrange(&cx.store, game.id, Some(game)).await;
    }
}

pub async fn remove_game(store: &Store, id: GameId) {
    store.remove::<SavedGame>(&game_key(id)).await;
    rearrange(store, id, None).await;
}

pub async fn remove_run(store: &Store, id: GameId) {
    store.remove::<SavedRun>(&run_key(id)).await;
    rearrange(store, id, None).await;
}

pub async fn throw_away(store: &Store, game: &Shelved) {
    match game.table {
        Some(_) => remove_game(store, game.id).await,
        None => remove_run(store, game.id).await,
    }
}

/// A board game's moves so far, or the verdicts of a run's throws.
pub async fn moves(store: &Store, game: &Shelved) -> Vec<String> {
    let moves = match game.table {
        Some(_) => store
            .find::<SavedGame>(&game_key(game.id))
            .await
            .map(|it| it.moves.clone()),
        None => {
            let run = store.find::<SavedRun>(&run_key(game.id)).await;
            run.map(|run| run.verdicts.iter().map(json).collect())
        }
    };
    moves.unwrap_or_default()
}

pub async fn has_moves(store: &Store, game: &Shelved) -> bool {
    !moves(store, game).await.is_empty()
}

async fn untouched(store: &Store, game: &Shelved) -> Option<Untouched> {
    match game.table {
        Some(_) => store
            .find::<SavedGame>(&game_key(game.id))
            .await?
            .untouched(),
        None => store.find::<SavedRun>(&run_key(game.id)).await?.untouched(),
    }
}

/// Throws away the untouched games of whoever is playing, before a `new` one begins.
///
/// One that is just like it is kept and given in its place, so that a second tap on a button does
/// not take away the game that the first began.
pub async fn make_room(cx: &Context, new: Option<Untouched>) -> Option<GameId> {
    let mut twin = None;
    for game in only_own(cx, pages::perhaps_untouched(&cx.store).await).await {
        let untouched = untouched(&cx.store, &game).await;
        match untouched {
            None => {}
            Some(_) if untouched == new && twin.is_none() => twin = Some(game.id),
            Some(_) => throw_away(&cx.store, &game).await,
        }
    }
    twin
}

/// Fails if a guest may not begin one more game of their own choosing.
pub async fn check_limit(cx: &Context) -> Result<(), Error> {
    match cx.session.guest.is_some() && own(cx).await.len() >= room::MOST_UNFINISHED_GAMES {
        true => Err(room::Error::TooManyGames.into()),
        false => Ok(()),
    }
}

/// The games of whoever is playing, the latest first.
async fn own(cx: &Context) -> Vec<Shelved> {
    only_own(cx, all(&cx.store).await).await
}

async fn only_own(cx: &Context, games: Vec<Shelved>) -> Vec<Shelved> {
    let player = players::playing(cx).await;
    match cx.session.guest {
        Some(guest) => only_seating(&cx.store, player.unwrap_or(guest), games).await,
        None => only_begun_by(&cx.store, player, games).await,
    }
}

/// The games that were begun while this player, or nobody, was playing.
pub async fn begun_by(store: &Store, player: Option<PlayerId>) -> Vec<Shelved> {
    only_begun_by(store, player, all(store).await).await
}

async fn only_begun_by(
    store: &Store,
    player: Option<PlayerId>,
    games: Vec<Shelved>,
) -> Vec<Shelved> {
    let mut theirs = Vec::new();
    for game in games {
        if players::resolve(store, game.owner).await == player {
            theirs.push(game);
        }
    }
    theirs
}

/// Makes a game a player's, as if they had begun it, and the latest.
pub async fn give(store: &Store, mut game: Shelved, player: PlayerId) {
    game.owner = Some(player);
    if let Some(table) = &mut game.table {
        let key = game_key(game.id);
        if let Some(mut saved) = store.find::<SavedGame>(&key).await.map(Rc::unwrap_or_clone) {
            saved.owner = game.owner;
            // Of two people, either might be this player.
            if saved.origin == Origin::Casual && table.seats.0.iter().any(|it| it.is_computer()) {
                saved.seat_owner();
            }
            table.seats = saved.setup.seats;
            store.put(&key, saved).await;
        }
    } else if let Some(run) = store.find::<SavedRun>(&run_key(game.id)).await {
        let mut run = Rc::unwrap_or_clone(run);
        run.owner = game.owner;
        store.put(&run_key(game.id), run).await;
    }
    rearrange(store, game.id, Some(game)).await;
}

async fn list(cx: &Context, _: GetShelf) -> Result<Vec<Shelved>, Error> {
    Ok(own(cx).await)
}

async fn discard(cx: &Context, Discard { game }: Discard) -> Result<Vec<Shelved>, Error> {
    let games = all(&cx.store).await;
    let game = games.iter().find(|shelved| shelved.id == game);
    let game = game.ok_or(Error::NoSuchGame)?;
    if cx.session.guest.is_some() && !is_theirs_alone(cx, game.id).await {
        return Err(Error::NotAllowed);
    }
    throw_away(&cx.store, game).await;
    Ok(own(cx).await)
}

/// A guest leaves a game against a classmate by resigning it.
async fn is_theirs_alone(cx: &Context, id: GameId) -> bool {
    if let Some(game) = cx.store.find::<SavedGame>(&game_key(id)).await {
        return !matches!(game.origin, Origin::Pairing(..))
            && offers::classmate(cx, game.people()).await.is_none();
    }
    let run = cx.store.find::<SavedRun>(&run_key(id)).await;
    run.is_some_and(|run| run.pairing.is_none())
}
