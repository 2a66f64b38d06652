//! Accepting connections, within what the process can afford, and dropping those that dawdle.

use std::{
    io,
    net::SocketAddr,
    pin::pin,
    sync::{Arc, LazyLock},
    time::Duration,
};

use futures::future::{Either, select};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use kgomo_api::room::REQUEST_LIMIT_BYTES;
use tokio::{
    net::{TcpListener, TcpSocket, TcpStream},
    sync::{Semaphore, watch},
    task::JoinHandle,
    time::{sleep, timeout},
};

use crate::{RUNTIME, Shared, http};

/// How long a request's head, or its body, may take to arrive. An idle connection lasts as long.
pub const PATIENCE: Duration = Duration::from_secs(10);
/// A browser opens six, and a room holds 500 guests.
const MOST_CONNECTIONS: u64 = 4000;
/// However many connections there are, the store and the window can still open this many files.
const SPARE_FILES: u64 = 200;
/// Time for the answers that say that the room has closed.
const LAST_ANSWERS: Duration = Duration::from_secs(1);

static CONNECTIONS: LazyLock<Semaphore> = LazyLock::new(|| {
    // A connection that downloads the installer has that file open too.
    let files = rlimit::increase_nofile_limit(2 * MOST_CONNECTIONS + SPARE_FILES).unwrap_or(1024);
    let connections = files.saturating_sub(SPARE_FILES) / 2;
    Semaphore::new(connections.clamp(1, MOST_CONNECTIONS) as usize)
});

/// One socket. Dropping it closes the socket, and soon afterwards its connections.
pub struct Listening {
    accepting: JoinHandle<()>,
    _open: watch::Sender<()>,
}

impl Listening {
    pub fn start(socket: SocketAddr, shared: Arc<Shared>) -> io::Result<Listening> {
        let _sockets = RUNTIME.enter();
        let unbound = match socket {
            SocketAddr::V4(_) => TcpSocket::new_v4()?,
            SocketAddr::V6(_) => TcpSocket::new_v6()?,
        };
        // After a restart the port is free at once. On Windows this would share it instead.
        unbound.set_reuseaddr(cfg!(unix))?;
        unbound.bind(socket)?;
        let (listener, (_open, open)) = (unbound.listen(1024)?, watch::channel(()));
        let accepting = RUNTIME.spawn(accept(listener, socket, shared, open));
        Ok(Listening { accepting, _open })
    }
}

impl Drop for Listening {
    fn drop(&mut self) {
        self.accepting.abort();
        // Once the socket has closed, it can be bound again at once.
        _ = RUNTIME.block_on(&mut self.accepting);
    }
}

async fn accept(
    listener: TcpListener,
    socket: SocketAddr,
    shared: Arc<Shared>,
    open: watch::Receiver<()>,
) {
    while let Ok(permit) = CONNECTIONS.acquire().await {
        let Ok((stream, phone)) = listener.accept().await else {
            sleep(Duration::from_millis(100)).await;
            continue;
        };
        let (router, open) = (
            http::router(shared.clone(), socket, phone.ip()),
            open.clone(),
        );
        tokio::spawn(async move {
            serve(stream, router, open).await;
            drop(permit);
        });
    }
}

async fn serve(stream: TcpStream, router: axum::Router, mut open: watch::Receiver<()>) {
    _ = stream.set_nodelay(true);
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(PATIENCE)
        .max_buf_size(REQUEST_LIMIT_BYTES)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(router));
    if let Either::Right((_, mut connection)) = select(pin!(connection), pin!(open.changed())).await
    {
        connection.as_mut().graceful_shutdown();
        _ = timeout(LAST_ANSWERS, connection).await;
    }
}
