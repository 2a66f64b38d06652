//! The files that the engine plays by: networks, opening books and endgame tables.
//!
//! A program has them built in, and the system reads each when it is first touched. The web app is
//! built with the `lent-data` feature, and fetches them one at a time.

/// A file in the crate's `data` folder.
macro_rules! data {
    ($name:literal) => {{
        #[cfg(not(all(feature = "lent-data", target_arch = "wasm32")))]
        let read: $crate::data::Read = || include_bytes!(concat!("../../data/", $name));
        #[cfg(all(feature = "lent-data", target_arch = "wasm32"))]
        let read: $crate::data::Read = || $crate::data::lent::read($name);
        read
    }};
}

/// Gives a file's bytes. Call it once, and keep what is made of them.
pub(crate) type Read = fn() -> &'static [u8];

/// What follows a file's first line, which names its format and version.
pub(crate) fn body<'a>(file: &'a [u8], header: &[u8]) -> &'a [u8] {
    (file.strip_prefix(header)).expect("the engine's files are made by the same version of it")
}

#[cfg(all(feature = "lent-data", target_arch = "wasm32"))]
pub(crate) mod lent {
    use std::sync::OnceLock;

    static FETCH: OnceLock<fn(&str) -> Vec<u8>> = OnceLock::new();

    /// Says how to fetch a file of the `data` folder by its name. Call it before any search.
    pub fn lend_data(fetch: fn(&str) -> Vec<u8>) {
        FETCH.get_or_init(|| fetch);
    }

    pub(crate) fn read(name: &str) -> &'static [u8] {
        FETCH.get().expect("the host has called lend_data")(name).leak()
    }
}
