//! Class lists and tournaments.
//!
//! A tournament is one document. A result is written there first and then to the records, and
//! opening the tournament finishes that if a kill came between the two.

mod conduct;
mod device;
mod lists;
mod meeting;
mod pairing;
#[cfg(test)]
mod properties;
mod rounds;
mod standings;
mod suggest;
mod timer;
mod tournament;
mod view;

pub use device::{Seating, decided, game_ended};

use kgomo_api::{
    Error, PairingId, PlayerId, TournamentId,
    classroom::{
        self as api, Change, ChangeTournament, DeleteTournament, GetTournament, StartTournament,
        TournamentView,
    },
};

use crate::{
    App,
    dispatch::malformed,
    name,
    records::{self, Entered, Kind, Record},
};
use timer::Timer;
use tournament::{Head, Stored, Tournament, key};

routes!(
    lists::count,
    lists::enrol,
    suggest::suggest,
    start,
    view::list,
    get,
    change,
    device::play,
    delete,
    view::export,
    view::empty_board
);

pub const KEPT: &[Kind] = &[Kind::shared::<Stored>(tournament::PREFIX)];

const MISSING: Error = Error::Classroom(api::Error::NoSuchTournament);

async fn start(
    app: &App,
    StartTournament {
        name,
        plan,
        players,
    }: StartTournament,
) -> Result<TournamentId, Error> {
    let known = records::players(app).await;
    let mut players: Vec<PlayerId> = players
        .into_iter()
        .filter_map(|player| known.resolve(player))
        .collect();
    players.sort();
    players.dedup();
    match players.len() {
        ..2 => return Err(Error::Classroom(api::Error::TooFewPlayers)),
        2..=api::MOST_ENTRANTS => {}
        _ => return Err(Error::Classroom(api::Error::TooManyPlayers)),
    }
    if !tournament::is_sound(&plan) {
        return Err(malformed(
            "a plan needs its game's rules, 1 to 15 Swiss rounds and 1 to 60 minutes",
        ));
    }
    let id = app.random();
    let head = Head {
        id,
        name: name::tidy(&name)?,
        plan,
        started: app.clock.now(),
    };
    app.store
        .put(&key(id), Record::Live(Tournament::new(head, &players)))
        .await;
    Ok(id)
}

async fn get(
    app: &App,
    GetTournament { tournament }: GetTournament,
) -> Result<TournamentView, Error> {
    Ok(view::view(app, &open(app, tournament).await?).await)
}

async fn change(
    app: &App,
    ChangeTournament {
        tournament: id,
        change,
    }: ChangeTournament,
) -> Result<TournamentView, Error> {
    let before = open(app, id).await?;
    let (now, players) = (app.clock.now(), records::players(app).await);
    let corrects = |pairing, game: u8, verdict| {
        let entered = before
            .rounds()
            .find(pairing)
            .and_then(|it| it.games.get(usize::from(game)).copied());
        entered.is_some_and(|entered| entered != verdict)
    };
    match change {
        Change::Result {
            pairing,
            game,
            verdict,
        } if corrects(pairing, game, verdict) => records::guard(app).await?,
        Change::End | Change::Reopen => records::guard(app).await?,
        Change::TimeUp => device::time_up(app, &before).await?,
        _ => {}
    }
    let after = edit(app, id, |tournament| {
        match change {
            Change::Result {
                pairing,
                game,
                verdict,
            } => tournament.enter(pairing, game, verdict)?,
            Change::RoundAfter(round) => tournament.pair_round_after(round)?,
            Change::Arrive(player) => {
                let player = players.resolve(player).ok_or(Error::Stale)?;
                let entered = tournament
                    .entrants
                    .keys()
                    .copied()
                    .filter(|&it| players.resolve(it) == Some(player));
                tournament.arrive(
                    entered
                        .max_by_key(|&it| (tournament.is_here(it), it == player))
                        .unwrap_or(player),
                )?;
            }
            Change::Leave(player) => tournament.leave(player),
            Change::StartTimer => tournament.timer.set(tournament.timer.started(now)),
            Change::PauseTimer => tournament.timer.set(tournament.timer.paused(now)),
            Change::ResetTimer => tournament.timer.set(Timer::default()),
            Change::End | Change::Reopen => tournament.ended.set(change == Change::End),
            Change::TimeUp => {}
        }
        Ok(())
    })
    .await?;
    if matches!(change, Change::RoundAfter(_) | Change::End) {
        device::clear_away(
            app,
            &after,
            &device::in_progress(app, &after, &after.rounds()).await,
        )
        .await;
    }
    Ok(view::view(app, &after).await)
}

async fn delete(
    app: &App,
    DeleteTournament { tournament: id }: DeleteTournament,
) -> Result<(), Error> {
    records::guard(app).await?;
    let tournament = open(app, id).await?;
    app.store.put(&key(id), Stored::Deleted).await;
    device::clear_away(app, &tournament, &[]).await;
    Ok(())
}

async fn read(app: &App, id: TournamentId) -> Result<Tournament, Error> {
    let stored = app.store.get::<Stored>(&key(id)).await;
    stored
        .as_deref()
        .and_then(Stored::live)
        .cloned()
        .ok_or(MISSING)
}

/// The tournament, once it has caught up with a kill, a merge, and players who are no more.
async fn open(app: &App, id: TournamentId) -> Result<Tournament, Error> {
    let mut tournament = read(app, id).await?;
    file(app, &tournament, *tournament.latest).await?;

    let twice = tournament
        .meetings
        .iter()
        .filter(|(_, it)| it.games.values().any(meeting::Game::counts_twice));
    for pairing in twice.map(|(&pairing, _)| pairing).collect::<Vec<_>>() {
        tournament = edit(app, id, |tournament| {
            let meeting = tournament.meetings.entry(pairing).or_default();
            meeting
                .games
                .values_mut()
                .for_each(meeting::Game::count_once);
            tournament.latest.set(Some(pairing));
            Ok(())
        })
        .await?;
    }

    // A deleted player has left, and so has the second of two who were found to be one child.
    let players = records::players(app).await;
    let mut seen = std::collections::BTreeSet::new();
    let mut present = tournament.present();
    present.sort_by_key(|&entrant| players.resolve(entrant) != Some(entrant));
    present.retain(|&entrant| {
        !players
            .resolve(entrant)
            .is_some_and(|player| seen.insert(player))
    });
    if present.is_empty() || tournament.rounds().progress.is_over() {
        return Ok(tournament);
    }
    edit(app, id, |tournament| {
        present.into_iter().for_each(|gone| tournament.leave(gone));
        Ok(())
    })
    .await
}

/// Changes a tournament, and passes a changed result on to the records.
async fn edit(
    app: &App,
    id: TournamentId,
    change: impl FnOnce(&mut Tournament) -> Result<(), Error>,
) -> Result<Tournament, Error> {
    let tournament = app
        .store
        .change(&key(id), |stored: Option<&Stored>| {
            let mut tournament = stored.and_then(Stored::live).cloned().ok_or(MISSING)?;
            change(&mut tournament)?;
            Ok((Record::Live(tournament.clone()), tournament))
        })
        .await?;
    file(app, &tournament, *tournament.latest).await?;
    Ok(tournament)
}

/// Diketo's leaderboard is by score, so its pairings are not filed.
async fn file(app: &App, tournament: &Tournament, pairing: Option<PairingId>) -> Result<(), Error> {
    let (Some(pairing), Some(rules)) = (pairing, &tournament.head.plan.rules) else {
        return Ok(());
    };
    let pair = tournament
        .rounds()
        .find(pairing)
        .and_then(|table| table.pair());
    let (Some(pair), Some(meeting)) = (
        pair.or_else(|| tournament.seats.get(&pairing)?.pair()),
        tournament.meetings.get(&pairing),
    ) else {
        return Ok(());
    };
    for (&number, game) in &meeting.games {
        for (&id, verdict) in &game.records {
            let players = meeting::seated(number, pair);
            let entered = Entered {
                id,
                rules: rules.clone(),
                players,
                tournament: tournament.head.id,
                verdict: *verdict,
            };
            records::enter(app, entered).await?;
        }
    }
    Ok(())
}
