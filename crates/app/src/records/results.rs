//! Filing results, naming who played, and correcting them.

use kgomo_api::{
    BySide, Error, GameId, PlayerId, RulesId, Side, TournamentId,
    diketo::{Clear, Pace},
    play::{End, Origin, Seat, Setup},
    records::{self, BoardGame, Contest, CorrectResult, NamePlayer, ResultView, Unrated, Verdict},
};

use super::{Merge, Revised, filed::Filed, guard, pages, players};
use crate::{App, board, play::SavedGame};

fn unfiled(app: &App, contest: Contest, seats: [Seat; 2], verdict: Revised<Verdict>) -> Filed {
    Filed {
        order: 0,
        at: app.clock.now(),
        contest,
        unrated: None,
        guests: None,
        seats: Revised::new(BySide(seats)),
        verdict,
    }
}

/// Files a finished game. Doing so again changes nothing.
pub async fn file(app: &App, game: &SavedGame) {
    let (Some(end), Ok(rules)) = (
        game.end,
        board::rules(&game.setup.rules).map(board::describe),
    ) else {
        return;
    };
    let tournament = match game.origin {
        Origin::Pairing(tournament, _) => Some(tournament),
        _ => None,
    };
    let unrated = match game.origin {
        Origin::Study | Origin::Imported => Some(Unrated::Study),
        _ if game.help.hint || game.help.undo => Some(Unrated::Help),
        Origin::Casual if rules.is_house() => Some(Unrated::HouseRules),
        _ => None,
    };
    let contest = Contest::Board(BoardGame {
        game: rules.game,
        rules: rules.id,
        ending: Some(end.ending),
        tournament,
    });
    let result = unfiled(app, contest, game.setup.seats.0, Revised::new(end.into()));
    pages::add(
        app,
        game.id,
        Filed {
            unrated,
            guests: game.guests.clone().map(Box::new),
            ..result
        },
        Some(game.clone()),
    )
    .await;
}

/// A tournament game's result, as the teacher gave it.
pub struct Entered {
    pub id: GameId,
    pub rules: RulesId,
    pub players: BySide<PlayerId>,
    pub tournament: TournamentId,
    pub verdict: Revised<Verdict>,
}

/// Files a tournament's result, or merges its verdict into the result that is already filed.
pub async fn enter(
    app: &App,
    Entered {
        id,
        rules,
        players,
        tournament,
        verdict,
    }: Entered,
) -> Result<(), Error> {
    let known = super::players(app).await;
    if players.0.iter().all(|&id| known.is_deleted(id)) {
        return Ok(());
    }
    let rules = board::describe(board::rules(&rules)?);
    let seats = players.0.map(|id| Seat::Person(Some(id)));
    if let Some(filed) = pages::result(app, id).await {
        let mut merged = filed.verdict;
        merged.absorb(verdict);
        let correct = |result: &mut Filed| {
            result.verdict.absorb(verdict);
            Ok(())
        };
        if merged != filed.verdict {
            pages::edit(app, id, correct).await?;
        }
    } else {
        let board = BoardGame {
            game: rules.game,
            rules: rules.id,
            ending: None,
            tournament: Some(tournament),
        };
        pages::add(
            app,
            id,
            unfiled(app, Contest::Board(board), seats, verdict),
            None,
        )
        .await;
    }
    Ok(())
}

/// Files a full clear of Diketo. Doing so again changes nothing.
pub async fn file_clear(app: &App, id: GameId, clear: Clear, player: Option<PlayerId>) {
    let seats = [Seat::Person(player), Seat::Person(None)];
    let result = unfiled(
        app,
        Contest::Diketo(clear),
        seats,
        Revised::new(Verdict::Won(Side::First)),
    );
    pages::add(app, id, result, None).await;
}

/// A player's best score at a pace, or with no player, the best on the device.
pub async fn best_clear(app: &App, pace: Pace, player: Option<PlayerId>) -> Option<u32> {
    let (pages, players) = (pages::all(app).await, players(app).await);
    let is_theirs = |result: &Filed| match player {
        Some(id) => result.is_played_by(id, &players),
        None => !result.is_orphan(&players),
    };
    let results = pages.records().filter_map(|(_, record)| record.live());
    results
        .filter_map(|result| result.clear(pace).filter(|_| is_theirs(result)))
        .map(|clear| clear.score)
        .max()
}

/// A finished game, with its players as they have been named since.
pub async fn game(app: &App, id: GameId) -> Option<SavedGame> {
    let (result, mut game) = pages::game(app, id).await?;
    let players = players(app).await;
    game.setup.seats = BySide(result.seats.0.map(|seat| match seat {
        Seat::Person(id) => Seat::Person(id.and_then(|id| players.resolve(id))),
        computer => computer,
    }));
    Some(game)
}

/// Takes back the result of a game that goes on under another id.
pub async fn withdraw(app: &App, game: GameId) {
    pages::delete(app, |id, _| id == game).await;
}

/// The latest casual games, the latest first. Their clocks are left out.
pub async fn recent(app: &App, count: usize) -> Vec<(Setup, End)> {
    let casual = |result: &Filed| {
        let board = result
            .board()
            .filter(|board| board.tournament.is_none() && result.unrated != Some(Unrated::Study))?;
        let winner = match *result.verdict {
            Verdict::Won(side) => Some(side),
            Verdict::Drawn => None,
            Verdict::Struck => return None,
        };
        Some((
            Setup {
                rules: board.rules.clone(),
                seats: *result.seats,
                clock: None,
            },
            End {
                winner,
                ending: board.ending?,
            },
        ))
    };
    pages::latest(app)
        .await
        .in_order()
        .into_iter()
        .rev()
        .filter_map(|(_, result)| casual(result))
        .take(count)
        .collect()
}

pub async fn name_player(
    app: &App,
    NamePlayer { game, side, player }: NamePlayer,
) -> Result<ResultView, Error> {
    if pages::latest(app)
        .await
        .in_order()
        .last()
        .is_none_or(|&(latest, _)| latest != game)
    {
        guard(app).await?;
    }
    let players = players(app).await;
    let seat = Seat::Person(
        player
            .map(|id| players.find(id))
            .transpose()?
            .map(|player| player.id),
    );
    amend(app, game, |result| {
        let mut seats = result.seats_now(&players);
        if seats[side].is_computer() || (result.board().is_none() && side == Side::Second) {
            return Err(Error::NotNow);
        }
        if player.is_some() && seats[!side] == seat {
            return Err(records::Error::SamePlayer.into());
        }
        seats[side] = seat;
        result.seats.set(seats);
        Ok(())
    })
    .await
}

pub async fn correct(
    app: &App,
    CorrectResult { game, verdict }: CorrectResult,
) -> Result<ResultView, Error> {
    guard(app).await?;
    amend(app, game, |result| {
        if result.board().is_none()
            && !matches!(verdict, Verdict::Won(Side::First) | Verdict::Struck)
        {
            return Err(Error::NotNow);
        }
        result.verdict.set(verdict);
        Ok(())
    })
    .await
}

async fn amend(
    app: &App,
    game: GameId,
    change: impl FnOnce(&mut Filed) -> Result<(), Error>,
) -> Result<ResultView, Error> {
    let change = |result: &mut Filed| match result.board().and_then(|board| board.tournament) {
        Some(_) => Err(records::Error::InTournament.into()),
        None => change(result),
    };
    Ok(pages::edit(app, game, change)
        .await?
        .view(game, &*players(app).await))
}
