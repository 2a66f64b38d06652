//! Entering a result without reading or writing the rounds before it.
//!
//! That is possible for a plain result in the latest round of a Swiss or a round robin, since it
//! changes no table. Any other goes the way of `change_tournament`.

use std::cell::RefCell;

use kgomo_api::{
    Error, PairingId,
    classroom::{Change, ChangeTournament, EnterResult, Format, Pairing, Progress, RoundView},
    records::Verdict,
};

use super::{
    MISSING, commands, games,
    recent::{self, Recent, Saved},
    rounds::{Rounds, is_open},
    stored::key,
    tournament::Tournament,
    undo,
};
use crate::{
    bell::{Listener, has_rung},
    context::Context,
    lean::Gather,
    pin, players, results,
};

/// The latest round of the tournament that was last shown.
#[derive(Default)]
struct Ready(RefCell<Option<OneRound>>);

struct OneRound {
    /// The tournament with its earlier rounds left empty.
    part: Tournament,
    pairings: Vec<Pairing>,
    /// What the tournament's progress will be once this round has no open table.
    when_over: Progress,
    /// It rings when anything else changes the tournament or the players.
    changed: Listener,
}

fn listen(cx: &Context, tournament: &Tournament) -> Listener {
    let id = tournament.head.id;
    let topics = [&key(id), &recent::key(id), players::KEY];
    cx.store.bell.listen(&topics)
}

/// Keeps a tournament's latest round ready for results.
pub async fn prepare(cx: &Context, tournament: &Tournament, rounds: &Rounds) {
    if tournament.format() == Format::Knockout || *tournament.ended {
        return;
    }
    // After a merge, the stored tournament may not yet be the tidy one that is shown.
    let is_as_shown = |saved: Saved| {
        !saved.stored.is_outdated && saved.record().as_deref() == Some(&tournament.record)
    };
    let saved = Saved::read(&cx.store, tournament.head.id).await;
    if saved.is_some_and(is_as_shown) {
        cx.store.cache.get::<Ready>().0.replace(Some(OneRound {
            part: tournament.latest_round_only(),
            pairings: rounds.now().to_vec(),
            when_over: rounds.progress_after_round(),
            changed: listen(cx, tournament),
        }));
    }
}

pub async fn enter(cx: &Context, asked: EnterResult) -> Result<RoundView, Error> {
    let EnterResult {
        tournament,
        pairing,
        game,
        verdict,
    } = asked;
    let change = Change::Result {
        pairing,
        game,
        verdict,
    };
    if let Some(mut round) = cx.store.cache.get::<Ready>().0.take()
        && !has_rung(&mut round.changed)
        && round.is_plain(cx, &asked).await
    {
        let view = round.enter(cx, &asked, change).await?;
        round.changed = listen(cx, &round.part);
        cx.store.cache.get::<Ready>().0.replace(Some(round));
        return Ok(view);
    }
    let mut view = commands::change(cx, ChangeTournament { tournament, change }).await?;
    // Taking back a result may have withdrawn its table from the round being played.
    let has_it = |round: &Vec<Pairing>| round.iter().any(|it| it.id == pairing);
    let at = view.rounds.iter().position(has_it);
    let at = at.unwrap_or(usize::from(view.round) - 1);
    Ok(RoundView {
        number: at as u16 + 1,
        pairings: view.rounds.swap_remove(at),
        progress: view.progress,
        undo: view.undo,
        is_only_change: false,
    })
}

impl OneRound {
    /// Whether this is news of a table of this round, and neither takes back, settles nor ends a game.
    async fn is_plain(&self, cx: &Context, asked: &EnterResult) -> bool {
        let is_news = |table: &Pairing| {
            table.id == asked.pairing
                && !table.disputed
                && table.games.get(usize::from(asked.game)) != Some(&asked.verdict)
        };
        if self.part.head.id != asked.tournament
            || asked.verdict == Verdict::Struck
            || !self.pairings.iter().any(is_news)
        {
            return false;
        }
        let playing = games::in_progress(cx, &self.part, &self.part.rounds()).await;
        playing.iter().all(|it| it.pairing != asked.pairing)
    }

    async fn enter(
        &mut self,
        cx: &Context,
        asked: &EnterResult,
        change: Change,
    ) -> Result<RoundView, Error> {
        let (id, part) = (asked.tournament, &mut self.part);
        if commands::needs_pin(cx, part, change, &[]) {
            pin::guard(cx).await?;
        }
        part.stamp = cx.stamp();
        part.enter(asked.pairing, asked.game, asked.verdict)?;

        let before = Saved::read(&cx.store, id).await.ok_or(MISSING)?;
        recent::add(&cx.store, id, news(part, asked.pairing)).await;
        let after = Saved::read(&cx.store, id).await.ok_or(MISSING)?;
        undo::remember_saved(cx, change, before, after);
        if let Some(rules) = &part.head.plan.rules {
            let games = || part.meetings[&asked.pairing].games.values();
            let mut tables = part.table_results(false);
            tables.retain(|it| games().any(|game| game.records.contains_key(&it.id)));
            results::follow_tournament(cx, id, rules, tables).await?;
        }

        for table in self.pairings.iter_mut().filter(|it| it.id == asked.pairing) {
            *table = Pairing {
                rematch: table.rematch,
                ..part.pairing(table.id, table.table, table.players)
            };
        }
        Ok(RoundView {
            number: part.paired(),
            pairings: self.pairings.clone(),
            progress: match self.pairings.iter().any(is_open) {
                true => Progress::Playing,
                false => self.when_over,
            },
            undo: Some(change),
            is_only_change: true,
        })
    }
}

/// What a result at this table has changed.
fn news(part: &Tournament, pairing: PairingId) -> Recent {
    let lineup = part.lineups.last().map(|it| (part.paired(), it.clone()));
    let mut news = Recent {
        lineups: lineup.into_iter().gather(),
        ..Recent::default()
    };
    news.meetings
        .insert(pairing, part.meetings[&pairing].clone());
    news
}
