//! The round's timer. The backend keeps it, and this counts down between replies.

use kgomo_api::{
    TournamentId,
    classroom::{Change, ChangeTournament, GetTournament, Plan, TimerView, TournamentView},
};
use leptos::prelude::*;

use super::{group, live, nothing, tournament::OpenTournament, words};
use crate::{
    announce, backend, host, records, room,
    sound::{self, Sound},
    timing,
    widgets::{self, Icon},
};

const PAUSE: Icon = Icon("M8 5v14m8-14v14");
const TICK_MS: u32 = 200;

/// The seconds that are left. A bell rings as they run out.
fn count_down(told: Signal<TimerView>, plan: &Plan) -> RwSignal<u32> {
    let seconds = RwSignal::new(told.get_untracked().left_ms.div_ceil(1000));
    let rule = StoredValue::new(words::time_up(plan));
    Effect::new(move || {
        let (timer, since) = (told.get(), timing::now());
        seconds.set(timer.left_ms.div_ceil(1000));
        backend::spawn(async move {
            while timer.running && seconds.get_untracked() > 0 {
                timing::sleep(TICK_MS).await;
                let left = timer
                    .left_ms
                    .saturating_sub((timing::now() - since) as u32)
                    .div_ceil(1000);
                if left != seconds.get_untracked() {
                    seconds.set(left);
                }
                if left == 0 {
                    sound::play(Sound::Win);
                    announce::say(rule.get_value());
                }
            }
        });
    });
    seconds
}

fn reading(seconds: RwSignal<u32>) -> String {
    match seconds.get() {
        0 => t!("classroom-time-up"),
        left => format!("{}:{:02}", left / 60, left % 60),
    }
}

fn face(seconds: RwSignal<u32>) -> AnyView {
    view! { <b role="timer" aria-label=t!("classroom-timer")>{move || reading(seconds)}</b> }
        .into_any()
}

/// A timer that is only read.
pub fn timer_face(told: Signal<TimerView>, plan: &Plan) -> AnyView {
    group("round-timer", vec![face(count_down(told, plan))])
}

/// The timer over a game that is played on this device. A tap starts it. In a board game, a tap
/// calls time once it is up, and `called` then runs.
pub fn in_game(tournament: TournamentId, called: Callback<()>) -> AnyView {
    if host::is_guest() {
        return room::guest::round_timer();
    }
    let loaded = RwSignal::new(None);
    backend::spawn(
        async move { loaded.set(backend::call(GetTournament { tournament }).await.ok()) },
    );
    live(move || {
        let view = loaded.get().filter(|view| !view.progress.is_over());
        view.map_or_else(nothing, |view| untrack(|| game_timer(view, called)))
    })
}

fn game_timer(view: TournamentView, called: Callback<()>) -> AnyView {
    let told = RwSignal::new(view.timer);
    let seconds = count_down(told.into(), &view.plan);
    let is_up = Memo::new(move |_| seconds.get() == 0);
    let (tournament, can_call) = (view.id, view.plan.rules.is_some());
    let start = move |_| {
        let change = Change::StartTimer;
        backend::send(ChangeTournament { tournament, change }, move |view| {
            told.set(view.timer)
        })
    };
    let question = StoredValue::new(words::call_time_question(&view));
    let call = move || {
        let change = Change::TimeUp;
        widgets::confirm(question.get_value(), t!("classroom-call-time"), move || {
            records::guarded(ChangeTournament { tournament, change }, move |_| {
                called.run(())
            })
        })
    };
    live(move || {
        match (is_up.get(), told.get().running) {
        (true, _) if can_call => {
            widgets::button("primary round-timer", None, t!("classroom-time-up"), call)
        }
        (false, false) => view! {
            <button type="button" class="button round-timer" title=t!("classroom-timer-start") on:click=start>
                {widgets::icon(Icon::PLAY)}
                {untrack(|| reading(seconds))}
                <span class="unseen">{t!("classroom-timer-start")}</span>
            </button>
        }
        .into_any(),
        _ => group("round-timer", vec![face(seconds)]),
    }
    })
}

pub fn timer(opened: OpenTournament) -> AnyView {
    let told = Memo::new(move |_| opened.view().timer);
    let seconds = untrack(|| count_down(told.into(), &opened.view().plan));
    let is_up = Memo::new(move |_| seconds.get() == 0);
    let buttons = live(move || {
        let reset = opened.button(
            "quiet icon-only",
            Icon::FIRST,
            t!("classroom-timer-reset"),
            Change::ResetTimer,
        );
        group(
            "row",
            match told.get().running {
                _ if is_up.get() => vec![reset],
                true => vec![
                    opened.button(
                        "icon-only",
                        PAUSE,
                        t!("classroom-timer-pause"),
                        Change::PauseTimer,
                    ),
                    reset,
                ],
                false => vec![
                    opened.button(
                        "primary icon-only",
                        Icon::PLAY,
                        t!("classroom-timer-start"),
                        Change::StartTimer,
                    ),
                    reset,
                ],
            },
        )
    });
    view! {
        <div class="classroom-timer" class:up=is_up>
            {face(seconds)}
            {buttons}
        </div>
    }
    .into_any()
}
