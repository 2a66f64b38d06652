//! Each player's clear errors, as puzzles. They only ever grow, so two devices' copies merge without loss.

use std::collections::{BTreeMap, BTreeSet};

use kgomo_api::{
    Error, PlayerId,
    coach::Study,
    notebook::{
        self, GetMistakes, Learner, Lesson, Mistake, MistakeId, NextMistake, Pile, Tried,
        TryMistake,
    },
};
use serde::{Deserialize, Serialize};

use crate::{
    catalogue,
    coach::{self, Question},
    context::Context,
    lean::Arrange,
    players::{self, Deleted},
    store::{Document, Store},
    versions::{Merge, hash, json},
};

pub const PREFIX: &str = "notebook-mistakes-";
const UNNAMED: &str = "unnamed";
/// A puzzle is learnt once it has been solved at the first try on so many days.
const DAYS: usize = 2;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Mistakes(BTreeMap<MistakeId, Puzzle>);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Puzzle {
    /// The game as far as the mistake, which is its last move. The id is made from it.
    study: Study,
    /// Days since 1970, by the player's own clock.
    solved: BTreeSet<i64>,
    missed: BTreeSet<i64>,
}

impl Puzzle {
    fn is_learnt(&self) -> bool {
        self.solved.difference(&self.missed).count() >= DAYS
    }

    fn is_due(&self, today: i64) -> bool {
        !self.is_learnt() && !self.solved.contains(&today)
    }
}

impl Document for Mistakes {}

impl Merge for Mistakes {
    fn absorb(&mut self, other: Mistakes) {
        self.0.absorb(other.0);
    }
}

impl Merge for Puzzle {
    fn absorb(&mut self, other: Puzzle) {
        self.solved.absorb(other.solved);
        self.missed.absorb(other.missed);
    }
}

fn key(player: Option<PlayerId>) -> String {
    PREFIX.to_owned() + &player.map_or(UNNAMED.into(), |id| id.to_string())
}

/// The player that each document was made for.
async fn owners(store: &Store) -> Vec<Option<PlayerId>> {
    let keys = store.keys(PREFIX).await.into_iter();
    keys.map(|key| key[PREFIX.len()..].parse().ok()).collect()
}

pub async fn of_everyone(store: &Store) -> BTreeMap<Option<PlayerId>, Mistakes> {
    gathered(store, &|_| true).await
}

/// The wanted players' puzzles, with those of players who have been merged put together.
async fn gathered(
    store: &Store,
    is_wanted: &dyn Fn(Option<PlayerId>) -> bool,
) -> BTreeMap<Option<PlayerId>, Mistakes> {
    let (players, mut all) = (players::all(store).await, BTreeMap::<_, Mistakes>::new());
    for owner in owners(store).await {
        let now = owner.and_then(|id| players.resolve(id));
        if now.is_some() == owner.is_some() && is_wanted(now) {
            let own = store.get_or_default::<Mistakes>(&key(owner)).await;
            all.entry(now).or_default().absorb(Mistakes::clone(&own));
        }
    }
    all
}

async fn of(cx: &Context, player: Option<PlayerId>) -> Result<Mistakes, Error> {
    players::act_for(cx, player).await?;
    let players = players::all(&cx.store).await;
    let player = player.map(|id| players.find(id)).transpose()?;
    let player = player.map(|it| it.id);
    let mut own = gathered(&cx.store, &|now| now == player).await;
    Ok(own.remove(&player).unwrap_or_default())
}

async fn add(store: &Store, player: Option<PlayerId>, news: Mistakes) {
    let is_gone = player.is_some() && players::resolve(store, player).await.is_none();
    if !is_gone {
        let add = |own: &mut Mistakes| own.absorb(news);
        store.revise(&key(player), add).await;
    }
}

fn one(puzzle: Puzzle) -> Mistakes {
    let mut one = Mistakes::default();
    one.0.insert(hash(&json(&puzzle.study)).into(), puzzle);
    one
}

pub async fn keep(cx: &Context, player: Option<PlayerId>, study: Study) {
    let (solved, missed) = Default::default();
    add(
        &cx.store,
        player,
        one(Puzzle {
            study,
            solved,
            missed,
        }),
    )
    .await;
}

/// Moves the puzzles that were made with no name to a player.
pub async fn give_unnamed(store: &Store, player: PlayerId) {
    if let Some(unnamed) = store.get::<Mistakes>(&key(None)).await {
        add(store, Some(player), Mistakes::clone(&unnamed)).await;
        store.remove::<Mistakes>(&key(None)).await;
    }
}

pub async fn erase(store: &Store, deleted: &Deleted) {
    for owner in owners(store).await {
        if owner.is_some_and(|id| deleted.has(id)) {
            store.remove::<Mistakes>(&key(owner)).await;
        }
    }
}

pub async fn piles(cx: &Context, request: GetMistakes) -> Result<Vec<Pile>, Error> {
    let (players, playing) = (players::all(&cx.store).await, players::playing(cx).await);
    let (today, mut piles) = (cx.today(request.utc_offset_minutes), Vec::new());
    for (player, Mistakes(own)) in of_everyone(&cx.store).await {
        let count =
            |test: &dyn Fn(&Puzzle) -> bool| own.values().filter(|it| test(it)).count() as u32;
        let (due, learnt) = (count(&|it| it.is_due(today)), count(&Puzzle::is_learnt));
        let name = player.and_then(|id| Some(players.get(id)?.name));
        if cx.session.guest.is_none() || player == playing {
            piles.push(Pile {
                learner: Learner { player, name },
                due,
                resting: own.len() as u32 - due - learnt,
                learnt,
            });
        }
    }
    piles.arrange_by(|it| (it.learner.player != playing, it.learner.name.clone()));
    Ok(piles)
}

pub async fn next(cx: &Context, request: NextMistake) -> Result<Option<Mistake>, Error> {
    let (own, today) = (
        of(cx, request.player).await?,
        cx.today(request.utc_offset_minutes),
    );
    let due = Vec::from_iter(own.0.iter().filter(|it| it.1.is_due(today)));
    // One whose answer has just been shown waits for the others.
    let first = due.iter().min_by_key(|it| it.1.missed.contains(&today));
    let plain_counters = catalogue::has_plain_counters(cx).await;
    Ok(first.map(|&(&id, puzzle)| {
        let mut study = puzzle.study.clone();
        Mistake {
            id,
            played: study.moves.pop().unwrap_or_default(),
            study,
            due: due.len() as u32,
            plain_counters,
        }
    }))
}

pub async fn attempt(cx: &Context, request: TryMistake) -> Result<Tried, Error> {
    let found = of(cx, request.player).await?.0.remove(&request.mistake);
    let mut puzzle = found.ok_or(notebook::Error::NoSuchMistake)?;
    let mut tried = puzzle.study.clone();
    if let Some(notation) = request.notation.clone() {
        tried.moves.pop();
        tried.moves.push(notation);
    }
    let [fault]: [Option<Lesson>; 1] = coach::ask(cx, None, tried, Question::Fault).await?;
    let today = cx.today(request.utc_offset_minutes);
    match (&fault, request.notation) {
        (None, Some(_)) => _ = puzzle.solved.insert(today),
        _ if puzzle.solved.contains(&today) => {}
        _ => _ = puzzle.missed.insert(today),
    }
    let is_learnt = puzzle.is_learnt();
    add(&cx.store, request.player, one(puzzle)).await;
    Ok(Tried { fault, is_learnt })
}
