//! Who are team-mates, and how far they can be kept apart.

use std::collections::BTreeMap;

use kgomo_api::PlayerId;

use crate::{name, players::Players};

/// Each team has a number, from 0.
#[derive(Clone, Default)]
pub struct Teams {
    of: BTreeMap<PlayerId, usize>,
    pub names: Vec<String>,
}

impl Teams {
    pub fn of(players: &Players, ids: impl IntoIterator<Item = PlayerId>) -> Teams {
        Teams::named(ids.into_iter().map(|id| (id, players.team(id))))
    }

    /// Of these players, each with their team's name.
    pub fn named<'a>(players: impl Iterator<Item = (PlayerId, Option<&'a String>)>) -> Teams {
        let (mut teams, mut numbers) = (Teams::default(), BTreeMap::new());
        for (id, team) in players {
            if let Some(team) = team {
                let number = numbers.entry(name::key(team)).or_insert_with(|| {
                    teams.names.push(team.clone());
                    teams.names.len() - 1
                });
                teams.of.insert(id, *number);
            }
        }
        teams
    }

    pub fn number(&self, player: PlayerId) -> Option<usize> {
        self.of.get(&player).copied()
    }

    pub fn are_mates(&self, a: PlayerId, b: PlayerId) -> bool {
        self.number(a).is_some_and(|it| self.number(b) == Some(it))
    }

    /// The size of the largest team, given the number of each player's.
    pub fn largest(&self, numbers: impl Iterator<Item = Option<usize>>) -> usize {
        let mut sizes = vec![0; self.names.len()];
        numbers.flatten().for_each(|team| sizes[team] += 1);
        sizes.into_iter().max().unwrap_or(0)
    }
}
