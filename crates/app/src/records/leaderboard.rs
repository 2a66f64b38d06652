//! Standings, Diketo's best clears, and one player's careers.

use std::{cmp::Reverse, collections::BTreeSet};

use kgomo_api::{
    Error, GameId, GameKey,
    records::{
        Career, GetClears, GetLeaderboard, GetProfile, Leaderboard, Profile, Results, Standing,
    },
};
use kgomo_rules::Rules;

use super::{history, ratings};
use crate::{
    context::Context,
    lean::{Arrange, Gather},
    players::{self, name_order},
    results::{self, GameResult},
};

/// The leaderboard that is shown before any game has been played.
const FIRST_GAME: &str = "morabaraba";

fn of_game<'a>(
    results: &[(GameId, &'a GameResult)],
    game: &GameKey,
) -> impl Iterator<Item = &'a GameResult> {
    results
        .iter()
        .map(|&(_, result)| result)
        .filter(move |result| result.leaderboard() == Some(&game.0))
}

pub async fn board_game(
    cx: &Context,
    GetLeaderboard {
        game,
        filter,
        limit,
    }: GetLeaderboard,
) -> Result<Leaderboard, Error> {
    let (pages, players) = (results::all(&cx.store).await, players::all(&cx.store).await);
    let results = pages.in_order();
    let latest = || {
        results
            .iter()
            .rev()
            .find_map(|(_, result)| result.people().next().and(result.leaderboard()))
    };
    let game = game
        .or_else(|| Some(GameKey(latest()?.into())))
        .unwrap_or_else(|| GameKey(FIRST_GAME.into()));

    let forms = ratings::forms(of_game(&results, &game), &players, filter.since);
    let listed = forms
        .into_iter()
        .filter(|(id, form)| form.score.played() > 0 && players.is_in(*id, &filter.class));
    let mut rows: Vec<Standing> = listed
        .filter_map(|(id, form)| {
            // Skip a deleted player's id. Their games from before the merge are not credited to
            // their heir.
            Some(Standing {
                place: 1,
                player: players.get(id).filter(|player| player.id == id)?,
                rating: form.ratings.last().copied(),
                score: form.score,
                disputed: form.is_disputed || players.is_disputed(id),
            })
        })
        .collect();
    let merit = |row: &Standing| {
        (
            Reverse((
                row.rating.unwrap_or(ratings::starting()),
                row.score.wins,
                row.score.draws,
            )),
            row.score.losses,
        )
    };
    rows.arrange_by(|row| (merit(row), name_order(&row.player.name), row.player.id));
    for index in 1..rows.len() {
        let tied = merit(&rows[index]) == merit(&rows[index - 1]);
        rows[index].place = if tied {
            rows[index - 1].place
        } else {
            index as u32 + 1
        };
    }
    let total = rows.len() as u32;
    rows.truncate(limit as usize);
    let others = Rules::all().filter(|set| set.rating() == set.id() && set.id() != set.game());
    let other_ratings = others
        .map(|set| GameKey(set.id().into()))
        .filter(|key| of_game(&results, key).next().is_some());
    Ok(Leaderboard {
        other_ratings: other_ratings.collect(),
        game,
        rows,
        total,
        classes: players.classes(),
    })
}

pub async fn clears(
    cx: &Context,
    GetClears {
        pace,
        filter,
        limit,
    }: GetClears,
) -> Result<Results, Error> {
    let (pages, players) = (results::all(&cx.store).await, players::all(&cx.store).await);
    let mut results = pages.in_order();
    results.retain(|(_, result)| {
        result.clear(pace).is_some()
            && filter.since.is_none_or(|since| result.at >= since)
            && (filter.class.is_none()
                || result
                    .players(&players)
                    .any(|id| players.is_in(id, &filter.class)))
            && !result.is_orphan(&players)
    });
    // The sort is stable, so whoever reached a score first stays ahead.
    results.arrange_by(|(_, result)| Reverse(result.clear(pace).map(|clear| clear.score)));
    Ok(history::first(limit, &results, &players))
}

pub async fn profile(cx: &Context, GetProfile { player }: GetProfile) -> Result<Profile, Error> {
    let (pages, players) = (results::all(&cx.store).await, players::all(&cx.store).await);
    let player = players.find(player)?;
    let results = pages.in_order();
    let theirs = results
        .iter()
        .filter(|(_, result)| result.is_played_by(player.id, &players));
    let games: BTreeSet<&str> = theirs
        .filter_map(|(_, result)| result.leaderboard())
        .gather();
    let career = |game: &str| {
        let game = GameKey(game.into());
        let mut form =
            ratings::forms(of_game(&results, &game), &players, None).remove(&player.id)?;
        if !form.ratings.is_empty() {
            form.ratings.insert(0, ratings::starting());
        }
        Some(Career {
            game,
            score: form.score,
            ratings: form.ratings,
            best_level: form.best_level,
        })
    };
    let mut careers: Vec<Career> = games.into_iter().filter_map(career).collect();
    careers.arrange_by(|career| Reverse(career.score.played()));
    Ok(Profile {
        disputed: players.is_disputed(player.id),
        player,
        careers,
    })
}
