//! Choosing a rule set by its picture, and then the size of its board.

use kgomo_api::{GameKey, RulesId, RulesView, settings::Catalogue};
use leptos::prelude::*;

use crate::{games, i18n::keyed, widgets, words};

/// Rules, and the saved name that they go by if they are chosen under one.
pub type NamedRules = (RulesId, Option<String>);

/// A game's rule sets and saved house rules, each with its name and a line on how it differs.
pub fn choices(game: &GameKey, catalogue: &Catalogue) -> Vec<(NamedRules, String, String)> {
    let sets = catalogue.sets.iter().filter(|set| set.game == *game);
    let sets = sets.map(|set| {
        let line = t!(keyed("rules-line", &*set.id.0));
        ((set.id.clone(), None), words::rules_name(set), line)
    });
    let house = catalogue.house.iter();
    let house = house
        .filter(|house| house.rules.game == *game)
        .map(|house| {
            let rules = (house.rules.id.clone(), Some(house.name.clone()));
            (rules, house.name.clone(), t!("house-rules"))
        });
    sets.chain(house).collect()
}

/// A rule set is one choice, on whichever of its boards.
pub fn without_size(rules: NamedRules, sizes: &[RulesView]) -> NamedRules {
    let sized = sizes.iter().find(|it| rules == (it.id.clone(), None));
    sized.map_or(rules, |sized| (sized.base.clone(), None))
}

pub fn render(
    choices: Vec<(NamedRules, String, String)>,
    catalogue: &Catalogue,
    chosen: Signal<NamedRules>,
    choose: Callback<NamedRules>,
) -> AnyView {
    let sizes = StoredValue::new(catalogue.sizes.clone());
    let listed = Memo::new(move |_| without_size(chosen.get(), &sizes.read_value()));
    let pictures = choices
        .iter()
        .map(|((id, _), ..)| games::picture(&id.0))
        .collect();
    let choose = move |rules| choose.run(rules);
    let boards = move || {
        let (set, sizes) = (listed.get(), sizes.read_value());
        let own = sizes.iter().filter(|it| set == (it.base.clone(), None));
        let boards: Vec<_> = own
            .filter_map(|it| Some(((it.id.clone(), None), it.size.clone()?)))
            .collect();
        (!boards.is_empty()).then(|| widgets::choices(t!("option-columns"), boards, chosen, choose))
    };
    vec![
        widgets::pictured_choices(t!("setup-rules"), choices, pictures, listed.into(), choose),
        boards.into_any(),
    ]
    .into_any()
}

/// As [`render`], where only the rules are kept and not a name for them.
pub fn of_ids(
    mut choices: Vec<(NamedRules, String, String)>,
    catalogue: &Catalogue,
    chosen: Signal<RulesId>,
    choose: Callback<RulesId>,
) -> AnyView {
    choices.iter_mut().for_each(|((_, name), ..)| *name = None);
    let chosen = Signal::derive(move || (chosen.get(), None));
    render(
        choices,
        catalogue,
        chosen,
        Callback::new(move |(id, _)| choose.run(id)),
    )
}

/// Every game's rule sets at each size, and then the house rules, each under its full name.
pub fn of_every_game(catalogue: &Catalogue) -> Vec<(RulesView, String)> {
    let resized = catalogue
        .sizes
        .iter()
        .filter(|sized| sized.id != sized.base);
    let sets = catalogue
        .sets
        .iter()
        .chain(resized)
        .map(|set| (set, words::rules_name(set)));
    let house = catalogue
        .house
        .iter()
        .map(|house| (&house.rules, house.name.clone()));
    let named =
        |(rules, name): (&RulesView, _)| (rules.clone(), words::game_and_rules(&rules.game, name));
    sets.chain(house).map(named).collect()
}
