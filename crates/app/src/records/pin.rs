//! The teacher's PIN. It stops curious children and nobody else: it is stored as it was typed.

use std::{cell::Cell, ops::RangeInclusive, time::Duration};

use kgomo_api::{
    Error,
    records::{self, HasPin, SetPin, Unlock},
};
use serde::{Deserialize, Serialize};

use crate::{App, store::Document};

const KEY: &str = "records-pin";
const DIGITS: RangeInclusive<usize> = 4..=8;
/// Long enough to put several things right, and short enough to walk away from.
const STAYS_UNLOCKED: Duration = Duration::from_secs(60);

#[derive(Clone, Default, Serialize, Deserialize)]
struct Pin(Option<String>);

impl Document for Pin {}

/// When the PIN was last given or relied on, by the clock that never goes back.
#[derive(Default)]
pub struct Unlocked(Cell<Option<Duration>>);

async fn pin(app: &App) -> Option<String> {
    app.store.get_or_default::<Pin>(KEY).await.0.clone()
}

/// Succeeds if there is no PIN, or it was given a moment ago.
pub async fn guard(app: &App) -> Result<(), Error> {
    if pin(app).await.is_some() {
        let (now, unlocked) = (app.clock.elapsed(), &app.records.unlocked.0);
        unlocked
            .get()
            .filter(|&then| now < then + STAYS_UNLOCKED)
            .ok_or(records::Error::Locked)?;
        unlocked.set(Some(now));
    }
    Ok(())
}

pub async fn has(app: &App, _: HasPin) -> Result<bool, Error> {
    Ok(pin(app).await.is_some())
}

pub async fn set(app: &App, SetPin { pin }: SetPin) -> Result<(), Error> {
    guard(app).await?;
    if pin.as_ref().is_some_and(|pin| {
        !DIGITS.contains(&pin.len()) || !pin.bytes().all(|byte| byte.is_ascii_digit())
    }) {
        return Err(records::Error::NotAPin.into());
    }
    app.records.unlocked.0.set(None);
    app.store.put(KEY, Pin(pin)).await;
    Ok(())
}

pub async fn unlock(app: &App, Unlock { pin: given }: Unlock) -> Result<(), Error> {
    if pin(app).await.is_some_and(|pin| pin != given) {
        return Err(records::Error::WrongPin.into());
    }
    app.records.unlocked.0.set(Some(app.clock.elapsed()));
    Ok(())
}
