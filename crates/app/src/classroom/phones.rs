//! Tournaments as the room needs them: each child's table, kept ready for hundreds of phones.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet, HashMap},
    rc::Rc,
    time::Duration,
};

use kgomo_api::{
    Error, GameId, PlayerId, TournamentId,
    classroom::{Outcome, Pairing, TournamentView},
    records::Verdict,
    room::{Part, Round, Table},
};

use super::{
    PREFIX, edit, forget, games, ids, open,
    rounds::{Rounds, is_open},
    stored::{Head, key},
    timer::Timer,
    tournament::Tournament,
    undo, view,
};
use crate::{
    bell::{Listener, has_rung},
    context::Context,
    lean::Gather,
    players::{self, Players},
    shelf,
};

/// A finished tournament shows on its children's phones for this long after it began.
const SHOWN_FOR_MS: u64 = 12 * 60 * 60 * 1000;

struct Summary {
    head: Head,
    timer: Timer,
    round: u16,
    is_over: bool,
    /// When its round, timer or end last changed while the app ran, by the clock that never goes back.
    touched: Option<Duration>,
    children: HashMap<PlayerId, Child>,
}

#[derive(Default)]
struct Child {
    /// Their pairing in this round, with the players as they are after any merge.
    pairing: Option<Pairing>,
    /// Known once the tournament is over.
    place: Option<u16>,
    /// The games begun at their open tables. Any that is on the shelf is in progress.
    begun: Vec<GameId>,
}

/// A summary is made again only after its own tournament, or the players, have changed.
#[derive(Default)]
struct Summaries {
    unlisted: RefCell<Option<Listener>>,
    all: RefCell<BTreeMap<TournamentId, Cached>>,
}

/// `None` for a tournament that is deleted.
type Cached = (Listener, Option<Rc<Summary>>);

async fn summaries(cx: &Context) -> Vec<Rc<Summary>> {
    let (cache, bell) = (cx.store.cache.get::<Summaries>(), &cx.store.bell);
    if cache.unlisted.borrow_mut().as_mut().is_none_or(has_rung) {
        let is_first = cache.unlisted.borrow().is_none();
        let (mut old, mut new) = (cache.all.take(), BTreeMap::new());
        for id in ids(cx).await {
            let mut cached = old.remove(&id);
            let is_stale = cached
                .as_mut()
                .is_none_or(|(listener, _)| has_rung(listener));
            let entry = match cached {
                Some(entry) if !is_stale => entry,
                stale => {
                    let (listener, was) = (
                        bell.listen(&[&key(id), players::KEY]),
                        stale.and_then(|it| it.1),
                    );
                    (listener, summary(cx, id, was, is_first).await)
                }
            };
            new.insert(id, entry);
        }
        cache.all.replace(new);
        cache
            .unlisted
            .replace(Some(bell.listen(&[PREFIX, players::KEY])));
    }
    let all = cache.all.borrow();
    all.values().filter_map(|(_, it)| it.clone()).collect()
}

async fn summary(
    cx: &Context,
    id: TournamentId,
    was: Option<Rc<Summary>>,
    is_first: bool,
) -> Option<Rc<Summary>> {
    let (tournament, players) = (open(cx, id).await.ok()?, players::all(&cx.store).await);
    let rounds = tournament.rounds();
    let is_over = rounds.progress.is_over();
    if is_over {
        forget(cx, id);
    }
    let now = (rounds.current, *tournament.timer, is_over);
    let touched = match was {
        Some(was) if (was.round, was.timer, was.is_over) == now => was.touched,
        _ => (!is_first).then(|| cx.clock.elapsed()),
    };
    Some(Rc::new(Summary {
        touched,
        head: Head::clone(&tournament.head),
        timer: *tournament.timer,
        round: rounds.current,
        is_over,
        children: children(&tournament, &rounds, &players),
    }))
}

fn children(
    tournament: &Tournament,
    rounds: &Rounds,
    players: &Players,
) -> HashMap<PlayerId, Child> {
    let entrants = tournament.children().filter_map(|id| players.resolve(id));
    let mut children: HashMap<_, _> = entrants.map(|id| (id, Child::default())).collect();
    for (pairings, round) in rounds.all.iter().zip(1..) {
        for pairing in pairings
            .iter()
            .filter(|it| round == rounds.current || is_open(it))
        {
            let mut pairing = pairing.clone();
            pairing.players.0 = pairing.players.0.map(|id| players.resolve(id?));
            for id in pairing.players.0.into_iter().flatten() {
                let child = children.entry(id).or_default();
                if is_open(&pairing) && !rounds.progress.is_over() {
                    child.begun.extend(tournament.begun(&pairing));
                }
                if round == rounds.current {
                    child.pairing = Some(pairing.clone());
                }
            }
        }
    }
    if rounds.progress.is_over() {
        for standing in tournament.standings(rounds) {
            if let Some(id) = players.resolve(standing.id) {
                children.entry(id).or_default().place = Some(standing.place);
            }
        }
    }
    children
}

/// A child's latest unfinished tournament or a recent finished one, whichever the teacher turned to last.
fn shown<'a>(cx: &Context, all: &'a [Rc<Summary>], player: PlayerId) -> Option<&'a Summary> {
    let is_recent = |it: &Summary| cx.clock.now().0.abs_diff(it.head.started.0) < SHOWN_FOR_MS;
    let theirs = all.iter().filter(|it| it.children.contains_key(&player));
    let latest = |is_over: bool| {
        let shown = theirs
            .clone()
            .filter(|it| it.is_over == is_over && (!is_over || is_recent(it)));
        shown.max_by_key(|it| it.head.started)
    };
    let either = latest(true).into_iter().chain(latest(false));
    let latest = either.max_by_key(|it| (it.touched, it.head.started));
    latest.map(|summary| &**summary)
}

pub async fn round_of(cx: &Context, player: PlayerId) -> Option<Round> {
    let (all, players) = (summaries(cx).await, players::all(&cx.store).await);
    let summary = shown(cx, &all, player)?;
    let (head, child) = (&summary.head, &summary.children[&player]);
    let part = match (child.place, &child.pairing) {
        (Some(place), _) => Some(Part::Placed(place)),
        (None, pairing) => pairing.as_ref().and_then(|it| part(it, player, &players)),
    };
    Some(Round {
        tournament: head.id,
        name: head.name.clone(),
        plan: head.plan.clone(),
        number: summary.round,
        timer: summary.timer.view(head.plan.minutes, cx.clock.now()),
        part: part.unwrap_or(Part::NoTable),
    })
}

fn part(pairing: &Pairing, player: PlayerId, players: &Players) -> Option<Part> {
    let side = pairing.side_of(player)?;
    Some(match pairing.outcome {
        Outcome::Open => Part::ToPlay(Table {
            pairing: pairing.id,
            number: pairing.table,
            game: pairing.games.len() as u8,
            opponent: players.get(pairing.players[!side]?),
            has_opponent_joined: false,
            moves_first: Pairing::starter(pairing.games.len()) == side,
        }),
        Outcome::Won(winner) | Outcome::Walkover(winner) if winner == side => Part::Won,
        Outcome::Won(_) | Outcome::Walkover(_) => Part::Lost,
        Outcome::Drawn => Part::Drew,
        Outcome::Bye => Part::Bye,
    })
}

/// Whether a child has begun a tournament's game on a device, and not finished it.
pub async fn is_mid_game(cx: &Context, player: PlayerId) -> bool {
    for summary in summaries(cx).await {
        for &game in summary
            .children
            .get(&player)
            .iter()
            .flat_map(|it| &it.begun)
        {
            if shelf::has(&cx.store, game).await {
                return true;
            }
        }
    }
    false
}

/// The tournaments that these children's phones show, by id and name.
pub async fn tournaments_of(
    cx: &Context,
    children: impl Iterator<Item = PlayerId>,
) -> Vec<(TournamentId, String)> {
    let all = summaries(cx).await;
    let heads = children.filter_map(|child| Some(&shown(cx, &all, child)?.head));
    let heads = heads.map(|head| (head.id, head)).gather::<BTreeMap<_, _>>();
    heads
        .into_iter()
        .map(|(id, head)| (id, head.name.clone()))
        .collect()
}

/// Stops the timers that run for any of these children, and says which.
pub async fn pause_timers(
    cx: &Context,
    children: &BTreeSet<PlayerId>,
) -> Result<Vec<TournamentId>, Error> {
    let mut stopped = Vec::new();
    for summary in summaries(cx).await {
        let Head { id, plan, .. } = &summary.head;
        let is_theirs = children.iter().any(|it| summary.children.contains_key(it));
        if is_theirs && summary.timer.view(plan.minutes, cx.clock.now()).running {
            set_timer(cx, *id, Timer::paused).await?;
            stopped.push(*id);
        }
    }
    Ok(stopped)
}

pub async fn resume_timers(cx: &Context, stopped: &[TournamentId]) -> Result<(), Error> {
    for summary in summaries(cx).await {
        // One that has been reset meanwhile, as for a new round, waits to be started.
        if stopped.contains(&summary.head.id) && summary.timer != Timer::default() {
            set_timer(cx, summary.head.id, Timer::started).await?;
        }
    }
    Ok(())
}

async fn set_timer(
    cx: &Context,
    id: TournamentId,
    change: fn(Timer, kgomo_api::Timestamp) -> Timer,
) -> Result<(), Error> {
    let before = open(cx, id).await?;
    let set = |it: &mut Tournament| {
        it.set_timer(change(*it.timer, cx.clock.now()));
        Ok(())
    };
    undo::outlast_timer(cx, &before, &edit(cx, id, set).await?);
    Ok(())
}

/// Takes back a game's result, so that its table is open again.
pub async fn take_back(cx: &Context, id: TournamentId, result: GameId) -> Result<(), Error> {
    let take_back = |tournament: &mut Tournament| {
        if let Some((pairing, number)) = tournament.game_with(result) {
            let stamp = tournament.stamp;
            let meeting = tournament.fix_table(pairing);
            meeting.enter(stamp, pairing, number, Verdict::Struck);
        }
        Ok(())
    };
    match open(cx, id).await {
        Ok(_) => edit(cx, id, take_back).await.map(drop),
        Err(_) => Ok(()),
    }
}

pub async fn look(cx: &Context, id: TournamentId) -> Result<TournamentView, Error> {
    Ok(view::view(cx, &open(cx, id).await?).await)
}

/// Each table of this round that has a game on a device, and that game: in progress, or its last.
pub async fn games_of_the_round(
    cx: &Context,
    id: TournamentId,
) -> Result<Vec<(u16, GameId)>, Error> {
    let tournament = open(cx, id).await?;
    let rounds = tournament.rounds();
    let playing = games::in_progress(cx, &tournament, &rounds).await;
    let game = |pairing: &Pairing| {
        let in_progress = playing.iter().find(|it| it.pairing == pairing.id);
        in_progress.map(|it| it.game.id).or_else(|| {
            let last = (pairing.games.len() as u8).checked_sub(1)?;
            let game = tournament.meetings.get(&pairing.id)?.games.get(&last)?;
            game.listed().filter(|id| game.begun.contains(id))
        })
    };
    let tables = rounds.now().iter();
    Ok(tables
        .filter_map(|it| Some((it.table, game(it)?)))
        .collect())
}
