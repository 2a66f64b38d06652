//! Reading a class list, and showing what it holds before anyone is added.

mod columns;
mod corrections;
mod lines;
mod movers;

use std::{collections::BTreeSet, rc::Rc};

use kgomo_api::{
    PlayerId,
    classroom::{CheckList, EnrolList, LIST_LIMIT_MB, ListCheck, Pupil, Reading, Sheet},
};
use leptos::prelude::*;

use super::{group, line, live, nothing};
use crate::{
    announce, backend, focus, host,
    i18n::keyed,
    records, route, toast,
    widgets::{self, Icon},
    words,
};
use corrections::{Corrections, class_label, team_label};

const EXTENSIONS: [&str; 5] = ["csv", "tsv", "txt", "xlsx", "ods"];

/// What is done with the children once they are players. They have a class if they share one.
type Added = Rc<dyn Fn(Vec<PlayerId>, Option<String>)>;

#[derive(Clone, Copy)]
struct List {
    typed: RwSignal<String>,
    /// The one that is shown comes first.
    sheets: RwSignal<Vec<Sheet>>,
    problem: RwSignal<Option<String>>,
    classes: Corrections,
    teams: Corrections,
    /// The lines that the teacher has dropped or brought back.
    flipped: RwSignal<BTreeSet<lines::Key>>,
    /// Counts the readings, so that a slow one cannot replace a later one.
    readings: RwSignal<u32>,
    /// What is shown is not yet from the latest reading.
    is_reading: RwSignal<bool>,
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
        classes: Corrections::default(),
        teams: Corrections::default(),
        flipped: RwSignal::default(),
        readings: RwSignal::default(),
        is_reading: RwSignal::default(),
        added: StoredValue::new_local(added),
    };
    let open = move || {
        backend::spawn(async move {
            match host::open_file(&EXTENSIONS, LIST_LIMIT_MB).await {
                Ok(Some(file)) => {
                    list.typed.set(String::new());
                    list.classes.clear();
                    list.teams.clear();
                    list.flipped.write().clear();
                    list.sheets.set(Vec::new());
                    list.read(Some(file)).await;
                    focus::give_soon(".classroom-preview h2");
                }
                Ok(None) => {}
                Err(error) => list.fail(words::error(&error)),
            }
        });
    };
    let typed = move |event| {
        list.typed.set(event_target_value(&event));
        let text = Some(list.typed.get()).filter(|text| !text.trim().is_empty());
        backend::spawn(list.read(text.map(String::into_bytes)));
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
    /// `None` is a text box that has been emptied, which is no mistake.
    async fn read(self, bytes: Option<Vec<u8>>) {
        self.readings.update(|count| *count += 1);
        self.is_reading.set(true);
        let number = self.readings.get_untracked();
        let reading = match bytes {
            Some(bytes) => {
                let read = host::read_class_list(&bytes).await.ok();
                read.and_then(|read| serde_wasm_bindgen::from_value::<Reading>(read).ok())
            }
            None => Some(Ok(Vec::new())),
        };
        if self.readings.get_untracked() != number {
            return;
        }
        self.is_reading.set(false);
        match reading {
            Some(Ok(sheets)) => {
                untrack(|| self.forget_changed_lines(sheets.first()));
                self.problem.set(None);
                self.sheets.set(sheets);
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

    fn preview(self) -> AnyView {
        let rows = Memo::new(move |_| {
            self.sheets
                .with(|sheets| sheets.first().map(lines::rows).unwrap_or_default())
        });
        let kept = Memo::new(move |_| {
            let kept = |rows: &Vec<lines::Row>| {
                rows.iter()
                    .filter(|row| self.keeps(row))
                    .map(|row| row.child.clone())
                    .collect::<Vec<_>>()
            };
            rows.with(kept)
        });
        let each = |of: fn(&Pupil) -> String| {
            Memo::new(move |_| kept.read().iter().map(of).collect::<BTreeSet<_>>())
        };
        let (classes, teams) = (each(|it| it.class.clone()), each(|it| it.team.clone()));
        let is_mixed = Memo::new(move |_| classes.read().len() > 1);
        let children = Memo::new(move |_| {
            let mut children: Vec<Pupil> = kept.get();
            for child in &mut children {
                child.class = self.classes.of(&child.class).trim().into();
                child.team = self.teams.of(&child.team);
            }
            children
        });
        // What adding would do, or why it cannot be done.
        let verdict = RwSignal::new(Err(String::new()));
        Effect::new(move || {
            let pupils = children.get();
            backend::spawn(async move {
                let listed = pupils.len() as u32;
                let said = match backend::call(CheckList { pupils }).await {
                    _ if listed == 0 => Err(String::new()),
                    Ok(check) => Ok(news(&check, listed)),
                    Err(error) => Err(words::error(&error)),
                };
                if verdict.get_untracked() != said {
                    announce::say(said.clone().unwrap_or_else(|why| why));
                    verdict.set(said);
                }
            });
        });
        let (asks_of_movers, asks_of_leavers) = (RwSignal::new(false), RwSignal::new(false));
        let checked = RwSignal::new(None);
        let enrol = move |moves| {
            let pupils = children.get_untracked();
            let class = shared_class(&pupils);
            records::guarded(EnrolList { pupils, moves }, move |players| {
                self.added.get_value()(players, class)
            });
        };
        let add = move || {
            let pupils = children.get_untracked();
            backend::send(CheckList { pupils }, move |check| {
                let question = match (check.movers.is_empty(), check.leavers.is_empty()) {
                    (true, true) => return enrol(Vec::new()),
                    (true, false) => asks_of_leavers,
                    (false, _) => asks_of_movers,
                };
                checked.set(Some(check));
                question.set(true);
            });
        };
        let fields = vec![
            live(move || self.classes.fields(classes.get(), class_label)),
            live(move || self.teams.fields(teams.get(), team_label)),
        ];
        let found = move || match rows.read().is_empty() {
            true => t!("classroom-list-which-column"),
            false => t!("classroom-list-found", count = children.read().len()),
        };
        let outcome = live(move || {
            verdict
                .get()
                .map_or_else(|why| line("problem", why), |news| line("", news))
        });
        let can_add = Signal::derive(move || verdict.with(Result::is_ok) && !self.is_reading.get());
        view! {
            <section class="card stack classroom-preview">
                <h2 tabindex="-1">{found}</h2>
                {vec![
                    live(move || self.questions()),
                    live(move || self.lines(rows.get(), is_mixed)),
                    live(move || self.repairs(children)),
                    group("classroom-classes", fields),
                    outcome,
                ]}
            </section>
            {group("foot", vec![widgets::button_if(can_add, "primary big", Some(Icon::CHECK), t!("classroom-list-add"), add)])}
            {widgets::dialog(asks_of_movers, t!("movers-title"), move || checked.get().map(|check| movers::question(check, enrol)).into_any())}
            {widgets::dialog(asks_of_leavers, t!("leavers-title"), move || checked.get().map(|check| movers::about_leavers(check, enrol)).into_any())}
        }
        .into_any()
    }

    fn repairs(self, children: Memo<Vec<Pupil>>) -> AnyView {
        // Numbered lines are always read as names, whatever words are in them.
        let edit = move || {
            let line = |(child, number): (Pupil, u32)| {
                format!(
                    "{number}. {}\t{}\t{}\n",
                    child.name, child.class, child.team
                )
            };
            let header =
                [t!("records-name"), t!("classroom-list-class"), t!("team")].join("\t") + "\n";
            let text = header
                + &children
                    .get()
                    .into_iter()
                    .zip(1..)
                    .map(line)
                    .collect::<String>();
            self.typed.set(text.clone());
            self.classes.clear();
            self.teams.clear();
            self.flipped.write().clear();
            backend::spawn(self.read(Some(text.into_bytes())));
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
                if chosen > 0 && chosen.is_multiple_of(2) {
                    swap()
                } else {
                    nothing()
                },
                if chosen > 0 {
                    widgets::button("", Some(Icon::EDIT), t!("classroom-list-edit"), edit)
                } else {
                    nothing()
                },
            ],
        )
    }
}

/// What using a list of this many would do.
fn news(check: &ListCheck, listed: u32) -> String {
    let elsewhere = check.movers.len() as u32;
    let (new, known) = (check.newcomers - elsewhere, listed - check.newcomers);
    let mut news = vec![match elsewhere {
        0 => t!("classroom-list-new", new = new, known = known),
        _ => t!(
            "movers-found",
            new = new,
            known = known,
            elsewhere = elsewhere
        ),
    }];
    news.extend(
        (check.team_changes > 0).then(|| t!("teams-list-changes", count = check.team_changes)),
    );
    news.join(" ")
}

fn shared_class(children: &[Pupil]) -> Option<String> {
    let class = &children.first()?.class;
    children
        .iter()
        .all(|child| child.class == *class)
        .then(|| class.clone())
}
