//! Compares a device with its model, and with the other devices.

use std::collections::{BTreeMap, BTreeSet};

use kgomo_api::{
    GameId, GameKey, PlayerId,
    classroom::{GetTournament, ListTournaments, TournamentView},
    records::{
        Contest, Contestant, Filter, GetLeaderboard, GetPlayer, GetPlayers, GetResults, MakeBackup,
        ResultView, Verdict,
    },
};
use serde_json::{from_value, json};

use super::{
    model::{Model, Moves, Topic, Value},
    term,
};
use crate::support::Rig;

fn results(rig: &Rig) -> Vec<ResultView> {
    let (player, limit) = (None, u32::MAX);
    rig.call(GetResults { player, limit }).unwrap().rows
}

/// Whether each result that shows a side as nobody is rated.
pub fn with_nobody(rig: &Rig) -> Vec<bool> {
    let results = results(rig).into_iter();
    let results = results.filter(|it| it.sides.0.contains(&Contestant::Nobody));
    results.map(|it| it.unrated.is_none()).collect()
}

fn is_friendly(result: &ResultView) -> bool {
    matches!(&result.contest, Contest::Board(board) if board.tournament.is_none())
}

pub fn friendlies(rig: &Rig) -> Vec<(Moves, ResultView)> {
    // `get_game` would give an unfinished copy, if this device has one.
    let backup: serde_json::Value =
        serde_json::from_str(&rig.call(MakeBackup {}).unwrap()).unwrap();
    let moves = |game: GameId| {
        from_value(backup["data"]["moves"][game.to_string()]["moves"].clone()).unwrap()
    };
    let results = results(rig).into_iter().filter(is_friendly);
    results.map(|result| (moves(result.id), result)).collect()
}

pub fn tournaments(rig: &Rig) -> Vec<TournamentView> {
    let ids = rig
        .call(ListTournaments {})
        .unwrap()
        .into_iter()
        .map(|it| it.id);
    let view = |tournament| rig.call(GetTournament { tournament }).unwrap();
    ids.collect::<BTreeSet<_>>().into_iter().map(view).collect()
}

pub fn against_model(rig: &Rig, model: &Model) {
    friendly_games(rig, model);
    tables(rig, model);
    term::against_model(rig, model);
}

fn friendly_games(rig: &Rig, model: &Model) {
    let mut shown = BTreeMap::new();
    for (moves, result) in friendlies(rig) {
        assert!(
            shown.insert(moves, result).is_none(),
            "a game is listed twice"
        );
    }
    let resolve = |&player: &PlayerId| rig.call(GetPlayer { player }).ok().map(|it| it.id);
    for topic in model.topics() {
        let Topic::Winner(moves) = topic else {
            continue;
        };
        let named = [0, 1].map(|side| model.named(moves, side));
        let Some(result) = shown.remove(moves) else {
            let named = named.concat();
            let is_erased = !named.is_empty() && named.iter().all(|it| model.deleted.contains(it));
            assert!(is_erased, "a result is lost: {moves:?}");
            continue;
        };
        let winners = model.standing(topic);
        assert!(
            winners.contains(&Value::Verdict(result.verdict)),
            "a winner changed: {moves:?}"
        );
        assert!(
            winners.len() == 1 || result.disputed,
            "a disagreement is hidden: {moves:?}"
        );
        for (named, side) in named.iter().zip(&result.sides.0) {
            let players: Vec<_> = named.iter().filter_map(resolve).collect();
            let is_right = side
                .player()
                .map_or(players.is_empty(), |it| players.contains(&it.id));
            assert!(is_right, "a name is lost: {moves:?}");
        }
    }
    assert!(shown.is_empty(), "a result came from nowhere: {shown:?}");
}

fn tables(rig: &Rig, model: &Model) {
    // Read first, as opening a tournament may repair the leaderboard.
    let mut listed = results(rig);
    listed.retain(|result| !is_friendly(result) && result.verdict != Verdict::Struck);
    let played = model
        .topics()
        .filter(|topic| matches!(topic, Topic::Table(_)));
    let played = played.filter(|topic| !model.standing(topic).is_empty());
    assert_eq!(
        listed.len(),
        played.count(),
        "a table is lost, or listed twice"
    );

    for round in tournaments(rig).iter().flat_map(|view| &view.rounds) {
        let mut seated = BTreeSet::new();
        for table in round {
            let mut players = table.players.0.into_iter().flatten();
            assert!(
                players.all(|child| seated.insert(child)),
                "a child has two tables"
            );
            let said = model.standing(&Topic::Table(table.id));
            let Some(&verdict) = table.games.first() else {
                assert_eq!(said, [], "a table's result is lost");
                continue;
            };
            assert!(
                said.contains(&Value::Verdict(verdict)),
                "a table's winner changed"
            );
            assert!(
                said.len() == 1 || table.disputed,
                "a disagreement is hidden"
            );
            let is_its_result = |result: &ResultView| {
                let players = result
                    .sides
                    .0
                    .each_ref()
                    .map(|side| side.player().map(|it| it.id));
                (players, result.verdict) == (table.players.0, verdict)
            };
            let at = listed.iter().position(is_its_result);
            listed.swap_remove(at.expect("the leaderboard disagrees with a tournament"));
        }
    }
}

/// All that two devices must agree on, once each has heard of everything.
pub fn shown(rig: &Rig) -> [serde_json::Value; 5] {
    let leaderboard = GetLeaderboard {
        game: Some(GameKey("morabaraba".into())),
        filter: Filter::default(),
        limit: u32::MAX,
    };
    let tournaments = tournaments(rig).into_iter();
    let tournaments = tournaments.map(|it| (it.id, it.rounds, it.standings, it.teams, it.progress));
    [
        json!(results(rig)),
        json!(rig.call(leaderboard).unwrap()),
        json!(rig.call(GetPlayers {}).unwrap().players),
        json!(tournaments.collect::<Vec<_>>()),
        term::shown(rig),
    ]
}
