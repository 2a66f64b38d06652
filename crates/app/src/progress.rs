//! What each player has finished. It only ever grows, but for the teacher's ticks, so two
//! devices' copies merge without loss.

use std::collections::{BTreeMap, BTreeSet};

use kgomo_api::{
    Error, GameKey, PlayerId,
    learn::{self, GetClassProgress, GetProgress, Learnt, OfferLesson, Progress, TickLearnt},
    records::Player,
};
use kgomo_rules::Rules;
use serde::{Deserialize, Serialize};

use crate::{
    context::Context,
    players::{self, Deleted},
    store::{Document, Store},
    versions::{Fact, Merge, Versioned},
};

pub const KEY: &str = "learn-progress";

routes!(offer => Anyone, own => Anyone, class => Device, tick => Teacher);

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Register {
    /// Done while nobody had said who was playing.
    unnamed: Games,
    players: BTreeMap<PlayerId, Games>,
}

pub type Games = BTreeMap<GameKey, Done>;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Done {
    offered: bool,
    pub lesson: bool,
    /// The names of the lesson's steps that have been done.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    steps: BTreeSet<String>,
    pub puzzles: BTreeSet<u16>,
    /// The names of the lessons of strategy that have been finished.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub strategies: BTreeSet<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bests: Option<Bests>,
    #[serde(default, skip_serializing_if = "Versioned::is_unset")]
    on_paper: Versioned<Tick>,
}

/// The teacher's word that a child learnt a game on paper.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct Tick(bool);

impl Fact for Tick {
    fn is_blank(&self) -> bool {
        !self.0
    }
}

/// A player's highest figures in Diketo. A list stops at the last place that has one.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Bests {
    /// A solo run's, for each pace.
    pub scores: Vec<u32>,
    /// For each level.
    pub stars: Vec<u32>,
    /// For each level.
    pub points: Vec<u32>,
}

impl Done {
    fn is_ticked(&self) -> bool {
        *self.on_paper == Tick(true)
    }

    pub fn has_begun(&self) -> bool {
        self.has_finished_any() || !self.steps.is_empty()
    }

    /// Whether it has more than an offer or part of a lesson.
    pub fn has_finished_any(&self) -> bool {
        self.lesson
            || !self.puzzles.is_empty()
            || !self.strategies.is_empty()
            || self.bests.is_some()
    }
}

impl Document for Register {
    const FORMAT: u32 = 2;

    /// Format 2 added the teacher's ticks.
    fn written_as(&self) -> u32 {
        let mut all = self.players.values().flat_map(Games::values);
        1 + u32::from(all.any(|done| !done.on_paper.is_unset()))
    }
}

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
        self.strategies.absorb(other.strategies);
        self.bests.absorb(other.bests);
        self.on_paper.absorb(other.on_paper);
    }
}

impl Merge for Bests {
    fn absorb(&mut self, other: Bests) {
        self.scores.absorb(other.scores);
        self.stars.absorb(other.stars);
        self.points.absorb(other.points);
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

/// A player's progress, or what was done with no name.
pub async fn of(store: &Store, player: Option<PlayerId>) -> Games {
    let register = store.get_or_default::<Register>(KEY).await;
    if player.is_none() {
        return register.unnamed.clone();
    }
    let (players, mut merged) = (players::all(store).await, Games::new());
    for (&id, games) in &register.players {
        if players.resolve(id) == player {
            merged.absorb(games.clone());
        }
    }
    merged
}

/// What whoever is playing has done in one course.
pub async fn in_course(cx: &Context, game: &GameKey) -> Done {
    let mut games = of(&cx.store, players::playing(cx).await).await;
    games.remove(game).unwrap_or_default()
}

/// Moves what was done with no name to a player.
pub async fn give_unnamed(store: &Store, player: PlayerId) {
    let give = |register: &mut Register| {
        let unnamed = std::mem::take(&mut register.unnamed);
        register.players.entry(player).or_default().absorb(unnamed);
    };
    store.edit(KEY, give).await;
}

/// Adds to the progress of whoever is playing, and says whether any of it was new.
async fn add(cx: &Context, game: &GameKey, news: Done) -> bool {
    add_for(cx, players::playing(cx).await, game, news).await
}

async fn add_for(cx: &Context, player: Option<PlayerId>, game: &GameKey, news: Done) -> bool {
    let mut games = of(&cx.store, player).await;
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
    let done = in_course(cx, &GameKey(game.into())).await;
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

pub async fn strategy_learnt(cx: &Context, game: &GameKey, name: &str) {
    let news = Done {
        strategies: [name.into()].into(),
        ..Done::default()
    };
    add(cx, game, news).await;
}

/// Keeps those of the figures that are the player's best.
pub async fn diketo_played(cx: &Context, player: Option<PlayerId>, figures: Bests) {
    let news = Done {
        bests: Some(figures),
        ..Done::default()
    };
    add_for(cx, player, &GameKey("diketo".into()), news).await;
}

fn check_course(game: &GameKey) -> Result<(), Error> {
    match game.0 == "diketo" || Rules::all().any(|rules| rules.course() == game.0) {
        true => Ok(()),
        false => Err(Error::Learn(learn::Error::NoSuchExercise)),
    }
}

async fn tick(cx: &Context, asked: TickLearnt) -> Result<(), Error> {
    check_course(&asked.game)?;
    let player = Some(players::all(&cx.store).await.find(asked.player)?.id);
    let mut games = of(&cx.store, player).await;
    let mut done = games.remove(&asked.game).unwrap_or_default();
    done.on_paper.set(cx.stamp(), Tick(asked.on_paper));
    add_for(cx, player, &asked.game, done).await;
    Ok(())
}

async fn offer(cx: &Context, OfferLesson { game }: OfferLesson) -> Result<bool, Error> {
    check_course(&game)?;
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
        .filter(|(_, done)| done.lesson || done.is_ticked() || !done.puzzles.is_empty());
    Progress(
        begun
            .map(|(game, done)| Learnt {
                game,
                lesson: done.lesson,
                on_paper: done.is_ticked(),
                puzzles: done.puzzles.into_iter().collect(),
            })
            .collect(),
    )
}

/// What each player has finished, without offers and parts of lessons.
pub async fn of_everyone(store: &Store) -> BTreeMap<PlayerId, Games> {
    let mut all = by_player(store).await;
    all.retain(|_, games| {
        games.retain(|_, done| {
            (done.offered, done.steps) = Default::default();
            done.on_paper = Versioned::new(*done.on_paper);
            done.has_finished_any() || done.is_ticked()
        });
        !games.is_empty()
    });
    all
}

pub async fn own(cx: &Context, _: GetProgress) -> Result<Progress, Error> {
    Ok(view(of(&cx.store, players::playing(cx).await).await))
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
