//! The analysis of a board: at a glance, and then ever deeper until it is stopped.

use kgomo_api::{
    Error,
    coach::{Analyse, Analysis, Deepen, Effort, MOST_SECONDS, Study},
};
use leptos::prelude::*;

use super::study_board::{self, StudyBoard};
use crate::{backend, host, timing, toast};

/// Stepping quickly through a game starts no search for the moves passed.
const SETTLE_MS: u32 = 120;

#[derive(Clone, Copy, Default)]
pub struct Deepening {
    pub found: RwSignal<Option<Analysis>>,
    /// Whether it is more than a glance.
    pub is_sound: RwSignal<bool>,
    /// The seconds and the depth of the whole engine's last search.
    reached: RwSignal<(u16, u8)>,
    is_final: RwSignal<bool>,
    /// It stays so from move to move.
    is_stopped: RwSignal<bool>,
}

impl Deepening {
    pub fn of(study_board: StudyBoard) -> Deepening {
        let it = Deepening::default();
        let study = Memo::new(move |_| {
            study_board.ply.track();
            study_board.so_far()
        });
        Effect::new(move |last: Option<Study>| {
            let study = study.get();
            let may_deepen = !it.is_stopped.get() && host::visible() && !host::is_guest();
            if last.as_ref() != Some(&study) {
                it.found.set(None);
                it.is_sound.set(false);
                it.reached.set((0, 0));
                it.is_final.set(false);
            } else if !may_deepen {
                study_board::stop();
            }
            let searched = study.clone();
            backend::spawn(async move {
                match it.search(searched, may_deepen).await {
                    Ok(()) | Err(Error::Cancelled) => {}
                    Err(error) => toast::error(&error),
                }
            });
            study
        });
        it
    }

    async fn search(self, study: Study, may_deepen: bool) -> Result<(), Error> {
        timing::sleep(SETTLE_MS).await;
        let analyse = |effort| {
            let study = study.clone();
            backend::call(Analyse { study, effort })
        };
        if self.found.read_untracked().is_none() {
            self.found.set(Some(analyse(Effort::Glance).await?));
        }
        if !may_deepen && !self.is_sound.get_untracked() {
            self.found.set(Some(analyse(Effort::Deep).await?));
            self.is_sound.set(true);
        }
        // Each search starts afresh, since the web can stop one only by throwing it away.
        while may_deepen && !self.is_final.get_untracked() {
            let seconds = (2 * self.reached.get_untracked().0).max(1);
            let study = study.clone();
            let deeper = backend::call(Deepen { study, seconds }).await?;
            self.found.set(Some(deeper.analysis));
            self.is_sound.set(true);
            self.reached.set((seconds, deeper.depth));
            self.is_final
                .set(deeper.is_final || seconds == MOST_SECONDS);
        }
        Ok(())
    }

    /// How deep it has looked, and a button that stops it or lets it go on.
    pub fn controls(self) -> AnyView {
        let depth = move || match self.reached.get() {
            (0, _) => String::new(),
            (_, depth) => t!("coach-depth", depth = depth),
        };
        let label = move || match self.is_stopped.get() {
            true => t!("coach-deeper"),
            false => t!("coach-stop"),
        };
        let switch = move |_| self.is_stopped.update(|it| *it = !*it);
        view! {
            <small>{depth}</small>
            <button type="button" class="button quiet" class:gone=move || host::is_guest() || self.is_final.get() on:click=switch>{label}</button>
        }
        .into_any()
    }
}
