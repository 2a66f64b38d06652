//! The teacher stops a tournament's game before its moves have ended it.

use std::cmp::Ordering;

use kgomo_api::{Error, GameId, Side, play::Ending};

use super::{commit, open, shelve, table::Table};
use crate::{board, context::Context};

pub async fn end_by_hand(cx: &Context, id: GameId, winner: Option<Side>) -> Result<(), Error> {
    stop(cx, id, |table| {
        table.end(winner, Ending::Entered);
        Ok(())
    })
    .await
}

/// Whoever has more cows or seeds wins. A shot or an extra hole that was being chosen is taken first.
pub async fn call_time(cx: &Context, id: GameId) -> Result<(), Error> {
    stop(cx, id, |table| {
        take_the_shot(table)?;
        let tallies = board::view(&table.game, &[]).tallies;
        let [first, second] = tallies.0.map(|it| it.in_hand + it.on_board);
        let winner = match first.cmp(&second) {
            Ordering::Greater => Some(Side::First),
            Ordering::Less => Some(Side::Second),
            Ordering::Equal => None,
        };
        // That shot may have won the game.
        if table.saved.end.is_none() {
            table.end(winner, Ending::TimeCalled);
        }
        Ok(())
    })
    .await
}

fn take_the_shot(table: &mut Table) -> Result<(), Error> {
    let mut draft = table.saved.shot_due.clone();
    while !draft.is_empty() {
        let view = board::view(&table.game, &draft);
        let targets = view
            .cells
            .iter()
            .filter(|cell| view.targets.contains(&cell.point));
        let richest = targets.max_by_key(|cell| cell.count).ok_or(Error::NotNow)?;
        let tapped = board::tap(&mut table.game, &draft, richest.point)?;
        if let Some(notation) = tapped.played {
            table.write_down(notation);
        }
        draft = tapped.draft;
    }
    Ok(())
}

async fn stop(
    cx: &Context,
    id: GameId,
    end: impl FnOnce(&mut Table) -> Result<(), Error>,
) -> Result<(), Error> {
    let mut table = open(cx, id).await?;
    if table.saved.end.is_some() {
        return shelve(cx, &mut table.saved).await;
    }
    end(&mut table)?;
    commit(cx, &mut table.saved).await
}
