//! From a class to its first round: who plays, then a plan that is ready to start as it is.

use kgomo_api::{
    PlayerId, RulesId, VariantArray,
    classroom::{
        Format, LONGEST_ROUND_MINUTES, MOST_SWISS_ROUNDS, Plan, StartTeamTournament,
        StartTournament, SuggestPlan, SuggestTeamPlan,
    },
    records::GetPlayers,
    settings::{Catalogue, GetCatalogue},
};
use leptos::prelude::*;

use super::{
    folded, group, line, live, nothing,
    who::{self, Entrants},
    words::{facts, time_up},
};
use crate::{
    backend, games,
    i18n::keyed,
    play, route,
    widgets::{self, Icon},
    words,
};

const LESSONS: [usize; 5] = [30, 40, 60, 90, 120];
const MINUS: Icon = Icon("M5 12h14");

pub fn screen() -> AnyView {
    let chosen = RwSignal::new(None);
    let step = live(move || match chosen.get() {
        None => backend::load(GetPlayers {}, move |roll| who::step(roll, chosen)),
        Some(entrants) => backend::load(GetCatalogue {}, move |catalogue| how(entrants, catalogue)),
    });
    widgets::page(t!("classroom-new"), step)
}

fn how(
    Entrants {
        players,
        class,
        has_teams,
    }: Entrants,
    catalogue: Catalogue,
) -> AnyView {
    window().scroll_to_with_x_and_y(0.0, 0.0);
    let here = RwSignal::new(vec![true; players.len()]);
    let ids = Vec::from_iter(players.iter().map(|player| player.id));
    let present = Memo::<Vec<PlayerId>>::new(move |_| {
        let present = ids.iter().zip(here.get()).filter(|(_, here)| *here);
        present.map(|(&id, _)| id).collect()
    });
    let apart = RwSignal::new(has_teams);
    let (game, lesson) = (RwSignal::new(0), RwSignal::new(40));
    let (format, plan, name) = (
        RwSignal::new(None),
        RwSignal::new(None::<Plan>),
        RwSignal::new(String::new()),
    );
    let key = move || games::all().nth(game.get()).unwrap_or_else(games::diketo);
    let suggested_rules = RwSignal::new(None);

    // A bare "7" would read badly on a certificate.
    let class = match class.parse() {
        Ok(1..=12u8) => t!("classroom-grade", grade = &class),
        _ => class,
    };
    Effect::new(move || {
        name.set(
            t!(
                "classroom-default-name",
                class = &class,
                game = words::game_name(&key())
            )
            .trim()
            .chars()
            .take(40)
            .collect(),
        )
    });
    // Rounds or minutes that the teacher has set outlast a change in who is here.
    let adjusted = RwSignal::new(false);
    Effect::new(move |before| {
        let choices = (game.get(), lesson.get(), format.get());
        if before != Some(choices) {
            adjusted.set(false);
        }
        let kept = plan.get_untracked().filter(|_| adjusted.get_untracked());
        let (game, players, lesson_minutes) = (key(), present.get(), lesson.get() as u16);
        let format = kept.as_ref().map(|kept| kept.format).or(format.get());
        let take = move |mut suggestion: Plan| {
            match plan
                .get_untracked()
                .filter(|old| old.game == suggestion.game)
            {
                Some(old) => (suggestion.rules, suggestion.two_games) = (old.rules, old.two_games),
                None => suggested_rules.set(suggestion.rules.clone()),
            }
            if let Some(kept) = kept {
                suggestion.minutes = kept.minutes;
                if kept.format == Format::Swiss {
                    suggestion.rounds = kept.rounds;
                }
            }
            plan.set(Some(suggestion));
        };
        if apart.get() {
            backend::send(
                SuggestTeamPlan {
                    game,
                    players,
                    lesson_minutes,
                    format,
                },
                take,
            );
        } else {
            let players = players.len() as u16;
            backend::send(
                SuggestPlan {
                    game,
                    players,
                    lesson_minutes,
                    format,
                },
                take,
            );
        }
        choices
    });

    let starting = RwSignal::new(false);
    let start = move || {
        let Some(plan) = plan.get() else { return };
        let (name, players, is_apart) = (name.get(), present.get(), apart.get());
        starting.set(true);
        backend::spawn(async move {
            let started = match is_apart {
                true => {
                    backend::call(StartTeamTournament {
                        name,
                        plan,
                        players,
                    })
                    .await
                }
                false => {
                    backend::call(StartTournament {
                        name,
                        plan,
                        players,
                    })
                    .await
                }
            };
            match started {
                Ok(id) => route::replace(&format!("classroom/tournament/{id}")),
                Err(error) => crate::toast::error(&error),
            }
            starting.try_set(false);
        });
    };

    let games = games::all().map(|game| words::game_name(&game)).enumerate();
    let lessons = LESSONS.map(|minutes| (minutes, t!("classroom-minutes", minutes = minutes)));
    let is_mixed = players.windows(2).any(|it| it[0].class != it[1].class);
    let register = players.into_iter().enumerate().map(|(at, player)| {
        widgets::toggle(
            facts([Some(player.name), player.class.filter(|_| is_mixed)]),
            Signal::derive(move || here.with(|here| here[at])),
            move |on| here.update(|here| here[at] = on),
        )
    });
    let total = here.with_untracked(Vec::len);
    let formats = Format::VARIANTS.iter().map(|&it| {
        (
            Some(it),
            t!(keyed("classroom-format", it)),
            t!(keyed("classroom-format-line", it)),
        )
    });
    let two_games = Signal::derive(move || plan.get().is_some_and(|plan| plan.two_games));
    let is_swiss = Memo::new(move |_| plan.get().is_some_and(|plan| plan.format == Format::Swiss));
    let meet_all = Memo::new(move |_| plan.get().is_some_and(|it| it.format == Format::RoundRobin));
    let teams = has_teams.then(|| {
        let note = move || apart.get() && meet_all.get();
        vec![
            widgets::toggle(t!("teams-apart"), apart.into(), move |on| apart.set(on)),
            live(move || {
                note()
                    .then(|| line("classroom-note", t!("teams-round-robin")))
                    .into_any()
            }),
        ]
    });
    let options = vec![
        widgets::text_field(t!("classroom-name"), name),
        widgets::described_choices(
            t!("classroom-format"),
            formats.collect(),
            Signal::derive(move || Some(plan.get()?.format)),
            move |it| format.set(it),
        ),
        live(move || {
            if is_swiss.get() {
                stepper(plan, adjusted, Step::Rounds)
            } else {
                nothing()
            }
        }),
        stepper(plan, adjusted, Step::Minutes),
        widgets::toggle(t!("classroom-two-games"), two_games, move |on| {
            amend(plan, &|plan| plan.two_games = on)
        }),
        live(move || {
            suggested_rules.get().map_or_else(nothing, |suggested| {
                untrack(|| rules(plan, suggested, &catalogue))
            })
        }),
    ];
    vec![
        group("card stack", vec![
            widgets::choices(t!("classroom-game"), games.collect(), game.into(), move |it| game.set(it)),
            widgets::choices(t!("classroom-lesson"), lessons.into(), lesson.into(), move |it| lesson.set(it)),
            teams.into_any(),
        ]),
        view! { <div class="card stack classroom-plan" role="status">{live(move || plan.get().map_or_else(nothing, |plan| summary(&plan, lesson.get(), suggested_rules.get())))}</div> }.into_any(),
        folded(live(move || t!("classroom-here", count = present.read().len(), total = total).into_any()), vec![group("classroom-register", register.collect())]),
        folded(t!("classroom-options").into_any(), options),
        group("foot", vec![widgets::button_if(Signal::derive(move || !starting.get()), "primary big", Some(Icon::PLAY), t!("classroom-start"), start)]),
    ]
    .into_any()
}

fn amend(plan: RwSignal<Option<Plan>>, change: &dyn Fn(&mut Plan)) {
    plan.update(|plan| plan.iter_mut().for_each(change));
}

fn summary(plan: &Plan, lesson: usize, suggested: Option<RulesId>) -> AnyView {
    let total = plan.total_minutes();
    let heading = t!(
        "classroom-plan",
        format = t!(keyed("classroom-format", plan.format)),
        rounds = plan.rounds,
        minutes = plan.minutes
    );
    vec![
        view! { <h2>{heading}</h2> }.into_any(),
        line("", t!(keyed("classroom-format-line", plan.format))),
        match usize::from(total) > lesson {
            true => line("problem", t!("classroom-plan-too-long", minutes = total)),
            false => line("", t!("classroom-plan-fits", minutes = total)),
        },
        if plan.rules == suggested {
            line("", t!("classroom-rules-line", game = &plan.game.0))
        } else {
            nothing()
        },
        if plan.two_games {
            line("", t!("classroom-two-games-rule"))
        } else {
            nothing()
        },
        line("", time_up(plan)),
    ]
    .into_any()
}

fn rules(plan: RwSignal<Option<Plan>>, suggested: RulesId, catalogue: &Catalogue) -> AnyView {
    let Some(game) = plan.get().map(|plan| plan.game) else {
        return nothing();
    };
    let mut sets = play::rule_picker::choices(&game, catalogue);
    if !sets.iter().any(|((id, _), ..)| *id == suggested) {
        sets.insert(
            0,
            (
                (suggested.clone(), None),
                t!("classroom-class-rules"),
                t!("classroom-rules-line", game = &game.0),
            ),
        );
    }
    let chosen = Signal::derive(move || {
        let rules = plan.get().and_then(|plan| plan.rules);
        rules.unwrap_or(suggested.clone())
    });
    let choose = move |id: RulesId| amend(plan, &|plan| plan.rules = Some(id.clone()));
    play::rule_picker::of_ids(sets, catalogue, chosen, Callback::new(choose))
}

#[derive(Clone, Copy)]
enum Step {
    Rounds,
    Minutes,
}

fn stepper(plan: RwSignal<Option<Plan>>, adjusted: RwSignal<bool>, step: Step) -> AnyView {
    let by = move |amount| {
        adjusted.set(true);
        amend(plan, &|plan| match step {
            Step::Rounds => {
                plan.rounds = plan
                    .rounds
                    .saturating_add_signed(amount)
                    .clamp(1, MOST_SWISS_ROUNDS)
            }
            Step::Minutes => {
                plan.minutes = plan
                    .minutes
                    .saturating_add_signed(amount)
                    .clamp(1, LONGEST_ROUND_MINUTES)
            }
        });
    };
    let value = live(move || match (plan.get(), step) {
        (Some(plan), Step::Rounds) => line("", t!("classroom-rounds", count = plan.rounds)),
        (Some(plan), Step::Minutes) => {
            line("", t!("classroom-round-minutes", count = plan.minutes))
        }
        (None, _) => nothing(),
    });
    let [less, more] = match step {
        Step::Rounds => [t!("classroom-fewer-rounds"), t!("classroom-more-rounds")],
        Step::Minutes => [
            t!("classroom-shorter-rounds"),
            t!("classroom-longer-rounds"),
        ],
    };
    let button = |picture, label, amount| {
        widgets::button("icon-only repeats", Some(picture), label, move || {
            by(amount)
        })
    };
    group(
        "classroom-stepper",
        vec![value, button(MINUS, less, -1), button(Icon::PLUS, more, 1)],
    )
}
