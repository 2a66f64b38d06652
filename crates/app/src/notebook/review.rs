//! Grading the moves of a game or a study, a few at a time.

use kgomo_api::{
    BySide, Error, PlayerId, Side,
    coach::Study,
    notebook::{Grade, GradeMoves, Graded, Learner, OpenReview, Place, Reviewable, Subject},
    play::{End, Seat},
};
use kgomo_rules::Annotated;

use super::{desk, details, line::Line, mistakes};
use crate::{
    catalogue,
    coach::{self, Question},
    context::Context,
    play,
    players::{self, person},
};

pub async fn open(cx: &Context, OpenReview { subject }: OpenReview) -> Result<Reviewable, Error> {
    let (text, seats, end): (Annotated, _, Option<End>) = match subject {
        Subject::Game(game) => {
            let saved = coach::load_for_study(cx, game).await?;
            (
                play::as_text(cx, &saved).await?,
                saved.setup.seats,
                saved.end,
            )
        }
        Subject::Study(id) => {
            let text = Annotated::clone(&desk::find(cx, id).await?.text);
            let seats = play::tags::seats(&text.tags);
            (text, seats, None)
        }
    };
    let players = players::all(&cx.store).await;
    let names = details::read(&text.tags, None, &players).players.0;
    let names = BySide(names.map(|name| Some(name).filter(|it| !it.is_empty())));
    // A game that names nobody is taken for that of whoever is playing.
    let unnamed = (names == BySide::default()).then_some(players::playing(cx).await);
    let learner = |side: Side| {
        let named = person(seats[side]).or(details::recognise(&text.tags, side, &players));
        let player: Option<PlayerId> = named.map(Some).or(unnamed)?;
        let is_own = cx
            .session
            .guest
            .is_none_or(|guest| players.resolve(guest) == player);
        (is_own && !matches!(seats[side], Seat::Computer(_))).then(|| Learner {
            player,
            name: player.and_then(|id| Some(players.get(id)?.name)),
        })
    };
    let line = Line::find(&text, &Place::default());
    Ok(Reviewable {
        study: line.study(&text),
        seats,
        sides: line.sides(&text),
        learners: BySide::from_fn(learner),
        names,
        cut_short: end.filter(|_| text.main_line().outcome().is_none()),
        plain_counters: catalogue::has_plain_counters(cx).await,
    })
}

/// A blunder, or a mistake that costs something. Each side's first move is a matter of taste.
fn is_clear_error(graded: &Graded, ply: usize) -> bool {
    let costs = graded.lesson.as_ref().is_some_and(|it| it.cost > 0);
    let least = if costs {
        Grade::Mistake
    } else {
        Grade::Blunder
    };
    ply >= 2 && graded.grade >= least
}

pub async fn grade(
    cx: &Context,
    GradeMoves { subject, graded }: GradeMoves,
) -> Result<Vec<Graded>, Error> {
    let Reviewable {
        study, learners, ..
    } = open(cx, OpenReview { subject }).await?;
    let from = graded as usize;
    let mut moves: Vec<Graded> = coach::ask(cx, None, study.clone(), Question::Grade(from)).await?;
    for (graded, ply) in moves.iter_mut().zip(from..) {
        if let Some(learner) = &learners[graded.side]
            && is_clear_error(graded, ply)
        {
            let moves = study.moves[..=ply].to_vec();
            mistakes::keep(
                cx,
                learner.player,
                Study {
                    moves,
                    ..study.clone()
                },
            )
            .await;
            graded.is_puzzle = true;
        }
    }
    Ok(moves)
}
