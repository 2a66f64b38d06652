//! Reading a class list, and showing what it holds before anyone is added.

use std::rc::Rc;

use kgomo_api::{
    PlayerId,
    classroom::{Child, CountNewcomers, Enrol, LIST_LIMIT_MB, ListProblem, Reading, Sheet},
};
use leptos::prelude::*;

use super::{group, line, live, nothing};
use crate::{
    announce, backend, focus, host,
    i18n::keyed,
    route, toast,
    widgets::{self, Icon},
    words,
};

const EXTENSIONS: [&str; 5] = ["csv", "tsv", "txt", "xlsx", "ods"];
/// The longest name that a player may have.
const LONGEST: usize = 40;

/// What is done with the children once they are players. They have a class if they share one.
type Added = Rc<dyn Fn(Vec<PlayerId>, Option<String>)>;

#[derive(Clone, Copy)]
struct List {
    typed: RwSignal<String>,
    /// The one that is shown comes first.
    sheets: RwSignal<Vec<Sheet>>,
    problem: RwSignal<Option<String>>,
    class: RwSignal<String>,
    /// Counts the readings, so that a slow one cannot replace a later one.
    readings: RwSignal<u32>,
    added: StoredValue<Added, LocalStorage>,
}

pub fn screen() -> AnyView {
    let form = form(Rc::new(|players, _| {
        toast::show(t!("classroom-list-added", count = players.len()));
        route::replace("records/players");
    }));
    widgets::page(t!("classroom-add-list"), form)
}

pub fn form(added: Added) -> AnyView {
    let list = List {
        typed: RwSignal::default(),
        sheets: RwSignal::default(),
        problem: RwSignal::default(),
        class: RwSignal::default(),
        readings: RwSignal::default(),
        added: StoredValue::new_local(added),
    };
    let open = move || {
        backend::spawn(async move {
            match host::open_file(&EXTENSIONS, LIST_LIMIT_MB).await {
                Ok(Some(file)) => {
                    list.typed.set(String::new());
                    list.class.set(String::new());
                    list.read(file).await;
                    focus::give_soon(".classroom-preview h2");
                }
                Ok(None) => {}
                Err(error) => list.fail(words::error(&error)),
            }
        });
    };
    let typed = move |event| {
        list.typed.set(event_target_value(&event));
        backend::spawn(list.read(list.typed.get().into_bytes()));
    };
    let has_sheet = Memo::new(move |_| list.sheets.with(|sheets| !sheets.is_empty()));
    view! {
        <section class="card stack">
            {widgets::button("big", Some(Icon::OPEN), t!("classroom-list-open"), open)}
            <label class="field">
                <span>{t!("classroom-list-paste")}</span>
                <textarea class="classroom-paste" rows="4" spellcheck="false" prop:value=list.typed on:input=typed></textarea>
            </label>
            {line("classroom-note", t!("classroom-list-privacy"))}
            <p class="problem" role="alert">{list.problem}</p>
        </section>
        {live(move || if has_sheet.get() { untrack(|| list.preview()) } else { nothing() })}
    }
    .into_any()
}

impl List {
    async fn read(self, bytes: Vec<u8>) {
        self.readings.update(|count| *count += 1);
        let number = self.readings.get_untracked();
        let read = host::read_class_list(&bytes).await.ok();
        if self.readings.get_untracked() != number {
            return;
        }
        match read.and_then(|read| serde_wasm_bindgen::from_value::<Reading>(read).ok()) {
            Some(Ok(sheets)) => {
                self.problem.set(None);
                self.sheets.set(sheets);
                untrack(|| self.take_class());
            }
            Some(Err(ListProblem::Empty))
                if bytes == self.typed.get_untracked().as_bytes() && bytes.is_empty() =>
            {
                self.problem.set(None);
                self.sheets.set(Vec::new());
            }
            Some(Err(problem)) => self.fail(t!(keyed("classroom-list", problem))),
            None => self.fail(t!("classroom-list-no-reader")),
        }
    }

    fn fail(self, why: String) {
        self.problem.set(Some(why));
        self.sheets.set(Vec::new());
    }

    fn sheet(self) -> Sheet {
        self.sheets
            .with(|sheets| sheets.first().cloned().unwrap_or_default())
    }

    /// The classes that the sheet names.
    fn classes(self) -> Vec<String> {
        let mut classes = Vec::new();
        for class in self.sheet().classes {
            if !class.is_empty() && !classes.contains(&class) {
                classes.push(class);
            }
        }
        classes
    }

    fn take_class(self) {
        if let [only] = &self.classes()[..] {
            self.class.set(only.clone());
        }
    }

    fn shared_class(self) -> Option<String> {
        (self.classes().len() < 2).then(|| self.class.get().trim().to_owned())
    }

    fn children(self) -> Vec<Child> {
        let mut children = self.sheet().children();
        if let Some(class) = self.shared_class() {
            children
                .iter_mut()
                .for_each(|child| child.class = class.clone());
        }
        children
    }

    fn choose(self, change: impl FnOnce(&mut Vec<usize>)) {
        self.sheets.update(|sheets| change(&mut sheets[0].chosen));
    }

    fn preview(self) -> AnyView {
        let children = Memo::new(move |_| self.children());
        // What adding would do, or why it cannot be done.
        let verdict = RwSignal::new(Err(String::new()));
        Effect::new(move || {
            let children = children.get();
            backend::spawn(async move {
                let listed = children.len() as u32;
                let said = match backend::call(CountNewcomers { children }).await {
                    _ if listed == 0 => Err(String::new()),
                    Ok(new) => Ok(t!("classroom-list-new", new = new, known = listed - new)),
                    Err(error) => Err(words::error(&error)),
                };
                if verdict.get_untracked() != said {
                    announce::say(said.clone().unwrap_or_else(|why| why));
                    verdict.set(said);
                }
            });
        });
        let add = move || {
            let class = self.shared_class();
            backend::send(
                Enrol {
                    children: children.get(),
                },
                move |players| self.added.get_value()(players, class),
            );
        };
        let names = move || {
            let is_long = |child: &Child| child.name.chars().count() > LONGEST;
            let items = children
                .get()
                .into_iter()
                .map(|child| view! { <li class:problem=is_long(&child)>{child.name.clone()}</li> });
            items.collect::<Vec<_>>()
        };
        let is_mixed = Memo::new(move |_| self.classes().len() > 1);
        let class = live(move || match is_mixed.get() {
            true => line(
                "",
                t!(
                    "classroom-list-classes",
                    classes = self.classes().join(", ")
                ),
            ),
            false => widgets::text_field(t!("classroom-list-class"), self.class),
        });
        let left_out = live(move || match self.sheet().left_out.join(" · ") {
            lines if lines.is_empty() => nothing(),
            lines => line(
                "classroom-note",
                t!("classroom-list-left-out", lines = lines),
            ),
        });
        let outcome = live(move || {
            verdict
                .get()
                .map_or_else(|why| line("problem", why), |news| line("", news))
        });
        let can_add = Signal::derive(move || verdict.with(Result::is_ok));
        view! {
            <section class="card stack classroom-preview">
                <h2 tabindex="-1">{move || t!("classroom-list-found", count = children.with(Vec::len))}</h2>
                {live(move || self.questions())}
                <ol class="classroom-names" tabindex="0" aria-label=t!("classroom-list-names")>{names}</ol>
                {vec![left_out, live(move || self.repairs()), class, outcome]}
            </section>
            {group("foot", vec![widgets::button_if(can_add, "primary big", Some(Icon::CHECK), t!("classroom-list-add"), add)])}
        }
        .into_any()
    }

    /// Which sheet and which columns, where there is a choice.
    fn questions(self) -> AnyView {
        let (sheet, mut parts) = (self.sheet(), Vec::new());
        let tabs = self.sheets.with(|sheets| {
            sheets
                .iter()
                .map(|sheet| Some(sheet.tab.clone()))
                .collect::<Vec<_>>()
        });
        if tabs.len() > 1 {
            let tabs = tabs
                .into_iter()
                .flatten()
                .enumerate()
                .map(|(at, tab)| (Some(at), tab))
                .collect();
            parts.push(widgets::choices(
                t!("classroom-list-sheet"),
                tabs,
                Signal::stored(Some(0)),
                move |at| {
                    self.sheets.update(|sheets| sheets.swap(0, at.unwrap_or(0)));
                    self.take_class();
                },
            ));
        }
        if sheet.columns.len() > sheet.chosen.len() {
            let mut columns: Vec<(Option<usize>, String)> = Vec::new();
            for (at, column) in sheet.columns.iter().enumerate() {
                let example = column
                    .cells
                    .iter()
                    .find(|cell| !cell.is_empty())
                    .cloned()
                    .unwrap_or_default();
                let heading = if column.heading.is_empty() {
                    t!("classroom-list-column", number = column.number)
                } else {
                    column.heading.clone()
                };
                columns.push((
                    Some(at),
                    t!(
                        "classroom-list-example",
                        heading = heading,
                        example = example
                    ),
                ));
            }
            let [first, second] = [0, 1].map(|at| sheet.chosen.get(at).copied());
            let choose = move |first: Option<usize>, second: Option<usize>| {
                self.choose(|chosen| {
                    *chosen = first
                        .into_iter()
                        .chain(second.filter(|_| second != first))
                        .collect()
                });
            };
            parts.push(widgets::choices(
                t!("classroom-list-first"),
                columns.clone(),
                Signal::stored(first),
                move |first| choose(first, second),
            ));
            columns.retain(|(at, _)| *at != first);
            if first.is_some() {
                columns.insert(0, (None, t!("classroom-list-no-surname")));
                parts.push(widgets::choices(
                    t!("classroom-list-surname"),
                    columns,
                    Signal::stored(second),
                    move |second| choose(first, second),
                ));
            }
        }
        group("stack", parts)
    }

    fn repairs(self) -> AnyView {
        // Numbered lines are always read as names, whatever words are in them.
        let edit = move || {
            let lines = self
                .sheet()
                .children()
                .into_iter()
                .zip(1..)
                .map(|(child, number)| {
                    let class = if self.shared_class().is_some() {
                        ""
                    } else {
                        &child.class
                    };
                    format!("{number}. {}\t{class}", child.name)
                        .trim_end()
                        .to_owned()
                        + "\n"
                });
            self.typed.set(lines.collect());
            focus::give(".classroom-paste");
        };
        let chosen = self.sheet().chosen.len();
        let swap = || {
            widgets::button("", Some(Icon::SWAP), t!("classroom-list-swap"), move || {
                self.choose(|chosen| chosen.reverse())
            })
        };
        group(
            "row",
            vec![
                if chosen == 2 { swap() } else { nothing() },
                if chosen > 0 {
                    widgets::button("", Some(Icon::EDIT), t!("classroom-list-edit"), edit)
                } else {
                    nothing()
                },
            ],
        )
    }
}
