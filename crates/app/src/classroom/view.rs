//! What the screens and the CSV show of a tournament.

use std::collections::BTreeMap;

use kgomo_api::{
    BoardView, Error, RulesView,
    classroom::{
        ExportStandings, GetEmptyBoard, ListTournaments, Listed, Points, Standing, TournamentView,
    },
};

use super::{
    device, open, standings,
    tournament::{Head, PREFIX, Stored, Tournament},
};
use crate::{App, board, records};

pub async fn view(app: &App, tournament: &Tournament) -> TournamentView {
    let Head {
        id,
        name,
        plan,
        started,
    } = (*tournament.head).clone();
    let rounds = tournament.rounds();
    let playing = device::in_progress(app, tournament, &rounds).await;
    TournamentView {
        id,
        name,
        started,
        standings: named(app, tournament.standings(&rounds)).await,
        tie_breaks: standings::tie_breaks(plan.format).to_vec(),
        on_device: playing.into_iter().map(|playing| playing.pairing).collect(),
        timer: tournament.timer.view(plan.minutes, app.clock.now()),
        plan,
        round: rounds.current,
        last_round: rounds.last,
        progress: rounds.progress,
        can_go_on: rounds.can_go_on,
        rounds: rounds.all,
    }
}

/// Adds the names, and puts those who share a place in their order. Children with one name are
/// numbered, as an emblem cannot be called out or put in a spreadsheet.
async fn named(app: &App, mut standings: Vec<Standing>) -> Vec<Standing> {
    let players = records::players(app).await;
    standings.sort_by_key(|standing| standing.id);
    let mut namesakes = BTreeMap::<String, Vec<&mut String>>::new();
    for standing in &mut standings {
        standing.player = players.get(standing.id);
        if let Some(player) = &mut standing.player {
            namesakes
                .entry(player.name.clone())
                .or_default()
                .push(&mut player.name);
        }
    }
    for names in namesakes.into_values().filter(|names| names.len() > 1) {
        names
            .into_iter()
            .zip(1..)
            .for_each(|(name, number)| name.push_str(&format!(" ({number})")));
    }
    standings.sort_by_cached_key(|it| {
        (
            it.place,
            it.player.as_ref().map(|player| player.name.to_lowercase()),
        )
    });
    standings
}

pub async fn list(app: &App, _: ListTournaments) -> Result<Vec<Listed>, Error> {
    let mut listed = Vec::new();
    for key in app.store.keys(PREFIX).await {
        if let Some(tournament) = app
            .store
            .get::<Stored>(&key)
            .await
            .as_deref()
            .and_then(Stored::live)
        {
            let head = &tournament.head;
            listed.push(Listed {
                id: head.id,
                name: head.name.clone(),
                game: head.plan.game.clone(),
                format: head.plan.format,
                started: head.started,
                finished: tournament.rounds().progress.is_over(),
            });
        }
        app.store.forget(&key);
    }
    listed.sort_by_key(|listed| std::cmp::Reverse(listed.started));
    Ok(listed)
}

pub async fn export(
    app: &App,
    ExportStandings {
        tournament,
        headings,
    }: ExportStandings,
) -> Result<String, Error> {
    let tournament = open(app, tournament).await?;
    let decimal = |points: Points| {
        format!(
            "{}{}",
            points.0 / 4,
            ["", ".25", ".5", ".75"][points.0 as usize % 4]
        )
    };
    let mut sheet = records::Sheet::default();
    sheet.row(headings);
    for standing in named(app, tournament.standings(&tournament.rounds())).await {
        let Standing {
            player: Some(player),
            place,
            points,
            wins,
            draws,
            losses,
            tie_breaks,
            ..
        } = standing
        else {
            continue;
        };
        let who = [
            place.to_string(),
            player.name,
            player.class.unwrap_or_default(),
            decimal(points),
        ];
        let games = [wins, draws, losses].map(|count| count.to_string());
        sheet.row(
            who.into_iter()
                .chain(games)
                .chain(tie_breaks.into_iter().map(decimal)),
        );
    }
    Ok(sheet.finish())
}

pub async fn empty_board(
    _: &App,
    GetEmptyBoard { rules }: GetEmptyBoard,
) -> Result<(RulesView, BoardView), Error> {
    let game = board::start(&rules, None, &[])?;
    Ok((board::describe(game.rules()), board::view(&game, &[])))
}
