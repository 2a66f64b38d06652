//! Keeps the screen in step with the backend: one request at a time, each shown before the next.

use std::pin::pin;

use futures::{
    StreamExt,
    channel::mpsc,
    future::{Either, select},
};
use kgomo_api::{
    Error, Point,
    play::{Act, Action, GameView, GetGame, HoldClock, LeaveGame, State},
    room::Error::{Closed, NotJoined, TableClosed},
};
use leptos::{prelude::*, task::spawn_local};

use super::{clocks::Reading, remote};
use crate::{
    backend,
    board::{Board, has_landed},
    host, room, route,
    sound::{self, Sound},
    timing, toast, words,
};

/// The computer waits this long, so that its move is not mistaken for part of the player's.
const COMPUTER_PAUSE_MS: u32 = 350;
/// Time to read why a player passes.
const PASS_PAUSE_MS: u32 = 1400;

#[derive(Clone)]
enum Intent {
    /// The draft that it follows is known only once earlier taps have been answered.
    Tap(Point),
    Act(Action),
    Refresh,
    Leave,
}

#[derive(Clone, Copy)]
pub struct Session {
    /// The game as the board last finished showing it.
    pub game: RwSignal<GameView>,
    pub board: Board,
    /// Why the last tap was refused, or a word from the coach.
    pub say: RwSignal<Option<String>>,
    pub clocks: RwSignal<Option<Reading>>,
    intents: StoredValue<mpsc::UnboundedSender<Intent>>,
}

impl Session {
    pub fn start(game: GameView) -> Session {
        let (intents, queue) = mpsc::unbounded();
        let board = Board::new(game.board.clone());
        board.near.set(super::near_side(&game));
        let id = game.id;
        let session = Session {
            game: RwSignal::new(game.clone()),
            board,
            say: RwSignal::new(None),
            clocks: RwSignal::new(Reading::running(&game)),
            intents: StoredValue::new(intents),
        };
        sound::prepare();
        session.settle(game);
        board.on_tap(move |point| session.tap(point));
        backend::spawn(session.run(queue));

        Effect::watch(
            host::visible,
            move |&visible, _, _| {
                session.push(if visible {
                    Intent::Refresh
                } else {
                    Intent::Leave
                })
            },
            false,
        );
        // A reload of the window finds the room open only after the game has been shown.
        if host::can_open_room() && remote::players(&session.game.read_untracked()).len() == 2 {
            backend::spawn(async { _ = room::teacher::read().await });
            Effect::watch(room::is_live, move |_, _, _| session.refresh(), false);
        }
        on_cleanup(move || {
            spawn_local(async move { _ = backend::call(LeaveGame { game: id }).await })
        });
        session
    }

    pub fn act(self, action: Action) {
        self.push(Intent::Act(action));
    }

    pub fn refresh(self) {
        self.push(Intent::Refresh);
    }

    fn tap(self, point: Point) {
        let is_theirs = |game: &GameView| match game.state {
            State::Person => !remote::is_here(game, game.board.turn),
            state => state == State::Computer,
        };
        if self.game.with_untracked(is_theirs) && !self.board.animating.get_untracked() {
            self.refuse(&Error::NotYourTurn);
        } else {
            self.push(Intent::Tap(point));
        }
    }

    fn push(self, intent: Intent) {
        self.board.skip();
        self.intents
            .try_with_value(|intents| intents.unbounded_send(intent));
    }

    async fn run(self, mut queue: mpsc::UnboundedReceiver<Intent>) {
        let mut stalled = false;
        loop {
            let pause = match self.game.with_untracked(|game| game.state) {
                _ if stalled || !untrack(host::visible) => None,
                State::Computer => Some(COMPUTER_PAUSE_MS),
                State::Passing => Some(PASS_PAUSE_MS),
                State::Person | State::Over(_) => None,
            };
            let advance = async {
                let Some(pause) = pause else {
                    return match untrack(room::is_live) && !stalled {
                        true => remote::next_change(self.game.get_untracked()).await,
                        false => futures::future::pending().await,
                    };
                };
                timing::sleep(pause).await;
                self.send(Action::Advance).await
            };
            let reply = match select(queue.next(), pin!(advance)).await {
                Either::Left((None, _)) => return,
                Either::Left((Some(intent), _)) => self.carry_out(intent).await,
                Either::Right((reply, _)) => reply,
            };
            stalled = false;
            match reply {
                Ok(game) => self.show(game).await,
                Err(Error::Stale) => self.refresh(),
                // Another search took its place, the screen is out of sight, or no PIN was given.
                Err(Error::Cancelled) => self.board.forget_tap(),
                // It had no move, and the teacher or the other child has gone on to something else.
                Err(Error::NoSuchGame) if untrack(room::is_live) => {
                    toast::show(t!("room-game-gone"));
                    return route::back();
                }
                Err(error @ Error::Room(TableClosed)) => {
                    toast::error(&error);
                    return route::replace("");
                }
                Err(error) => {
                    // Asking again at once would only fail again.
                    stalled = matches!(
                        error,
                        Error::SearchFailed
                            | Error::NoSuchGame
                            | Error::Malformed { .. }
                            | Error::Room(NotJoined | Closed)
                    );
                    self.board.forget_tap();
                    self.refuse(&error);
                }
            }
        }
    }

    async fn carry_out(self, intent: Intent) -> Result<GameView, Error> {
        let (game, draft, landed) = self
            .game
            .with_untracked(|game| (game.id, game.board.draft.clone(), has_landed(&game.board)));
        match intent {
            Intent::Tap(point) => self.send(Action::Tap { draft, point }).await,
            Intent::Act(Action::Undo) if landed => self.send(Action::Lift).await,
            Intent::Act(action) => match self.send(action.clone()).await {
                // The computer moved at the same instant. The player's wish still stands.
                Err(Error::Stale) => {
                    let now = backend::call(GetGame { game }).await?;
                    // A phone sends it again if the answer is lost, so it may be done already.
                    let played = self.game.with_untracked(|game| game.moves.len());
                    let is_done = match action {
                        Action::Undo => now.moves.len() < played,
                        Action::Redo => now.moves.len() > played && host::is_guest(),
                        _ => now.state.end().is_some(),
                    };
                    if is_done {
                        return Ok(now);
                    }
                    let (revision, senders) = (now.revision, remote::senders(&now, &action));
                    room::call_for(
                        senders,
                        Act {
                            game,
                            revision,
                            action,
                        },
                    )
                    .await
                }
                reply => reply,
            },
            Intent::Refresh => backend::call(GetGame { game }).await,
            Intent::Leave => backend::call(LeaveGame { game })
                .await
                .and(Err(Error::Cancelled)),
        }
    }

    async fn send(self, action: Action) -> Result<GameView, Error> {
        let (game, revision) = self.game.with_untracked(|game| (game.id, game.revision));
        let senders = self
            .game
            .with_untracked(|game| remote::senders(game, &action));
        // A game of a tournament that has been ended needs the PIN to finish.
        room::call_for(
            senders,
            Act {
                game,
                revision,
                action,
            },
        )
        .await
    }

    async fn show(self, game: GameView) {
        self.say.set(None);
        self.animate(&game).await;
        if let (Some(end), None) = (
            game.state.end(),
            self.game.with_untracked(|shown| shown.state.end()),
        ) {
            sound::play(match end.winner {
                None => Sound::Draw,
                Some(side)
                    if game.setup.seats[side].is_computer() || !remote::is_here(&game, side) =>
                {
                    Sound::Loss
                }
                Some(_) => Sound::Win,
            });
        }
        self.settle(game);
    }

    /// Shows a view's news with the clocks held, so that nobody pays for an animation.
    async fn animate(self, game: &GameView) {
        let shown = self.board.show(game.board.clone());
        if game.clocks.is_none() || game.board.news.is_empty() {
            self.clocks.set(Reading::running(game));
            return shown.await;
        }
        let game_id = game.id;
        let hold = |held| {
            backend::call(HoldClock {
                game: game_id,
                held,
            })
        };
        self.clocks.set(Reading::held(game));
        _ = futures::join!(hold(true), shown);
        // Nor for the pause before a forced pass, which ends the hold itself.
        if game.state != State::Passing {
            _ = hold(false).await;
            self.clocks.set(Reading::running(game));
        }
    }

    fn settle(self, game: GameView) {
        self.board.end.set(game.state.end());
        self.board
            .inviting
            .set(game.state == State::Person && remote::is_here(&game, game.board.turn));
        self.game.set(game);
    }

    fn refuse(self, error: &Error) {
        sound::play(Sound::Refused);
        let words = |game: &GameView| match (error, remote::only_side_here(game)) {
            (Error::NotYourTurn | Error::NotAllowed, Some(own)) if game.board.turn != own => {
                t!("room-wait-for", name = super::seat_name(game, !own))
            }
            _ => words::error_in(error, &game.rules.game),
        };
        self.say.set(Some(self.game.with_untracked(words)));
    }
}
