//! Diketo runs. Nothing here reads the clock to judge, so no delay can change a verdict, and a
//! throw that is never sent never happened.

mod bests;
mod lesson;
mod mirror;
mod pace;
mod run;

pub use pace::give_unnamed as give_unnamed_pace;

use std::{cell::RefCell, rc::Rc};

use kgomo_api::diketo::{
    GetNextStep, GetRun, Judged, Mode, Pace, PeekRun, RunView, StartRun, Throw,
};
use kgomo_api::{
    BySide, Error, GameId, GameKey, PairingId, PlayerId, Side, TournamentId, shelf::Shelved,
};
use serde::{Deserialize, Serialize};

use crate::{
    context::Context,
    players::{self, Deleted},
    progress,
    results::{self, TableGame},
    saved::{RUN_PREFIX, RunPairing, SavedRun, run_key},
    shelf,
    store::{Document, Store},
};

pub const LATEST: &str = "diketo-latest";

/// A session's practice or lesson.
#[derive(Default)]
struct Unstored(RefCell<Option<SavedRun>>);

/// Each guest's last run to end, as in a room many end at once.
#[derive(Default)]
struct GuestsFinished(RefCell<Vec<SavedRun>>);

#[derive(Clone, Serialize, Deserialize)]
pub struct Latest {
    /// The last that anyone chose on the device. A tournament is played at this.
    pace: Pace,
    /// Each player's own choice. `None` on a device that has only ever had one for everybody.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    paces: Option<Vec<(Option<PlayerId>, Pace)>>,
    /// Kept so that a reloaded page still shows how the run ended.
    finished: Option<SavedRun>,
    /// The order of the latest result when that run ended.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    finished_after: Option<u32>,
}

impl Default for Latest {
    fn default() -> Latest {
        Latest {
            pace: Pace::Gentle,
            paces: Some(Vec::new()),
            finished: None,
            finished_after: None,
        }
    }
}

impl Document for Latest {}

routes!(
    start => Anyone,
    get => Seated(run),
    peek => Seated(run),
    throw => Seated(run),
    next_step => Anyone,
    pace::choose => Anyone,
    pace::last_played => Device,
);

fn toss(cx: &Context) -> i8 {
    cx.random::<u64>() as i8
}

async fn latest(store: &Store) -> Rc<Latest> {
    store.get_or_default(LATEST).await
}

async fn stored(cx: &Context, id: GameId) -> Option<SavedRun> {
    cx.store.find(&run_key(id)).await.map(Rc::unwrap_or_clone)
}

fn unstored(cx: &Context, id: GameId) -> Option<SavedRun> {
    let run = cx.session.memory.get::<Unstored>().0.borrow().clone();
    run.filter(|run| run.id == id)
}

async fn in_progress(cx: &Context, id: GameId) -> Option<SavedRun> {
    match unstored(cx, id) {
        Some(run) => Some(run),
        None => stored(cx, id).await,
    }
}

async fn find(cx: &Context, id: GameId) -> Option<SavedRun> {
    if let Some(run) = in_progress(cx, id).await {
        return Some(run);
    }
    let (latest, guests) = (
        latest(&cx.store).await,
        cx.store.cache.get::<GuestsFinished>(),
    );
    let guests = guests.0.borrow();
    latest
        .finished
        .iter()
        .chain(&*guests)
        .find(|run| run.id == id)
        .cloned()
}

pub async fn people(cx: &Context, id: GameId) -> Result<Vec<PlayerId>, Error> {
    Ok(find(cx, id).await.ok_or(Error::NoSuchGame)?.people())
}

async fn start(cx: &Context, StartRun { mode }: StartRun) -> Result<RunView, Error> {
    begin(cx, mode, None).await
}

/// Starts a tournament's game for two.
pub async fn start_pairing(
    cx: &Context,
    tournament: TournamentId,
    id: PairingId,
    players: BySide<PlayerId>,
) -> Result<GameId, Error> {
    let pairing = RunPairing {
        tournament,
        id,
        players,
    };
    Ok(begin(cx, Mode::Two, Some(pairing)).await?.id)
}

async fn begin(cx: &Context, mode: Mode, pairing: Option<RunPairing>) -> Result<RunView, Error> {
    let pace = match mode {
        Mode::Lesson(_) => Pace::Gentle,
        _ if pairing.is_some() => latest(&cx.store).await.pace,
        _ => pace::chosen(cx).await,
    };
    let run = SavedRun {
        id: results::new_id(cx),
        mode,
        pace,
        verdicts: Vec::new(),
        toss: toss(cx),
        started: cx.clock.now(),
        owner: players::playing(cx).await,
        pairing,
        salt: None,
    };
    let view = run.view()?;
    if run.is_stored()
        && let Some(twin) = shelf::make_room(cx, run.untouched()).await
    {
        return get(cx, GetRun { run: twin }).await;
    }
    if run.is_stored() && pairing.is_none() {
        shelf::check_limit(cx).await?;
    }
    keep(cx, run, &view).await;
    Ok(view)
}

async fn get(cx: &Context, GetRun { run: id }: GetRun) -> Result<RunView, Error> {
    let run = find(cx, id).await.ok_or(Error::NoSuchGame)?;
    let view = named(cx, &run, run.view()?).await;
    if stored(cx, id).await.is_some() {
        shelve(cx, run, &view).await;
    }
    Ok(view)
}

/// Shows a run, stored or just finished, and changes nothing.
pub async fn look(cx: &Context, id: GameId) -> Result<RunView, Error> {
    let run = find(cx, id).await.ok_or(Error::NoSuchGame)?;
    Ok(named(cx, &run, run.view()?).await)
}

async fn peek(cx: &Context, PeekRun { run }: PeekRun) -> Result<RunView, Error> {
    let run = stored(cx, run).await.ok_or(Error::NoSuchGame)?;
    Ok(named(cx, &run, run.view()?).await)
}

async fn next_step(cx: &Context, _: GetNextStep) -> Result<Option<u8>, Error> {
    let steps = lesson::steps().iter().map(|step| &*step.say);
    let place = progress::next_step(cx, "diketo", steps).await;
    Ok(place.map(|place| place as u8 + 1))
}

/// Notes a step of the lesson. Steps may be skipped, and only all of them finish it.
async fn step_done(cx: &Context, step: &str) -> Result<(), Error> {
    progress::step_done(cx, "diketo", step).await;
    if next_step(cx, GetNextStep {}).await?.is_none() {
        progress::lesson_finished(cx, "diketo").await;
    }
    Ok(())
}

async fn named(cx: &Context, run: &SavedRun, mut view: RunView) -> RunView {
    if let Some(pairing) = run.pairing {
        for side in Side::BOTH {
            view.names[side] = players::name(cx, pairing.players[side]).await;
        }
    }
    view
}

async fn throw(
    cx: &Context,
    Throw {
        run: id,
        revision,
        inputs,
    }: Throw,
) -> Result<Judged, Error> {
    let throw = mirror::rules_throw(&inputs).map_err(Error::Diketo)?;
    let mut run = in_progress(cx, id).await.ok_or(Error::NoSuchGame)?;
    let before = run.view()?;
    if let Some(pairing) = run.pairing {
        players::act_for(cx, Some(pairing.players[before.turn])).await?;
    }
    if run.verdicts.is_empty() {
        run.salt = Some(cx.stamp());
    }
    let mut judged = run.throw(revision, throw, toss(cx))?;
    let moved_on = judged.view.step != before.step || judged.view.end.is_some();
    if let Some(step) = before.step.filter(|_| moved_on) {
        step_done(cx, &step.say).await?;
    }
    if let Some(figures) = bests::earned(&run, &judged.view) {
        let player = players::resolve(&cx.store, run.owner).await;
        progress::diketo_played(cx, player, figures).await;
    }
    judged.view = named(cx, &run, judged.view).await;
    keep(cx, run, &judged.view).await;
    Ok(judged)
}

async fn keep(cx: &Context, run: SavedRun, view: &RunView) {
    if run.is_stored() {
        cx.store.put(&run_key(run.id), run.clone()).await;
        shelve(cx, run, view).await;
    } else {
        cx.session.memory.get::<Unstored>().0.replace(Some(run));
    }
}

/// Puts a stored run on top of the shelf or, if it has ended, away.
///
/// An ended run whose score cannot be saved stays on the shelf, and opening it tries again.
async fn shelve(cx: &Context, run: SavedRun, view: &RunView) {
    let shelved = Shelved {
        id: run.id,
        game: GameKey("diketo".into()),
        table: None,
        started: run.started,
        owner: run.owner,
    };
    if view.end.is_none() {
        return shelf::put_on_top(cx, shelved).await;
    }
    let is_safe = match run::clear(view) {
        Some(clear) => results::file_clear(cx, &run, clear).await.is_safe,
        None => true,
    };
    if let Some(pairing) = run.pairing {
        let table = TableGame {
            tournament: pairing.tournament,
            pairing: pairing.id,
            game: run.id,
            winner: Some(view.turn),
        };
        table.report(cx);
    }
    if cx.session.guest.is_some() {
        let finished = cx.store.cache.get::<GuestsFinished>();
        let mut finished = finished.0.borrow_mut();
        finished.retain(|other| other.people() != run.people());
        finished.push(run.clone());
    }
    let order = results::latest(&cx.store).await.clock();
    let note = |latest: &mut Latest| {
        (latest.finished, latest.finished_after) = (Some(run), Some(order));
    };
    cx.store.edit(LATEST, note).await;
    if is_safe {
        shelf::remove_run(&cx.store, shelved.id).await;
    }
}

/// Throws away deleted players' runs and paces, and the last finished run if it names any of them.
pub async fn erase(store: &Store, deleted: &Deleted) {
    for key in store.keys(RUN_PREFIX).await {
        let run = store.get::<SavedRun>(&key).await;
        if let Some(run) = run.filter(|run| deleted.has_all(run.people())) {
            shelf::remove_run(store, run.id).await;
        }
    }
    store.cache.get::<GuestsFinished>().0.take();
    let names_one = |run: &SavedRun| {
        let mut named = run.people().into_iter().chain(run.owner);
        named.any(|player| deleted.has(player))
    };
    let is_theirs = |(chooser, _): &(Option<PlayerId>, Pace)| deleted.has_all(*chooser);
    let was = latest(store).await;
    if was.finished.iter().any(names_one) || was.paces.iter().flatten().any(is_theirs) {
        let erase = |latest: &mut Latest| {
            latest.finished.take_if(|run| names_one(run));
            if let Some(paces) = &mut latest.paces {
                paces.retain(|pace| !is_theirs(pace));
            }
        };
        store.edit(LATEST, erase).await;
    }
}
