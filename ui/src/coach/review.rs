//! After a game: who stood better, how good each move was, and why a bad one was bad.

use kgomo_api::{
    Error, Side,
    notebook::{self, Grade, GradeMoves, Graded, OpenReview, Reviewable, Subject},
    play::Seat,
};
use leptos::prelude::*;

use super::{
    graph, lesson, mistakes,
    score_sheet::{self, Entry},
    study_board::{self, Intent, StudyBoard},
    study_menu,
};
use crate::{
    backend,
    i18n::keyed,
    learn, route, toast,
    widgets::{self, Icon},
    words,
};

/// How many of the worst moves get a button.
const MOMENTS: usize = 3;

#[derive(Clone, Copy)]
struct Review {
    study_board: StudyBoard,
    subject: Subject,
    game: StoredValue<Reviewable>,
    graded: RwSignal<Vec<Graded>>,
    /// The places of the moves that gave most away, in the order played, once all are graded.
    moments: Memo<Option<Vec<usize>>>,
}

pub fn screen(subject: Subject) -> AnyView {
    backend::load(OpenReview { subject }, move |game| {
        study_board::open(game.study.clone(), usize::MAX, move |study_board| {
            let (game, graded) = (StoredValue::new(game), RwSignal::new(Vec::new()));
            let moments =
                Memo::new(move |_| graded.with(|graded| moments(&game.read_value(), graded)));
            Review {
                study_board,
                subject,
                game,
                graded,
                moments,
            }
            .render()
        })
    })
}

fn moments(game: &Reviewable, graded: &[Graded]) -> Option<Vec<usize>> {
    let mut bad = Vec::from_iter((0..graded.len()).filter(|&ply| graded[ply].lesson.is_some()));
    // There is less to learn from the computer's mistakes.
    let weight = |it: &Graded| it.loss >> u8::from(game.seats[it.side].is_computer());
    bad.sort_by_key(|&ply| u8::MAX - weight(&graded[ply]));
    bad.truncate(MOMENTS);
    bad.sort();
    (graded.len() >= game.sides.len()).then_some(bad)
}

impl Review {
    fn render(self) -> AnyView {
        let (study_board, game) = (self.study_board, self.game.get_value());
        let computer = Side::BOTH
            .into_iter()
            .find_map(|side| match game.seats[side] {
                Seat::Computer(level) => Some((side, level)),
                Seat::Person(_) => None,
            });
        let (computer, level) = computer.unzip();
        let board = study_board.board;
        board.inviting.set(false);
        board.near.set(computer.map_or(Side::First, |side| !side));
        study_board.plain_counters.set(game.plain_counters);
        let analyse = move || {
            let ply = study_board.ply.get_untracked();
            route::go(&match self.subject {
                Subject::Game(id) => format!("coach/game/{id}/{ply}"),
                Subject::Study(id) => format!("coach/study/{id}/{ply}"),
            })
        };
        let analyse = widgets::icon_button(Icon::SEARCH, t!("coach-analysis"), analyse);
        let mut tools = study_board.step_buttons();
        tools.push(
            study_board.try_button("primary", level.unwrap_or(study_board::SPARRING_PARTNER)),
        );
        let screen = study_board.render(
            widgets::bar(t!("coach-review"), analyse),
            self.panel(),
            tools,
        );
        view! { <div class="review">{screen}</div> }.into_any()
    }

    fn name(self, side: Side) -> String {
        let game = self.game.read_value();
        game.names[side]
            .clone()
            .unwrap_or_else(|| match game.seats[side] {
                Seat::Computer(level) => words::level_name(level),
                Seat::Person(_) => words::side_name(&self.study_board.game(), side),
            })
    }

    /// Asks for one step after another until the review is whole, and then shows its first moment.
    async fn work(self) -> Result<(), Error> {
        let Review {
            study_board,
            subject,
            ..
        } = self;
        let at_first = study_board.ply.get_untracked();
        while self.moments.get_untracked().is_none() {
            let graded = self.graded.read_untracked().len() as u32;
            let more = backend::call(GradeMoves { subject, graded }).await?;
            if more.is_empty() {
                return Err(Error::Stale);
            }
            self.graded.write().extend(more);
        }
        // Someone who has begun to look round is not pulled away.
        let first = self.moments.get_untracked().into_iter().flatten().next();
        if let Some(ply) = first.filter(|_| study_board.ply.get_untracked() == at_first) {
            study_board.ask(Intent::Go(ply));
        }
        Ok(())
    }

    fn panel(self) -> AnyView {
        let Review {
            study_board,
            graded,
            moments,
            ..
        } = self;
        let working = RwSignal::new(true);
        // Running the effect again drops the task that it began, which is how a review is cancelled.
        Effect::new(move || match working.get() {
            true => backend::spawn(async move {
                if let Err(error) = self.work().await {
                    toast::error(&error);
                    working.set(false);
                }
            }),
            false => study_board::stop(),
        });

        let next = Memo::new(move |_| graded.read().get(study_board.ply.get()).cloned());
        let lesson = Memo::new(move |_| next.get()?.lesson);
        Effect::new(move || {
            study_board.ply.track();
            let marks = lesson.read().as_ref().map(lesson::marks);
            study_board.board.marks.set(marks.unwrap_or_default())
        });
        let verdict = move || {
            let told = next
                .read()
                .as_ref()
                .and_then(|it| lesson::told(it, &study_board.game()));
            told.unwrap_or_else(|| match moments.get() {
                None if working.get() => t!("coach-reviewing"),
                None => t!("coach-review-stopped"),
                Some(moments) => t!("coach-moments", count = moments.len()),
            })
        };
        let choices = move || match moments.get() {
            Some(moments) => {
                Vec::from_iter(moments.into_iter().map(|ply| self.moment_button(ply))).into_any()
            }
            None => self.progress(working),
        };
        view! {
            <div class="row fill">{choices}</div>
            <p class="coach-says" role="status">{move || learn::linked(&verdict())}</p>
            {move || lesson.get().map(|it| lesson::buttons(study_board, it))}
            {graph::render(study_board, graded, moments)}
            {move || moments.read().is_some().then(|| untrack(|| self.summary()))}
            {self.sheet()}
            {study_menu::plain_counters_switch(study_board)}
        }
        .into_any()
    }

    /// How a game ended that no move ended, each player's accuracy, and the way to their puzzles.
    fn summary(self) -> AnyView {
        let (game, graded, key) = (
            self.game.get_value(),
            self.graded.read(),
            self.study_board.game(),
        );
        let ending = game.cut_short.zip(graded.last()).map(|(end, last)| {
            let why = words::ending(&key, end, &self.name(!end.winner.unwrap_or(Side::First)));
            let standing = graph::standing(&key, last.chances[1], None);
            view! { <p class="centred">{why}" "{t!("review-cut-short", standing = standing)}</p> }
        });
        let player = |side| {
            let percent = notebook::accuracy(&graded, side)?;
            let has_puzzles = graded.iter().any(|it| it.side == side && it.is_puzzle);
            let practise = game.learners[side]
                .as_ref()
                .filter(|_| has_puzzles)
                .map(|learner| {
                    widgets::link(
                        "",
                        Some(Icon::BULB),
                        t!("mistakes-practise"),
                        &mistakes::address(learner),
                    )
                });
            Some(
                view! { <div><b><bdi>{self.name(side)}</bdi></b><span>{t!("review-accuracy", percent = percent)}</span>{practise}</div> },
            )
        };
        view! { {ending}<div class="review-players">{Side::BOTH.map(player)}</div> }.into_any()
    }

    fn sheet(self) -> AnyView {
        let entry = move |number: usize| {
            let grade = self.graded.read().get(number - 1).map(|it| it.grade);
            let word = |grade: Grade| {
                view! { " "<small class=format!("grade {}", <&str>::from(grade))>{t!(keyed("grade", grade))}</small> }.into_any()
            };
            Entry {
                tail: grade.map(word),
                is_examined: grade >= Some(Grade::Inaccuracy),
                ..Entry::default()
            }
        };
        score_sheet::render(
            self.study_board,
            move |number| self.game.read_value().sides[number - 1],
            entry,
        )
    }

    fn progress(self, working: RwSignal<bool>) -> AnyView {
        let steps = self.game.read_value().sides.len();
        view! {
            <progress max=steps.to_string() value=move || self.graded.read().len().to_string() aria-label=t!("coach-review")></progress>
            <button type="button" class="button" data-action="pause" on:click=move |_| working.set(!working.get())>
                {move || if working.get() { t!("cancel") } else { t!("coach-review-resume") }}
            </button>
        }
        .into_any()
    }

    fn moment_button(self, ply: usize) -> AnyView {
        let study_board = self.study_board;
        let pressed = move || (study_board.ply.get() == ply).to_string();
        view! {
            <button type="button" class="button" data-action="moment" aria-pressed=pressed on:click=move |_| study_board.ask(Intent::Go(ply))>
                {t!("coach-moment", number = ply + 1)}
            </button>
        }
        .into_any()
    }
}
