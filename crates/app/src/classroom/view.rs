//! What the screens and the CSV show of a tournament.

use std::collections::BTreeMap;

use kgomo_api::{
    BoardView, Error, RulesView,
    classroom::{
        ExportStandings, GetEmptyBoard, ListTournaments, Listed, Points, Standing, TournamentView,
    },
};

use super::{
    games, one_round, open, open_all, rounds::Rounds, standings, stored::Head, teams::Tally,
    tournament::Tournament, undo,
};
use crate::{
    board,
    context::Context,
    lean::Arrange,
    players::{self, Players},
};

pub async fn view(cx: &Context, tournament: &Tournament) -> TournamentView {
    let Head {
        id,
        name,
        plan,
        started,
        ..
    } = (*tournament.head).clone();
    let rounds = tournament.rounds();
    let playing = games::in_progress(cx, tournament, &rounds).await;
    let standings = named(cx, tournament, &rounds).await;
    let players = players::all(&cx.store).await;
    let disagreements = tournament.disagreements(&rounds, &players);
    let mut teams = Tally::default();
    teams.add(&players, tournament, &tournament.remaining(), &rounds);
    one_round::prepare(cx, tournament, &rounds).await;
    TournamentView {
        teams: teams.standings(),
        id,
        name,
        started,
        champions: match disagreements[..] {
            [] => tournament.champions(&rounds, &standings),
            _ => Vec::new(),
        },
        standings,
        disagreements,
        tie_breaks: standings::tie_breaks(plan.format).to_vec(),
        on_device: playing.into_iter().map(|playing| playing.pairing).collect(),
        timer: tournament.timer.view(plan.minutes, cx.clock.now()),
        plan,
        round: rounds.current,
        last_round: rounds.last,
        progress: rounds.progress,
        can_go_on: rounds.can_go_on,
        open_rounds: rounds.left_open(),
        undo: undo::on_offer(cx, tournament).map(|(change, _)| change),
        can_take_back_round: games::can_take_back_round(cx, tournament).await,
        rounds: rounds.all,
    }
}

/// Adds the names, and puts those who share a place in their order. Children with one name are
/// numbered, as an emblem cannot be called out or put in a spreadsheet.
async fn named(cx: &Context, tournament: &Tournament, rounds: &Rounds) -> Vec<Standing> {
    let (players, mut standings) = (players::all(&cx.store).await, tournament.standings(rounds));
    standings.arrange_by(|standing| standing.id);
    let mut namesakes = BTreeMap::<String, Vec<&mut String>>::new();
    for standing in &mut standings {
        standing.player = tournament.player(&players, standing.id);
        standing.team = tournament.team(&players, standing.id).cloned();
        if let Some(player) = &mut standing.player {
            standing.name = player.name.clone();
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
    standings.arrange_by(|it| {
        (
            it.place,
            it.player.as_ref().map(|player| player.name.to_lowercase()),
        )
    });
    standings
}

pub fn listed(tournament: &Tournament, rounds: &Rounds, players: &Players) -> Listed {
    let head = &tournament.head;
    Listed {
        id: head.id,
        name: head.name.clone(),
        game: head.plan.game.clone(),
        format: head.plan.format,
        started: head.started,
        finished: rounds.progress.is_over(),
        disputed: !tournament.disagreements(rounds, players).is_empty(),
    }
}

pub async fn list(cx: &Context, _: ListTournaments) -> Result<Vec<Listed>, Error> {
    let (players, all) = (players::all(&cx.store).await, open_all(cx).await);
    let mut listed = Vec::from_iter(all.iter().map(|it| listed(it, &it.rounds(), &players)));
    listed.arrange_by(|listed| std::cmp::Reverse(listed.started));
    Ok(listed)
}

pub async fn export(
    cx: &Context,
    ExportStandings {
        tournament,
        headings,
    }: ExportStandings,
) -> Result<String, Error> {
    let tournament = open(cx, tournament).await?;
    let decimal = |points: Points| {
        format!(
            "{}{}",
            points.0 / 4,
            ["", ".25", ".5", ".75"][points.0 as usize % 4]
        )
    };
    let mut sheet = kgomo_sheet::Sheet::default();
    sheet.row(headings);
    for standing in named(cx, &tournament, &tournament.rounds()).await {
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
    _: &Context,
    GetEmptyBoard { rules }: GetEmptyBoard,
) -> Result<(RulesView, BoardView), Error> {
    let game = board::start(&rules, None, &[])?;
    Ok((board::describe(game.rules()), board::view(&game, &[])))
}
