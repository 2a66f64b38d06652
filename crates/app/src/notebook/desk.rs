//! The study that a session has open on the analysis board.
//!
//! One that a page's address could hold is not stored. Any other is saved at each change, as a
//! draft until it is described. A guest's is never stored.

use std::{cell::RefCell, rc::Rc};

use kgomo_api::{
    Error, GameId, Side,
    notebook::{
        self, Change, ChangeStudy, ExportStudy, Keeping, OpenStudy, Page, Place, SetPlainCounters,
        Source, StudyId,
    },
};
use kgomo_rules::{Annotated, GameText};

use super::{details, line::Line, stored};
use crate::{
    board, catalogue, coach,
    context::Context,
    play::{self, tags},
    players::{self, person},
};

const UNDOS: usize = 20;
/// A room may have hundreds of guests, whose studies are all in memory.
const GUESTS_BYTES: usize = 20_000;

#[derive(Default)]
struct Desk(RefCell<Option<Open>>);

#[derive(Clone)]
pub struct Open {
    id: StudyId,
    keeping: Keeping,
    pub text: Rc<Annotated>,
    written: Rc<str>,
    /// The text and the place before each of the latest changes.
    undos: Vec<(Rc<str>, Place)>,
    /// Where the last change was made, if it was to a move's notes. Typing is undone as a whole.
    annotated: Option<Place>,
}

impl Open {
    fn new(id: StudyId, keeping: Keeping, text: Annotated, written: Rc<str>) -> Open {
        Open {
            id,
            keeping,
            text: Rc::new(text),
            written,
            undos: Vec::new(),
            annotated: None,
        }
    }
}

fn read(written: &str) -> Result<Annotated, Error> {
    Ok(play::read_text(written.as_bytes())?.text)
}

/// The session's open study, unless a merge or the like has changed the stored one since.
pub async fn find(cx: &Context, id: StudyId) -> Result<Open, Error> {
    let desk = cx.session.memory.get::<Desk>();
    let open = desk.0.borrow().clone().filter(|open| open.id == id);
    let stored = match open {
        Some(open) if open.keeping == Keeping::Nowhere => return Ok(open),
        _ if cx.session.guest.is_some() => None,
        _ => stored::get(&cx.store, id).await,
    };
    let (keeping, written) = stored.ok_or(notebook::Error::NoSuchStudy)?;
    Ok(match open.filter(|open| *open.written == written) {
        Some(open) => Open { keeping, ..open },
        None => Open::new(id, keeping, read(&written)?, written.into()),
    })
}

async fn of_game(cx: &Context, game: GameId) -> Result<Annotated, Error> {
    let saved = coach::load_for_study(cx, game).await?;
    let mut text = play::as_text(cx, &saved).await?;
    // It would say that moves are missing once one is deleted.
    tags::set(&mut text.tags, tags::MOVES, "");
    for side in Side::BOTH {
        if let Some(player) = person(saved.setup.seats[side]) {
            details::seat(&mut text.tags, side, player);
        }
    }
    Ok(text)
}

pub async fn open(cx: &Context, OpenStudy { source, place }: OpenStudy) -> Result<Page, Error> {
    let text = match source {
        Source::Study(id) => return Ok(show(cx, find(cx, id).await?, &place).await),
        Source::Line(study) => Annotated::new(&board::replay(&study)?),
        Source::Game(game) => of_game(cx, game).await?,
    };
    let written = text.to_string().into();
    let open = Open::new(cx.random(), Keeping::Nowhere, text, written);
    Ok(show(cx, open, &place).await)
}

async fn show(cx: &Context, open: Open, place: &Place) -> Page {
    let (text, players) = (&open.text, players::all(&cx.store).await);
    let line = Line::find(text, place);
    let page = Page {
        id: open.id,
        keeping: open.keeping,
        details: details::read(&text.tags, text.result, &players),
        line: line.study(text),
        sides: line.sides(text),
        remarks: line.remarks(text),
        place: line.place,
        can_undo: !open.undos.is_empty(),
        plain_counters: catalogue::has_plain_counters(cx).await,
    };
    cx.session.memory.get::<Desk>().0.replace(Some(open));
    page
}

pub async fn change(cx: &Context, request: ChangeStudy) -> Result<Page, Error> {
    let ChangeStudy {
        study,
        place,
        change,
    } = request;
    let mut open = find(cx, study).await?;
    let line = Line::find(&open.text, &place);
    if change == Change::Go {
        return Ok(show(cx, open, &place).await);
    } else if line.place != place {
        return Err(Error::Stale);
    }
    let (mut text, was_kept) = (Annotated::clone(&open.text), open.keeping);
    let reached = match &change {
        Change::Go => line.place,
        Change::Play(notation) => line.play(&mut text, notation)?,
        Change::Promote => line.promote(&mut text)?,
        Change::Cut => line.cut(&mut text)?,
        Change::Annotate(notes) => line.annotate(&mut text, notes)?,
        Change::Describe(_) if cx.session.guest.is_some() => return Err(Error::NotAllowed),
        Change::Describe(new) => {
            details::write(&mut text, new, &*players::all(&cx.store).await)?;
            open.keeping = Keeping::Notebook;
            line.place
        }
        Change::Undo => {
            let (earlier, place) = open.undos.pop().ok_or(Error::NotNow)?;
            text = read(&earlier)?;
            place
        }
    };
    let written = text.to_string();
    if written != *open.written || open.keeping != was_kept {
        let annotated = matches!(change, Change::Annotate(_)).then(|| place.clone());
        match change {
            Change::Describe(_) => open.undos.clear(),
            Change::Undo => {}
            _ if annotated.is_some() && annotated == open.annotated => {}
            _ => open.undos.push((open.written.clone(), place)),
        }
        open.undos.drain(..open.undos.len().saturating_sub(UNDOS));
        open.annotated = annotated;
        save(cx, &mut open, written).await?;
    }
    Ok(show(cx, open, &reached).await)
}

/// The text is read back first, so that nothing is stored that would not open.
async fn save(cx: &Context, open: &mut Open, written: String) -> Result<(), Error> {
    let is_guests = cx.session.guest.is_some();
    let most = if is_guests {
        GUESTS_BYTES
    } else {
        GameText::MAX_BYTES
    };
    if written.len() > most {
        return Err(notebook::Error::Full.into());
    }
    (open.text, open.written) = (Rc::new(read(&written)?), written.as_str().into());
    let fits_an_address = open.text.is_bare() && open.text.tags.is_empty();
    match open.keeping {
        Keeping::Nowhere if is_guests || fits_an_address => {}
        Keeping::Nowhere | Keeping::Draft => {
            open.keeping = Keeping::Draft;
            stored::put_draft(&cx.store, open.id, Some(written)).await;
        }
        Keeping::Notebook => {
            stored::put_draft(&cx.store, open.id, None).await;
            stored::put(cx, vec![(open.id, Some(written))]).await;
        }
    }
    Ok(())
}

pub async fn export(cx: &Context, ExportStudy { study }: ExportStudy) -> Result<String, Error> {
    let mut text = Annotated::clone(&find(cx, study).await?.text);
    details::spell_out_players(&mut text.tags, &*players::all(&cx.store).await);
    Ok(text.to_string())
}

pub async fn set_plain_counters(cx: &Context, request: SetPlainCounters) -> Result<(), Error> {
    catalogue::set_plain_counters(cx, request.plain).await;
    Ok(())
}
