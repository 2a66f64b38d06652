//! Telling a child of a cow at the moment that they earn it.

use std::cell::RefCell;

use kgomo_api::{
    Error, PlayerId,
    kraal::{Cow, GetKraal, Kraal},
};
use leptos::prelude::*;

use super::herd;
use crate::{announce, backend, settings, widgets};

thread_local! {
    /// Who was playing when the herd was last fetched, and that herd.
    static SEEN: RefCell<Option<(Option<PlayerId>, Vec<Cow>)>> = const { RefCell::new(None) };
}

fn seen() -> Option<Vec<Cow>> {
    let (player, herd) = SEEN.with_borrow(Clone::clone)?;
    (player == settings::peek().player).then_some(herd)
}

/// The kraal of whoever is playing.
pub async fn fetch() -> Result<Kraal, Error> {
    let player = settings::peek().player;
    let kraal = backend::call(GetKraal { player: None }).await?;
    SEEN.set(Some((player, kraal.herd.clone())));
    Ok(kraal)
}

/// Call this as anything that can earn a cow begins, so that [`arrival`] knows which are new.
pub fn expect_arrival() {
    if seen().is_none() {
        backend::spawn(async { _ = fetch().await });
    }
}

/// Shows a cow that has been earned since the herd was last fetched, if there is one.
pub fn arrival() -> AnyView {
    let (before, new) = (seen(), RwSignal::new(Vec::new()));
    backend::spawn(async move {
        if let (Ok(Kraal { mut herd, .. }), Some(before)) = (fetch().await, before) {
            herd.retain(|cow| !before.contains(cow));
            new.set(herd);
        }
    });
    let link = move || {
        let herd = new.read();
        let (cow, news) = (herd.last()?, t!("kraal-arrived", count = herd.len()));
        announce::say(news.clone());
        let content = widgets::captioned(herd::cow(cow), news, herd::deed(cow));
        Some(widgets::link_around("arrival", "kraal", content))
    };
    link.into_any()
}
