//! What players do in a game.

use kgomo_api::{
    Error, PlayerId, Prompt, Side,
    play::{Act, Action, Advice, Ending, GameView, Origin, State},
    room::{self, Proposal},
};

use super::{annotate, commit, computer, open, table::Table, view::view};
use crate::{board, context::Context, offers, players};

pub async fn act(
    cx: &Context,
    Act {
        game,
        revision,
        action,
    }: Act,
) -> Result<GameView, Error> {
    let mut table = open(cx, game).await?;
    if table.saved.revision != revision {
        return Err(Error::Stale);
    }
    table.refuse_if_over()?;
    let classmate = offers::classmate(cx, table.saved.people()).await;
    // The side whose move is taken back, when that is on offer.
    let mut asker = None;
    match (classmate, &action) {
        (Some(classmate), Action::Draw | Action::Undo) => {
            asker = Side::BOTH
                .into_iter()
                .find(|&it| table.saved.holder(it) == Some(classmate));
            match consent(cx, &table, classmate, &action).await {
                Err(Error::Room(room::Error::Offered)) => {
                    let (view, advice) = (view(cx, &table, &[]).await, Some(Advice::Offered));
                    return Ok(GameView { advice, ..view });
                }
                outcome => outcome?,
            }
        }
        _ => {
            for side in sides_concerned(&table, &action) {
                check_seat(cx, &table, side).await?;
            }
        }
    }
    let ply = table.game.ply();
    let (mut draft, mut news) = (Vec::new(), Vec::new());

    match action {
        _ if is_out_of_time(&table) => table.end(Some(!table.turn()), Ending::OutOfTime),
        Action::CheckClock => return Ok(view(cx, &table, &[]).await),
        Action::Lift => {
            check_seat(cx, &table, table.turn()).await?;
            if !table.saved.shot_due.is_empty() {
                annotate(cx, game, |saved| saved.shot_due.clear()).await?;
            }
            return Ok(view(cx, &table, &[]).await);
        }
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
            check_seat(cx, &table, table.turn()).await?;
            let tapped = board::tap(&mut table.game, &before, point)?;
            if let Some(notation) = tapped.played {
                table.write_down(notation);
            }
            draft = tapped.draft;
            news.extend(tapped.news);
            if table.game.ply() == ply {
                // Only whole moves are stored.
                let mut view = view(cx, &table, &draft).await;
                view.board.news = news;
                let is_shooting = view.board.prompt.is_some_and(Prompt::takes);
                if is_shooting && matches!(table.saved.origin, Origin::Pairing(..)) {
                    annotate(cx, game, |saved| saved.shot_due = draft).await?;
                }
                return Ok(view);
            }
        }
        Action::Advance if table.state() == State::Passing => news.extend(table.play("pass")?),
        Action::Advance => {
            let notation = computer::choose(cx, &table).await?;
            // The clock has run meanwhile. If the game has changed too, `commit` refuses the move.
            table.saved.thinking = open(cx, game).await?.saved.thinking;
            if is_out_of_time(&table) {
                table.end(Some(!table.turn()), Ending::OutOfTime);
            } else {
                news.extend(table.play(&notation)?);
            }
        }
        Action::Undo => {
            table.undo()?;
            while asker.is_some_and(|side| side != table.turn()) && table.can_undo() {
                table.undo()?;
            }
        }
        Action::Redo => news = table.redo()?,
        Action::Resign(side) if table.saved.setup.seats[side].is_computer() => {
            return Err(Error::NotNow);
        }
        Action::Resign(side) => table.end(Some(!side), Ending::Resigned),
        Action::Draw if table.seat().is_computer() => return Err(Error::NotYourTurn),
        Action::Draw => {
            let against_computer = table.saved.setup.seats[!table.turn()].is_computer();
            if against_computer && !computer::accepts_draw(cx, &table).await? {
                let view = view(cx, &table, &[]).await;
                return Ok(GameView {
                    advice: Some(Advice::DrawDeclined),
                    ..view
                });
            }
            table.end(None, Ending::Agreed);
        }
    }

    commit(cx, &mut table.saved).await?;
    let mut view = view(cx, &table, &draft).await;
    view.board.news = news;
    Ok(view)
}

/// Succeeds if a guest's classmate has asked for this draw or take-back too.
async fn consent(
    cx: &Context,
    table: &Table,
    classmate: PlayerId,
    action: &Action,
) -> Result<(), Error> {
    let (game, revision) = (table.saved.id, table.saved.revision);
    let proposal = match action {
        Action::Draw => Proposal::Draw(game, revision),
        _ if table.can_undo() => Proposal::TakeBack(game, revision),
        _ => return Err(Error::NotNow),
    };
    offers::agree(cx, classmate, proposal).await
}

/// The sides whose consent an action needs. A tap's is known only after any forced pass.
fn sides_concerned(table: &Table, action: &Action) -> Vec<Side> {
    let people = Side::BOTH
        .into_iter()
        .filter(|&side| !table.saved.setup.seats[side].is_computer());
    match *action {
        Action::Undo | Action::Redo | Action::Draw => people.collect(),
        Action::Resign(side) => vec![side],
        Action::Tap { .. } | Action::Lift | Action::Advance | Action::CheckClock => Vec::new(),
    }
}

async fn check_seat(cx: &Context, table: &Table, side: Side) -> Result<(), Error> {
    players::act_for(cx, table.saved.holder(side)).await
}

fn is_out_of_time(table: &Table) -> bool {
    table.clocks().is_some_and(|left| left[table.turn()] == 0)
}
