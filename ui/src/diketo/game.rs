//! A run on the screen, from one throw to the next.
//!
//! Frames only draw. What is sent to be judged is each input's own timestamp, less the throw's.

use std::time::Duration;

use kgomo_api::diketo::{
    End, Flight, GetRun, Input, Judged, Mode, RunView, StartRun, Throw, Verdict,
};
use leptos::{prelude::*, task::spawn_local};

use super::arc::{Arc, Pose};
use super::{
    scene::Scene,
    stones::{Stone, Stones},
    tone::Tone,
};
use crate::{
    backend, route,
    sound::{self, Sound},
    timing, toast,
};

/// The band is shown to open this late, so that an input made on seeing it, and stamped by a clock
/// that rounds down, is never too early. All times are in milliseconds.
const CLOCK_GRAIN: f64 = 2.0;
/// How long after the band a throw is kept open. A late grab then belongs to it, and not to the next.
const FALL: f64 = 260.0;
/// Lets inputs that a busy device has queued arrive before a drop is sent.
const QUEUE: f64 = 40.0;
/// How long the stones take to go back after a miss.
const GOING_BACK: u32 = 300;
const RETURN_TO_HAND: f64 = 240.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Ready,
    Air,
    Band,
    Perfect,
    Judging,
    Over,
}

/// What has just happened.
#[derive(Clone, Copy, PartialEq)]
pub enum News {
    Judged {
        verdict: Verdict,
        points: u32,
        streak: u8,
        new_level: Option<u8>,
        step_stays: bool,
    },
    Paused,
    ThrowFirst,
}

/// The gho is up.
struct Air {
    thrown: f64,
    flight: Flight,
    inputs: Vec<Input>,
    stones_before: Stones,
    _tone: Option<Tone>,
}

#[derive(Clone, Copy)]
pub struct Game {
    pub view: RwSignal<RunView>,
    pub phase: RwSignal<Phase>,
    pub news: RwSignal<Option<News>>,
    pub scene: Scene,
    pub stones: StoredValue<Stones>,
    air: StoredValue<Option<Air>, LocalStorage>,
    /// Counts the gho's movements. Each one's frames and timers stop when the next begins.
    movement: StoredValue<u32>,
}

impl Game {
    pub fn new(view: RunView) -> Game {
        Game {
            stones: StoredValue::new(Stones::of(&view)),
            view: RwSignal::new(view),
            phase: RwSignal::new(Phase::Judging),
            news: RwSignal::new(None),
            scene: Scene(NodeRef::new()),
            air: StoredValue::new_local(None),
            movement: StoredValue::new(0),
        }
    }

    /// Shows a view, and waits for the next throw.
    pub fn show(self, view: RunView) {
        route::rename(&match (view.mode, &view.step) {
            (_, Some(step)) => format!("diketo/lesson/{}", step.number),
            (Mode::Practice(level), _) => format!("diketo/practice/{level}"),
            _ => format!("diketo/run/{}", view.id),
        });
        self.view.set(view.clone());
        self.stones
            .update_value(|stones| *stones = stones.follow(&view));
        self.scene.lay(self.stones.get_value(), view.stones.into());
        self.scene.band(view.flight);
        self.scene
            .mark("data-way", (view.stones > 0).then(|| view.way.into()));
        self.scene
            .mark("data-turn", Some(["x", "o"][view.turn as usize]));
        self.scene.mark("data-position", Some(&view.position()));
        self.scene.mark("data-result", view.end.map(End::result));
        self.enter(if view.end.is_some() {
            Phase::Over
        } else {
            Phase::Ready
        });
    }

    /// Starts another run on the same scene.
    pub fn start(self, mode: Mode) {
        self.pause();
        backend::send(StartRun { mode }, move |view| {
            self.news.set(None);
            self.scene.mark("data-mood", None);
            self.stones.set_value(Stones::of(&view));
            self.show(view);
            route::focus(".dk-throw");
        });
    }

    /// Throws, or grabs.
    pub fn press(self, stamp: f64) {
        match self.since_throw(stamp) {
            Some(time) => self.land(Some(time)),
            None if self.phase.get_untracked() == Phase::Ready => self.throw(stamp),
            None => {}
        }
    }

    /// Moves a stone, or else the next that is yet to move.
    pub fn scoop(self, stamp: f64, stone: Option<Stone>) {
        let Some(time) = self.since_throw(stamp) else {
            if self.news.get_untracked().is_none() && self.phase.get_untracked() == Phase::Ready {
                self.news.set(Some(News::ThrowFirst));
            }
            return;
        };
        let wanted = self.view.read_untracked().stones;
        let Some(stone) = stone
            .or(self.stones.get_value().lying().next())
            .filter(|_| wanted > 0)
        else {
            return;
        };
        let scoops = self.air.write_value().as_mut().map_or(0, |air| {
            air.inputs.push(Input::Scoop(time));
            air.inputs.len()
        });
        self.stones.update_value(|stones| stones.scoop(stone));
        self.scene
            .lay(self.stones.get_value(), i32::from(wanted) - scoops as i32);
        sound::play(Sound::Tap);
    }

    /// Forgets the throw in the air, if there is one. The backend never hears of it.
    pub fn pause(self) {
        if let Some(air) = self.air.try_update_value(Option::take).flatten() {
            self.begin_movement();
            self.scene.pose(Pose::REST);
            self.stones.set_value(air.stones_before);
            self.news.set(Some(News::Paused));
            self.show(self.view.get_untracked());
        }
    }

    fn since_throw(self, stamp: f64) -> Option<f64> {
        self.air
            .read_value()
            .as_ref()
            .map(|air| (stamp - air.thrown).max(0.0))
    }

    fn throw(self, thrown: f64) {
        let flight = self.view.read_untracked().flight;
        let _tone = Tone::start(flight, timing::now() - thrown);
        self.air.set_value(Some(Air {
            thrown,
            flight,
            inputs: Vec::new(),
            stones_before: self.stones.get_value(),
            _tone,
        }));
        self.scene.mark("data-mood", None);
        self.enter(Phase::Air);

        let movement = self.begin_movement();
        let keep_time = move || self.enter(phase_at(flight, timing::now() - thrown));
        // Timers keep the phase true between slow frames.
        for edge in [
            flight.band.0,
            flight.perfect.0,
            flight.perfect.1,
            flight.band.1,
        ] {
            self.at(thrown + edge + CLOCK_GRAIN + 1.0, movement, keep_time);
        }
        self.at(thrown + flight.band.1 + FALL, movement, move || {
            self.at(timing::now() + QUEUE, movement, move || self.land(None))
        });
        self.animate(
            movement,
            std::rc::Rc::new(move || {
                self.scene
                    .pose(Arc::of(flight).pose((timing::now() - thrown).max(0.0)));
                keep_time();
                true
            }),
        );
    }

    /// Ends the throw, and has it judged.
    fn land(self, grab: Option<f64>) {
        let Some(Air {
            thrown,
            flight,
            mut inputs,
            stones_before,
            ..
        }) = self.air.try_update_value(Option::take).flatten()
        else {
            return;
        };
        // Two fingers' events need not arrive in the order that they were stamped.
        inputs.extend(grab.map(Input::Catch));
        inputs.sort_by(|a, b| a.time().total_cmp(&b.time()));
        self.enter(Phase::Judging);

        let mut pose = Arc::of(flight).pose(grab.unwrap_or(timing::now() - thrown));
        self.scene.cross(pose.gho);
        if grab.is_some_and(|time| (flight.band.0..=flight.band.1).contains(&time)) {
            pose.hand = pose.gho;
        }
        self.return_to_hand(pose);

        let before = self.view.get_untracked();
        spawn_local(async move {
            let reply = backend::call(Throw {
                run: before.id,
                revision: before.revision,
                inputs,
            })
            .await;
            let is_current =
                move || self.view.try_with_untracked(|view| view.id == before.id) == Some(true);
            let view = match reply {
                Ok(_) if !is_current() => return,
                Ok(judged) => self.react(&before, judged, stones_before).await,
                Err(error) => {
                    toast::error(&error);
                    backend::call(GetRun { run: before.id })
                        .await
                        .unwrap_or(before.clone())
                }
            };
            if is_current() {
                self.show(view);
            }
        });
    }

    /// Shows and sounds a verdict, and gives the view that follows it.
    async fn react(
        self,
        before: &RunView,
        Judged {
            verdict,
            points,
            view,
        }: Judged,
        stones_before: Stones,
    ) -> RunView {
        let streak = if verdict == Verdict::Perfect {
            view.player.streak
        } else {
            0
        };
        let new_level =
            (view.step.is_none() && !verdict.is_miss() && view.player.level > before.player.level)
                .then_some(view.player.level);
        let step_stays = view.step.is_some() && view.step == before.step && view.end.is_none();
        self.news.set(Some(News::Judged {
            verdict,
            points,
            streak,
            new_level,
            step_stays,
        }));
        self.scene.mark("data-mood", Some(verdict.into()));
        sound::play(match (view.end, verdict) {
            (Some(End::Out), _) => Sound::Loss,
            (Some(_), _) => Sound::Win,
            _ if new_level.is_some() => Sound::Mill,
            (_, Verdict::Perfect) => Sound::Good,
            (_, Verdict::Caught) => Sound::Seed(0),
            _ => Sound::Refused,
        });
        match verdict {
            Verdict::Perfect => {
                sound::play(Sound::Seed(streak.min(7).into()));
                self.scene.burst(6 + u32::from(streak.min(6)));
            }
            Verdict::Caught => self.scene.burst(0),
            _ => {
                self.stones.set_value(stones_before);
                self.scene.lay(stones_before, before.stones.into());
                timing::sleep(GOING_BACK).await;
            }
        }
        view
    }

    fn return_to_hand(self, from: Pose) {
        let begun = timing::now();
        let length = if timing::reduced_motion() {
            f64::EPSILON
        } else {
            RETURN_TO_HAND
        };
        self.scene.pose(from);
        self.animate(
            self.begin_movement(),
            std::rc::Rc::new(move || {
                let share = ((timing::now() - begun) / length).min(1.0);
                self.scene
                    .pose(from.towards_rest(share * share * (3.0 - 2.0 * share)));
                share < 1.0
            }),
        );
    }

    fn enter(self, phase: Phase) {
        if self.phase.get_untracked() != phase {
            self.phase.set(phase);
        }
        self.scene.mark("data-phase", Some(phase.name()));
    }

    fn begin_movement(self) -> u32 {
        self.movement.update_value(|movement| *movement += 1);
        self.movement.get_value()
    }

    fn is_moving(self, movement: u32) -> bool {
        self.movement.try_get_value() == Some(movement)
    }

    /// Draws frames until `frame` says that there are no more.
    fn animate(self, movement: u32, frame: std::rc::Rc<dyn Fn() -> bool>) {
        request_animation_frame(move || {
            if self.is_moving(movement) && frame() {
                self.animate(movement, frame);
            }
        });
    }

    fn at(self, moment: f64, movement: u32, act: impl FnOnce() + 'static) {
        let wait = Duration::from_millis((moment - timing::now()).ceil() as u64);
        set_timeout(
            move || self.is_moving(movement).then(act).unwrap_or_default(),
            wait,
        );
    }
}

fn phase_at(flight: Flight, time: f64) -> Phase {
    let within = |(from, to): (f64, f64)| (from + CLOCK_GRAIN..=to).contains(&time);
    if within(flight.perfect) {
        Phase::Perfect
    } else if within(flight.band) {
        Phase::Band
    } else if time < flight.middle {
        Phase::Air
    } else {
        Phase::Judging
    }
}

impl Phase {
    fn name(self) -> &'static str {
        match self {
            Phase::Ready => "ready",
            Phase::Air => "air",
            Phase::Band => "band",
            Phase::Perfect => "perfect",
            Phase::Judging => "judging",
            Phase::Over => "over",
        }
    }

    pub fn is_up(self) -> bool {
        matches!(self, Phase::Air | Phase::Band | Phase::Perfect)
    }
}
