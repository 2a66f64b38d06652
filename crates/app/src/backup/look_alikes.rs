//! Players from a backup who may be children that the device knows already.

use std::collections::HashMap;

use kgomo_api::{
    PlayerId,
    records::{Player, PlayerSummary},
};

use crate::{
    lean::Arrange,
    name,
    players::{Players, name_words},
    results::Pages,
};

/// More than a class of offers is more than anyone would read.
const MOST: usize = 60;

/// Each new player, beside one who was here and looks the same.
pub fn find(before: &Players, after: &Players, pages: &Pages) -> Vec<[PlayerSummary; 2]> {
    let everyone = after
        .listed()
        .into_iter()
        .map(|player| (name_words(&player.name), player));
    let (old, new): (Vec<_>, Vec<_>) = everyone.partition(|it| before.resolve(it.1.id).is_some());
    let mut by_word = HashMap::<&str, Vec<usize>>::new();
    for (at, (words, _)) in old.iter().enumerate() {
        words
            .iter()
            .for_each(|word| by_word.entry(word).or_default().push(at));
    }
    let mut pairs = Vec::new();
    for (words, player) in &new {
        let sharing = words.iter().filter_map(|word| by_word.get(&word[..]));
        let mut sharing: Vec<usize> = sharing.flatten().copied().collect();
        sharing.arrange_by(|&it| it);
        sharing.dedup();
        for (other_words, other) in sharing.into_iter().map(|at| &old[at]) {
            let is_alike = is_part(words, other_words) || is_part(other_words, words);
            if is_alike && could_share_a_class(player, other) {
                pairs.push([player, other]);
            }
        }
        if pairs.len() >= MOST {
            break;
        }
    }
    pairs.truncate(MOST);
    summarise(pairs, after, pages)
}

/// Whether each word of the shorter name is in the longer, or is the initial of one that is.
fn is_part(shorter: &[String], longer: &[String]) -> bool {
    let stands_for = |word: &String, other: &String| {
        word == other
            || (word.chars().count() == 1
                && other.starts_with(&word[..])
                && word.chars().all(char::is_alphabetic))
    };
    let mut words = shorter.iter();
    words.all(|word| longer.iter().any(|other| stands_for(word, other)))
}

fn could_share_a_class(a: &Player, b: &Player) -> bool {
    let classes = a.class.as_ref().zip(b.class.as_ref());
    classes.is_none_or(|(a, b)| name::key(a) == name::key(b))
}

fn summarise(
    pairs: Vec<[&Player; 2]>,
    players: &Players,
    pages: &Pages,
) -> Vec<[PlayerSummary; 2]> {
    if pairs.is_empty() {
        return Vec::new();
    }
    let mut played = HashMap::<PlayerId, (u32, _)>::new();
    for (id, result) in pages.in_order() {
        for player in result.players(players) {
            let (count, latest) = played.entry(player).or_default();
            (*count, *latest) = (*count + 1, Some((id, result)));
        }
    }
    let summary = |player: &Player| {
        let (games, latest) = played.get(&player.id).copied().unwrap_or_default();
        PlayerSummary {
            player: player.clone(),
            games,
            latest: latest.map(|(id, result)| result.view(id, players)),
        }
    };
    pairs.into_iter().map(|pair| pair.map(summary)).collect()
}
