//! Adding players, one at a time or from a class list.

use std::collections::{BTreeSet, HashMap, VecDeque};

use kgomo_api::{
    Error, PlayerId, VariantArray,
    records::{Animal, Colour, Emblem},
};

use super::{Card, Players};
use crate::{lean::Gather, name, versions::hash};

pub struct Enrolled {
    /// In the order of the list.
    pub players: Vec<PlayerId>,
    pub added: u32,
}

impl Players {
    /// Adds a player, with an emblem unlike those of the 71 added before.
    pub fn add(&mut self, id: PlayerId, name: String, class: Option<String>) {
        let (count, animals, colours) = (self.cards.len(), Animal::VARIANTS, Colour::VARIANTS);
        let emblem = Emblem {
            animal: animals[count % animals.len()],
            colour: colours[(count + count / animals.len()) % colours.len()],
        };
        self.cards_mut()
            .insert(id, Some(Card::new(name, emblem, class)));
    }

    /// The id of a child on a class list. Format 1 made it from the name as written.
    fn listed_id(&self, attempt: u32, class: &str, name: &str) -> PlayerId {
        let id = |class: &str, name: &str| -> PlayerId {
            hash(&format!("{attempt}\n{class}\n{name}").to_lowercase()).into()
        };
        Some(id(class, name))
            .filter(|as_written| self.cards.contains_key(as_written))
            .unwrap_or_else(|| id(&name::key(class), &name::key(name)))
    }

    /// Adds those of a class list who are not yet players. A name listed twice is two children.
    pub fn enrol(
        &mut self,
        class: Option<&str>,
        names: &[String],
        fresh_id: &mut dyn FnMut() -> PlayerId,
    ) -> Result<Enrolled, Error> {
        let class = self.class(class)?;
        let names = names
            .iter()
            .map(|typed| name::tidy(typed))
            .collect::<Result<Vec<_>, _>>()?;
        let mut namesakes: HashMap<String, VecDeque<PlayerId>> = HashMap::new();
        for (id, card) in self.cards().filter(|(_, card)| *card.class == class) {
            namesakes
                .entry(name::key(&card.name))
                .or_default()
                .push_back(id);
        }
        let known: Vec<_> = names
            .iter()
            .map(|name| namesakes.get_mut(&name::key(name))?.pop_front())
            .collect();

        let mut taken: BTreeSet<PlayerId> = known.iter().flatten().copied().gather();
        let mut tried: HashMap<String, u32> = HashMap::new();
        let mut enrolled = Enrolled {
            players: Vec::new(),
            added: 0,
        };
        for (name, mut found) in names.into_iter().zip(known) {
            while found.is_none() {
                // An id made from the list lets two devices that read it agree on who is who, and
                // finds a child who has since been renamed. A name alone is too common for that.
                let attempt = tried
                    .entry(name::key(&name))
                    .and_modify(|count| *count += 1)
                    .or_default();
                let id = match &class {
                    Some(class) => self.listed_id(*attempt, class, &name),
                    None => fresh_id(),
                };
                if !self.cards.contains_key(&id) {
                    self.add(id, name.clone(), class.clone());
                    enrolled.added += 1;
                }
                found = self
                    .resolve(id)
                    .filter(|&id| self.is_in(id, &class) && taken.insert(id));
            }
            enrolled.players.extend(found);
        }
        Ok(enrolled)
    }
}
