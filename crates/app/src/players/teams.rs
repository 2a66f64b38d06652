//! Which house or school each player belongs to. A team is no more than its name.

use std::collections::{BTreeMap, BTreeSet};

use kgomo_api::{Error, PlayerId, records::Team};

use super::{Players, name_order, tidy_class};
use crate::{
    lean::{Arrange, Gather},
    name,
    versions::Stamp,
};

impl Players {
    pub fn team(&self, id: PlayerId) -> Option<&String> {
        self.card(self.resolve(id)?)?.team.as_ref()
    }

    /// In order of name.
    pub fn teams(&self) -> Vec<Team> {
        let mut teams = BTreeMap::<String, Team>::new();
        for (id, card) in self.cards() {
            if let Some(name) = &*card.team {
                let team = teams.entry(name::key(name)).or_insert_with(|| Team {
                    name: name.clone(),
                    players: Vec::new(),
                });
                team.players.push(id);
            }
        }
        let mut teams = Vec::from_iter(teams.into_values());
        teams.arrange_by(|team| name_order(&team.name));
        teams
    }

    /// Blank is no team. `red` joins `Red`, unless all of `Red` are given: that corrects its name.
    pub fn set_team(
        &mut self,
        stamp: Stamp,
        ids: &[PlayerId],
        typed: Option<&str>,
    ) -> Result<(), Error> {
        let given: BTreeSet<_> = ids.iter().filter_map(|&id| self.resolve(id)).gather();
        let team = tidy_class(typed)?.map(|typed| {
            let (key, mut teams) = (name::key(&typed), self.teams().into_iter());
            let known = teams.find(|it| name::key(&it.name) == key);
            let known = known.filter(|it| it.players.iter().any(|id| !given.contains(id)));
            known.map_or(typed, |it| it.name)
        });
        for &id in ids {
            self.card_mut(id)?.team.set(stamp, team.clone());
        }
        Ok(())
    }
}
