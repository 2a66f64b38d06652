//! Knowing children again on a list that gives them a new class.

use std::collections::{BTreeMap, BTreeSet};

use kgomo_api::{
    PlayerId,
    classroom::{Mover, Pupil},
    records::Player,
};

use crate::{
    lean::{Arrange, Gather},
    name,
    players::{self, Players, name_words},
};

pub fn is_in_team(players: &Players, id: PlayerId, pupil: &Pupil) -> bool {
    let team = players.team(id);
    team.is_some_and(|team| name::key(team) == name::key(&pupil.team))
}

/// The same for one name, whatever its accents and the order of its words.
fn key(name: &str) -> Vec<String> {
    let mut words = name_words(name);
    words.arrange_by(String::clone);
    words
}

/// The players of other classes who have the newcomers' names, whatever their accents and order.
///
/// Of several with one name, it is the one with the most classmates in the same new class. If that
/// does not tell them apart, it is none of them.
pub fn movers(known: &Players, listed: &[PlayerId], newcomers: &[&Pupil]) -> Vec<Mover> {
    let mut taken: BTreeSet<PlayerId> = listed.iter().copied().gather();
    let mut by_name = BTreeMap::<_, Vec<Player>>::new();
    for (id, card) in known.cards().filter(|(id, _)| !taken.contains(id)) {
        by_name
            .entry(key(&card.name))
            .or_default()
            .push(card.player(id));
    }
    let mut found = Vec::new();
    let mut together = BTreeMap::<_, usize>::new();
    for &pupil in newcomers.iter().filter(|it| !it.class.is_empty()) {
        let class = Some(name::key(&pupil.class));
        let namesakes = by_name.get(&key(&pupil.name)).into_iter().flatten();
        let namesakes = namesakes.filter(|it| it.class.as_deref().map(name::key) != class);
        let namesakes = Vec::from_iter(namesakes);
        for player in &namesakes {
            *together.entry((&player.class, &pupil.class)).or_default() += 1;
        }
        found.extend((!namesakes.is_empty()).then_some((pupil, namesakes)));
    }
    let likeness = |player: &Player, pupil: &Pupil| {
        let classmates = together[&(&player.class, &pupil.class)];
        (classmates, is_in_team(known, player.id, pupil))
    };
    // The surest first, since two newcomers may have one player's name.
    found.arrange_by(|(pupil, namesakes)| {
        std::cmp::Reverse(namesakes.iter().map(|it| likeness(it, pupil)).max())
    });
    let mut movers = Vec::new();
    for (pupil, mut namesakes) in found {
        namesakes.retain(|it| !taken.contains(&it.id));
        let best = namesakes.iter().map(|it| likeness(it, pupil)).max();
        namesakes.retain(|it| Some(likeness(it, pupil)) == best);
        // Namesakes from one class who are all listed again move together, so any order will do.
        let is_listed = |it: &&&Pupil| it.class == pupil.class && key(&it.name) == key(&pupil.name);
        let is_clear = namesakes.len() <= 1
            || (namesakes.iter().all(|it| it.class == namesakes[0].class)
                && newcomers.iter().filter(is_listed).count() >= namesakes.len());
        if let Some(&player) = namesakes.first().filter(|_| is_clear) {
            taken.insert(player.id);
            let is_moved = !pupil.team.is_empty() && !is_in_team(known, player.id, pupil);
            movers.push(Mover {
                old_team: known.team(player.id).filter(|_| is_moved).map(String::from),
                player: player.clone(),
                listed: pupil.clone(),
            });
        }
    }
    movers.arrange_by(|it| {
        (
            it.listed.class.clone(),
            players::name_order(&it.listed.name),
        )
    });
    movers
}

/// Who would be left behind in a class that a new year's children take over: one whose list is
/// mostly new to it, and is too long to be a few latecomers.
pub fn leavers(
    known: &Players,
    listed: &[PlayerId],
    pupils: &[Pupil],
    movers: &[Mover],
) -> Vec<PlayerId> {
    #[derive(Default)]
    struct Class {
        listed: usize,
        new: Vec<Vec<String>>,
        unlisted: Vec<PlayerId>,
    }
    let mut classes = BTreeMap::<String, Class>::new();
    for (pupil, &id) in pupils.iter().zip(listed) {
        let class = classes.entry(name::key(&pupil.class)).or_default();
        class.listed += 1;
        class
            .new
            .extend(known.resolve(id).is_none().then(|| key(&pupil.name)));
    }
    let moving = movers.iter().map(|it| it.player.id);
    let found: BTreeSet<_> = listed.iter().copied().chain(moving).gather();
    // Another school may have a class of the same name.
    let teams = pupils.iter().filter(|it| !it.team.is_empty());
    let teams: BTreeSet<_> = teams.map(|it| name::key(&it.team)).gather();
    let is_of_the_list = |id| {
        teams.is_empty()
            || known
                .team(id)
                .is_none_or(|it| teams.contains(&name::key(it)))
    };
    for (id, card) in known.cards().filter(|(id, _)| !found.contains(id)) {
        let class = card.class.as_ref().filter(|_| is_of_the_list(id));
        if let Some(class) = class.and_then(|it| classes.get_mut(&name::key(it))) {
            // One who is only written another way is neither new nor missing.
            let name = key(&card.name);
            match class.new.iter().position(|it| *it == name) {
                Some(at) => _ = class.new.swap_remove(at),
                None => class.unlisted.push(id),
            }
        }
    }
    classes
        .retain(|_, it| it.new.len() * 2 > it.listed.max(2) && it.listed * 2 >= it.unlisted.len());
    classes.into_values().flat_map(|it| it.unlisted).collect()
}
