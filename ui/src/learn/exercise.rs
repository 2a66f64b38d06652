//! The board screen of a lesson's step or a puzzle: one thing to do, with hints.

use futures::{FutureExt, StreamExt, channel::mpsc};
use kgomo_api::{
    BoardView, Point, Side,
    learn::{Attempt, Begun, Exercise, TapExercise, Verdict},
};
use leptos::prelude::*;

use super::{figure, linked};
use crate::{
    announce, backend,
    board::{self, Board, Mark},
    focus, kraal,
    sound::{self, Sound},
    timing,
    widgets::{self, Icon},
    words,
};

/// How long a wrong move stays on the board before it is taken back.
const WRONG_PAUSE_MS: u32 = 1100;

/// What an exercise says.
pub struct Script {
    pub title: String,
    pub task: String,
    /// The key of the answer to a wrong move. A step in which no move is wrong has no such message.
    pub wrong: String,
    pub done: String,
    /// The first hint, in words. Without one, a hint shows the move at once, as does a wrong try.
    pub idea: Option<String>,
    /// Whether the move is shown from the start.
    pub guided: bool,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Hint {
    None,
    Idea,
    Piece,
    Move,
}

#[derive(Clone, Copy, PartialEq)]
enum Tone {
    Plain,
    Right,
    Wrong,
}

#[derive(Clone, Copy)]
pub struct Practice {
    pub done: RwSignal<bool>,
    board: Board,
    script: StoredValue<Script>,
    hint: RwSignal<Hint>,
    /// The marks of a right move from where the present move began.
    answer: StoredValue<Vec<Mark>>,
    said: RwSignal<Option<(Tone, String)>>,
}

impl Practice {
    pub fn start(exercise: Exercise, begun: &Begun, script: Script) -> Practice {
        let practice = Practice {
            done: RwSignal::new(false),
            board: Board::new(begun.board.clone()),
            hint: RwSignal::new(if script.guided {
                Hint::Move
            } else {
                Hint::None
            }),
            script: StoredValue::new(script),
            answer: StoredValue::new(figure::taps(&begun.answer)),
            said: RwSignal::new(None),
        };
        let (taps, queue) = mpsc::unbounded();
        practice.board.near.set(begun.board.turn);
        practice.board.on_tap(move |point| {
            practice.board.skip();
            _ = taps.unbounded_send(point);
        });
        practice.mark();
        kraal::expect_arrival();
        backend::spawn(practice.run(exercise, begun.board.clone(), queue));
        practice
    }

    async fn run(
        self,
        exercise: Exercise,
        mut start: BoardView,
        mut queue: mpsc::UnboundedReceiver<Point>,
    ) {
        let mut moves = Vec::new();
        while let Some(point) = queue.next().await {
            let draft = self.board.view.with_untracked(|view| view.draft.clone());
            let Attempt { board, verdict } = match backend::call(TapExercise {
                exercise: exercise.clone(),
                moves: moves.clone(),
                draft,
                point,
            })
            .await
            {
                Ok(attempt) => attempt,
                Err(error) => {
                    self.board.forget_tap();
                    self.say(Tone::Wrong, words::error_in(&error, &start.game));
                    continue;
                }
            };
            self.said.set(None);
            self.board
                .inviting
                .set(matches!(verdict, Verdict::Pending | Verdict::Right { .. }));
            self.board.show(board.clone()).await;
            match verdict {
                // Once a piece has landed, the board's own prompt takes over from all but the hand.
                Verdict::Pending if !board.news.is_empty() => {
                    self.point_at_prey();
                    continue;
                }
                Verdict::Pending => {}
                Verdict::Right {
                    moves: so_far,
                    answer,
                } => {
                    (moves, start) = (
                        so_far,
                        BoardView {
                            news: Vec::new(),
                            ..board
                        },
                    );
                    self.answer.set_value(figure::taps(&answer));
                    if !self.script.read_value().guided {
                        self.hint.set(Hint::Idea);
                    }
                    self.say(Tone::Right, t!("learn-right"));
                }
                Verdict::Wrong => {
                    self.take_back(start.clone()).await;
                    // They were aimed at a position that has gone.
                    while let Some(Some(_)) = queue.next().now_or_never() {}
                }
                Verdict::Done => {
                    self.say(Tone::Right, self.script.read_value().done.clone());
                    self.done.set(true);
                    focus::give_soon(".learn-onward .button");
                    return;
                }
            }
            self.mark();
        }
    }

    async fn take_back(self, start: BoardView) {
        self.say(Tone::Wrong, t!(self.script.read_value().wrong));
        timing::sleep(WRONG_PAUSE_MS).await;
        self.board.show(start).await;
        self.board.inviting.set(true);
        if self.script.read_value().idea.is_none() {
            self.hint.set(Hint::Move);
        }
    }

    fn say(self, tone: Tone, text: String) {
        match tone {
            Tone::Plain => {}
            Tone::Right => sound::play(Sound::Good),
            Tone::Wrong => sound::play(Sound::Refused),
        }
        self.said.set(Some((tone, text)));
    }

    /// Marks as much of the answer as has been asked for, and gives the points marked.
    fn mark(self) -> Vec<String> {
        let answer = self.answer.get_value();
        let mut marks = match (self.hint.get_untracked(), answer.first()) {
            (Hint::Move, _) => answer,
            (Hint::Piece, Some(&(Mark::Ring(point) | Mark::Arrow(point, _)))) => {
                vec![Mark::Ring(point)]
            }
            _ => Vec::new(),
        };
        let points = marks.iter().flat_map(|mark| match *mark {
            Mark::Ring(point) | Mark::Danger(point) => vec![point],
            Mark::Arrow(from, to) | Mark::Lap(from, to) | Mark::Hand(from, to) => vec![from, to],
            Mark::Line(points) => points.into(),
        });
        let points = points.map(|point| point.to_string()).collect();
        let selected = self.board.view.with_untracked(|view| view.selected);
        let hand = marks.first().and_then(|mark| match *mark {
            Mark::Arrow(from, to) if selected != Some(from) => Some(Mark::Hand(from, to)),
            Mark::Arrow(_, at) | Mark::Ring(at) | Mark::Danger(at) => Some(Mark::Hand(at, at)),
            _ => None,
        });
        marks.extend(hand.filter(|_| self.hint.get_untracked() == Hint::Move));
        self.board.marks.set(marks);
        points
    }

    /// If the move is being shown, moves the hand on to what it takes.
    fn point_at_prey(self) {
        if let Some(&Mark::Danger(prey)) = self.answer.read_value().last()
            && self.hint.get_untracked() == Hint::Move
            && self.board.view.read_untracked().targets.contains(&prey)
        {
            self.board.marks.set(vec![Mark::Hand(prey, prey)]);
        }
    }

    fn give_hint(self) {
        match (
            self.hint.get_untracked(),
            self.script.read_value().idea.clone(),
        ) {
            (Hint::None, Some(idea)) => {
                self.hint.set(Hint::Idea);
                return self.say(Tone::Plain, idea);
            }
            (Hint::Idea, Some(_)) => self.hint.set(Hint::Piece),
            _ => self.hint.set(Hint::Move),
        }
        announce::say(t!("learn-hint-points", points = self.mark().join(", ")));
        self.say(Tone::Plain, t!("learn-hint-marked"));
    }

    /// `progress` stands in the bar, and `onward` leads to whatever comes next.
    pub fn render(self, progress: AnyView, onward: AnyView) -> AnyView {
        let Practice {
            board, done, said, ..
        } = self;
        let (game, side) = board
            .view
            .with_untracked(|view| (view.game.clone(), view.turn));
        let (title, task) = self
            .script
            .with_value(|script| (script.title.clone(), script.task.clone()));
        let piece = |side: Side, name: String| view! { <span class=format!("piece {}", <&str>::from(side)) role="img" aria-label=name></span> };
        let hand = |side: Side| {
            let count = move || {
                t!(
                    "tally-in-hand",
                    count = board.view.with(|view| view.tallies[side].in_hand)
                )
            };
            view! { <div>{piece(side, words::side_name(&game, side))}{count}</div> }
        };
        let hands = board
            .view
            .with_untracked(|view| view.tallies[side].in_hand > 0)
            .then(|| vec![hand(side), hand(!side)]);
        let prompt = move || {
            board
                .view
                .with(|view| board::prompt(view).filter(|_| board.inviting.get()))
        };
        let words = move || {
            let (tone, text) = said.get().or_else(|| Some((Tone::Plain, prompt()?)))?;
            let picture = (tone == Tone::Right).then(|| widgets::icon(Icon::CHECK));
            Some(
                view! { <span class:right=tone == Tone::Right class:wrong=tone == Tone::Wrong>{picture}{untrack(|| linked(&text))}</span> },
            )
        };
        let can_hint = Signal::derive(move || board.inviting.get() && !board.animating.get());
        view! {
            <div class=format!("play learn-practice {game}") class:done=done>
                {widgets::bar(title, progress)}
                <div class="learn-task" tabindex="-1" data-first-focus="">
                    {piece(side, t!("learn-you-play", side = words::side_name(&game, side)))}
                    <p>{linked(&task)}</p>
                </div>
                {move || done.get().then(|| untrack(kraal::arrival))}
                {board.render()}
                <div class="learn-hands">{hands}</div>
                <div class="status">
                    <p role="status" class:unseen=move || board.caption.with(Option::is_some)>{words}</p>
                    <p class="caption" aria-hidden="true">{board.caption}</p>
                </div>
                <div class="toolbar">
                    {widgets::button_if(can_hint, "learn-hint", Some(Icon::BULB), t!("learn-hint"), move || self.give_hint())}
                    {board.sows().then(|| widgets::button_if(board.animating.into(), "learn-skip", Some(Icon::SKIP), t!("skip"), move || board.skip()))}
                    <div class="learn-onward">{onward}</div>
                </div>
            </div>
        }
        .into_any()
    }
}
