//! The sheet in which a move is marked, commented on, promoted or deleted.

use kgomo_api::notebook::{Change, ChangeStudy, Error, Keeping, LONGEST_COMMENT, Notes, Place};
use leptos::{prelude::*, task::spawn_local};

use super::{
    study_board::{Intent, StudyBoard},
    tree::{self, remark},
};
use crate::{
    backend, notebook, timing,
    widgets::{self, Icon},
};

const MARKS: [&str; 6] = ["!", "!!", "!?", "?!", "?", "??"];
/// While a comment is being typed, it is saved this often.
const SAVING_MS: u32 = 400;

/// Opens the sheet for the board's own move.
pub fn button(study_board: StudyBoard) -> AnyView {
    let (open, study) = (
        RwSignal::new(false),
        tree::read(study_board, |page| Some(page.id)),
    );
    let typed = RwSignal::new(None::<(Place, Notes)>);
    let unsaved = move || typed.try_update(Option::take).flatten();
    let save = move || {
        if let Some((place, notes)) = unsaved() {
            study_board.ask(Intent::Change(place, Change::Annotate(notes)));
        }
    };
    let has_unsaved = Memo::new(move |_| typed.read().is_some());
    Effect::new(move || match (has_unsaved.get(), open.get()) {
        (false, _) => {}
        (true, false) => save(),
        (true, true) => backend::spawn(async move {
            loop {
                timing::sleep(SAVING_MS).await;
                save();
            }
        }),
    });
    // The board's own queue ends with the screen.
    on_cleanup(move || {
        if let Some((study, (place, notes))) = study.zip(unsaved()) {
            let change = Change::Annotate(notes);
            spawn_local(async move {
                _ = backend::call(ChangeStudy {
                    study,
                    place,
                    change,
                })
                .await
            });
        }
    });
    let finish = Callback::new(move |change: Option<Change>| {
        save();
        open.set(false);
        let (ply, length) = (
            study_board.ply.get_untracked(),
            study_board.study.read_untracked().moves.len(),
        );
        let is_kept = untrack(|| tree::read(study_board, |page| page.keeping == Keeping::Notebook));
        match change {
            // Undo does not outlive the app.
            Some(Change::Cut) if is_kept && ply < length => {
                let question = t!("study-cut-question", first = ply, last = length);
                widgets::confirm(question, t!("records-delete"), move || {
                    study_board.change(Change::Cut)
                })
            }
            Some(change) => study_board.change(change),
            None => {}
        }
    });
    let label = t!("study-notes");
    vec![
        widgets::button("icon-only", Some(Icon::COMMENT), label.clone(), move || {
            open.set(true)
        }),
        widgets::dialog(open, label, move || form(study_board, typed, finish)),
    ]
    .into_any()
}

fn form(
    study_board: StudyBoard,
    typed: RwSignal<Option<(Place, Notes)>>,
    finish: Callback<Option<Change>>,
) -> AnyView {
    let place = study_board.place();
    let old = remark(study_board, place.ply)
        .map(|it| it.notes)
        .unwrap_or_default();
    let heads_a_side_line = place.turns.iter().any(|it| it.0 + 1 == place.ply);
    let is_aside = place.turns.iter().any(|it| it.0 < place.ply);
    let has_before = heads_a_side_line || !old.before.is_empty();
    let played = study_board
        .so_far()
        .moves
        .pop()
        .map(|it| format!("{}. {it}", place.ply));

    let mut marks = vec![(String::new(), t!("study-no-mark"))];
    let from_a_file = Some(&*old.marks).filter(|it| !it.is_empty() && !MARKS.contains(it));
    marks.extend(
        MARKS
            .into_iter()
            .chain(from_a_file)
            .map(|it| (it.into(), it.into())),
    );
    let [before, mark, comment] = [old.before, old.marks, old.comment].map(RwSignal::new);
    let notes = move || Notes {
        before: before.get(),
        marks: mark.get(),
        comment: comment.get(),
    };
    // A file's own comment may be longer.
    let first = untrack(notes);
    let is_long = Memo::new(move |_| {
        let is_long = |new: String, old: &str| new != old && new.chars().count() > LONGEST_COMMENT;
        is_long(before.get(), &first.before) || is_long(comment.get(), &first.comment)
    });
    let note = move |notes: &Notes, _: Option<&Notes>, _| {
        typed.set((!is_long.get_untracked()).then(|| (place.clone(), notes.clone())))
    };
    Effect::watch(notes, note, false);

    let act = |class, picture, label, change: Option<Change>| {
        let fits = Signal::derive(move || !is_long.get());
        widgets::button_if(fits, class, Some(picture), label, move || {
            finish.run(change.clone())
        })
    };
    let is_move = played.is_some();
    view! {
        {played.map(|played| widgets::choices(played, marks, mark.into(), move |it| mark.set(it)))}
        {has_before.then(|| widgets::text_area(t!("study-before"), before))}
        {widgets::text_area(t!("study-comment"), comment)}
        <p class="problem" role="alert">{move || is_long.get().then(|| notebook::error(Error::LongComment))}</p>
        <div class="menu">
            {is_aside.then(|| act("", Icon::PROMOTE, t!("study-promote"), Some(Change::Promote)))}
            {is_move.then(|| act("danger", Icon::DELETE, t!("study-cut"), Some(Change::Cut)))}
            {act("primary", Icon::CHECK, t!("records-done"), None)}
        </div>
    }
    .into_any()
}
