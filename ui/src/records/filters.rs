//! Narrowing a list to one class, or to a period.

use kgomo_api::{Timestamp, records::Filter};
use leptos::prelude::*;

use crate::{visit::remembered, widgets::select};

/// Shows nothing until there is a class to choose.
pub fn class_filter(classes: Vec<String>, chosen: RwSignal<Option<String>>) -> AnyView {
    if classes.is_empty() {
        return ().into_any();
    }
    let current = classes
        .iter()
        .position(|class| chosen.read_untracked().as_ref() == Some(class))
        .map_or(0, |index| index + 1);
    let labels = [t!("records-all-classes")]
        .into_iter()
        .chain(classes.clone())
        .collect();
    select(
        t!("records-class"),
        labels,
        current,
        Box::new(move |index| chosen.set(index.checked_sub(1).map(|index| classes[index].clone()))),
    )
}

#[derive(Clone, Copy)]
pub struct Filters {
    /// The classes to choose from.
    pub classes: RwSignal<Vec<String>>,
    class: RwSignal<Option<String>>,
    since: RwSignal<Option<Timestamp>>,
    /// The place of `since` among the choices. Two periods may begin on one day.
    period: RwSignal<usize>,
}

impl Filters {
    pub fn new() -> Filters {
        Filters {
            classes: RwSignal::default(),
            class: remembered("class", None),
            since: remembered("since", None),
            period: remembered("period", 0),
        }
    }

    /// Reactive.
    pub fn get(self) -> Filter {
        Filter {
            class: self.class.get(),
            since: self.since.get(),
        }
    }

    pub fn is_narrowed(self) -> bool {
        untrack(|| self.get()) != Filter::default()
    }

    pub fn render(self) -> AnyView {
        let now = js_sys::Date::new_0();
        let midnight = |month: u32, day: i32| {
            Some(Timestamp(
                js_sys::Date::new_with_year_month_day(now.get_full_year(), month as i32, day)
                    .get_time() as i64,
            ))
        };
        let (month, today, since_monday) = (
            now.get_month(),
            now.get_date() as i32,
            (now.get_day() as i32 + 6) % 7,
        );
        let (labels, starts): (Vec<_>, Vec<_>) = [
            (t!("records-period-all"), None),
            (t!("records-period-today"), midnight(month, today)),
            (
                t!("records-period-week"),
                midnight(month, today - since_monday),
            ),
            (t!("records-period-month"), midnight(month, 1)),
            (t!("records-period-year"), midnight(0, 1)),
        ]
        .into_iter()
        .unzip();
        let classes = Memo::new(move |_| self.classes.get());
        let choose = move |period: usize| {
            self.period.set(period);
            self.since.set(starts[period]);
        };
        view! {
            <div class="records-filters">
                {move || class_filter(classes.get(), self.class)}
                {select(t!("records-period"), labels, self.period.get_untracked(), Box::new(choose))}
            </div>
        }
        .into_any()
    }
}
