//! The rule sets on offer, the house rules saved here, and how each game was last set up.

use std::collections::BTreeMap;

use kgomo_api::{
    BySide, Error, GameKey, RulesId, RulesView,
    play::{Level, Seat, Setup},
    settings::{
        Catalogue, DeleteHouseRules, DescribeRules, GetCatalogue, HouseRules, SaveHouseRules,
    },
};
use kgomo_rules::Rules;
use serde::{Deserialize, Serialize};

use crate::{App, board, name, store::Document};

const KEY: &str = "choices";

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Choices {
    house: Vec<(String, RulesId)>,
    setups: BTreeMap<GameKey, Setup>,
}

impl Document for Choices {}

routes!(get, describe, save, delete);

/// Remembers a set-up for next time, without the people in it.
pub async fn remember(app: &App, game: GameKey, mut setup: Setup) {
    setup.seats.0 = setup.seats.0.map(|seat| {
        if seat.is_computer() {
            seat
        } else {
            Seat::Person(None)
        }
    });
    let known = app.store.get_or_default::<Choices>(KEY).await;
    let last = known.setups.get(&game);
    if !setup.seats.0.iter().any(|seat| seat.is_computer()) {
        // A game between friends keeps the computer's level for the next game against it.
        setup.seats = last.map_or(BEGINNER, |last| last.seats);
    }
    if last != Some(&setup) {
        app.store
            .edit(KEY, |choices: &mut Choices| {
                _ = choices.setups.insert(game, setup)
            })
            .await;
    }
}

const BEGINNER: BySide<Seat> = BySide([Seat::Person(None), Seat::Computer(Level(1))]);

async fn get(app: &App, _: GetCatalogue) -> Result<Catalogue, Error> {
    let choices = app.store.get_or_default::<Choices>(KEY).await;
    let sets: Vec<_> = Rules::all().map(board::describe).collect();
    let setups = sets.chunk_by(|a, b| a.game == b.game).map(|sets| {
        let RulesView { game, id, .. } = sets[0].clone();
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
    Ok(Catalogue {
        setups: setups.collect(),
        house: house.collect(),
        sets,
    })
}

async fn describe(
    _: &App,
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
    app: &App,
    SaveHouseRules { name, rules }: SaveHouseRules,
) -> Result<Catalogue, Error> {
    let (name, rules) = (name::tidy(&name)?, board::rules(&rules)?);
    let same_game = |id: &RulesId| board::rules(id).is_ok_and(|other| other.game() == rules.game());
    app.store
        .edit(KEY, |choices: &mut Choices| {
            choices
                .house
                .retain(|(other, id)| *other != name || !same_game(id));
            choices.house.push((name, RulesId(rules.to_string())));
        })
        .await;
    get(app, GetCatalogue {}).await
}

async fn delete(
    app: &App,
    DeleteHouseRules { name, rules }: DeleteHouseRules,
) -> Result<Catalogue, Error> {
    let gone = (name, rules);
    app.store
        .edit(KEY, |choices: &mut Choices| {
            choices.house.retain(|house| *house != gone)
        })
        .await;
    get(app, GetCatalogue {}).await
}
