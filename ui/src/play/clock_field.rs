//! Choosing a clock: one of the usual ones, or any minutes and seconds.

use kgomo_api::play::TimeControl;
use leptos::prelude::*;

use crate::widgets;

const USUAL: [(u8, u8); 4] = [(3, 2), (5, 3), (10, 5), (20, 10)];
const FIRST_OTHER: TimeControl = TimeControl {
    minutes: 15,
    seconds: 0,
};
/// Of minutes, and of seconds.
const MOST: u8 = 180;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Listed(Option<TimeControl>),
    Other,
}

pub fn render(
    clock: Signal<Option<TimeControl>>,
    choose: Callback<Option<TimeControl>>,
    is_optional: bool,
) -> AnyView {
    let wants_other = RwSignal::new(false);
    let chosen = Signal::derive(move || match clock.get() {
        Some(it) if wants_other.get() || !USUAL.contains(&(it.minutes, it.seconds)) => {
            Choice::Other
        }
        listed => Choice::Listed(listed),
    });
    let mut choices = Vec::from_iter(is_optional.then(|| (Choice::Listed(None), t!("clock-none"))));
    choices.extend(USUAL.map(|(minutes, seconds)| {
        let label = t!("clock-control", minutes = minutes, seconds = seconds);
        (
            Choice::Listed(Some(TimeControl { minutes, seconds })),
            label,
        )
    }));
    choices.push((Choice::Other, t!("clock-other")));
    let present = move || clock.get().unwrap_or(FIRST_OTHER);
    let pick = move |choice| {
        wants_other.set(choice == Choice::Other);
        choose.run(match choice {
            Choice::Listed(listed) => listed,
            Choice::Other => Some(present()),
        })
    };
    // A number out of range is put right, in the field too, once the field is left.
    let field = move |label: String, least: u8, part: fn(&mut TimeControl) -> &mut u8| {
        let (left, is_typing) = (Trigger::new(), StoredValue::new(false));
        let typed = move |event| {
            let mut clock = present();
            let number = event_target_value(&event)
                .parse::<f64>()
                .unwrap_or_default();
            *part(&mut clock) = (number as u8).clamp(least, MOST);
            is_typing.set_value(true);
            wants_other.set(true);
            choose.run(Some(clock));
        };
        let node = NodeRef::<leptos::html::Input>::new();
        Effect::new(move |_| {
            left.track();
            let value = part(&mut present()).to_string();
            node.get()
                .filter(|_| !is_typing.get_value())
                .map(|it| it.set_value(&value))
        });
        let leave = move |_| {
            is_typing.set_value(false);
            left.notify();
        };
        view! {
            <label class="field">
                <span>{label}</span>
                <input type="number" node_ref=node min=least.to_string() max=MOST.to_string() inputmode="numeric" on:input=typed on:change=leave />
            </label>
        }
    };
    view! {
        {widgets::choices(t!("setup-clock"), choices, chosen, pick)}
        <div class="pair" class:gone=move || chosen.get() != Choice::Other>
            {field(t!("clock-minutes", most = MOST), 1, |it| &mut it.minutes)}
            {field(t!("clock-seconds", most = MOST), 0, |it| &mut it.seconds)}
        </div>
    }
    .into_any()
}
