//! Pairings that are played on this device.

use std::cmp::Ordering;

use futures::lock::Mutex;
use kgomo_api::{
    BySide, Error, GameId, PairingId, Side, TournamentId,
    classroom::PlayPairing,
    play::{Origin, Seat, Setup},
    records::Verdict,
};

use super::{
    edit, meeting, open,
    rounds::{Rounds, is_open},
    tournament::Tournament,
};
use crate::{
    App, board,
    play::{self, SavedGame},
    shelf,
};

/// Held while a pairing's game is begun, so that a second tap finds the game of the first.
#[derive(Default)]
pub struct Seating(Mutex<()>);

/// A pairing's next game, which has been begun here.
pub struct Playing {
    pub pairing: PairingId,
    number: u8,
    game: GameId,
}

pub async fn in_progress(app: &App, tournament: &Tournament, rounds: &Rounds) -> Vec<Playing> {
    let shelf = shelf::all(app).await;
    let open = rounds
        .all
        .iter()
        .flatten()
        .filter(|pairing| is_open(pairing));
    open.filter_map(|pairing| {
        let number = pairing.games.len() as u8;
        let begun = &tournament
            .meetings
            .get(&pairing.id)?
            .games
            .get(&number)?
            .begun;
        let game = shelf.iter().find(|shelved| begun.contains(&shelved.id))?.id;
        Some(Playing {
            pairing: pairing.id,
            number,
            game,
        })
    })
    .collect()
}

pub async fn play(
    app: &App,
    PlayPairing {
        tournament: id,
        pairing,
    }: PlayPairing,
) -> Result<GameId, Error> {
    let _seating = app.seating.0.lock().await;
    let tournament = open(app, id).await?;
    let rounds = tournament.rounds();
    if let Some(playing) = in_progress(app, &tournament, &rounds)
        .await
        .iter()
        .find(|it| it.pairing == pairing)
    {
        return Ok(playing.game);
    }
    let table = rounds
        .find(pairing)
        .filter(|table| is_open(table))
        .ok_or(Error::Stale)?;
    let number = table.games.len() as u8;
    let players = meeting::seated(number, table.pair().ok_or(Error::NotNow)?);
    let game = match tournament.head.plan.rules.clone() {
        Some(rules) => {
            let setup = Setup {
                rules,
                seats: BySide(players.0.map(|player| Seat::Person(Some(player)))),
                clock: None,
            };
            play::start(app, setup, Origin::Pairing(id, pairing), None, Vec::new())
                .await?
                .id
        }
        None => crate::diketo::start_pairing(app, id, pairing, players).await?,
    };
    edit(app, id, |tournament| {
        tournament
            .meetings
            .entry(pairing)
            .or_default()
            .games
            .entry(number)
            .or_default()
            .begun
            .insert(game);
        Ok(())
    })
    .await?;
    Ok(game)
}

pub async fn game_ended(app: &App, game: &SavedGame) {
    if let (Origin::Pairing(tournament, pairing), Some(end)) = (game.origin, game.end) {
        decided(app, tournament, pairing, game.id, end.winner).await;
    }
}

/// Takes the result of a game on this device. It may be told of the same game again.
pub async fn decided(
    app: &App,
    id: TournamentId,
    pairing: PairingId,
    game: GameId,
    winner: Option<Side>,
) {
    // The tournament may have been deleted since, and then there is nothing to tell.
    let _ = edit(app, id, |tournament| {
        let plan = tournament.head.plan.clone();
        let meeting = tournament.meetings.entry(pairing).or_default();
        let begun = meeting
            .games
            .iter()
            .find(|(_, it)| it.begun.contains(&game) || it.records.contains_key(&game));
        // A kill may have come between starting the game and noting that it had begun.
        let number = begun.map_or(meeting.state(&plan).0.len() as u8, |(&number, _)| number);
        meeting
            .games
            .entry(number)
            .or_default()
            .finish(game, winner.map_or(Verdict::Drawn, Verdict::Won));
        tournament.latest.set(Some(pairing));
        tournament.settle_walkovers();
        Ok(())
    })
    .await;
}

/// The bell has gone: in each board game here, whoever has more cows or seeds wins.
pub async fn time_up(app: &App, tournament: &Tournament) -> Result<(), Error> {
    if tournament.head.plan.rules.is_none() {
        return Ok(());
    }
    for Playing {
        pairing,
        number,
        game,
    } in in_progress(app, tournament, &tournament.rounds()).await
    {
        let saved = play::load(app, game).await?;
        let view = board::view(&board::start(&saved.setup.rules, None, &saved.moves)?, &[]);
        let [first, second] = view.tallies.0.map(|tally| tally.in_hand + tally.on_board);
        let verdict = match first.cmp(&second) {
            Ordering::Greater => Verdict::Won(Side::First),
            Ordering::Less => Verdict::Won(Side::Second),
            Ordering::Equal => Verdict::Drawn,
        };
        let verdict = meeting::across(number, saved.end.map_or(verdict, Verdict::from));
        edit(app, tournament.head.id, |tournament| {
            tournament.enter(pairing, number, verdict)
        })
        .await?;
    }
    Ok(())
}

/// Takes the tournament's unfinished games off the shelf, but for those that are still `wanted`.
/// Until then a game that was settled by mistake can be taken up again.
pub async fn clear_away(app: &App, tournament: &Tournament, wanted: &[Playing]) {
    let games = || {
        tournament
            .meetings
            .values()
            .flat_map(|meeting| meeting.games.values())
    };
    for shelved in shelf::all(app).await {
        if games().any(|game| game.begun.contains(&shelved.id))
            && wanted.iter().all(|it| it.game != shelved.id)
        {
            shelf::throw_away(app, &shelved).await;
        }
    }
}
