//! Putting games into the notebook: one from a real board, or all those of a file.

use kgomo_api::{
    Error, GameKey,
    notebook::{Details, KeepGames, RecordGame},
    settings::GetCatalogue,
};
use leptos::prelude::*;

use super::{Fields, address};
use crate::{backend, play, route, toast, widgets, words};

fn today() -> String {
    let now = js_sys::Date::new_0();
    format!(
        "{}-{:02}-{:02}",
        now.get_full_year(),
        now.get_month() + 1,
        now.get_date()
    )
}

pub fn screen() -> AnyView {
    backend::load(GetCatalogue {}, |catalogue| {
        let sets = play::rule_picker::of_every_game(&catalogue);
        let (chosen, moves) = (
            RwSignal::new(sets[0].0.clone()),
            RwSignal::new(String::new()),
        );
        let game: Memo<GameKey> = Memo::new(move |_| chosen.get().game);
        let fields = Fields::new(Details {
            date: today(),
            ..Details::default()
        });
        let labels = sets.iter().map(|it| it.1.clone()).collect();
        let choose = Box::new(move |nth: usize| chosen.set(sets[nth].0.clone()));
        let mut parts = vec![widgets::select(t!("coach-rules"), labels, 0, choose)];
        parts.extend(fields.render(game.into()));
        parts.push(widgets::text_area(t!("moves"), moves));
        parts.push(view! { <p class="muted small">{t!("notebook-record-moves")}</p> }.into_any());
        let form = fields.form(parts, move |details| async move {
            let (rules, moves) = (chosen.get_untracked().id, moves.get_untracked());
            let study = backend::call(RecordGame {
                rules,
                details,
                moves,
            })
            .await?;
            route::replace(&format!("{}/{}", address(study), u32::MAX));
            Ok(())
        });
        widgets::page(t!("notebook-record"), form)
    })
}

/// Keeps a file's games, and goes to the one, or to the list of many.
pub async fn keep_games(bytes: Vec<u8>) -> Result<(), Error> {
    let kept = backend::call(KeepGames { bytes }).await?;
    let added = kept.studies.len() as u32 - kept.known;
    let mut news = Vec::new();
    news.extend((added > 0).then(|| t!("notebook-kept", count = added)));
    news.extend((kept.known > 0).then(|| t!("notebook-known", count = kept.known)));
    news.extend(
        (kept.refused_in_all > 0).then(|| t!("notebook-refused", count = kept.refused_in_all)),
    );
    let why = |(number, error): &(u32, Error)| {
        t!(
            "notebook-refused-game",
            number = *number,
            why = words::error(error)
        )
    };
    news.extend(kept.refused.iter().map(why));
    news.extend(kept.notes.iter().map(play::text_note));
    route::replace(&match kept.studies[..] {
        [only] => address(only),
        _ => "notebook".into(),
    });
    match kept.refused.is_empty() && kept.notes.is_empty() {
        true => toast::show(news.join(" ")),
        false => toast::show_on_this_screen(news.join(" ")),
    }
    Ok(())
}
