//! Commands that answer when something changes, so that no screen has to keep asking.

use std::time::Duration;

use futures::{
    FutureExt,
    future::{Fuse, FusedFuture, pending, select},
};
use kgomo_api::{
    Error,
    classroom::TimerView,
    diketo::RunView,
    play::{GameView, PeekGame, Revision},
    room::{
        Boards, LiveBoard, WATCH_SECONDS, WatchBoards, WatchGame, WatchRun, WatchTournament,
        WatchedTournament,
    },
};
use serde::Serialize;

use super::server;
use crate::{
    classroom,
    context::Context,
    diketo,
    host::Pending,
    play, players,
    saved::{GAME_PREFIX, game_key, run_key},
    shelf,
    versions::{hash, json},
};

pub struct Watch<'a> {
    cx: &'a Context,
    seen: Option<Revision>,
    deadline: Fuse<Pending<'static, ()>>,
}

impl<'a> Watch<'a> {
    pub fn new(cx: &'a Context, seen: Option<Revision>) -> Watch<'a> {
        let deadline = server(cx).sleep(Duration::from_secs(WATCH_SECONDS)).fuse();
        Watch { cx, seen, deadline }
    }

    pub fn is_over(&self, revision: Revision) -> bool {
        Some(revision) != self.seen || self.deadline.is_terminated()
    }

    /// Lets other commands go on until one of the topics changes. That change is saved by then.
    pub async fn wait(&mut self, topics: &[&str]) {
        self.wait_at_most(topics, None).await;
    }

    pub async fn wait_at_most(&mut self, topics: &[&str], time: Option<Duration>) {
        let rung = self.cx.store.bell.listen(topics);
        let time = time.map_or(pending().boxed_local(), |it| server(self.cx).sleep(it));
        let woken = select(select(rung, time), &mut self.deadline);
        self.cx.out_of_turn(woken).await;
    }
}

/// For a view that counts no changes of its own.
pub fn revision_of(view: &impl Serialize) -> Revision {
    Revision(hash(&json(view)) as u32)
}

/// A timer without the time that is left while it runs, which is no news.
pub fn steady(timer: TimerView) -> TimerView {
    TimerView {
        left_ms: if timer.running { 0 } else { timer.left_ms },
        ..timer
    }
}

pub async fn game(
    cx: &Context,
    WatchGame { game, revision }: WatchGame,
) -> Result<GameView, Error> {
    let mut watch = Watch::new(cx, Some(revision));
    while !watch.is_over(play::load(cx, game).await?.revision) {
        watch.wait(&[&game_key(game)]).await;
    }
    play::peek(cx, PeekGame { game }).await
}

pub async fn run(cx: &Context, WatchRun { run, revision }: WatchRun) -> Result<RunView, Error> {
    let mut watch = Watch::new(cx, Some(revision));
    loop {
        let view = diketo::look(cx, run).await?;
        if watch.is_over(view.revision) {
            return Ok(view);
        }
        watch.wait(&[&run_key(run)]).await;
    }
}

pub async fn tournament(
    cx: &Context,
    WatchTournament {
        tournament,
        revision,
    }: WatchTournament,
) -> Result<WatchedTournament, Error> {
    let mut watch = Watch::new(cx, revision);
    loop {
        let mut view = classroom::look(cx, tournament).await?;
        let timer = view.timer;
        view.timer = steady(timer);
        let revision = revision_of(&view);
        if watch.is_over(revision) {
            view.timer = timer;
            return Ok(WatchedTournament { revision, view });
        }
        watch
            .wait(&[&classroom::key(tournament), players::KEY])
            .await;
    }
}

pub async fn boards(
    cx: &Context,
    WatchBoards {
        tournament,
        revision,
    }: WatchBoards,
) -> Result<Boards, Error> {
    let mut watch = Watch::new(cx, revision);
    loop {
        let mut tables = Vec::new();
        for (table, game) in classroom::games_of_the_round(cx, tournament).await? {
            let view = play::peek(cx, PeekGame { game }).await;
            tables.extend(view.map(|view| LiveBoard {
                table,
                moves: view.moves.len() as u32,
                end: view.state.end(),
                names: view.names,
                board: view.board,
            }));
        }
        let revision = revision_of(&tables);
        if watch.is_over(revision) {
            return Ok(Boards { revision, tables });
        }
        let topics = [GAME_PREFIX, shelf::KEY, &classroom::key(tournament)];
        watch.wait(&topics).await;
    }
}
