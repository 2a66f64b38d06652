//! The analysis board and the review. The UI holds the line of play, so nothing here is stored.

use kgomo_api::{
    BoardView, BySide, Error, Refusal,
    coach::{
        Analyse, Analysis, Arrange, Arranged, Deepen, Deepened, MOST_SECONDS, PlayFrom, Review,
        Reviewed, ShowStudy, StopCoach, StudyView,
    },
    play::{GameView, Level, Origin, Seat, Setup},
};
use kgomo_rules::{Arrangement, Cell};

use super::job::{self, Question};
use crate::{board, context::Context, mirror::Mirror, play, route::malformed};

pub async fn show(
    _: &Context,
    ShowStudy { study, draft, tap }: ShowStudy,
) -> Result<StudyView, Error> {
    let mut game = board::replay(&study)?;
    let (board, played) = match tap {
        Some(point) => {
            let tapped = board::tap(&mut game, &draft, point)?;
            let board = BoardView {
                news: tapped.news,
                ..board::view(&game, &tapped.draft)
            };
            (board, tapped.played)
        }
        None => (board::view(&game, &[]), None),
    };
    Ok(StudyView {
        board,
        played,
        end: game.outcome().mirror(),
    })
}

pub async fn arrange(
    _: &Context,
    Arrange {
        rules,
        cells,
        turn,
        in_hand,
    }: Arrange,
) -> Result<Arranged, Error> {
    let cell = |cell: kgomo_api::Cell| {
        Ok(Cell {
            point: board::point(cell.point)?,
            owner: cell.owner,
            count: cell.count,
            lap_end: None,
        })
    };
    let cells = cells
        .into_iter()
        .map(cell)
        .collect::<Result<Vec<_>, Error>>()?;
    let Arrangement { position, in_hand } =
        Arrangement::new(board::rules(&rules)?, &cells, turn, in_hand);
    Ok(Arranged { position, in_hand })
}

pub async fn analyse(cx: &Context, Analyse { study, effort }: Analyse) -> Result<Analysis, Error> {
    job::ask(cx, None, study, Question::Analyse(effort)).await
}

pub async fn deepen(cx: &Context, Deepen { study, seconds }: Deepen) -> Result<Deepened, Error> {
    if !(1..=MOST_SECONDS).contains(&seconds) {
        return Err(malformed("seconds must be from 1 to 4096"));
    }
    job::ask(cx, None, study, Question::Deepen { seconds }).await
}

pub async fn review(
    cx: &Context,
    Review {
        study,
        computer,
        chances,
    }: Review,
) -> Result<Reviewed, Error> {
    job::ask(cx, None, study, Question::Review { computer, chances }).await
}

pub async fn stop(cx: &Context, _: StopCoach) -> Result<(), Error> {
    cx.searches.stop_for_session(cx.session.id);
    Ok(())
}

pub async fn play_from(
    cx: &Context,
    PlayFrom { study, level }: PlayFrom,
) -> Result<GameView, Error> {
    if level > Level::TOP {
        return Err(play::no_such_level());
    }
    let game = board::replay(&study)?;
    if game.outcome().is_some() {
        return Err(Error::Refused(Refusal::GameOver));
    }
    let person = game.turn();
    let seats = BySide::from_fn(|side| {
        if side == person {
            Seat::Person(None)
        } else {
            Seat::Computer(level)
        }
    });
    let setup = Setup {
        rules: study.rules,
        seats,
        clock: None,
    };
    play::start(
        cx,
        setup,
        Origin::Study,
        study.from.map(|_| game.start()),
        study.moves,
    )
    .await
}
