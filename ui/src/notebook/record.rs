//! Putting games into the notebook: one from a real board, or all those of a file.

use kgomo_api::{
    Error, GameKey,
    notebook::{Details, KeepGames, RecordGame},
    settings::GetCatalogue,
};
use leptos::prelude::*;

use super::{Fields, address};
use crate::{
    backend,
    lasting::Lasting,
    play, route, toast,
    widgets::{self, Icon},
    words,
};

/// What has been typed, so that a stray Back does not lose a whole game.
static UNSAVED: Lasting<Option<RecordGame>> = Lasting::new();

pub fn screen() -> AnyView {
    backend::load(GetCatalogue {}, |catalogue| {
        let sets = play::rule_picker::of_every_game(&catalogue);
        let typed = UNSAVED.get_untracked().unwrap_or_else(|| RecordGame {
            rules: sets[0].0.id.clone(),
            details: Details {
                date: words::iso_date(js_sys::Date::now()),
                ..Details::default()
            },
            moves: String::new(),
        });
        let first = sets.iter().position(|it| it.0.id == typed.rules);
        let first = first.unwrap_or_default();
        let (chosen, moves) = (
            RwSignal::new(sets[first].0.clone()),
            RwSignal::new(typed.moves),
        );
        let game: Memo<GameKey> = Memo::new(move |_| chosen.get().game);
        let fields = Fields::new(typed.details);
        let typed = move || RecordGame {
            rules: chosen.get().id,
            details: fields.details(),
            moves: moves.get(),
        };
        Effect::watch(typed, |typed, _, _| UNSAVED.set(Some(typed.clone())), false);
        let labels = sets.iter().map(|it| it.1.clone()).collect();
        let choose = Box::new(move |nth: usize| chosen.set(sets[nth].0.clone()));
        let clear = || {
            UNSAVED.set(None);
            route::replace("notebook/record");
        };
        let clear = || widgets::button("", Some(Icon::DELETE), t!("coach-clear"), clear);
        let mut parts = Vec::from_iter(UNSAVED.read_untracked().is_some().then(clear));
        parts.push(widgets::select(t!("coach-rules"), labels, first, choose));
        parts.extend(fields.render(game.into()));
        parts.push(widgets::text_area(t!("moves"), moves));
        parts.push(view! { <p class="muted small">{t!("notebook-record-moves")}</p> }.into_any());
        let form = fields.form(parts, move |_| async move {
            // The screen may be left before the answer, and the game is then saved all the same.
            UNSAVED.set(None);
            let study = backend::call(untrack(typed)).await;
            let study = study.inspect_err(|_| UNSAVED.set(Some(untrack(typed))))?;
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
