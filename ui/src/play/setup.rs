//! Choosing the opponent, the rules and the clock.

use std::cell::RefCell;

use kgomo_api::{
    BySide, GameKey, RulesId, Side,
    play::{
        Level, MATCH_LENGTHS, NewMatch, NewWholeEngineGame, Seat, Setup, THINKING_SECONDS,
        TimeControl,
    },
    settings::{Catalogue, ChooseHouseName, GetCatalogue},
};
use leptos::prelude::*;

use super::{
    address, begin, clock_field,
    rule_picker::{self, NamedRules},
};
use crate::{
    backend, host,
    i18n::keyed,
    route,
    visit::remembered,
    widgets::{self, Icon},
    words,
};

#[derive(Clone, Copy, PartialEq)]
enum Opponent {
    Computer,
    Friend,
}

thread_local! {
    static JUST_SAVED: RefCell<Option<NamedRules>> = const { RefCell::new(None) };
}

/// Chooses newly saved house rules, on the form that the player goes back to.
pub fn choose_on_return(rules: RulesId, name: String) {
    JUST_SAVED.set(Some((rules, Some(name))));
}

/// A game's clock, from one of the catalogue's lists.
pub fn last_clock(clocks: &[(GameKey, TimeControl)], game: &GameKey) -> Option<TimeControl> {
    let found = clocks.iter().find(|(key, _)| key == game);
    found.map(|(_, clock)| *clock)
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

/// The rules to choose from, and the choice: those just saved, else as it was left, else the last played.
fn rules_field(
    game: &GameKey,
    last: RulesId,
    catalogue: &Catalogue,
) -> (Vec<(NamedRules, String, String)>, RwSignal<NamedRules>) {
    let name = catalogue.chosen_names.iter().find(|(id, _)| *id == last);
    let last = (last, name.map(|(_, name)| name.clone()));
    let mut choices = rule_picker::choices(game, catalogue);
    let is_listed = |choices: &[(NamedRules, _, _)], wanted: &NamedRules| {
        let wanted = rule_picker::without_size(wanted.clone(), &catalogue.sizes);
        choices.iter().any(|(rules, ..)| *rules == wanted)
    };
    if !is_listed(&choices, &last) {
        choices.push((last.clone(), t!("house-rules"), t!("house-unsaved")));
    }
    let chosen = remembered("rules", last.clone());
    let mut wanted = JUST_SAVED
        .take()
        .into_iter()
        .chain([chosen.get_untracked()]);
    let listed = wanted.find(|wanted| is_listed(&choices, wanted));
    chosen.set(listed.unwrap_or(last));
    (choices, chosen)
}

fn form(game: &GameKey, last: Setup, catalogue: &Catalogue) -> AnyView {
    let (side, level) = match last.seats.0 {
        [Seat::Computer(level), _] => (Side::Second, level),
        [_, Seat::Computer(level)] => (Side::First, level),
        _ => (Side::First, Level(1)),
    };
    let (sets, rules) = rules_field(game, last.rules, catalogue);
    let (opponent, side, level) = (
        remembered("opponent", Opponent::Computer),
        remembered("side", side),
        remembered("level", level),
    );
    let last_seconds = catalogue
        .thinking_seconds
        .iter()
        .find(|(key, _)| key == game);
    let seconds = remembered(
        "seconds",
        last_seconds.map_or(THINKING_SECONDS[0], |it| it.1),
    );
    // Until a clock is chosen, each kind of opponent has the one that it had last.
    let chosen_clock = remembered("clock", None);
    let [with_computer, with_friend] =
        [&catalogue.computer_clocks, &catalogue.friends_clocks].map(|it| last_clock(it, game));
    let clock = Signal::derive(move || {
        chosen_clock.get().unwrap_or(match opponent.get() {
            Opponent::Computer => with_computer,
            Opponent::Friend => with_friend,
        })
    });
    let length = remembered("length", None);
    let challenge = format!("challenge/{game}");
    let start = move || {
        let computer = (opponent.get() == Opponent::Computer).then(|| !side.get());
        let seats = BySide::from_fn(|side| {
            if computer == Some(side) {
                Seat::Computer(level.get())
            } else {
                Seat::Person(None)
            }
        });
        let (rules, name) = rules.get();
        let setup = Setup {
            rules: rules.clone(),
            seats,
            clock: clock.get(),
        };
        let seconds = computer.and((level.get() == Level::WHOLE_ENGINE).then(|| seconds.get()));
        let go = |game| route::replace(&address(&game));
        let send = move |()| match (length.get_untracked(), seconds) {
            (Some(games), _) => backend::send(
                NewMatch {
                    setup,
                    games,
                    seconds,
                },
                go,
            ),
            (None, Some(seconds)) => backend::send(NewWholeEngineGame { setup, seconds }, go),
            (None, None) => begin(setup, route::replace),
        };
        match (host::is_guest(), computer) {
            (true, Some(_)) => send(()),
            (true, None) => route::replace(&challenge),
            (false, _) => backend::send(ChooseHouseName { rules, name }, send),
        }
    };

    let opponents = vec![
        (Opponent::Computer, t!("home-computer")),
        (Opponent::Friend, t!("home-friend")),
    ];
    let strongest = if host::is_guest() {
        Level::TOP
    } else {
        Level::WHOLE_ENGINE
    };
    let times = THINKING_SECONDS.map(|it| (it, t!("setup-seconds", seconds = it)));
    let levels = (1..=strongest.0).map(|nth| {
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
    let mut lengths = vec![(None, t!("match-single"))];
    lengths.extend(MATCH_LENGTHS.map(|games| (Some(games), t!("match-best-of", games = games))));
    let learn = format!("learn/{game}");
    let compare = widgets::link(
        "",
        Some(Icon::SEARCH),
        t!("learn-compare"),
        &format!("{learn}/compare"),
    );
    view! {
        <section class="card stack">
            {widgets::choices(t!("setup-opponent"), opponents, opponent.into(), move |chosen| opponent.set(chosen))}
            <div class="stack" class:gone=move || opponent.get() == Opponent::Friend>
                <div class="levels">{widgets::choices(t!("setup-level"), levels.collect(), level.into(), move |chosen| level.set(chosen))}</div>
                <div class:gone=move || level.get() != Level::WHOLE_ENGINE>{widgets::choices(t!("setup-thinking"), times.into(), seconds.into(), move |chosen| seconds.set(chosen))}</div>
                {widgets::choices(t!("setup-side"), sides.into(), side.into(), move |chosen| side.set(chosen))}
            </div>
        </section>
        <section class="card stack">
            {rule_picker::render(sets, catalogue, rules.into(), Callback::new(move |chosen| rules.set(chosen)))}
            <div class="row fill">
                {widgets::button("", Some(Icon::HELP), t!("how-to-play"), move || route::go(&format!("{learn}/rules/{}", rules.get().0)))}
                {compare}
            </div>
            {(!host::is_guest()).then(|| widgets::button("", Some(Icon::EDIT), t!("house-make"), move || route::go(&format!("house/{}", rules.get().0))))}
        </section>
        <section class="card stack">
            {clock_field::render(clock, Callback::new(move |chosen| chosen_clock.set(Some(chosen))), true)}
            <div class:gone=move || host::is_guest() && opponent.get() == Opponent::Friend>
                {widgets::choices(t!("match-length"), lengths, length.into(), move |chosen| length.set(chosen))}
            </div>
        </section>
        <div class="foot">{widgets::button("primary big", Some(Icon::PLAY), t!("setup-start"), start)}</div>
    }
    .into_any()
}
