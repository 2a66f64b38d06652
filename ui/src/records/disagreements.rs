//! What two devices disagree on, to be settled with one tap each, and the marks that lead here.

use kgomo_api::{
    Side,
    records::{
        Choice, Contest, Disagreement, Fate, GetDisagreements, Settle, Subject, TableSummary,
        Verdict,
    },
};
use leptos::prelude::*;

use super::{badge, guarded, history, naming};
use crate::{
    announce, backend,
    i18n::keyed,
    widgets::{self, Icon},
};

/// A settled disagreement stays where it was, so that a double tap cannot settle the next as well.
#[derive(Clone, Copy)]
struct Card {
    disagreement: RwSignal<Disagreement>,
    settled: RwSignal<bool>,
    /// Which of its choices was tapped.
    tapped: RwSignal<Option<usize>>,
}

/// A link here, if there is anything to settle.
pub fn banner(count: usize) -> AnyView {
    let label = t!("records-settle", count = count);
    (count > 0)
        .then(|| {
            widgets::link(
                "records-settle",
                Some(Icon::WARNING),
                label,
                "records/disagreements",
            )
        })
        .into_any()
}

/// As [`banner`], for all that the device has. It counts again when `changed` is notified.
pub fn device_banner(changed: Trigger) -> AnyView {
    let count = RwSignal::new(0);
    Effect::new(move || {
        changed.track();
        backend::spawn(async move {
            let all = backend::call(GetDisagreements {}).await;
            count.set(all.map_or(0, |all| all.len()));
        });
    });
    (move || banner(count.get())).into_any()
}

/// The sign beside something that is `disputed`.
pub fn mark(disputed: bool) -> AnyView {
    let label = disputed.then(|| t!("records-disputed"));
    label
        .map(|label| view! { <span class="disputed" role="img" title=label.clone() aria-label=label>{widgets::icon(Icon::WARNING)}</span> })
        .into_any()
}

pub fn screen() -> AnyView {
    let list = backend::load(GetDisagreements {}, |all| {
        let (cards, shown) = (StoredValue::new(Vec::<Card>::new()), RwSignal::new(0));
        let (left, owner) = (RwSignal::new(0), Owner::current().unwrap_or_default());
        let follow = Callback::new(move |mut remaining: Vec<Disagreement>| {
            left.set(remaining.len());
            for card in cards.get_value() {
                let choices = card.disagreement.get_untracked().choices;
                let at = remaining.iter().position(|it| it.choices == choices);
                match at.map(|at| remaining.remove(at)) {
                    Some(now) if now == card.disagreement.get_untracked() => {}
                    Some(now) => card.disagreement.set(now),
                    None => card.settled.set(true),
                }
            }
            let new = remaining.into_iter().map(|disagreement| Card {
                disagreement: RwSignal::new(disagreement),
                settled: RwSignal::new(false),
                tapped: RwSignal::new(None),
            });
            owner.with(|| cards.write_value().extend(new));
            shown.set(cards.read_value().len());
        });
        follow.run(all);
        let shown = Memo::new(move |_| shown.get());
        let list = move || {
            shown.track();
            let cards = cards.get_value().into_iter();
            cards.map(|card| move || card.render(follow)).collect_view()
        };
        view! {
            <p>{t!("records-disagreements-about")}</p>
            <p role="status"><b>{move || t!("records-disagreements-left", count = left.get())}</b></p>
            {list}
        }
        .into_any()
    });
    widgets::page(t!("records-disagreements"), list)
}

impl Card {
    fn render(self, follow: Callback<Vec<Disagreement>>) -> AnyView {
        let Disagreement { subject, choices } = self.disagreement.get();
        let Some(first) = choices.first() else {
            return ().into_any();
        };
        let (question, about) = (question(&subject, first), about(&subject));
        let buttons = choices.into_iter().enumerate().map(|(at, choice)| {
            let (label, line) = (label(&subject, &choice), explanation(&choice));
            let settle = move |_| {
                if !self.settled.get_untracked() {
                    guarded(Settle { choice: choice.clone() }, move |remaining| {
                        self.tapped.set(Some(at));
                        announce::say(t!("records-settled"));
                        follow.run(remaining);
                    });
                }
            };
            let is_chosen = move || self.tapped.get() == Some(at);
            let state = move || match self.settled.get() {
                false => (at == 0).then(|| t!("records-in-use")),
                true => is_chosen().then(|| t!("records-settled")),
            };
            view! {
                <button type="button" class="button" class:chosen=is_chosen aria-disabled=move || self.settled.get().then_some("true") on:click=settle>
                    <span>{label}<small>{line}</small></span>
                    <em>{state}</em>
                </button>
            }
        });
        let content = view! { <div class="muted">{about}</div><div class="disagreement">{buttons.collect_view()}</div> };
        widgets::card(question, content.into_any())
    }
}

fn question(subject: &Subject, choice: &Choice) -> String {
    match (subject, choice) {
        (Subject::Result(result), Choice::Seat { side, .. }) => naming::question(result, *side),
        (_, Choice::Team { .. }) => t!("teams-which"),
        (_, Choice::Name { .. } | Choice::SeasonName { .. }) => t!("records-which-name"),
        (_, Choice::Class { .. }) => t!("records-which-class"),
        (_, Choice::StrayTable { .. }) => t!("records-which-fate"),
        (Subject::Table(table), Choice::Table { game, .. }) if table.games.len() > 1 => {
            t!("records-which-result-of", game = game + 1)
        }
        _ => t!("records-which-result"),
    }
}

fn about(subject: &Subject) -> AnyView {
    let mut facts = Vec::new();
    match subject {
        Subject::Player(player) => return badge(player),
        Subject::Season(name) => facts.extend([t!("season-name"), name.clone()]),
        Subject::Result(result) => {
            facts.push(history::summary(result));
            facts.extend(history::occasion(result));
        }
        Subject::Table(table) | Subject::StrayTable(table) => {
            facts.push(table.tournament_name.clone());
            facts.push(t!("records-round", number = table.round));
            let [first, second] = Side::BOTH.map(|side| name_at(table, side));
            facts.push(t!("records-played", first = first, second = second));
            if matches!(subject, Subject::StrayTable(_)) {
                let games = table.games.iter();
                facts.extend(games.map(|&verdict| outcome(subject, verdict)));
            }
        }
    }
    facts.join(" · ").into_any()
}

fn name_at(table: &TableSummary, side: Side) -> String {
    let player = table.players[side].as_ref();
    player.map_or_else(|| t!("records-nobody"), |player| player.name.clone())
}

fn outcome(subject: &Subject, verdict: Verdict) -> String {
    let winner = match (verdict, subject) {
        (Verdict::Drawn, _) => return t!("records-draw"),
        (Verdict::Struck, _) | (_, Subject::Player(_) | Subject::Season(_)) => {
            return t!("records-struck");
        }
        (Verdict::Won(side), Subject::Result(result)) => match result.contest {
            Contest::Board(_) => history::side_name(result, side),
            Contest::Diketo(_) => return t!("records-stands"),
        },
        (Verdict::Won(side), Subject::Table(table) | Subject::StrayTable(table)) => {
            name_at(table, side)
        }
    };
    t!("records-won", name = winner)
}

fn label(subject: &Subject, choice: &Choice) -> AnyView {
    let text = match choice {
        Choice::Seat { player, .. } => return badge(player),
        Choice::Verdict { verdict, .. } | Choice::Table { verdict, .. } => {
            outcome(subject, *verdict)
        }
        Choice::Name { name, .. } | Choice::SeasonName { name, .. } => name.clone(),
        Choice::Team { team, .. } => team.clone(),
        Choice::Class { class, .. } => class.clone(),
        Choice::StrayTable { fate, .. } => t!(keyed("records-fate", *fate)),
    };
    text.into_any()
}

fn explanation(choice: &Choice) -> Option<String> {
    let Choice::StrayTable { fate, .. } = choice else {
        return None;
    };
    Some(match fate {
        Fate::Friendly => t!("records-friendly-about"),
        Fate::Counted => t!("records-counted-about"),
        Fate::Struck => t!("records-struck-about"),
    })
}
