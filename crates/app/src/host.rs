use std::{
    net::{IpAddr, SocketAddr},
    time::Duration,
};

use futures::future::LocalBoxFuture;
use kgomo_api::{
    StorageError, Timestamp,
    room::{self, QrCode},
};
use serde_json::{Map, Value};

pub type Pending<'a, T> = LocalBoxFuture<'a, T>;

/// What the native shell or the web worker lends to the app.
pub struct Host {
    pub storage: Box<dyn Storage>,
    pub searcher: Box<dyn Searcher>,
    pub clock: Box<dyn Clock>,
    /// Random bits, new at each start. Ids come from them.
    pub seed: u64,
}

/// A flat folder of small JSON files. Versions, checksums and second copies are the app's work.
pub trait Storage {
    /// The file's bytes, or `None` if there is no such file.
    fn read<'a>(&'a self, file: &'a str) -> Pending<'a, Result<Option<Vec<u8>>, StorageError>>;

    /// Replaces the file with the entries as one compact JSON object, as `serde_json::to_vec`
    /// writes it. It must outlast a power cut once this returns.
    fn write<'a>(
        &'a self,
        file: &'a str,
        entries: Map<String, Value>,
    ) -> Pending<'a, Result<(), StorageError>>;

    /// Keeps a damaged file where it will never be listed, read or overwritten.
    fn set_aside<'a>(&'a self, file: &'a str) -> Pending<'a, Result<(), StorageError>>;

    /// Removing a file that is not there succeeds.
    fn remove<'a>(&'a self, file: &'a str) -> Pending<'a, Result<(), StorageError>>;

    /// The names of all the files.
    fn list(&self) -> Pending<'_, Result<Vec<String>, StorageError>>;
}

/// Runs searches away from the app's thread.
pub trait Searcher {
    /// Passes `job` to [`think`](crate::think) on another thread or worker, and gives its answer,
    /// or `None` if that failed. Dropping the future stops the search.
    fn run(&self, job: String) -> Pending<'_, Option<String>>;
}

pub trait Clock {
    /// The date and time, which may be wrong or go backwards.
    fn now(&self) -> Timestamp;

    /// The time since some fixed moment. It never goes backwards.
    fn elapsed(&self) -> Duration;
}

/// What a host lends so that the app can open a room. It passes each request that it hears to
/// [`App::call_from`](crate::App::call_from).
pub trait Server {
    /// Listens on `address` alone, or else on each private and link-local one, and gives their
    /// networks' names and sockets, the likeliest first. It uses `port` if it can. Asked again, it
    /// changes only what it must, and after an error nothing.
    fn listen(
        &self,
        address: Option<IpAddr>,
        port: Option<u16>,
    ) -> Result<Vec<(String, SocketAddr)>, room::Error>;

    /// Stops listening. Requests that have been heard are still answered.
    fn close(&self);

    /// Bits that nobody could guess.
    fn secret(&self) -> u128;

    fn sleep(&self, time: Duration) -> Pending<'static, ()>;

    fn qr_code(&self, text: &str) -> QrCode;

    /// The name of the file that is being handed out.
    fn installer(&self) -> Option<String>;
}
