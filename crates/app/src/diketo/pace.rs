//! The pace that each player has chosen, and the last one played.

use std::cell::Cell;

use kgomo_api::{
    Error, GameKey, PlayerId,
    diketo::{ChoosePace, ChosenPace, GetLastPlayed, Pace},
};

use super::{LATEST, Latest, latest};
use crate::{context::Context, players, results, store::Store};

/// The pace that a guest has chosen for their own runs.
#[derive(Default)]
struct OfGuest(Cell<Option<Pace>>);

impl Latest {
    fn pace_of(&self, player: Option<PlayerId>) -> Pace {
        let Some(paces) = &self.paces else {
            return self.pace;
        };
        let own = paces.iter().find(|(chooser, _)| *chooser == player);
        own.map_or(Pace::Gentle, |(_, pace)| *pace)
    }

    fn choose_for(&mut self, player: Option<PlayerId>, pace: Pace) {
        let paces = self.paces.get_or_insert_default();
        paces.retain(|(chooser, _)| *chooser != player);
        paces.push((player, pace));
    }
}

pub async fn chosen(cx: &Context) -> Pace {
    let stored = latest(&cx.store).await.pace_of(players::playing(cx).await);
    cx.session.memory.get::<OfGuest>().0.get().unwrap_or(stored)
}

pub async fn choose(cx: &Context, ChoosePace { pace }: ChoosePace) -> Result<ChosenPace, Error> {
    let player = players::playing(cx).await;
    match (pace, cx.session.guest) {
        (None, _) => {}
        (Some(_), Some(_)) => cx.session.memory.get::<OfGuest>().0.set(pace),
        (Some(pace), None) => {
            let choose = |latest: &mut Latest| {
                latest.pace = pace;
                latest.choose_for(player, pace);
            };
            cx.store.edit(LATEST, choose).await;
        }
    }
    let pace = chosen(cx).await;
    let best = results::best_clear(&cx.store, pace, player).await;
    Ok(ChosenPace { pace, best })
}

/// Gives a player the pace that was chosen with no name, unless they have chosen one.
pub async fn give_unnamed(store: &Store, player: PlayerId) {
    let give = |latest: &mut Latest| {
        let paces = latest.paces.iter_mut().flatten();
        for (chooser, _) in paces.filter(|(chooser, _)| chooser.is_none()) {
            *chooser = Some(player);
        }
    };
    let mut paces = latest(store).await.paces.clone().into_iter().flatten();
    if paces.all(|(chooser, _)| chooser != Some(player)) {
        store.edit(LATEST, give).await;
    }
}

pub async fn last_played(cx: &Context, _: GetLastPlayed) -> Result<(Option<GameKey>, Pace), Error> {
    let (latest, pages) = (latest(&cx.store).await, results::latest(&cx.store).await);
    let game = match pages.in_order().last() {
        _ if latest.finished_after >= Some(pages.clock()) => Some("diketo"),
        last => last.map(|(_, result)| result.leaderboard().unwrap_or("diketo")),
    };
    let pace = match &latest.finished {
        Some(run) => run.pace,
        None => chosen(cx).await,
    };
    Ok((game.map(|game| GameKey(game.into())), pace))
}
