//! A tournament under way: what its screens share, and the teacher's own screen.

use kgomo_api::{
    Command, PairingId, TournamentId,
    classroom::{
        Change, ChangeTournament, EnterResult, Format, GetTournament, Pairing, RoundView,
        TournamentView,
    },
    records::Verdict,
};
use leptos::prelude::*;

use super::{
    attendance, group, line, live, paper, progress, results, standings, swap, tables, timer,
    which_game, words,
};
use crate::{
    announce, backend, focus, host, records, room, toast,
    widgets::{self, Icon},
};

/// The tournament that is on the screen, and the way to change it.
#[derive(Clone, Copy)]
pub struct OpenTournament {
    pub id: TournamentId,
    view: RwSignal<TournamentView>,
    pub tab: RwSignal<usize>,
    /// An earlier round that is being looked at.
    earlier: RwSignal<Option<u16>>,
    /// A result that was tapped at a table of several games, until the teacher says which it is for.
    pub tapped: RwSignal<Option<(PairingId, Verdict)>>,
    /// Notified when a command did nothing, so that a switch goes back.
    pub refused: Trigger,
    /// A result has come in since the standings were last read.
    are_places_old: RwSignal<bool>,
    /// Commands belong to the screen, as the button that sent one may be redrawn before its reply.
    owner: StoredValue<Owner>,
}

pub const PAIRINGS: usize = 0;
pub const STANDINGS: usize = 1;
const CHILDREN: usize = 2;
const PRINT: usize = 3;

pub fn open(id: TournamentId, screen: fn(OpenTournament) -> AnyView) -> AnyView {
    backend::load(GetTournament { tournament: id }, move |view| {
        let tab = RwSignal::new(if view.progress.is_over() {
            STANDINGS
        } else {
            PAIRINGS
        });
        let owner = StoredValue::new(Owner::current().unwrap_or_default());
        let opened = OpenTournament {
            id,
            view: RwSignal::new(view),
            tab,
            earlier: RwSignal::new(None),
            tapped: RwSignal::new(None),
            refused: Trigger::new(),
            are_places_old: RwSignal::new(false),
            owner,
        };
        Effect::new(move || {
            if opened.are_places_old.get() && tab.get() != PAIRINGS {
                opened.refresh();
            }
        });
        if host::can_open_room() {
            room::teacher::follow_tournament(id, Callback::new(move |view| opened.hear(view)));
        }
        vec![screen(opened), which_game::dialog(opened)].into_any()
    })
}

impl OpenTournament {
    pub fn view(self) -> impl std::ops::Deref<Target = TournamentView> {
        self.view.read()
    }

    /// A part that follows the tournament.
    pub fn part(self, draw: fn(OpenTournament, &TournamentView) -> AnyView) -> AnyView {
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

    /// Turns to a round's tables.
    pub fn show_round(self, number: u16) {
        let is_earlier = self.view.with_untracked(|view| number < view.round);
        self.earlier.set(is_earlier.then_some(number));
        self.tab.set(PAIRINGS);
    }

    pub fn change(self, change: Change) {
        let tournament = self.id;
        match change {
            Change::Result {
                pairing,
                game,
                verdict,
            } => {
                let command = EnterResult {
                    tournament,
                    pairing,
                    game,
                    verdict,
                };
                self.call(command, move |round| self.show_result(round))
            }
            _ => self.send(ChangeTournament { tournament, change }, || {}),
        }
    }

    /// Takes back the latest change, and says which that was, as it may be under another tab.
    pub fn undo(self) {
        let undone = self.view.with_untracked(words::latest_change);
        let (tournament, change) = (self.id, Change::Undo);
        self.send(ChangeTournament { tournament, change }, move || {
            toast::show(t!("classroom-undone", change = undone))
        });
    }

    /// Reads the tournament again, after a change to its players.
    pub fn refresh(self) {
        let tournament = self.id;
        self.send(GetTournament { tournament }, || {});
    }

    /// Sends a command, with the PIN if it needs one, and shows the tournament as it then is.
    pub fn send<C>(self, command: C, then: impl FnOnce() + 'static)
    where
        C: Command<Reply = TournamentView> + Clone,
    {
        self.call(command, move |view| {
            self.show(view);
            then();
        });
    }

    fn call<C: Command + Clone>(self, command: C, then: impl FnOnce(C::Reply) + 'static) {
        let work = async move {
            match records::call_guarded(command).await {
                Ok(reply) => then(reply),
                Err(error) => {
                    toast::error(&error);
                    self.refused.notify();
                }
            }
        };
        self.owner.get_value().with(|| backend::spawn(work));
    }

    /// Shows the tournament as the room has changed it. A timer that runs on is no change.
    fn hear(self, view: TournamentView) {
        let mut shown = self.view.get_untracked();
        if shown.timer.running {
            shown.timer.left_ms = view.timer.left_ms;
        }
        if shown != view {
            self.show(view);
        }
    }

    /// The room's buttons, on a computer that can open one.
    pub fn room_strip(self, on_the_wall: bool) -> AnyView {
        let strip = || room::teacher::tournament_strip(self.view.into(), on_the_wall);
        host::can_open_room().then(strip).into_any()
    }

    /// Reads the whole tournament again only if more than this round is needed.
    fn show_result(self, round: RoundView) {
        let is_shown = self.view.with_untracked(|view| view.round == round.number);
        if !round.is_only_change || !is_shown || round.progress.is_over() {
            return self.refresh();
        }
        self.view.update(|view| {
            view.rounds[usize::from(round.number) - 1] = round.pairings;
            (view.progress, view.undo) = (round.progress, round.undo);
            view.can_take_back_round = false;
        });
        self.are_places_old.set(true);
    }

    fn show(self, view: TournamentView) {
        self.are_places_old.set(false);
        let (round, was_over) = self
            .view
            .with_untracked(|old| (old.round, old.progress.is_over()));
        if view.progress.is_over() && !was_over {
            self.earlier.set(None);
            self.tab.set(STANDINGS);
            announce::say(standings::champions(&view).unwrap_or_else(|| t!("classroom-standings")));
            focus::settle();
        } else if view.round != round {
            self.earlier.set(None);
            self.tab.set(PAIRINGS);
            announce::say(words::round(&view, view.round));
        } else if was_over && !view.progress.is_over() && self.tab.get_untracked() == STANDINGS {
            self.tab.set(PAIRINGS);
        }
        self.view.set(view);
    }

    pub fn button(self, class: &str, picture: Icon, label: String, change: Change) -> AnyView {
        widgets::button(class, Some(picture), label, move || self.change(change))
    }

    /// As [`OpenTournament::button`], but it asks first.
    pub fn careful_button(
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

pub fn screen(opened: OpenTournament) -> AnyView {
    let tabs = opened.tabs(vec![
        (CHILDREN, t!("classroom-children")),
        (PRINT, t!("classroom-print")),
    ]);
    let body = live(move || match opened.tab.get() {
        PAIRINGS => group(
            "stack",
            vec![
                line("classroom-note", t!("classroom-tap-winner")),
                opened.part(tables::round),
                opened.part(progress::open_rounds),
                group(
                    "row",
                    vec![
                        untrack(|| swap::button(opened)),
                        opened.part(progress::take_back_round),
                    ],
                ),
                opened.part(|_, view| {
                    group(
                        "classroom-note",
                        words::rules_of_play(&view.plan)
                            .into_iter()
                            .map(|rule| line("", rule))
                            .collect(),
                    )
                }),
                opened.part(|opened, view| group("foot", vec![progress::next_step(opened, view)])),
            ],
        ),
        STANDINGS => opened.part(results::tab),
        CHILDREN => untrack(|| attendance::register(opened)),
        _ => opened.part(paper::menu),
    });
    // The timer is hidden, not dropped, so that its bell rings under any tab.
    let round = view! { <div class="classroom-round" class:gone=move || opened.tab.get() != PAIRINGS>{vec![opened.part(round_chooser), timer::timer(opened)]}</div> };
    let disagreements = opened.part(|_, view| records::settle_banner(view.disagreements.len()));
    let projector = widgets::link(
        "primary classroom-to-wall",
        Some(Icon::CLASS),
        t!("classroom-projector"),
        &opened.path("projector"),
    );
    group(
        "classroom-tournament",
        vec![
            widgets::bar(
                opened.view().name.clone(),
                vec![opened.part(progress::undo), projector].into_any(),
            ),
            group(
                "page wide",
                vec![
                    tabs,
                    opened.room_strip(false),
                    disagreements,
                    round.into_any(),
                    body,
                ],
            ),
        ],
    )
}

fn round_chooser(opened: OpenTournament, view: &TournamentView) -> AnyView {
    let (number, last) = (opened.shown(view).0, view.round);
    let step = |picture, label, to: u16| {
        let exists = Signal::stored((1..=last).contains(&to));
        widgets::button_if(exists, "quiet icon-only", Some(picture), label, move || {
            opened.show_round(to)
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
