//! A run on the screen, from one throw to the next.
//!
//! Frames only draw. What is sent to be judged is each input's own timestamp, less the throw's.
//! All times are in milliseconds.

use kgomo_api::{
    Error,
    diketo::{End, Flight, GetRun, Input, Mode, RunView, StartRun, Throw},
};
use leptos::{prelude::*, task::spawn_local};

use super::arc::{Arc, Pose};
use super::stones::{Stone, Stones};
use super::{movement::Movements, news::News, phase::Phase, remote, scene::Scene, tone::Tone};
use crate::sound::{self, Sound};
use crate::{backend, focus, host, route, second_tap::QUICK_MS, timing, toast};

/// How long after the band a throw is kept open. A late grab then belongs to it, and not to the next.
const FALL: f64 = 260.0;
/// Lets inputs that a busy device has queued arrive before a drop is sent.
const QUEUE: f64 = 40.0;
/// How long the stones take to go back after a miss.
const GOING_BACK: u32 = 300;
/// How long a miss is shown before the gho is offered to the other player.
const BEFORE_HANDOVER: u32 = 900;
const RETURN_TO_HAND: f64 = 240.0;

/// The gho is up.
struct Air {
    thrown: f64,
    flight: Flight,
    scoops: Vec<f64>,
    stones_before: Stones,
    _tone: Option<Tone>,
}

impl Air {
    fn inputs(&self, grab: Option<f64>) -> Vec<Input> {
        let scoops = self.scoops.iter().copied().map(Input::Scoop);
        let mut inputs: Vec<_> = scoops.chain(grab.map(Input::Catch)).collect();
        // Two fingers' events need not arrive in the order that they were stamped.
        inputs.sort_by(|a, b| a.time().total_cmp(&b.time()));
        inputs
    }
}

#[derive(Clone, Copy)]
pub struct Game {
    pub view: RwSignal<RunView>,
    pub phase: RwSignal<Phase>,
    pub news: RwSignal<Option<News>>,
    /// The turn has passed, and taps throw nothing until the other player says that they are ready.
    pub handing_over: RwSignal<bool>,
    pub scene: Scene,
    pub stones: StoredValue<Stones>,
    air: StoredValue<Option<Air>, LocalStorage>,
    movements: Movements,
}

impl Game {
    pub fn new(view: RunView) -> Game {
        Game {
            stones: StoredValue::new(Stones::of(&view)),
            view: RwSignal::new(view),
            phase: RwSignal::new(Phase::Judging),
            news: RwSignal::new(None),
            handing_over: RwSignal::new(false),
            scene: Scene(NodeRef::new()),
            air: StoredValue::new_local(None),
            movements: Movements::new(),
        }
    }

    /// Shows a view, and waits for the next throw. The phase changes last, so whoever watches it
    /// finds the rest already true.
    pub fn show(self, view: RunView) {
        let address = match (view.mode, &view.step) {
            (_, Some(step)) => format!("diketo/lesson/{}", step.number),
            (Mode::Practice(level), _) => format!("diketo/practice/{level}"),
            _ => format!("diketo/run/{}", view.id),
        };
        if untrack(route::path) != address {
            route::rename(&address);
        }
        self.view.set(view.clone());
        self.lay(self.stones.get_value().follow(&view), 0);
        let scene = self.scene;
        scene.band(view.flight);
        scene.mark("data-way", (view.stones > 0).then(|| view.way.into()));
        scene.mark("data-turn", Some(["x", "o"][view.turn as usize]));
        scene.mark("data-position", Some(&view.position()));
        scene.mark("data-result", view.end.map(End::result));
        self.enter(view.end.map_or(Phase::Ready, |_| Phase::Over));
    }

    /// Starts another run on the same scene.
    pub fn start(self, mode: Mode) {
        backend::send(StartRun { mode }, move |view| {
            self.pause(timing::now());
            self.news.set(None);
            self.scene.mark("data-mood", None);
            self.stones.set_value(Stones::of(&view));
            self.show(view);
            focus::give(".dk-throw");
        });
    }

    /// Throws, or grabs.
    pub fn press(self, stamp: f64) {
        match self.since_throw(stamp) {
            // No band comes so soon. This is the throw's own tap, made twice.
            Some(time) if time < QUICK_MS => {}
            Some(time) => self.land(Some(time)),
            None if self.view.with_untracked(remote::is_thrown_elsewhere) => {}
            None if self.phase.get_untracked() == Phase::Ready => self.throw(stamp),
            None => {}
        }
    }

    /// Moves a stone, or else the next that is yet to move.
    pub fn scoop(self, stamp: f64, stone: Option<Stone>) {
        let Some(time) = self.since_throw(stamp) else {
            if self.news.read_untracked().is_none() && self.phase.get_untracked() == Phase::Ready {
                self.news.set(Some(News::note(t!("diketo-throw-first"))));
            }
            return;
        };
        let mut stones = self.stones.get_value();
        let stone = stone.or(stones.lying().next());
        if let Some(stone) = stone.filter(|_| self.view.read_untracked().stones > 0) {
            let scoops = self.air.write_value().as_mut().map_or(0, |air| {
                air.scoops.push(time);
                air.scoops.len()
            });
            stones.scoop(stone);
            self.lay(stones, scoops as i32);
            sound::play(Sound::Tap);
        }
    }

    /// Forgets the throw in the air, and the backend never hears of it. One that is lost still counts.
    pub fn pause(self, stamp: f64) {
        if self.is_lost(stamp) {
            self.land(None);
        } else if let Some(air) = self.take_air() {
            self.return_to_hand(Pose::REST);
            self.stones.set_value(air.stones_before);
            self.news.set(Some(News::note(t!("diketo-paused"))));
            self.show(self.view.get_untracked());
        }
    }

    /// As [`Game::pause`], for a screen that is closing.
    pub fn leave(self) {
        let is_lost = self.is_lost(timing::now());
        if let Some(air) = self.take_air().filter(|_| is_lost) {
            let before = self.view.get_untracked();
            spawn_local(self.judge(before, air.inputs(None), air.stones_before));
        }
    }

    /// Whether the gho is up, and has fallen past the band or has had too many stones scooped.
    fn is_lost(self, stamp: f64) -> bool {
        self.air.read_value().as_ref().is_some_and(|air| {
            let wanted = self.view.read_untracked().stones;
            stamp - air.thrown > air.flight.band.1 || air.scoops.len() > wanted.into()
        })
    }

    fn take_air(self) -> Option<Air> {
        self.air.try_update_value(Option::take)?
    }

    fn since_throw(self, stamp: f64) -> Option<f64> {
        Some((stamp - self.air.read_value().as_ref()?.thrown).max(0.0))
    }

    fn lay(self, stones: Stones, scooped: i32) {
        let wanted = i32::from(self.view.read_untracked().stones);
        self.stones.set_value(stones);
        self.scene.lay(stones, wanted - scooped);
    }

    fn throw(self, thrown: f64) {
        let flight = self.view.read_untracked().flight;
        let since = move || (timing::now() - thrown).max(0.0);
        self.air.set_value(Some(Air {
            thrown,
            flight,
            scoops: Vec::new(),
            stones_before: self.stones.get_value(),
            _tone: Tone::start(flight, thrown),
        }));
        self.scene.mark("data-mood", None);
        self.handing_over.set(false);
        self.enter(Phase::Air);

        let movement = self.movements.begin();
        let keep_time = move || self.enter(Phase::at(flight, since()));
        // Timers keep the phase true between slow frames.
        for change in Phase::changes(flight) {
            movement.at(thrown + change, Box::new(keep_time));
        }
        let drop = move || movement.at(timing::now() + QUEUE, Box::new(move || self.land(None)));
        movement.at(thrown + flight.band.1 + FALL, Box::new(drop));
        movement.animate(Box::new(move || {
            self.scene.pose(Arc::of(flight).pose(since()));
            keep_time();
            true
        }));
    }

    fn land(self, grab: Option<f64>) {
        let Some(air) = self.take_air() else {
            return;
        };
        self.enter(Phase::Judging);

        let mut pose = Arc::of(air.flight).pose(grab.unwrap_or(timing::now() - air.thrown));
        self.scene.cross(pose.gho);
        if grab.is_some_and(|time| (air.flight.band.0..=air.flight.band.1).contains(&time)) {
            pose.hand = pose.gho;
        }
        self.return_to_hand(pose);
        let before = self.view.get_untracked();
        spawn_local(self.judge(before, air.inputs(grab), air.stones_before));
    }

    /// The throw is sent even if the screen closes, so the reply may find it gone.
    async fn judge(self, before: RunView, inputs: Vec<Input>, stones_before: Stones) {
        let (run, revision) = (before.id, before.revision);
        let (landed, turn) = (timing::now(), before.turn);
        let is_shown = move || self.view.try_with_untracked(|view| view.id == run) == Some(true);
        let throw = Throw {
            run,
            revision,
            inputs,
        };
        let judged = match host::is_guest() {
            true => backend::call_as(remote::thrower(&before), throw).await,
            false => crate::records::call_guarded(throw).await,
        };
        let view = match judged {
            Ok(_) if !is_shown() => return,
            Ok(judged) => {
                let news = News::tell(self.scene, &before, &judged);
                self.news.set(Some(news));
                if judged.verdict.is_miss() {
                    self.lay(stones_before, 0);
                    timing::sleep(GOING_BACK).await;
                }
                judged.view
            }
            // Practice and the lesson are not stored, and the laptop has restarted.
            Err(Error::NoSuchGame)
                if host::is_guest() && before.tournament.is_none() && is_shown() =>
            {
                return route::replace(&untrack(route::path));
            }
            Err(error) => {
                toast::error(&error);
                backend::call(GetRun { run }).await.unwrap_or(before)
            }
        };
        let passes = view.turn != turn && view.end.is_none();
        // A second tap on Catch must not find the next throw ready.
        let rest = (landed + QUICK_MS - timing::now()) as u32;
        timing::sleep(if passes { BEFORE_HANDOVER } else { rest }).await;
        if is_shown() {
            if passes {
                self.news.set(None);
                self.scene.mark("data-mood", None);
                self.handing_over.set(true);
            }
            self.show(view);
        }
    }

    fn return_to_hand(self, from: Pose) {
        let (begun, at_once) = (timing::now(), timing::reduced_motion());
        self.scene.pose(from);
        self.movements.begin().animate(Box::new(move || {
            let share = (timing::now() - begun) / RETURN_TO_HAND;
            let share = if at_once { 1.0 } else { share.min(1.0) };
            let eased = share * share * (3.0 - 2.0 * share);
            self.scene.pose(from.towards_rest(eased));
            share < 1.0
        }));
    }

    fn enter(self, phase: Phase) {
        if self.phase.get_untracked() != phase {
            self.phase.set(phase);
        }
        self.scene.mark("data-phase", Some(phase.name()));
    }
}
