//! The round's timer. The backend keeps it, and this counts down between replies.

use kgomo_api::classroom::Change;
use leptos::prelude::*;

use super::{group, hall::Hall, live, words};
use crate::{
    announce, backend,
    sound::{self, Sound},
    timing,
    widgets::Icon,
};

const PAUSE: Icon = Icon("M8 5v14m8-14v14");
const TICK_MS: u32 = 200;

pub fn timer(hall: Hall) -> AnyView {
    let told = Memo::new(move |_| hall.view().timer);
    let seconds = RwSignal::new(0);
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
                    announce::say(untrack(|| words::time_up(&hall.view().plan)));
                }
            }
        });
    });
    let is_up = Memo::new(move |_| seconds.get() == 0);
    let face = move || match seconds.get() {
        0 => t!("classroom-time-up"),
        left => format!("{}:{:02}", left / 60, left % 60),
    };
    let buttons = live(move || {
        let reset = hall.button(
            "quiet icon-only",
            Icon::UNDO,
            t!("classroom-timer-reset"),
            Change::ResetTimer,
        );
        group(
            "row",
            match told.get().running {
                _ if is_up.get() => vec![reset],
                true => vec![
                    hall.button(
                        "icon-only",
                        PAUSE,
                        t!("classroom-timer-pause"),
                        Change::PauseTimer,
                    ),
                    reset,
                ],
                false => vec![
                    hall.button(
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
            <b role="timer" aria-label=t!("classroom-timer")>{face}</b>
            {buttons}
        </div>
    }
    .into_any()
}
