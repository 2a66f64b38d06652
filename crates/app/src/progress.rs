//! What each player has finished. It only ever grows, so two devices' copies merge without loss.

use std::collections::{BTreeMap, BTreeSet};

use kgomo_api::{
    Error, GameKey, PlayerId,
    learn::{self, GetClassProgress, GetProgress, Learnt, OfferLesson, Progress},
    records::Player,
};
use kgomo_rules::Rules;
use serde::{Deserialize, Serialize};

use crate::{
    context::Context,
    lean::Gather,
    players::{self, Deleted},
    store::{Document, Store},
    versions::Merge,
};

pub const KEY: &str = "learn-progress";

routes!(offer => Anyone, own => Anyone, class => Device);

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Register {
    /// Done while nobody had said who was playing.
    unnamed: Games,
    players: BTreeMap<PlayerId, Games>,
}

type Games = BTreeMap<GameKey, Done>;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Done {
    offered: bool,
    lesson: bool,
    /// The names of the lesson's steps that have been done.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    steps: BTreeSet<String>,
    puzzles: BTreeSet<u16>,
}

impl Document for Register {}

impl Merge for Register {
    fn absorb(&mut self, other: Register) {
        self.unnamed.absorb(other.unnamed);
        self.players.absorb(other.players);
    }
}

impl Merge for Done {
    fn absorb(&mut self, other: Done) {
        self.offered.absorb(other.offered);
        self.lesson.absorb(other.lesson);
        self.steps.absorb(other.steps);
        self.puzzles.absorb(other.puzzles);
    }
}

pub async fn erase(store: &Store, deleted: &Deleted) {
    let erase = |it: &mut Register| it.players.retain(|&player, _| !deleted.has(player));
    store.revise(KEY, erase).await;
}

/// Everyone's progress, with that of players who have been merged put together.
async fn by_player(store: &Store) -> BTreeMap<PlayerId, Games> {
    let (register, players) = (
        store.get_or_default::<Register>(KEY).await,
        players::all(store).await,
    );
    let mut merged = BTreeMap::<PlayerId, Games>::new();
    for (&player, games) in &register.players {
        if let Some(player) = players.resolve(player) {
            merged.entry(player).or_default().absorb(games.clone());
        }
    }
    merged
}

/// Whoever is playing, and their progress.
async fn current(cx: &Context) -> (Option<PlayerId>, Games) {
    let player = players::playing(cx).await;
    let games = match player {
        Some(player) => by_player(&cx.store)
            .await
            .remove(&player)
            .unwrap_or_default(),
        None => cx
            .store
            .get_or_default::<Register>(KEY)
            .await
            .unnamed
            .clone(),
    };
    (player, games)
}

/// Adds to the progress of whoever is playing, and says whether any of it was new.
async fn add(cx: &Context, game: &GameKey, news: Done) -> bool {
    let (player, mut games) = current(cx).await;
    let before = games.remove(game).unwrap_or_default();
    let mut after = before.clone();
    after.absorb(news);
    let note = |register: &mut Register| {
        let games = match player {
            Some(player) => register.players.entry(player).or_default(),
            None => &mut register.unnamed,
        };
        games.entry(game.clone()).or_default().absorb(after.clone());
    };
    if after != before {
        cx.store.edit(KEY, note).await;
    }
    after != before
}

pub async fn step_done(cx: &Context, game: &str, step: &str) {
    let news = Done {
        steps: [step.into()].into(),
        ..Done::default()
    };
    add(cx, &GameKey(game.into()), news).await;
}

/// The place among a lesson's `steps` of the first that whoever is playing has not done.
pub async fn next_step<'a>(
    cx: &Context,
    game: &str,
    steps: impl IntoIterator<Item = &'a str>,
) -> Option<usize> {
    let (_, mut games) = current(cx).await;
    let done = games.remove(&GameKey(game.into())).unwrap_or_default();
    steps
        .into_iter()
        .position(|step| !done.steps.contains(step))
}

pub async fn lesson_finished(cx: &Context, game: &str) {
    add(
        cx,
        &GameKey(game.into()),
        Done {
            offered: true,
            lesson: true,
            ..Done::default()
        },
    )
    .await;
}

pub async fn puzzle_solved(cx: &Context, game: &GameKey, number: u16) {
    add(
        cx,
        game,
        Done {
            puzzles: [number].into(),
            ..Done::default()
        },
    )
    .await;
}

async fn offer(cx: &Context, OfferLesson { game }: OfferLesson) -> Result<bool, Error> {
    if game.0 != "diketo" && Rules::all().all(|rules| rules.course() != game.0) {
        return Err(Error::Learn(learn::Error::NoSuchExercise));
    }
    Ok(add(
        cx,
        &game,
        Done {
            offered: true,
            ..Done::default()
        },
    )
    .await)
}

fn view(games: Games) -> Progress {
    let begun = games
        .into_iter()
        .filter(|(_, done)| done.lesson || !done.puzzles.is_empty());
    Progress(
        begun
            .map(|(game, done)| Learnt {
                game,
                lesson: done.lesson,
                puzzles: done.puzzles.into_iter().collect(),
            })
            .collect(),
    )
}

/// Those who have finished a lesson or a puzzle.
pub async fn of_everyone(store: &Store) -> BTreeMap<PlayerId, Progress> {
    let all = by_player(store).await.into_iter();
    let all = all.map(|(player, games)| (player, view(games)));
    all.filter(|(_, progress)| !progress.0.is_empty()).gather()
}

pub async fn own(cx: &Context, _: GetProgress) -> Result<Progress, Error> {
    Ok(view(current(cx).await.1))
}

async fn class(
    cx: &Context,
    GetClassProgress { class }: GetClassProgress,
) -> Result<Vec<(Player, Progress)>, Error> {
    let mut progress = by_player(&cx.store).await;
    let members = players::all(&cx.store)
        .await
        .listed()
        .into_iter()
        .filter(|player| class.is_none() || player.class == class);
    let row = |player: Player| {
        let games = progress.remove(&player.id).unwrap_or_default();
        (player, view(games))
    };
    Ok(members.map(row).collect())
}
