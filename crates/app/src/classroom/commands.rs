//! The commands that start, change and delete a tournament.

use std::collections::BTreeMap;

use kgomo_api::{
    Error, PlayerId, TournamentId,
    classroom::{
        self as api, AddLatecomer, Change, ChangeTournament, DeleteTournament, GetTournament,
        Outcome, StartTeamTournament, StartTournament, TournamentView,
    },
};

use super::{
    MISSING, edit,
    games::{self, Playing},
    open, open_even_if_deleted, pass_on_results, save,
    stored::{self, Head, Stored, key},
    timer::Timer,
    tournament::Tournament,
    undo,
    view::view,
};
use crate::{
    context::Context,
    lean::Arrange,
    name, pin,
    players::{self, Players},
    results,
    route::malformed,
};

pub async fn start(cx: &Context, asked: StartTournament) -> Result<TournamentId, Error> {
    begin(cx, &asked.name, asked.plan, asked.players, false).await
}

pub async fn start_for_teams(
    cx: &Context,
    asked: StartTeamTournament,
) -> Result<TournamentId, Error> {
    begin(cx, &asked.name, asked.plan, asked.players, true).await
}

async fn begin(
    cx: &Context,
    name: &str,
    plan: api::Plan,
    players: Vec<PlayerId>,
    apart: bool,
) -> Result<TournamentId, Error> {
    let known = players::all(&cx.store).await;
    let mut players: Vec<PlayerId> = players
        .into_iter()
        .filter_map(|it| known.resolve(it))
        .collect();
    players.arrange_by(|&it| it);
    players.dedup();
    match players.len() {
        ..2 => return Err(Error::Classroom(api::Error::TooFewPlayers)),
        2..=api::MOST_ENTRANTS => {}
        _ => return Err(Error::Classroom(api::Error::TooManyPlayers)),
    }
    if !stored::is_sound(&plan) {
        return Err(malformed(
            "a plan needs its game's rules, 1 to 15 Swiss rounds and 1 to 60 minutes",
        ));
    }
    let id = cx.random();
    let head = Head {
        id,
        name: name::tidy(name)?,
        plan,
        started: cx.clock.now(),
        apart,
    };
    let tournament = Tournament::new(head, &players, &known, cx.stamp());
    save(cx, &tournament, false).await?;
    Ok(id)
}

pub async fn get(
    cx: &Context,
    GetTournament { tournament }: GetTournament,
) -> Result<TournamentView, Error> {
    let tournament = open(cx, tournament).await?;
    // Damage, or a full disk under format 1, may have left the leaderboard behind.
    // A result on a page that cannot be read is not missing, though.
    if results::are_all_readable(&cx.store).await {
        pass_on_results(cx, &tournament, false).await?;
        cx.store.save_later();
    }
    Ok(view(cx, &tournament).await)
}

pub async fn change(
    cx: &Context,
    ChangeTournament {
        tournament: id,
        change,
    }: ChangeTournament,
) -> Result<TournamentView, Error> {
    if change == Change::Keep {
        pin::guard(cx).await?;
        keep(cx, id).await?;
        return Ok(view(cx, &open(cx, id).await?).await);
    }
    let before = open(cx, id).await?;
    let playing = games::in_progress(cx, &before, &before.rounds()).await;
    if needs_pin(cx, &before, change, &playing) {
        pin::guard(cx).await?;
    }
    match change {
        Change::Result {
            pairing,
            game,
            verdict,
        } => {
            if let Some(playing) = playing
                .iter()
                .find(|it| (it.pairing, it.number) == (pairing, game))
            {
                games::end_by_hand(cx, playing, verdict).await?;
            }
        }
        Change::TimeUp => games::time_up(cx, &playing).await?,
        Change::Swap { round, children } => {
            games::clear_for_swap(cx, &playing, before.tables_to_swap(round, children)?).await?
        }
        Change::TakeBackRound(round) if round != before.rounds().current || round == 1 => {
            return Err(Error::Stale);
        }
        Change::TakeBackRound(_) if !games::can_take_back_round(cx, &before).await => {
            return Err(Error::Classroom(api::Error::RoundBegun));
        }
        _ => {}
    }
    let players = players::all(&cx.store).await;
    let after = edit(cx, id, |tournament| apply(cx, tournament, change, &players)).await?;
    if matches!(
        change,
        Change::RoundAfter(_) | Change::TakeBackRound(_) | Change::End
    ) {
        let rounds = after.rounds();
        let mut wanted = games::in_progress(cx, &after, &rounds).await;
        if change == Change::TakeBackRound(before.paired()) {
            wanted.retain(|it| {
                before
                    .rounds()
                    .now()
                    .iter()
                    .all(|gone| gone.id != it.pairing)
            });
        }
        games::clear_away(cx, &after, &wanted).await;
    }
    if change == Change::Undo {
        games::restart_stopped(cx, &before, &after).await?;
        return Ok(view(cx, &open(cx, id).await?).await);
    }
    // A result that settles a disagreement cannot be undone, since undo would restore only one of
    // the two versions.
    let settles = matches!(change, Change::Result { pairing, .. }
        if before.rounds().find(pairing).is_some_and(|it| it.disputed));
    if matches!(change, Change::StartTimer | Change::PauseTimer) {
        undo::outlast_timer(cx, &before, &after);
    } else if !settles {
        undo::remember(cx, change, before.record, &after);
    }
    Ok(view(cx, &after).await)
}

/// Children enter first results and run the timer. What could spoil the tournament is the teacher's.
pub fn needs_pin(
    cx: &Context,
    tournament: &Tournament,
    change: Change,
    playing: &[Playing],
) -> bool {
    let (rounds, minutes) = (tournament.rounds(), tournament.head.plan.minutes);
    let has_time_left = tournament.timer.view(minutes, cx.clock.now()).left_ms > 0;
    match change {
        Change::Result {
            pairing,
            game,
            verdict,
        } => rounds.find(pairing).is_some_and(|table| {
            let entered = table.games.get(usize::from(game));
            let is_closed = *tournament.ended || matches!(table.outcome, Outcome::Walkover(_));
            entered.map_or(is_closed, |&entered| entered != verdict || table.disputed)
        }),
        Change::RoundAfter(round) => round == rounds.current && round >= rounds.last,
        Change::TimeUp => has_time_left && !playing.is_empty(),
        Change::ResetTimer => has_time_left && *tournament.timer != Timer::default(),
        Change::StartTimer | Change::PauseTimer => false,
        Change::Arrive(_)
        | Change::Leave(_)
        | Change::End
        | Change::Reopen
        | Change::TakeBackRound(_)
        | Change::Swap { .. }
        | Change::Undo
        | Change::Keep => true,
    }
}

fn apply(
    cx: &Context,
    tournament: &mut Tournament,
    change: Change,
    players: &Players,
) -> Result<(), Error> {
    let now = cx.clock.now();
    match change {
        Change::Result {
            pairing,
            game,
            verdict,
        } => tournament.enter(pairing, game, verdict)?,
        Change::RoundAfter(round) => tournament.pair_round_after(round)?,
        Change::TakeBackRound(round) => tournament.take_back_round(round),
        Change::Swap { round, children } => tournament.swap(round, children)?,
        Change::Arrive(player) => {
            let player = players.resolve(player).ok_or(Error::Stale)?;
            tournament.arrive(entrant(tournament, players, player).unwrap_or(player))?;
        }
        Change::Leave(player) => {
            tournament.leave(entrant(tournament, players, player).unwrap_or(player));
        }
        Change::StartTimer => tournament.set_timer(tournament.timer.started(now)),
        Change::PauseTimer => tournament.set_timer(tournament.timer.paused(now)),
        Change::ResetTimer => tournament.set_timer(Timer::default()),
        Change::End | Change::Reopen => tournament.set_ended(change == Change::End),
        Change::Undo => {
            let (_, before) = undo::on_offer(cx, tournament).ok_or(Error::Stale)?;
            tournament.revert_to(&before);
        }
        Change::TimeUp | Change::Keep => {}
    }
    Ok(())
}

/// The id that a player has in the tournament, which may be one that was merged into theirs since.
fn entrant(tournament: &Tournament, players: &Players, player: PlayerId) -> Option<PlayerId> {
    let now = players.resolve(player)?;
    let theirs = tournament
        .children()
        .filter(|&id| players.resolve(id) == Some(now));
    theirs.max_by_key(|&id| (tournament.is_here(id), id == player))
}

pub async fn add_latecomer(
    cx: &Context,
    AddLatecomer {
        tournament: id,
        name,
    }: AddLatecomer,
) -> Result<TournamentView, Error> {
    let (name, tournament) = (name::tidy(&name)?, open(cx, id).await?);
    let players = players::all(&cx.store).await;
    let entrants = || {
        tournament
            .children()
            .filter_map(|id| Some((id, players.get(id)?)))
    };
    let namesakes = entrants().filter(|(_, player)| name::key(&player.name) == name::key(&name));
    let player = match namesakes.min_by_key(|&(id, _)| tournament.is_here(id)) {
        Some((id, _)) if tournament.is_here(id) => {
            return Err(Error::Classroom(api::Error::AlreadyHere));
        }
        Some((id, _)) => id,
        None => {
            let mut sizes = BTreeMap::<Option<String>, usize>::new();
            entrants().for_each(|(_, player)| *sizes.entry(player.class).or_default() += 1);
            let class = sizes.into_iter().max_by_key(|it| it.1).and_then(|it| it.0);
            let enrol =
                |all: &mut Players| all.enrol(class.as_deref(), &[name], &mut || cx.random());
            cx.store.update(players::KEY, enrol).await?.players[0]
        }
    };
    let arrival = ChangeTournament {
        tournament: id,
        change: Change::Arrive(player),
    };
    change(cx, arrival).await
}

pub async fn delete(
    cx: &Context,
    DeleteTournament { tournament: id }: DeleteTournament,
) -> Result<(), Error> {
    let tournament = open(cx, id).await?;
    let delete = |stored: &mut Stored| stored.deleted.set(cx.stamp(), true);
    cx.store.edit(&key(id), delete).await;
    games::clear_away(cx, &tournament, &[]).await;
    pass_on_results(cx, &tournament, true).await
}

/// Undeletes a tournament. This also wins over a deletion on another device that has not been
/// merged yet.
pub async fn keep(cx: &Context, id: TournamentId) -> Result<(), Error> {
    let (tournament, _) = open_even_if_deleted(cx, id).await.ok_or(MISSING)?;
    let keep = |stored: &mut Stored| stored.deleted.insist(cx.stamp(), false);
    cx.store.edit(&key(id), keep).await;
    pass_on_results(cx, &tournament, false).await
}
