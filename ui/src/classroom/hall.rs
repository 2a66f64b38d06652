//! A tournament under way: what its screens share, and the teacher's own screen.

use kgomo_api::{
    TournamentId,
    classroom::{
        Change, ChangeTournament, DeleteTournament, Format, GetTournament, Outcome, Pairing,
        Progress, TournamentView,
    },
};
use leptos::prelude::*;

use super::{
    attendance, bracket, group, line, live, nothing, paper, standings, tables, timer, words,
};
use crate::{
    announce, backend, focus, records, route,
    widgets::{self, Icon},
};

#[derive(Clone, Copy)]
pub struct Hall {
    pub id: TournamentId,
    view: RwSignal<TournamentView>,
    pub tab: RwSignal<usize>,
    /// An earlier round that is being looked at.
    earlier: RwSignal<Option<u16>>,
    /// Commands belong to the screen, as the button that sent one may be redrawn before its reply.
    owner: StoredValue<Owner>,
}

pub const PAIRINGS: usize = 0;
pub const STANDINGS: usize = 1;
const CHILDREN: usize = 2;
const PRINT: usize = 3;

pub fn open(id: TournamentId, screen: fn(Hall) -> AnyView) -> AnyView {
    backend::load(GetTournament { tournament: id }, move |view| {
        let tab = RwSignal::new(if view.progress.is_over() {
            STANDINGS
        } else {
            PAIRINGS
        });
        let owner = StoredValue::new(Owner::current().unwrap_or_default());
        screen(Hall {
            id,
            view: RwSignal::new(view),
            tab,
            earlier: RwSignal::new(None),
            owner,
        })
    })
}

impl Hall {
    pub fn view(self) -> impl std::ops::Deref<Target = TournamentView> {
        self.view.read()
    }

    /// A part that follows the tournament.
    pub fn part(self, draw: fn(Hall, &TournamentView) -> AnyView) -> AnyView {
        live(move || draw(self, &self.view()))
    }

    pub fn path(self, screen: &str) -> String {
        format!("classroom/tournament/{}/{screen}", self.id)
    }

    /// The round that is being looked at, and its pairings.
    pub fn shown(self, view: &TournamentView) -> (u16, Vec<Pairing>) {
        let number = self.earlier.get().unwrap_or(view.round).min(view.round);
        (number, view.rounds[usize::from(number) - 1].clone())
    }

    pub fn change(self, change: Change) {
        let show = move |view: TournamentView| {
            let (round, progress) = self.view.with_untracked(|old| (old.round, old.progress));
            if view.round != round
                || (progress.is_over() && !view.progress.is_over() && change == Change::Reopen)
            {
                self.earlier.set(None);
                self.tab.set(PAIRINGS);
                announce::say(words::round(&view, view.round));
            } else if view.progress.is_over() && !progress.is_over() {
                self.tab.set(STANDINGS);
                announce::say(
                    standings::champions(&view).unwrap_or_else(|| t!("classroom-standings")),
                );
                focus::settle();
            }
            self.view.set(view);
        };
        self.owner.get_value().with(|| {
            records::guarded(
                ChangeTournament {
                    tournament: self.id,
                    change,
                },
                show,
            )
        });
    }

    pub fn button(self, class: &str, picture: Icon, label: String, change: Change) -> AnyView {
        widgets::button(class, Some(picture), label, move || self.change(change))
    }

    /// As [`Hall::button`], but it asks first.
    fn careful_button(
        self,
        picture: Icon,
        label: String,
        question: String,
        change: Change,
    ) -> AnyView {
        widgets::button("", Some(picture), label.clone(), move || {
            widgets::confirm(question.clone(), label.clone(), move || self.change(change))
        })
    }

    pub fn tabs(self, more: Vec<(usize, String)>) -> AnyView {
        let table = if self.view.with_untracked(|view| view.plan.format) == Format::Knockout {
            t!("classroom-bracket")
        } else {
            t!("classroom-standings")
        };
        let tabs = [(PAIRINGS, t!("classroom-pairings")), (STANDINGS, table)]
            .into_iter()
            .chain(more);
        group(
            "classroom-tabs",
            vec![widgets::choices(
                t!("classroom-show"),
                tabs.collect(),
                self.tab.into(),
                move |tab| self.tab.set(tab),
            )],
        )
    }
}

pub fn screen(hall: Hall) -> AnyView {
    let tabs = hall.tabs(vec![
        (CHILDREN, t!("classroom-children")),
        (PRINT, t!("classroom-print")),
    ]);
    let body = live(move || match hall.tab.get() {
        PAIRINGS => group(
            "stack",
            vec![
                line("classroom-note", t!("classroom-tap-winner")),
                hall.part(tables::round),
                hall.part(|_, view| {
                    group(
                        "classroom-note",
                        words::conduct(&view.plan)
                            .into_iter()
                            .map(|rule| line("", rule))
                            .collect(),
                    )
                }),
                hall.part(|hall, view| group("foot", vec![next_step(hall, view)])),
            ],
        ),
        STANDINGS => hall.part(results),
        CHILDREN => untrack(|| attendance::register(hall)),
        _ => untrack(|| paper::menu(hall)),
    });
    // The timer is hidden, not dropped, so that its bell rings under any tab.
    let round = view! { <div class="classroom-round" class:gone=move || hall.tab.get() != PAIRINGS>{vec![hall.part(round_chooser), timer::timer(hall)]}</div> };
    let projector = widgets::link(
        "primary classroom-to-wall",
        Some(Icon::CLASS),
        t!("classroom-projector"),
        &hall.path("projector"),
    );
    group(
        "classroom-hall",
        vec![
            widgets::bar(hall.view().name.clone(), projector),
            group("page wide", vec![tabs, round.into_any(), body]),
        ],
    )
}

fn round_chooser(hall: Hall, view: &TournamentView) -> AnyView {
    let (number, last) = (hall.shown(view).0, view.round);
    let step = |picture, label, to: u16| {
        let exists = Signal::stored((1..=last).contains(&to));
        widgets::button_if(exists, "quiet icon-only", Some(picture), label, move || {
            hall.earlier.set((to < last).then_some(to))
        })
    };
    group(
        "classroom-chooser",
        vec![
            step(Icon::PREVIOUS, t!("classroom-earlier-round"), number - 1),
            view! { <h2 aria-live="polite">{words::round(view, number)}</h2> }.into_any(),
            step(Icon::NEXT, t!("classroom-later-round"), number + 1),
        ],
    )
}

/// How far the round has come, and the way on from it.
pub fn next_step(hall: Hall, view: &TournamentView) -> AnyView {
    let round = &view.rounds[usize::from(view.round) - 1];
    let missing = round
        .iter()
        .filter(|pairing| pairing.outcome == Outcome::Open)
        .count();
    let (next, label) = (Change::RoundAfter(view.round), t!("classroom-next-round"));
    let way_on = match view.progress {
        Progress::RoundOver => hall.button("primary", Icon::NEXT, label, next),
        Progress::Playing
            if view.round < view.last_round && view.plan.format != Format::Knockout =>
        {
            hall.careful_button(
                Icon::NEXT,
                label,
                t!("classroom-next-anyway", count = missing),
                next,
            )
        }
        _ => nothing(),
    };
    let time_up = match view.on_device.len() {
        count if count > 0 && view.plan.rules.is_some() => hall.careful_button(
            Icon::CLOCK,
            t!("classroom-call-time"),
            t!(
                "classroom-call-time-question",
                count = count,
                rule = words::time_up(&view.plan)
            ),
            Change::TimeUp,
        ),
        _ => nothing(),
    };
    group(
        "row classroom-next",
        vec![
            view! { <p role="status">{t!("classroom-missing", count = missing)}</p> }.into_any(),
            time_up,
            way_on,
        ],
    )
}

fn results(hall: Hall, view: &TournamentView) -> AnyView {
    let table = match view.plan.format {
        Format::Knockout => bracket::whole(view),
        _ => group(
            "card stack",
            vec![
                standings::scrolling(standings::table(
                    view,
                    &view.standings,
                    standings::Detail::Full,
                )),
                standings::legend(view),
            ],
        ),
    };
    let ending = match view.progress {
        Progress::Ended => hall.button("", Icon::UNDO, t!("classroom-reopen"), Change::Reopen),
        Progress::Finished if view.can_go_on => hall.button(
            "",
            Icon::PLUS,
            t!("classroom-extra-round"),
            Change::RoundAfter(view.round),
        ),
        Progress::Finished => nothing(),
        _ => hall.careful_button(
            Icon::FLAG,
            t!("classroom-end"),
            t!("classroom-end-question"),
            Change::End,
        ),
    };
    let delete = move || {
        widgets::confirm(
            t!("classroom-delete-question"),
            t!("classroom-delete"),
            move || {
                records::guarded(
                    DeleteTournament {
                        tournament: hall.id,
                    },
                    |()| route::replace("classroom"),
                );
            },
        );
    };
    let certificates = widgets::link(
        "primary",
        Some(Icon::PRINT),
        t!("classroom-certificates"),
        &hall.path("certificates"),
    );
    let delete = widgets::button("danger", Some(Icon::DELETE), t!("classroom-delete"), delete);
    group(
        "stack",
        match view.progress.is_over() {
            true => vec![
                standings::podium(view),
                group("row fill", vec![certificates, ending]),
                table,
                group("row", vec![delete]),
            ],
            false => vec![table, group("row", vec![ending, delete])],
        },
    )
}
