//! A game as text: copying it, saving it and opening it.

use kgomo_api::{
    Command, Error,
    play::{ExportGame, GameView, ImportGame, TEXT_LIMIT_MB, TextNote},
};
use leptos::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::address;
use crate::{
    backend, host, notebook, route, toast,
    widgets::{self, Icon},
    words,
};

pub fn game_buttons(game: Signal<GameView>) -> Vec<AnyView> {
    let (id, name) = game.with_untracked(|game| (game.id, game.rules.game.clone()));
    let revision = Signal::derive(move || game.read().revision.0);
    buttons(
        ExportGame { game: id },
        format!("{name}-{}", &id.to_string()[..6]),
        revision,
    )
}

/// They copy and save the text that `export` gives, which changes with `revision`.
pub fn buttons<C>(export: C, name: String, revision: Signal<u32>) -> Vec<AnyView>
where
    C: Command<Reply = String> + Clone + Send + Sync,
{
    let (export, file) = (StoredValue::new(export), name + ".kgomo.txt");
    let export = move || backend::call(export.get_value());
    // WebKit writes to the clipboard only during the tap itself, so the text is fetched after each move.
    let fetched = StoredValue::new(None);
    Effect::new(move || {
        revision.track();
        fetched.set_value(None);
        backend::spawn(async move { fetched.set_value(export().await.ok()) });
    });
    vec![
        widgets::button(
            "",
            Some(Icon::COPY),
            t!("text-copy"),
            move || match fetched.get_value() {
                Some(text) => report(copy(&text)),
                None => report(async move { copy(&export().await?).await }),
            },
        ),
        widgets::button("", Some(Icon::SAVE), t!("text-save"), move || {
            let file = file.clone();
            report(async move {
                let is_saved = host::save_file(&file, export().await?.as_bytes()).await?;
                Ok(is_saved.then(|| t!("text-saved")))
            })
        }),
    ]
}

fn report(work: impl Future<Output = Result<Option<String>, Error>> + 'static) {
    backend::spawn(async {
        match work.await {
            Ok(message) => message.into_iter().for_each(toast::show),
            Err(error) => toast::error(&error),
        }
    });
}

/// The write begins at once, and not when the future is first polled.
fn copy(text: &str) -> impl Future<Output = Result<Option<String>, Error>> + use<> {
    // A page served without HTTPS has no clipboard.
    let clipboard = window().navigator().clipboard();
    let writing = (!clipboard.is_undefined()).then(|| JsFuture::from(clipboard.write_text(text)));
    async {
        let copied = match writing {
            Some(writing) => writing.await.is_ok(),
            None => false,
        };
        Ok(Some(if copied {
            t!("text-copied")
        } else {
            t!("text-not-copied")
        }))
    }
}

/// Where a game goes once it has been opened.
#[derive(Clone, Copy)]
pub enum Destination {
    /// To be played on, or replayed if it is over.
    Table,
    /// Into the notebook, with any others that the text has.
    Analysis,
}

async fn open(bytes: Vec<u8>, destination: Destination) -> Result<(), Error> {
    if bytes.len() > TEXT_LIMIT_MB as usize * 1_000_000 {
        return Err(Error::FileTooLarge {
            limit_mb: TEXT_LIMIT_MB,
        });
    }
    if let Destination::Analysis = destination {
        return notebook::keep_games(bytes).await;
    }
    let game = backend::call(ImportGame { bytes }).await?;
    route::replace(&match game.state.end() {
        Some(_) => format!("replay/{}", game.id),
        None => address(&game),
    });
    let notes: Vec<String> = game.text_notes.iter().map(note).collect();
    toast::show_on_this_screen(notes.join(" "));
    Ok(())
}

pub fn note(note: &TextNote) -> String {
    match note {
        TextNote::MovesMissing => t!("open-moves-missing"),
        TextNote::MoreGames => t!("open-more-games"),
        TextNote::Unplayable { quotes, more } => {
            t!(
                "open-unplayable",
                quotes = quotes.join(" · "),
                count = quotes.len() as u32 + more
            )
        }
        TextNote::LeftOut { quotes, more } => {
            t!("open-left-out", quotes = quotes.join(" · "), more = *more)
        }
    }
}

pub fn open_screen(destination: Destination) -> AnyView {
    let (pasted, problem) = (RwSignal::new(String::new()), RwSignal::new(None));
    let show = move |outcome: Result<(), Error>| {
        _ = problem.try_set(outcome.err().map(|error| words::error(&error)))
    };
    let from_file = move || {
        backend::spawn(async move {
            show(match host::open_file(&["txt"], TEXT_LIMIT_MB).await {
                Ok(Some(file)) => open(file, destination).await,
                other => other.map(drop),
            });
        });
    };
    let from_text = move || {
        backend::spawn(
            async move { show(open(pasted.get_untracked().into_bytes(), destination).await) },
        )
    };
    let content = view! {
        <section class="card stack">
            <label class="field">
                <span>{t!("open-paste")}</span>
                <textarea rows="8" spellcheck="false" on:input=move |event| pasted.set(event_target_value(&event))></textarea>
            </label>
            <p class="problem" role="alert">{problem}</p>
            <div class="row fill">
                {widgets::button("primary", Some(Icon::PLAY), t!("open-text"), from_text)}
                {widgets::button("", Some(Icon::OPEN), t!("open-file"), from_file)}
            </div>
        </section>
    };
    widgets::page(t!("open-title"), content.into_any())
}
