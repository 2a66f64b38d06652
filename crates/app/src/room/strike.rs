//! Striking out what was played under a name that the wrong child took.

use kgomo_api::{Error, PlayerId, records::Verdict};

use super::stored::Place;
use crate::{classroom, context::Context, players, records, results, shelf};

/// A result that the teacher entered for a real board stays. So do lessons and puzzles, as that
/// progress only ever grows.
pub async fn games_since(cx: &Context, player: PlayerId, place: &Place) -> Result<(), Error> {
    let (pages, players) = (results::all(&cx.store).await, players::all(&cx.store).await);
    for (id, result) in pages.in_order().into_iter().rev() {
        let is_on_paper = result.board().is_some_and(|board| board.ending.is_none());
        if result.order <= place.after || is_on_paper || !result.is_played_by(player, &players) {
            continue;
        }
        match result.tournament() {
            Some(tournament) => classroom::take_back(cx, tournament, id).await?,
            None => _ = records::set_verdict(cx, id, Verdict::Struck).await?,
        }
    }
    for game in shelf::seating(&cx.store, player).await {
        if game.started >= place.taken {
            shelf::throw_away(&cx.store, &game).await;
        }
    }
    Ok(())
}
