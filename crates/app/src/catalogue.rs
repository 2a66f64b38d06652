//! The rule sets on offer, the house rules saved here, and how each game was last set up.

use std::{cell::RefCell, collections::BTreeMap};

use kgomo_api::{
    BySide, Error, GameKey, RulesId, RulesView,
    play::{Level, Seat, Setup, TimeControl},
    settings::{
        Catalogue, ChooseHouseName, DeleteHouseRules, DescribeRules, GetCatalogue, HouseRules,
        SaveHouseRules,
    },
};
use kgomo_rules::Rules;
use serde::{Deserialize, Serialize};

use crate::{board, context::Context, name, store::Document};

pub const KEY: &str = "choices";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    house: Vec<(String, RulesId)>,
    /// The rules and clock last played, with the seats of the last game against the computer.
    setups: BTreeMap<GameKey, Setup>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    computer_clocks: BTreeMap<GameKey, TimeControl>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    friends_clocks: BTreeMap<GameKey, TimeControl>,
    /// The same options may have several names. These are the ones last saved or chosen.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    chosen: Vec<(String, RulesId)>,
    /// What the whole engine was last given in each game.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    seconds: Vec<(GameKey, u8)>,
    /// On the analysis board and in a review.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    plain_counters: bool,
}

impl Document for Choices {}

/// How a guest last set up each game. The house rules are the device's.
#[derive(Default)]
struct OfGuest(RefCell<Choices>);

impl Choices {
    /// The name last chosen. Failing that, changed rules go by any name that they are saved under.
    fn name_of(&self, rules: &RulesId) -> Option<String> {
        let is_changed = board::rules(rules).is_ok_and(|known| known.id() != rules.0);
        let names = self.house.iter().filter(|(_, id)| id == rules);
        let chosen = names.clone().find(|house| self.chosen.contains(house));
        let (name, _) = chosen.or(names.clone().find(|_| is_changed))?;
        Some(name.clone())
    }

    fn choose(&mut self, rules: RulesId, name: Option<String>) {
        self.chosen
            .retain(|chosen| chosen.1 != rules && self.house.contains(chosen));
        let house = name.map(|name| (name, rules));
        self.chosen
            .extend(house.filter(|house| self.house.contains(house)));
    }
}

routes!(get => Anyone, describe => Anyone, save => Device, choose_name => Device, delete => Device);

/// The saved name that a new game of these rules takes.
pub async fn house_name(cx: &Context, rules: &RulesId) -> Option<String> {
    cx.store.get_or_default::<Choices>(KEY).await.name_of(rules)
}

pub async fn house_rules(cx: &Context) -> Vec<(String, RulesId)> {
    cx.store.get_or_default::<Choices>(KEY).await.house.clone()
}

pub async fn thinking_seconds(cx: &Context, game: &GameKey) -> Option<u8> {
    let choices = cx.store.get_or_default::<Choices>(KEY).await;
    let (_, seconds) = choices.seconds.iter().find(|(key, _)| key == game)?;
    Some(*seconds)
}

pub async fn remember_seconds(cx: &Context, game: GameKey, seconds: u8) {
    let remember = |choices: &mut Choices| {
        choices.seconds.retain(|(key, _)| *key != game);
        choices.seconds.push((game, seconds));
    };
    cx.store.revise(KEY, remember).await
}

/// Remembers a set-up for next time, without the people in it.
pub async fn remember(cx: &Context, game: GameKey, mut setup: Setup) {
    setup.seats.0 = setup.seats.0.map(|seat| {
        if seat.is_computer() {
            seat
        } else {
            Seat::Person(None)
        }
    });
    let remember = |choices: &mut Choices| {
        let clocks = if setup.seats.0.iter().any(|seat| seat.is_computer()) {
            &mut choices.computer_clocks
        } else {
            setup.seats = choices.setups.get(&game).map_or(BEGINNER, |it| it.seats);
            &mut choices.friends_clocks
        };
        match setup.clock {
            Some(clock) => clocks.insert(game.clone(), clock),
            None => clocks.remove(&game),
        };
        choices.setups.insert(game, setup);
    };
    revise_own(cx, remember).await
}

async fn revise_own(cx: &Context, change: impl FnOnce(&mut Choices)) {
    match cx.session.guest {
        None => cx.store.revise(KEY, change).await,
        Some(_) => change(&mut cx.session.memory.get::<OfGuest>().0.borrow_mut()),
    }
}

pub async fn has_plain_counters(cx: &Context) -> bool {
    match cx.session.guest {
        None => cx.store.get_or_default::<Choices>(KEY).await.plain_counters,
        Some(_) => cx.session.memory.get::<OfGuest>().0.borrow().plain_counters,
    }
}

pub async fn set_plain_counters(cx: &Context, plain: bool) {
    revise_own(cx, |choices| choices.plain_counters = plain).await
}

const BEGINNER: BySide<Seat> = BySide([Seat::Person(None), Seat::Computer(Level(1))]);

pub async fn get(cx: &Context, _: GetCatalogue) -> Result<Catalogue, Error> {
    let mut choices = Choices::clone(&*cx.store.get_or_default(KEY).await);
    if cx.session.guest.is_some() {
        choices = Choices {
            house: choices.house,
            chosen: choices.chosen,
            ..cx.session.memory.get::<OfGuest>().0.borrow().clone()
        };
    }
    // Sets with a course of their own come last, so that those of the first release keep their places.
    let sets = Rules::all().map(board::describe);
    let (mut sets, later): (Vec<_>, Vec<_>) = sets.partition(|set| set.course == set.game);
    sets.extend(later);
    let setups = sets.iter().filter(|set| set.id.0 == set.game.0).map(|set| {
        let RulesView { game, id, .. } = set.clone();
        let setup = choices.setups.get(&game).cloned();
        (
            game,
            setup.unwrap_or(Setup {
                rules: id,
                seats: BEGINNER,
                clock: None,
            }),
        )
    });
    let house = choices.house.iter().filter_map(|(name, id)| {
        Some(HouseRules {
            name: name.clone(),
            rules: board::describe(board::rules(id).ok()?),
        })
    });
    let chosen_names = choices.house.iter().filter_map(|(name, id)| {
        let chosen = choices.name_of(id).filter(|chosen| chosen == name)?;
        Some((id.clone(), chosen))
    });
    let sizes = Rules::all().flat_map(|set| set.sizes());
    Ok(Catalogue {
        chosen_names: chosen_names.collect(),
        computer_clocks: choices.computer_clocks.clone().into_iter().collect(),
        friends_clocks: choices.friends_clocks.clone().into_iter().collect(),
        setups: setups.collect(),
        house: house.collect(),
        sizes: sizes.map(|(_, sized)| board::describe(sized)).collect(),
        sets,
        thinking_seconds: choices.seconds,
    })
}

async fn describe(
    _: &Context,
    DescribeRules { rules, change }: DescribeRules,
) -> Result<RulesView, Error> {
    let mut rules = board::rules(&rules)?;
    if let Some((name, value)) = change {
        rules = rules.with(&name, &value).map_err(|_| Error::UnknownRules {
            rules: format!("{name}={value}"),
        })?;
    }
    Ok(board::describe(rules))
}

async fn save(
    cx: &Context,
    SaveHouseRules { name, rules }: SaveHouseRules,
) -> Result<Catalogue, Error> {
    let (name, rules) = (name::tidy(&name)?, board::rules(&rules)?);
    let same_game = |id: &RulesId| board::rules(id).is_ok_and(|other| other.game() == rules.game());
    cx.store
        .edit(KEY, |choices: &mut Choices| {
            choices
                .house
                .retain(|(other, id)| *other != name || !same_game(id));
            let id = RulesId(rules.to_string());
            choices.house.push((name.clone(), id.clone()));
            // A name for a rule set as it stands does not replace the set's own until it is chosen.
            let is_changed = rules.id() != id.0;
            choices.choose(id, is_changed.then_some(name));
        })
        .await;
    get(cx, GetCatalogue {}).await
}

async fn choose_name(
    cx: &Context,
    ChooseHouseName { rules, name }: ChooseHouseName,
) -> Result<(), Error> {
    let rules = RulesId(board::rules(&rules)?.to_string());
    cx.store
        .revise(KEY, |choices: &mut Choices| choices.choose(rules, name))
        .await;
    Ok(())
}

async fn delete(
    cx: &Context,
    DeleteHouseRules { name, rules }: DeleteHouseRules,
) -> Result<Catalogue, Error> {
    let gone = (name, rules);
    cx.store
        .edit(KEY, |choices: &mut Choices| {
            choices.house.retain(|house| *house != gone);
            choices.chosen.retain(|house| *house != gone);
        })
        .await;
    get(cx, GetCatalogue {}).await
}
