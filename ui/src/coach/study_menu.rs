//! The analysis board's menu, which is also the way to the notebook.

use kgomo_api::notebook::{Change, ExportStudy, Keeping, SetPlainCounters};
use leptos::prelude::*;

use super::{study_board::StudyBoard, tree};
use crate::{
    backend, host, notebook, play, toast,
    widgets::{self, Icon},
};

pub fn plain_counters_switch(study_board: StudyBoard) -> Option<AnyView> {
    let shown = study_board.plain_counters;
    let set = move |plain| {
        shown.set(plain);
        backend::send(SetPlainCounters { plain }, drop);
    };
    (!study_board.board.sows())
        .then(|| widgets::toggle(t!("study-plain-counters"), shown.into(), set))
}

/// The menu's sheet, and that of the study's details.
pub fn render(
    study_board: StudyBoard,
    open: RwSignal<bool>,
    describing: RwSignal<bool>,
) -> AnyView {
    Effect::new(move |_| describing.get().then(|| open.set(false)));
    vec![
        widgets::dialog(open, t!("menu"), move || items(study_board, describing)),
        widgets::dialog(describing, t!("study-save"), move || {
            details_form(study_board, describing)
        }),
    ]
    .into_any()
}

fn items(study_board: StudyBoard, describing: RwSignal<bool>) -> AnyView {
    let Some(page) = study_board.page.get() else {
        return ().into_any();
    };
    let (link, study) = (
        |picture, label, path: &str| widgets::link("", Some(picture), label, path),
        page.id,
    );
    let mut buttons = Vec::new();
    if !host::is_guest() {
        let label = match page.keeping {
            Keeping::Notebook => t!("study-details"),
            _ => t!("study-save"),
        };
        buttons.push(widgets::button("", Some(Icon::EDIT), label, move || {
            describing.set(true)
        }));
    }
    if page.keeping != Keeping::Nowhere {
        buttons.push(link(
            Icon::CHART,
            t!("end-review"),
            &format!("coach/review/study/{study}"),
        ));
    }
    let name = notebook::title(&page.details).unwrap_or_else(|| study_board.game().0);
    buttons.extend(play::text_buttons(
        ExportStudy { study },
        name,
        Signal::stored(0),
    ));
    buttons.extend([
        link(Icon::BOOK, t!("notebook"), "notebook"),
        link(Icon::OPEN, t!("open-title"), "open/analysis"),
        link(Icon::PLUS, t!("notebook-record"), "notebook/record"),
        link(Icon::CLOCK, t!("table-clock"), "coach/clock"),
    ]);
    (
        widgets::group("menu", buttons),
        plain_counters_switch(study_board),
    )
        .into_any()
}

fn details_form(study_board: StudyBoard, describing: RwSignal<bool>) -> AnyView {
    let fields = notebook::Fields::new(tree::read(study_board, |page| page.details.clone()));
    let parts = fields.render(Signal::stored(study_board.game()));
    fields.form(parts, move |details| async move {
        let place = untrack(|| study_board.place());
        study_board.turn_to(study_board.send(place, Change::Describe(details)).await?);
        describing.set(false);
        toast::show(t!("study-saved"));
        Ok(())
    })
}
