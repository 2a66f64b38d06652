//! A two-sided clock, for a game on a real board. Its times are in the address, so a reload only pauses it.

use js_sys::Date;
use kgomo_api::play::TimeControl;
use leptos::prelude::*;

use crate::{
    announce, backend,
    keys::{self, Key},
    play, route,
    sound::{self, Sound},
    timing,
    visit::remembered,
    widgets::{self, Icon},
};

const USUAL: TimeControl = TimeControl {
    minutes: 10,
    seconds: 5,
};

/// The far player's is first in each pair.
#[derive(Clone, Copy, PartialEq)]
struct Clock {
    control: TimeControl,
    /// In milliseconds, as they stood at `since`.
    left: [u32; 2],
    /// `None` before the first move.
    turn: Option<usize>,
    /// `None` while it is paused. It is by the calendar, which goes on while a phone sleeps.
    since: Option<f64>,
}

impl Clock {
    fn new(control: TimeControl) -> Clock {
        Clock {
            control,
            left: [u32::from(control.minutes) * 60_000; 2],
            turn: None,
            since: None,
        }
    }

    fn read(path: &[&str]) -> Option<Clock> {
        let [minutes, seconds, far, near, turn] = path else {
            return None;
        };
        let (minutes, seconds) = (minutes.parse().ok()?, seconds.parse().ok()?);
        Some(Clock {
            left: [far.parse().ok()?, near.parse().ok()?],
            turn: turn.parse().ok().filter(|&turn| turn < 2),
            ..Clock::new(TimeControl { minutes, seconds })
        })
    }

    fn address(self) -> String {
        let (TimeControl { minutes, seconds }, [far, near]) = (self.control, self.left);
        let turn = self.turn.map_or("new".into(), |turn| turn.to_string());
        format!("coach/clock/{minutes}/{seconds}/{far}/{near}/{turn}")
    }

    fn has_run_out(self) -> bool {
        self.left.contains(&0)
    }

    fn catch_up(&mut self) {
        if let Some((turn, since)) = self.turn.zip(self.since) {
            let now = Date::now();
            self.left[turn] = self.left[turn].saturating_sub((now - since) as u32);
            self.since = (!self.has_run_out()).then_some(now);
        }
    }

    /// A player has moved. Says whether it was theirs to press.
    fn press(&mut self, player: usize) -> bool {
        self.catch_up();
        match self.turn {
            None => {}
            Some(turn) if turn == player && self.since.is_some() => {
                let bonus = u32::from(self.control.seconds) * 1000;
                self.left[player] = self.left[player].saturating_add(bonus);
            }
            Some(_) => return false,
        }
        (self.turn, self.since) = (Some(1 - player), Some(Date::now()));
        true
    }
}

pub fn screen(path: &[&str]) -> Option<AnyView> {
    match path {
        [] => Some(form()),
        _ => Clock::read(path).map(faces),
    }
}

fn form() -> AnyView {
    let control = remembered("clock", Some(USUAL));
    let start = move || route::go(&Clock::new(control.get().unwrap_or(USUAL)).address());
    let content = view! {
        <section class="card stack">
            <p>{t!("table-clock-about")}</p>
            {play::clock_field(control.into(), Callback::new(move |it| control.set(it)), false)}
        </section>
        <div class="foot">{widgets::button("primary big", Some(Icon::CLOCK), t!("table-clock-start"), start)}</div>
    };
    widgets::page(t!("table-clock"), content.into_any())
}

fn faces(first: Clock) -> AnyView {
    let clock = RwSignal::new(first);
    sound::prepare();
    Effect::new(move || {
        let now = clock.get();
        route::rename(&now.address());
        if let Some(turn) = now.turn.filter(|_| now.since.is_some()) {
            backend::spawn(async move {
                timing::sleep(now.left[turn] % 1000 + 5).await;
                clock.update(Clock::catch_up);
            });
        }
    });
    let has_run_out = Memo::new(move |_| clock.get().has_run_out());
    Effect::watch(
        move || has_run_out.get(),
        |&has_run_out, _, _| {
            if has_run_out {
                sound::play(Sound::Loss);
                announce::say(t!("table-clock-out"));
            }
        },
        false,
    );
    let face = move |player: usize, key, name: String| {
        let press = move || {
            if clock.write().press(player) {
                sound::play(Sound::Tap);
            }
        };
        keys::bind(key, name.clone(), Box::new(press));
        let is_out = move || clock.get().left[player] == 0;
        let is_turn = move || (clock.get().turn == Some(player)).to_string();
        view! {
            <button type="button" class="repeats" class:out=is_out aria-pressed=is_turn on:click=move |_| press()>
                <span class="unseen">{name}" "</span>
                <b>{move || play::clock_face(clock.get().left[player].div_ceil(1000))}</b>
                {move || is_out().then(|| t!("table-clock-out"))}
            </button>
        }
    };
    let is_paused = Memo::new(move |_| clock.get().since.is_none());
    let is_under_way = move || clock.get().turn.is_some() && !has_run_out.get();
    let switch = move |_| {
        let may_run = is_paused.get() && is_under_way();
        clock.update(|clock| {
            clock.catch_up();
            clock.since = may_run.then(Date::now);
        })
    };
    let reset = move || {
        let again = move || clock.set(Clock::new(first.control));
        widgets::confirm(
            t!("table-clock-reset-question"),
            t!("table-clock-reset"),
            again,
        )
    };
    let label = move || match is_paused.get() && is_under_way() {
        true => t!("coach-review-resume"),
        false => t!("table-clock-pause"),
    };
    let controls = view! {
        <button type="button" class="button" aria-disabled=move || (!is_under_way()).to_string() on:click=switch>{label}</button>
        {widgets::icon_button(Icon::UNDO, t!("table-clock-reset"), reset)}
    };
    view! {
        <div class="table-clock" class:paused=is_paused>
            {face(0, Key::Left, t!("table-clock-far"))}
            {widgets::bar(t!("table-clock"), controls.into_any())}
            {face(1, Key::Right, t!("table-clock-near"))}
        </div>
    }
    .into_any()
}
