//! The language, the look, and who is playing on the device. A guest's are their session's.

use std::cell::RefCell;

use kgomo_api::{
    Error, PlayerId,
    settings::{GetSettings, SetSettings, Settings},
};

use crate::{
    context::Context,
    route::malformed,
    store::{Document, Store},
};

pub const KEY: &str = "settings";
/// The longest language tag that BCP 47 asks programs to hold.
const LONGEST_LANGUAGE: usize = 35;

impl Document for Settings {}

#[derive(Default)]
struct OfGuest(RefCell<Settings>);

routes!(get => Anyone, set => Anyone);

pub async fn current(cx: &Context) -> Settings {
    match cx.session.guest {
        None => Settings::clone(&*cx.store.get_or_default(KEY).await),
        player => Settings {
            player,
            ..cx.session.memory.get::<OfGuest>().0.borrow().clone()
        },
    }
}

pub async fn switch_to(store: &Store, player: Option<PlayerId>) {
    store
        .revise(KEY, |settings: &mut Settings| settings.player = player)
        .await;
}

async fn get(cx: &Context, _: GetSettings) -> Result<Settings, Error> {
    Ok(current(cx).await)
}

async fn set(cx: &Context, SetSettings { settings }: SetSettings) -> Result<Settings, Error> {
    if settings
        .language
        .as_ref()
        .is_some_and(|code| code.len() > LONGEST_LANGUAGE)
    {
        return Err(malformed("language is not a language code"));
    }
    match (cx.session.guest, settings.player) {
        (None, _) => cx.store.put(KEY, settings).await,
        (Some(guest), Some(other)) if other != guest => return Err(Error::NotAllowed),
        (Some(_), _) => _ = cx.session.memory.get::<OfGuest>().0.replace(settings),
    }
    Ok(current(cx).await)
}
