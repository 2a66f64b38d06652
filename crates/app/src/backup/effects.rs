//! What a merge or a restore does to a device, found by comparing before and after.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    rc::Rc,
};

use kgomo_api::{
    GameId, PlayerId, RulesId,
    classroom::ListedSeason,
    notebook::Listed,
    records::{Changes, Effects, NamedTournament, Player, ResultView, Sample},
};

use super::look_alikes;
use crate::{
    catalogue,
    classroom::{self, Outline},
    context::Context,
    disagreements,
    lean::Gather,
    notebook::{
        self,
        mistakes::{self, Mistakes},
    },
    players::{self, Players},
    progress,
    results::{self, GameResult, Pages},
    shelf,
};

/// How many of each kind of change are named.
const NAMED: usize = 40;

pub struct Snapshot {
    players: Rc<Players>,
    pages: Pages,
    tournaments: Vec<Outline>,
    seasons: Vec<ListedSeason>,
    progress: BTreeMap<PlayerId, progress::Games>,
    house_rules: Vec<(String, RulesId)>,
    studies: Vec<(Listed, u64)>,
    mistakes: BTreeMap<Option<PlayerId>, Mistakes>,
    /// The moves or throws so far in each game in progress.
    unfinished: BTreeMap<GameId, Vec<String>>,
}

impl Snapshot {
    pub async fn take(cx: &Context) -> Snapshot {
        let (store, mut unfinished) = (&cx.store, BTreeMap::new());
        for game in shelf::all(store).await {
            unfinished.insert(game.id, shelf::moves(store, &game).await);
        }
        Snapshot {
            players: players::all(store).await,
            pages: results::all(store).await,
            tournaments: classroom::outlines(cx).await,
            seasons: classroom::seasons(cx).await,
            progress: progress::of_everyone(store).await,
            house_rules: catalogue::house_rules(cx).await,
            studies: notebook::studies(cx).await,
            mistakes: mistakes::of_everyone(store).await,
            unfinished,
        }
    }

    /// What has changed since this was taken.
    pub async fn effects(&self, cx: &Context) -> Effects {
        let after = Snapshot::take(cx).await;
        let is_lost = |(id, moves): &(&GameId, &Vec<String>)| {
            let kept = after.unfinished.get(id);
            !moves.is_empty() && kept.is_none_or(|kept| !kept.starts_with(moves))
        };
        let (mut progress, mut teams) = (Sample::default(), Sample::default());
        for player in after.players.listed() {
            let team = after.players.team(player.id);
            if self.players.team(player.id) != team {
                note(&mut teams, NAMED, || (player.clone(), team.cloned()));
            }
            if self.progress.get(&player.id) != after.progress.get(&player.id)
                || self.mistakes.get(&Some(player.id)) != after.mistakes.get(&Some(player.id))
            {
                note(&mut progress, NAMED, || player);
            }
        }
        let lost_rules = (self.house_rules.iter()).filter(|it| !after.house_rules.contains(it));
        let seasons = [self.seasons.clone(), after.seasons.clone()];
        Effects {
            teams,
            seasons: compare(seasons, usize::MAX, |it| it.id, Clone::clone),
            players: self.compare_players(&after),
            results: self.compare_results(&after),
            tournaments: self.compare_tournaments(&after),
            progress,
            unfinished_lost: self.unfinished.iter().filter(is_lost).count() as u32,
            studies: compare(
                [self, &after].map(|it| it.studies.iter().collect()),
                NAMED,
                |it| it.0.id,
                |it| it.0.clone(),
            ),
            unnamed_puzzles_changed: self.mistakes.get(&None) != after.mistakes.get(&None),
            house_rules_lost: lost_rules.map(|(name, _)| name.clone()).collect(),
            disagreements: disagreements::all(cx).await.len() as u32,
            look_alikes: look_alikes::find(&self.players, &after.players, &after.pages),
        }
    }

    fn compare_tournaments(&self, after: &Snapshot) -> Changes<NamedTournament> {
        let show = |outline: &&Outline| {
            let mut before = self.tournaments.iter();
            let was = before.find(|it| it.named.id == outline.named.id);
            NamedTournament {
                paired_anew: was.map_or(Vec::new(), |was| outline.paired_anew(was)),
                ..outline.named.clone()
            }
        };
        let both = [self, after].map(|it| it.tournaments.iter().collect());
        compare(both, usize::MAX, |it| it.named.id, show)
    }

    /// One who has been merged into another has changed, and is not removed.
    fn compare_players(&self, after: &Snapshot) -> Changes<Player> {
        let (mut before, now) = (self.players.listed(), after.players.listed());
        let successor = |was: &Player| after.players.get(was.id).filter(|now| now.id != was.id);
        let joined: Vec<_> = before
            .extract_if(.., |was| successor(was).is_some())
            .collect();
        let mut changes = compare([before, now], NAMED, |it| it.id, Clone::clone);
        for (now, was) in joined
            .into_iter()
            .filter_map(|was| Some((successor(&was)?, was)))
        {
            note(&mut changes.changed, NAMED, || (was, now));
        }
        changes
    }

    /// The latest first.
    fn compare_results(&self, after: &Snapshot) -> Changes<ResultView> {
        let mut changes = Changes::default();
        let mut gone: HashMap<GameId, &GameResult> = self.pages.listed().collect();
        let mut results = after.pages.in_order();
        results.reverse();
        // A result that was only given a new id is neither added nor removed.
        results.retain(|(_, result)| {
            let was = result.first_id.and_then(|id| Some((id, *gone.get(&id)?)));
            let was = was.filter(|(_, was)| (was.order, was.at) == (result.order, result.at));
            let was = was.filter(|(_, was)| was.may_be(result));
            was.and_then(|(id, _)| gone.remove(&id)).is_none()
        });
        // Nor is a table's result that gives way to the same one, played or entered elsewhere.
        let stays: HashSet<GameId> = results.iter().map(|&(id, _)| id).collect();
        let mut replaced: Vec<_> = (gone.iter().map(|(&id, &was)| (id, was)))
            .filter(|(id, was)| was.tournament().is_some() && !stays.contains(id))
            .collect();
        results.retain(|(id, result)| {
            let is_alike = |(_, was): &(GameId, &GameResult)| {
                was.tournament() == result.tournament() && self.gist(was) == after.gist(result)
            };
            let was = replaced.iter().position(is_alike);
            let was = was.filter(|_| !gone.contains_key(id));
            was.and_then(|at| gone.remove(&replaced.swap_remove(at).0))
                .is_none()
        });
        for (id, result) in results {
            let view = || result.view(id, &after.players);
            let is_same_game = gone.get(&id).is_some_and(|was| was.may_be(result));
            match is_same_game.then(|| gone.remove(&id)).flatten() {
                None => note(&mut changes.added, NAMED, view),
                Some(was) if self.gist(was) != after.gist(result) => {
                    note(&mut changes.changed, NAMED, || {
                        (was.view(id, &self.players), view())
                    });
                }
                Some(_) => {}
            }
        }
        for (id, result) in self.pages.in_order().into_iter().rev() {
            if gone.contains_key(&id) {
                note(&mut changes.removed, NAMED, || {
                    result.view(id, &self.players)
                });
            }
        }
        changes
    }

    /// What someone would notice in a result. A renamed or deleted player is a change to the player.
    fn gist(&self, result: &GameResult) -> impl PartialEq + use<> {
        let seats = kgomo_api::Side::BOTH.map(|side| *result.seats[side]);
        (seats, *result.verdict, result.is_disputed(&self.players))
    }
}

fn note<T>(sample: &mut Sample<T>, most: usize, item: impl FnOnce() -> T) {
    sample.total += 1;
    if sample.first.len() < most {
        sample.first.push(item());
    }
}

fn compare<T: PartialEq, K: Ord, V>(
    [before, after]: [Vec<T>; 2],
    most: usize,
    key: impl Fn(&T) -> K,
    show: impl Fn(&T) -> V,
) -> Changes<V> {
    let mut changes = Changes::default();
    let mut gone: BTreeMap<K, &T> = before.iter().map(|it| (key(it), it)).gather();
    for item in &after {
        match gone.remove(&key(item)) {
            None => note(&mut changes.added, most, || show(item)),
            Some(was) if was != item => {
                note(&mut changes.changed, most, || (show(was), show(item)))
            }
            Some(_) => {}
        }
    }
    for item in before.iter().filter(|it| gone.contains_key(&key(it))) {
        note(&mut changes.removed, most, || show(item));
    }
    changes
}
