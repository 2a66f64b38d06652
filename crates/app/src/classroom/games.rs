//! Pairings that are played on this device, or on the phones in its room.

use kgomo_api::{
    BySide, Error, GameId, PairingId,
    classroom::PlayPairing,
    play::{Ending, Origin, Seat, Setup},
    records::Verdict,
    room,
    shelf::Shelved,
};

use super::{
    meeting, open, open_even_if_deleted,
    rounds::{Rounds, is_open},
    save,
    stored::{Stored, key},
    swap,
    tournament::Tournament,
};
use crate::{
    context::Context,
    diketo, offers, pin, play, players,
    results::{self, FinishedTables},
    shelf,
};

/// A pairing's next game, which has been begun here.
pub struct Playing {
    pub pairing: PairingId,
    pub number: u8,
    pub game: Shelved,
}

pub async fn in_progress(cx: &Context, tournament: &Tournament, rounds: &Rounds) -> Vec<Playing> {
    let shelf = shelf::all(&cx.store).await;
    let open = rounds.all.iter().flatten().filter(|it| is_open(it));
    open.filter_map(|pairing| {
        let begun = tournament.begun(pairing);
        let game = shelf.iter().find(|shelved| begun.contains(&shelved.id))?;
        Some(Playing {
            pairing: pairing.id,
            number: pairing.games.len() as u8,
            game: game.clone(),
        })
    })
    .collect()
}

pub async fn play(
    cx: &Context,
    PlayPairing {
        tournament: id,
        pairing,
    }: PlayPairing,
) -> Result<GameId, Error> {
    let mut tournament = open(cx, id).await?;
    let rounds = tournament.rounds();
    let seats = rounds
        .find(pairing)
        .map_or([None; 2], |table| table.players.0);
    let [first, second] = seats.map(|player| players::act_for(cx, player));
    first.await.or(second.await)?;
    guard_if_ended(cx, &tournament).await?;
    let playing = in_progress(cx, &tournament, &rounds).await;
    if let Some(playing) = playing.iter().find(|it| it.pairing == pairing) {
        return Ok(playing.game.id);
    }
    let table = rounds.find(pairing).filter(|table| is_open(table));
    let table = table.ok_or(Error::Stale)?;
    let number = table.games.len() as u8;
    let players = meeting::seated(number, table.pair().ok_or(Error::NotNow)?);
    let game = match tournament.head.plan.rules.clone() {
        Some(rules) => {
            let setup = Setup {
                rules,
                seats: BySide(players.0.map(|player| Seat::Person(Some(player)))),
                clock: None,
            };
            let moves = moves_cut_short(cx, &tournament, pairing, number).await;
            let origin = Origin::Pairing(id, pairing);
            play::start(cx, setup, origin, None, moves).await?.id
        }
        None => diketo::start_pairing(cx, id, pairing, players).await?,
    };
    offers::clear_for(cx, &players.0);
    tournament.begin(pairing, number, game);
    save(cx, &tournament, false).await?;
    Ok(game)
}

/// A result after the end could change the places, and the certificates may have been printed.
async fn guard_if_ended(cx: &Context, tournament: &Tournament) -> Result<(), Error> {
    match *tournament.ended {
        true => guard_table(cx).await,
        false => Ok(()),
    }
}

async fn guard_table(cx: &Context) -> Result<(), Error> {
    match cx.session.guest {
        Some(_) => Err(room::Error::TableClosed.into()),
        None => pin::guard(cx).await,
    }
}

/// A game that the teacher stopped goes on where it was, once that result is taken back.
async fn moves_cut_short(
    cx: &Context,
    tournament: &Tournament,
    pairing: PairingId,
    number: u8,
) -> Vec<String> {
    let game = tournament
        .meetings
        .get(&pairing)
        .and_then(|it| it.games.get(&number));
    let mut played = Vec::new();
    for &id in game.iter().flat_map(|game| game.records.keys()) {
        played.extend(results::as_played(&cx.store, id).await);
    }
    let latest = played.into_iter().max_by_key(|(result, _)| result.order);
    let was_stopped = |ending| matches!(ending, Ending::TimeCalled | Ending::Entered);
    let stopped = latest.filter(|(_, game)| game.end.is_some_and(|end| was_stopped(end.ending)));
    stopped.map(|(_, game)| game.moves).unwrap_or_default()
}

/// Puts back on the shelf the games that a change had stopped, now that it is undone.
pub async fn restart_stopped(
    cx: &Context,
    before: &Tournament,
    after: &Tournament,
) -> Result<(), Error> {
    let (was, now) = (before.rounds(), after.rounds());
    for table in now.all.iter().flatten().filter(|it| is_open(it)) {
        let (pairing, number) = (table.id, table.games.len());
        let had_result = was.find(pairing).is_some_and(|it| it.games.len() > number);
        if had_result
            && !moves_cut_short(cx, after, pairing, number as u8)
                .await
                .is_empty()
        {
            let tournament = after.head.id;
            play(
                cx,
                PlayPairing {
                    tournament,
                    pairing,
                },
            )
            .await?;
        }
    }
    Ok(())
}

/// Tells their tournaments of the games that this command has ended.
pub async fn take_finished_games(cx: &Context) -> Result<(), Error> {
    for table in cx.command_memory.get::<FinishedTables>().0.take() {
        let key = key(table.tournament);
        if cx.store.get::<Stored>(&key).await.is_none() {
            cx.store.check_readable(&key)?;
        }
        if let Some((mut tournament, is_deleted)) = open_even_if_deleted(cx, table.tournament).await
        {
            if !is_deleted {
                guard_if_ended(cx, &tournament).await?;
            }
            let verdict = table.winner.map_or(Verdict::Drawn, Verdict::Won);
            tournament.finish(table.pairing, table.game, verdict);
            tournament.tidy();
            // A merge may have brought the table's result while this game was in progress.
            let rounds = tournament.rounds();
            if !is_deleted && rounds.find(table.pairing).is_some_and(|it| it.disputed) {
                guard_table(cx).await?;
            }
            save(cx, &tournament, is_deleted).await?;
        }
    }
    Ok(())
}

/// The teacher has given the result of a game that is in progress, by the pairing's sides.
pub async fn end_by_hand(cx: &Context, playing: &Playing, verdict: Verdict) -> Result<(), Error> {
    let winner = match meeting::across(playing.number, verdict) {
        Verdict::Won(side) => Some(side),
        Verdict::Drawn => None,
        Verdict::Struck => return Ok(()),
    };
    // A Diketo run stays until the next round, so that it goes on if this result is taken back.
    if !shelf::has_moves(&cx.store, &playing.game).await {
        shelf::throw_away(&cx.store, &playing.game).await;
    } else if playing.game.table.is_some() {
        play::end_by_hand(cx, playing.game.id, winner).await?;
    }
    take_finished_games(cx).await
}

/// The bell has gone. A board game with no move has no result, so its table stays open. So does
/// one in which a guest has made the only move, against a child who is playing on paper.
pub async fn time_up(cx: &Context, playing: &[Playing]) -> Result<(), Error> {
    for Playing { game, .. } in playing {
        let Some(table) = &game.table else { continue };
        let on_phones = table.seats.0.map(|seat| cx.is_guest(players::person(seat)));
        match (shelf::moves(&cx.store, game).await.len(), on_phones) {
            (0, _) | (1, [true, false]) => shelf::throw_away(&cx.store, game).await,
            _ => play::call_time(cx, game.id).await?,
        }
    }
    take_finished_games(cx).await
}

/// Takes the games of tables that are about to be swapped off the shelf, unless one has a move.
pub async fn clear_for_swap(
    cx: &Context,
    playing: &[Playing],
    tables: [PairingId; 2],
) -> Result<(), Error> {
    for Playing { game, .. } in playing.iter().filter(|it| tables.contains(&it.pairing)) {
        if shelf::has_moves(&cx.store, game).await {
            return Err(swap::BEGUN);
        }
        shelf::throw_away(&cx.store, game).await;
    }
    Ok(())
}

pub async fn can_take_back_round(cx: &Context, tournament: &Tournament) -> bool {
    if !tournament.is_round_blank() {
        return false;
    }
    let rounds = tournament.rounds();
    for playing in in_progress(cx, tournament, &rounds).await {
        let is_this_round = rounds.now().iter().any(|it| it.id == playing.pairing);
        if is_this_round && shelf::has_moves(&cx.store, &playing.game).await {
            return false;
        }
    }
    true
}

/// Takes the tournament's unfinished games off the shelf, but for those that are still `wanted`.
pub async fn clear_away(cx: &Context, tournament: &Tournament, wanted: &[Playing]) {
    let games = || {
        tournament
            .meetings
            .values()
            .flat_map(|it| it.games.values())
    };
    for shelved in shelf::all(&cx.store).await {
        if games().any(|game| game.begun.contains(&shelved.id))
            && wanted.iter().all(|it| it.game.id != shelved.id)
        {
            shelf::throw_away(&cx.store, &shelved).await;
        }
    }
}
