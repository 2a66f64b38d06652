//! The room's server: plain HTTP on the local network, in front of an [`App`].
//!
//! It serves the UI, and passes each `POST call/NAME` to the app's own thread as a [`Request`].
//! The app decides who may send what. Nothing runs here until the app asks it to listen.

mod addresses;
mod connections;
mod http;
mod qr;
mod site;

use std::{
    collections::{BTreeMap, btree_map::Entry},
    net::{IpAddr, SocketAddr},
    panic::AssertUnwindSafe,
    path::PathBuf,
    sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use futures::{FutureExt, channel::oneshot, future::select};
use kgomo_api::room::{Error, QrCode};
use kgomo_app::{App, Pending, Server, Visitor};
use tokio::runtime::{Builder, Runtime};

use connections::Listening;
use site::Site;

/// The first that is free is used, and the app asks for that one from then on.
const PORTS: std::ops::Range<u16> = 8427..8447;

static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| {
    let mut builder = Builder::new_multi_thread();
    let builder = builder.worker_threads(1).max_blocking_threads(4);
    let built = builder.thread_name("room").enable_all().build();
    built.expect("the system starts a thread")
});

/// Its clones are the same server.
#[derive(Clone)]
pub struct RoomServer {
    shared: Arc<Shared>,
    listening: Arc<Mutex<BTreeMap<SocketAddr, Listening>>>,
}

/// What a request may need.
struct Shared {
    site: Site,
    pass_on: Box<dyn Fn(Request) + Send + Sync>,
    installer: Mutex<Option<PathBuf>>,
}

/// A command from a phone, on its way to the app.
pub struct Request {
    visitor: Visitor,
    name: String,
    json: String,
    answer: oneshot::Sender<String>,
}

impl Request {
    /// Runs the command, unless the phone hangs up first. A panic costs only this request.
    pub async fn run(mut self, app: &App) {
        let call = AssertUnwindSafe(app.call_from(&self.visitor, &self.name, &self.json));
        let call = std::pin::pin!(call.catch_unwind());
        if let futures::future::Either::Left((Ok(answer), _)) =
            select(call, self.answer.cancellation()).await
        {
            _ = self.answer.send(answer);
        }
    }
}

impl RoomServer {
    /// `file` gives one of the UI's files by its path, such as `art/veld.svg`. `pass_on` must take
    /// each request to the app's thread.
    pub fn new(
        file: impl Fn(&str) -> Option<Vec<u8>> + Send + Sync + 'static,
        pass_on: impl Fn(Request) + Send + Sync + 'static,
    ) -> RoomServer {
        let shared = Shared {
            site: Site::new(Box::new(file)),
            pass_on: Box::new(pass_on),
            installer: Mutex::default(),
        };
        RoomServer {
            shared: Arc::new(shared),
            listening: Arc::default(),
        }
    }

    /// Offers a file on the join page, until the room closes.
    pub fn hand_out(&self, installer: Option<PathBuf>) {
        *lock(&self.shared.installer) = installer;
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Server for RoomServer {
    fn listen(
        &self,
        address: Option<IpAddr>,
        port: Option<u16>,
    ) -> Result<Vec<(String, SocketAddr)>, Error> {
        let networks = addresses::wanted(address)?;
        let mut listening = lock(&self.listening);
        let mut on_port = |port| {
            let mut sockets = Vec::new();
            for (network, address) in &networks {
                let socket = SocketAddr::new(*address, port);
                if let Entry::Vacant(space) = listening.entry(socket) {
                    let Ok(started) = Listening::start(socket, self.shared.clone()) else {
                        continue;
                    };
                    space.insert(started);
                }
                sockets.push((network.clone(), socket));
            }
            (!sockets.is_empty()).then_some(sockets)
        };
        let sockets = port.into_iter().chain(PORTS).find_map(&mut on_port);
        let sockets = sockets.ok_or(Error::CannotListen)?;
        listening.retain(|socket, _| sockets.iter().any(|(_, wanted)| wanted == socket));
        Ok(sockets)
    }

    fn close(&self) {
        lock(&self.listening).clear();
        self.hand_out(None);
    }

    fn secret(&self) -> u128 {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).expect("the system gave the app its seed in the same way");
        u128::from_le_bytes(bytes)
    }

    fn sleep(&self, time: Duration) -> Pending<'static, ()> {
        Box::pin(async move {
            let sleep = {
                let _timers = RUNTIME.enter();
                tokio::time::sleep(time)
            };
            sleep.await;
        })
    }

    fn qr_code(&self, text: &str) -> QrCode {
        qr::code(text)
    }

    fn installer(&self) -> Option<String> {
        let installer = lock(&self.shared.installer);
        Some(installer.as_ref()?.file_name()?.to_string_lossy().into())
    }
}
