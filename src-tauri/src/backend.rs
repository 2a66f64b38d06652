//! The app's own thread, so that neither the disk nor the rules ever hold up the window.

use std::{
    io,
    panic::AssertUnwindSafe,
    thread,
    time::{Duration, Instant, SystemTime},
};

use futures::{
    FutureExt, StreamExt,
    channel::{mpsc, oneshot},
    executor::block_on,
};
use kgomo_api::{Notice, Timestamp};
use kgomo_app::{App, Clock, Host};
use tauri::{
    AppHandle,
    ipc::{Invoke, InvokeBody, Response},
};

use crate::{searcher::SearchThread, storage::StoreFolder};

pub struct Backend(mpsc::UnboundedSender<Job>);

enum Job {
    Command(Box<Invoke>),
    ChooseBackup(Vec<u8>),
    MakeBackup(oneshot::Sender<(String, Vec<Notice>)>),
    #[cfg(desktop)]
    Guest(kgomo_room::Request),
}

impl Backend {
    #[cfg_attr(mobile, expect(unused_variables))]
    pub fn start(shell: &AppHandle, storage: StoreFolder) -> io::Result<Backend> {
        let (sender, jobs) = mpsc::unbounded();
        let seed = getrandom::u64().map_err(|error| io::Error::other(error.to_string()))?;
        #[cfg(desktop)]
        let server = {
            let sender = sender.clone();
            crate::room::server(shell, move |it| _ = sender.unbounded_send(Job::Guest(it)))
        };
        thread::Builder::new().name("app".into()).spawn(move || {
            let host = Host {
                storage: Box::new(storage),
                searcher: Box::new(SearchThread),
                clock: Box::new(SystemClock::new()),
                seed,
            };
            #[cfg(desktop)]
            let app = App::with_server(host, std::rc::Rc::new(server));
            #[cfg(mobile)]
            let app = App::new(host);
            block_on(jobs.for_each_concurrent(None, |job| run(&app, job)));
        })?;
        Ok(Backend(sender))
    }

    pub fn send(&self, invoke: Invoke) {
        if let Err(unsent) = self.0.unbounded_send(Job::Command(Box::new(invoke)))
            && let Job::Command(invoke) = unsent.into_inner()
        {
            invoke.resolver.reject("the backend has stopped");
        }
    }

    /// If the backend has stopped, the command that follows says so.
    pub fn choose_backup(&self, bytes: Vec<u8>) {
        _ = self.0.unbounded_send(Job::ChooseBackup(bytes));
    }

    pub fn backup_file(&self) -> oneshot::Receiver<(String, Vec<Notice>)> {
        let (sender, file) = oneshot::channel();
        _ = self.0.unbounded_send(Job::MakeBackup(sender));
        file
    }
}

async fn run(app: &App, job: Job) {
    match job {
        Job::Command(invoke) => answer(app, *invoke).await,
        #[cfg(desktop)]
        Job::Guest(request) => request.run(app).await,
        Job::ChooseBackup(bytes) => app.choose_backup(bytes),
        Job::MakeBackup(sender) => {
            let file = AssertUnwindSafe(app.backup_file()).catch_unwind().await;
            _ = file.map(|file| sender.send(file));
        }
    }
}

async fn answer(
    app: &App,
    Invoke {
        message, resolver, ..
    }: Invoke,
) {
    let arguments = match message.payload() {
        InvokeBody::Json(json) => json.to_string(),
        InvokeBody::Raw(bytes) => String::from_utf8_lossy(bytes).into_owned(),
    };
    // A bug in one command must not take the others, or the games in memory, with it.
    match AssertUnwindSafe(app.call(message.command(), &arguments))
        .catch_unwind()
        .await
    {
        Ok(answer) => resolver.resolve(Response::new(answer)),
        Err(_) => resolver.reject("the command panicked"),
    }
}

pub struct SystemClock(Instant);

impl SystemClock {
    pub fn new() -> SystemClock {
        SystemClock(Instant::now())
    }
}

impl Clock for SystemClock {
    fn now(&self) -> Timestamp {
        Timestamp(
            SystemTime::UNIX_EPOCH
                .elapsed()
                .map_or(0, |since| since.as_millis() as i64),
        )
    }

    fn elapsed(&self) -> Duration {
        self.0.elapsed()
    }
}
