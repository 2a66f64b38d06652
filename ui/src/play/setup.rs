//! Choosing the opponent, the rules and the clock.

use kgomo_api::{
    BySide, GameKey, RulesId, Side,
    play::{Level, Seat, Setup, TimeControl},
    settings::{Catalogue, GetCatalogue},
};
use leptos::prelude::*;

use super::begin;
use crate::{
    backend,
    i18n::keyed,
    route,
    widgets::{self, Icon},
    words,
};

const TIME_CONTROLS: [(u8, u8); 4] = [(3, 2), (5, 3), (10, 5), (20, 10)];

#[derive(Clone, Copy, PartialEq)]
enum Opponent {
    Computer,
    Friend,
}

pub fn screen(game: &str) -> AnyView {
    let game = GameKey(game.into());
    backend::load(GetCatalogue {}, move |catalogue| {
        match catalogue.setups.iter().find(|(key, _)| *key == game) {
            Some((_, last)) => widgets::page(
                words::game_name(&game),
                form(&game, last.clone(), &catalogue),
            ),
            None => crate::screens::not_found(),
        }
    })
}

/// A game's rule sets and saved house rules, each with its name and a line on how it differs.
pub fn rule_choices(game: &GameKey, catalogue: &Catalogue) -> Vec<(RulesId, String, String)> {
    let sets = catalogue.sets.iter().filter(|set| set.game == *game);
    let house = catalogue
        .house
        .iter()
        .filter(|house| house.rules.game == *game);
    sets.map(|set| {
        (
            set.id.clone(),
            words::rules_name(set),
            t!(keyed("rules-line", &*set.id.0)),
        )
    })
    .chain(house.map(|house| {
        (
            house.rules.id.clone(),
            house.name.clone(),
            t!("house-rules"),
        )
    }))
    .collect()
}

fn form(game: &GameKey, last: Setup, catalogue: &Catalogue) -> AnyView {
    let (side, level) = match last.seats.0 {
        [Seat::Computer(level), _] => (Side::Second, level),
        [_, Seat::Computer(level)] => (Side::First, level),
        _ => (Side::First, Level(1)),
    };
    let mut sets = rule_choices(game, catalogue);
    if !sets.iter().any(|(id, ..)| *id == last.rules) {
        sets.push((last.rules.clone(), t!("house-rules"), t!("house-unsaved")));
    }
    let (opponent, side, level) = (
        RwSignal::new(Opponent::Computer),
        RwSignal::new(side),
        RwSignal::new(level),
    );
    let (rules, clock) = (RwSignal::new(last.rules), RwSignal::new(last.clock));
    let start = move || {
        let computer = (opponent.get() == Opponent::Computer).then(|| !side.get());
        let seats = BySide::from_fn(|side| {
            if computer == Some(side) {
                Seat::Computer(level.get())
            } else {
                Seat::Person(None)
            }
        });
        begin(
            Setup {
                rules: rules.get(),
                seats,
                clock: clock.get(),
            },
            route::replace,
        );
    };

    let opponents = vec![
        (Opponent::Computer, t!("home-computer")),
        (Opponent::Friend, t!("home-friend")),
    ];
    let levels = (1..=Level::TOP.0).map(|nth| {
        (
            Level(nth),
            t!(
                "level-numbered",
                number = nth,
                name = words::level_name(Level(nth))
            ),
        )
    });
    let sides = Side::BOTH.map(|side| {
        (
            side,
            t!(
                keyed("setup-side", side),
                side = words::side_name(game, side)
            ),
        )
    });
    let timed = TIME_CONTROLS.map(|(minutes, seconds)| {
        (
            Some(TimeControl { minutes, seconds }),
            t!("clock-control", minutes = minutes, seconds = seconds),
        )
    });
    let clocks = [(None, t!("clock-none"))].into_iter().chain(timed);
    view! {
        <section class="card stack">
            {widgets::choices(t!("setup-opponent"), opponents, opponent.into(), move |chosen| opponent.set(chosen))}
            <div class="stack" class:gone=move || opponent.get() == Opponent::Friend>
                <div class="levels">{widgets::choices(t!("setup-level"), levels.collect(), level.into(), move |chosen| level.set(chosen))}</div>
                {widgets::choices(t!("setup-side"), sides.into(), side.into(), move |chosen| side.set(chosen))}
            </div>
        </section>
        <section class="card stack">
            {widgets::described_choices(t!("setup-rules"), sets, rules.into(), move |chosen| rules.set(chosen))}
            {widgets::button("", Some(Icon::EDIT), t!("house-make"), move || route::go(&format!("house/{}", rules.get())))}
        </section>
        <section class="card">{widgets::choices(t!("setup-clock"), clocks.collect(), clock.into(), move |chosen| clock.set(chosen))}</section>
        <div class="foot">{widgets::button("primary big", Some(Icon::PLAY), t!("setup-start"), start)}</div>
    }
    .into_any()
}
