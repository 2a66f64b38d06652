//! A game whose other side may be on another screen in the room.

use futures::future::pending;
use kgomo_api::{
    Error, PlayerId, Side,
    play::{Action, GameView, Seat, State},
    room::WatchGame,
};

use crate::{backend, room, timing};

fn player(game: &GameView, side: Side) -> Option<PlayerId> {
    match game.setup.seats[side] {
        Seat::Person(player) => player,
        Seat::Computer(_) => None,
    }
}

/// Whether a side is played on this screen.
pub fn is_here(game: &GameView, side: Side) -> bool {
    room::acts_for(player(game, side))
}

/// The one side that is on this phone, if the other is on another.
pub fn only_side_here(game: &GameView) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| !is_here(game, !side))
}

/// The named players, the one who has just moved first.
pub fn players(game: &GameView) -> Vec<PlayerId> {
    let sides = [!game.board.turn, game.board.turn].into_iter();
    sides.filter_map(|side| player(game, side)).collect()
}

/// Those whose tokens an action may go with.
pub fn senders(game: &GameView, action: &Action) -> Vec<PlayerId> {
    let side = match *action {
        Action::Undo | Action::Redo | Action::Draw => return players(game),
        Action::Resign(side) => side,
        // A tap plays the forced pass first.
        Action::Tap { .. } if game.state == State::Passing => !game.board.turn,
        _ => game.board.turn,
    };
    player(game, side).into_iter().collect()
}

/// The game once another screen has changed it, with the move to animate if that was one.
pub async fn next_change(shown: GameView) -> Result<GameView, Error> {
    if players(&shown).len() < 2 || shown.state.end().is_some() {
        return pending().await;
    }
    let (game, revision) = (shown.id, shown.revision);
    loop {
        let mut now = match backend::news(WatchGame { game, revision }).await {
            Err(Error::NoSuchGame) => return Err(Error::NoSuchGame),
            Err(_) => {
                timing::sleep(backend::RETRY_MS).await;
                continue;
            }
            Ok(now) => now,
        };
        if now
            .moves
            .split_last()
            .is_some_and(|(_, before)| before == shown.moves)
        {
            now.board.news.extend(now.board.last.clone());
        }
        if now.revision != revision {
            return Ok(now);
        }
    }
}
