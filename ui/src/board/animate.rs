//! Shows a view's news, one event after another, and then the view itself.

use futures::{channel::oneshot, future::select};
use kgomo_api::{BoardView, Cell, Event, LapKind, Played, Point, Side, settings::Speed};
use leptos::prelude::*;

use super::{Board, heaps, narrate};
use crate::{
    announce, settings,
    sound::{self, Sound},
    timing,
};

/// After this many laps, each lap is shown at a stroke rather than seed by seed.
const LAPS_IN_FULL: usize = 12;

#[derive(Clone, Copy, PartialEq)]
pub enum Motion {
    Place(Point),
    Travel {
        from: Point,
        to: Point,
        gait: Gait,
    },
    Line([Point; 3]),
    Leave(Point),
    Lift(Point),
    Drop(Point),
    Capture([Point; 2]),
    /// The seeds of these holes go to a heap. With fewer than three, the last is repeated.
    TakeOff([Point; 3]),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Gait {
    Slide,
    Fly,
    Jump,
}

/// The handful being sown.
#[derive(Clone, Copy, PartialEq)]
pub struct Hand {
    pub over: Point,
    pub seeds: usize,
    pub kind: LapKind,
    pub step_ms: u32,
}

#[derive(Default)]
pub struct Pace {
    /// Counts the views shown, so that an animation stops when a later view takes over.
    showing: u32,
    skipping: bool,
    wake: Option<oneshot::Sender<()>>,
    /// A piece that has been dragged here needs no showing how it came.
    pub dropped_on: Option<Point>,
    /// What may be tapped to finish the move that is being shown, if it is not yet whole.
    pub awaited: Vec<Point>,
}

impl Motion {
    pub fn touches(self, point: Point) -> bool {
        match self {
            Motion::Place(at)
            | Motion::Leave(at)
            | Motion::Lift(at)
            | Motion::Drop(at)
            | Motion::Travel { to: at, .. } => at == point,
            Motion::Line(points) | Motion::TakeOff(points) => points.contains(&point),
            Motion::Capture(holes) => holes.contains(&point),
        }
    }

    /// The class of its animation in `board.css`.
    pub fn class(self) -> &'static str {
        match self {
            Motion::Place(_) => "placing",
            Motion::Travel {
                gait: Gait::Slide, ..
            } => "sliding",
            Motion::Travel {
                gait: Gait::Fly, ..
            } => "flying",
            Motion::Travel {
                gait: Gait::Jump, ..
            } => "jumping",
            Motion::Line(_) => "cheering",
            Motion::Leave(_) => "leaving",
            Motion::Lift(_) => "lifting",
            Motion::Drop(_) => "dropping",
            Motion::Capture(_) => "capturing",
            Motion::TakeOff(_) => "heaping",
        }
    }
}

impl Board {
    /// Animates and announces the view's news, and returns when the view stands on the board.
    pub async fn show(self, view: BoardView) {
        self.skip();
        let Some(showing) = self.pace.try_update_value(|pace| {
            (pace.showing, pace.skipping) = (pace.showing + 1, false);
            pace.awaited = view.targets.clone();
            pace.awaited.retain(|_| !view.draft.is_empty());
            pace.showing
        }) else {
            return;
        };
        self.pressed.set(None);
        self.marks.set(Vec::new());
        if !view.news.is_empty() {
            announce::say(narrate::news(&view));
            self.cells
                .set(self.view.with_untracked(|shown| shown.cells.clone()));
            self.heaps.set(self.view.with_untracked(heaps));
            self.animating.set(true);
            for played in &view.news {
                Show {
                    board: self,
                    showing,
                    laps: 0,
                    seeds: 0,
                }
                .play(played)
                .await;
            }
        }
        if self.pace.try_with_value(|pace| pace.showing) == Some(showing) {
            if !view.news.is_empty() {
                self.forget_tap();
            }
            self.motion.set(None);
            self.hand.set(None);
            self.caption.set(None);
            self.cells.set(view.cells.clone());
            self.heaps.set(heaps(&view));
            self.view.set(view);
            self.animating.set(false);
        }
    }

    /// Call this when a tap is refused.
    pub fn forget_tap(self) {
        self.pressed.set(None);
        self.pace.update_value(|pace| pace.dropped_on = None);
    }

    /// Ends the animation that is running, if one is.
    pub fn skip(self) {
        self.pace.try_update_value(|pace| {
            pace.skipping = true;
            pace.wake.take().map(|wake| wake.send(()))
        });
    }
}

/// One move being shown. Each step gives `None` once the rest is to be skipped.
struct Show {
    board: Board,
    showing: u32,
    laps: usize,
    seeds: usize,
}

impl Show {
    async fn play(mut self, played: &Played) -> Option<()> {
        for event in &played.events {
            self.running()?;
            self.event(played.side, event).await?;
        }
        Some(())
    }

    fn running(&self) -> Option<()> {
        self.board
            .pace
            .try_with_value(|pace| pace.showing == self.showing && !pace.skipping)?
            .then_some(())
    }

    async fn hold(&self, motion: Motion, ms: u32) -> Option<()> {
        let (wake, woken) = oneshot::channel();
        self.board.pace.update_value(|pace| pace.wake = Some(wake));
        self.board.motion.set(Some(motion));
        select(std::pin::pin!(timing::sleep(ms)), woken).await;
        self.running()
    }

    fn edit(&self, point: Point, edit: &dyn Fn(&mut Cell)) {
        self.board.cells.update(|cells| {
            cells
                .iter_mut()
                .filter(|cell| cell.point == point)
                .for_each(edit)
        });
    }

    async fn event(&mut self, side: Side, event: &Event) -> Option<()> {
        match *event {
            Event::Placed { at } => {
                self.edit(at, &|cell| cell.owner = Some(side));
                sound::play(Sound::Tap);
                self.hold(Motion::Place(at), 180).await
            }
            Event::Slid { from, to } => self.travel(side, from, to, Gait::Slide, 240).await,
            Event::Flew { from, to } => self.travel(side, from, to, Gait::Fly, 520).await,
            Event::Jumped { from, to } => self.travel(side, from, to, Gait::Jump, 460).await,
            Event::Line { points } => {
                sound::play(Sound::Mill);
                self.hold(Motion::Line(points), 460).await
            }
            Event::Shot { at } | Event::Removed { at } => {
                sound::play(Sound::Shot);
                self.hold(Motion::Leave(at), 460).await?;
                self.edit(at, &|cell| cell.owner = None);
                Some(())
            }
            Event::Lap {
                kind,
                from,
                ref drops,
            } => self.lap(kind, from, drops).await,
            Event::Captured { holes, seeds } => {
                self.board
                    .caption
                    .set(Some(t!("sowing-capture", seeds = seeds)));
                sound::play(Sound::Mill);
                self.hold(Motion::Capture(holes), 300 + 3 * seed_ms())
                    .await?;
                holes
                    .into_iter()
                    .for_each(|hole| self.edit(hole, &|cell| cell.count = 0));
                Some(())
            }
            Event::TakenOff {
                ref holes, seeds, ..
            } => self.take_off(side, holes, seeds).await,
            Event::NoShot(_) | Event::Passed | Event::LapLimit => Some(()),
        }
    }

    async fn take_off(&self, side: Side, holes: &[Point], seeds: u8) -> Option<()> {
        let (board, last) = (self.board, *holes.last()?);
        board.hand.set(None);
        board.caption.set(Some(t!("sowing-capture", seeds = seeds)));
        sound::play(Sound::Mill);
        let three = std::array::from_fn(|nth| *holes.get(nth).unwrap_or(&last));
        self.hold(Motion::TakeOff(three), 700).await?;
        // An extra hole that was tapped before the last is in the heap already.
        let cells = board.cells.get_untracked();
        for cell in cells.iter().filter(|cell| holes.contains(&cell.point)) {
            board.heaps.update(|heaps| heaps[side] += cell.count);
            self.edit(cell.point, &|cell| cell.count = 0);
        }
        Some(())
    }

    async fn travel(&self, side: Side, from: Point, to: Point, gait: Gait, ms: u32) -> Option<()> {
        self.edit(from, &|cell| cell.owner = None);
        self.edit(to, &|cell| cell.owner = Some(side));
        if self
            .board
            .pace
            .with_value(|pace| pace.dropped_on != Some(to))
        {
            self.hold(Motion::Travel { from, to, gait }, ms).await?;
        }
        sound::play(Sound::Tap);
        Some(())
    }

    async fn lap(&mut self, kind: LapKind, from: Point, drops: &[Point]) -> Option<()> {
        self.laps += 1;
        // A long relay gathers speed, so that the longest turn takes seconds and not minutes.
        let step_ms = (seed_ms() * 4 / (3 + self.laps as u32)).max(30);
        let in_full = self.laps <= LAPS_IN_FULL && !timing::reduced_motion();
        let board = self.board;
        let carry = |over, seeds| {
            board.hand.set(Some(Hand {
                over,
                seeds,
                kind,
                step_ms,
            }))
        };
        board.caption.set(Some(t!(
            crate::i18n::keyed("sowing-lap", kind),
            seeds = drops.len(),
            lap = self.laps
        )));
        if kind != LapKind::Captured {
            self.edit(from, &|cell| cell.count = 0);
        }
        carry(from, drops.len());
        self.hold(
            Motion::Lift(from),
            if self.laps <= LAPS_IN_FULL {
                2 * step_ms
            } else {
                step_ms
            },
        )
        .await?;
        for (dropped, &hole) in drops.iter().enumerate() {
            self.edit(hole, &|cell| cell.count += 1);
            if in_full {
                carry(hole, drops.len() - dropped - 1);
                sound::play(Sound::Seed(self.seeds));
                self.seeds += 1;
                self.hold(Motion::Drop(hole), step_ms).await?;
            }
        }
        Some(())
    }
}

fn seed_ms() -> u32 {
    match settings::peek().sowing {
        Speed::Slow => 480,
        Speed::Medium => 240,
        Speed::Fast => 90,
    }
}
