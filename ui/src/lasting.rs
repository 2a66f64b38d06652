//! State that outlives every screen.

use std::{ops::Deref, sync::LazyLock};

use leptos::{
    prelude::*,
    reactive::graph::{Observer, Source},
};

/// A signal for a `static`.
pub struct Lasting<T>(LazyLock<ArcRwSignal<T>>);

impl<T: Clone + Default + Send + Sync + 'static> Lasting<T> {
    pub const fn new() -> Lasting<T> {
        Lasting(LazyLock::new(ArcRwSignal::default))
    }

    /// Reactive. A Leptos signal never forgets a reader that has gone, so each is struck off as it goes.
    pub fn get(&'static self) -> T {
        if let Some(reader) = Observer::get() {
            on_cleanup(move || self.0.remove_subscriber(&reader));
        }
        self.0.get()
    }
}

impl<T> Deref for Lasting<T> {
    type Target = ArcRwSignal<T>;

    fn deref(&self) -> &ArcRwSignal<T> {
        &self.0
    }
}
