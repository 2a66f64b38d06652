//! What players do in a game.

use kgomo_api::{
    Error,
    play::{Act, Action, Advice, Ending, GameView, State},
};

use super::{commit, computer, open, table::Table, view::view};
use crate::{App, board};

pub async fn act(
    app: &App,
    Act {
        game,
        revision,
        action,
    }: Act,
) -> Result<GameView, Error> {
    let mut table = open(app, game).await?;
    if table.saved.revision != revision {
        return Err(Error::Stale);
    }
    table.refuse_if_over()?;
    let ply = table.game.ply();
    let (mut draft, mut news) = (Vec::new(), Vec::new());

    match action {
        _ if is_out_of_time(&table) => table.end(Some(!table.turn()), Ending::OutOfTime),
        Action::CheckClock => return Ok(view(app, &table, &[]).await),
        Action::Tap {
            draft: before,
            point,
        } => {
            if table.state() == State::Passing {
                news.extend(table.play("pass")?);
            }
            if table.state() != State::Person {
                return Err(Error::NotYourTurn);
            }
            let tapped = board::tap(&mut table.game, &before, point)?;
            if let Some(notation) = tapped.played {
                table.write_down(notation);
            }
            draft = tapped.draft;
            news.extend(tapped.news);
            if table.game.ply() == ply {
                // Only whole moves are stored.
                let mut view = view(app, &table, &draft).await;
                view.board.news = news;
                return Ok(view);
            }
        }
        Action::Advance if table.state() == State::Passing => news.extend(table.play("pass")?),
        Action::Advance => {
            let notation = computer::choose(app, &table).await?;
            // The clock has run meanwhile. If the game has changed too, `commit` refuses the move.
            table.saved.thinking = open(app, game).await?.saved.thinking;
            if is_out_of_time(&table) {
                table.end(Some(!table.turn()), Ending::OutOfTime);
            } else {
                news.extend(table.play(&notation)?);
            }
        }
        Action::Undo => table.undo()?,
        Action::Redo => news = table.redo()?,
        Action::Resign(side) if table.saved.setup.seats[side].is_computer() => {
            return Err(Error::NotNow);
        }
        Action::Resign(side) => table.end(Some(!side), Ending::Resigned),
        Action::Draw if table.seat().is_computer() => return Err(Error::NotYourTurn),
        Action::Draw => {
            let against_computer = table.saved.setup.seats[!table.turn()].is_computer();
            if against_computer && !computer::accepts_draw(app, &table).await? {
                let view = view(app, &table, &[]).await;
                return Ok(GameView {
                    advice: Some(Advice::DrawDeclined),
                    ..view
                });
            }
            table.end(None, Ending::Agreed);
        }
    }

    commit(app, &mut table.saved).await?;
    let mut view = view(app, &table, &draft).await;
    view.board.news = news;
    Ok(view)
}

fn is_out_of_time(table: &Table) -> bool {
    table.clocks().is_some_and(|left| left[table.turn()] == 0)
}
