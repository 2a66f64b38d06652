use kgomo_api::{
    Error,
    settings::{GetSettings, SetSettings, Settings},
};

use crate::{App, dispatch::malformed, store::Document};

const KEY: &str = "settings";
/// The longest language tag that BCP 47 asks programs to hold.
const LONGEST_LANGUAGE: usize = 35;

impl Document for Settings {}

routes!(get, set);

pub async fn current(app: &App) -> Settings {
    Settings::clone(&*app.store.get_or_default(KEY).await)
}

async fn get(app: &App, _: GetSettings) -> Result<Settings, Error> {
    Ok(current(app).await)
}

pub async fn set(app: &App, SetSettings { settings }: SetSettings) -> Result<Settings, Error> {
    if settings
        .language
        .as_ref()
        .is_some_and(|code| code.len() > LONGEST_LANGUAGE)
    {
        return Err(malformed("language is not a language code"));
    }
    app.store.put(KEY, settings.clone()).await;
    Ok(settings)
}
