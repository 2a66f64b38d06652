//! An app on an in-memory disk that can fail, with a clock that moves only when told to.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    fs,
    path::PathBuf,
    rc::Rc,
    time::Duration,
};

use futures::{executor::block_on, future::poll_fn};
use kgomo_api::{
    Command, Error, Notice, PlayerId, RulesId, StorageError, Timestamp,
    play::{Act, Action, GameView, NewGame, Setup},
    settings::{SetSettings, Settings},
};
use kgomo_app::{App, Clock, Host, Pending, Searcher, Storage, think};
use serde::Deserialize;
use serde_json::{Map, Value};

/// Whether long tests run whole, and not as a sample.
pub fn is_full() -> bool {
    std::env::var_os("KGOMO_FULL").is_some_and(|value| value == "1")
}

/// A real file or folder of a released format.
pub fn kept(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/formats", name]
        .iter()
        .collect()
}

#[derive(Clone, Default)]
pub struct Disk {
    pub files: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    pub set_aside: Rc<RefCell<Vec<Vec<u8>>>>,
    /// Makes every write and removal fail.
    pub fault: Rc<Cell<Option<StorageError>>>,
    /// How many more writes and removals happen before the power goes.
    pub power: Rc<Cell<Option<usize>>>,
    /// Lets other commands run during each read and change, as IndexedDB does.
    pub slow: Rc<Cell<bool>>,
    /// Makes listing the files fail.
    pub unlisted: Rc<Cell<bool>>,
    /// Makes reading a file fail.
    pub unreadable: Rc<Cell<bool>>,
    /// The name of each file written, in order.
    pub writes: Rc<RefCell<Vec<String>>>,
}

impl Disk {
    /// Puts the files of one of the kept folders on the disk.
    pub fn load(&self, folder: &str) {
        for file in fs::read_dir(kept(folder)).unwrap().map(Result::unwrap) {
            let name = file.file_name().into_string().unwrap();
            self.files
                .borrow_mut()
                .insert(name, fs::read(file.path()).unwrap());
        }
    }

    /// The names of the files that have `text` in them.
    pub fn holding(&self, text: impl ToString) -> Vec<String> {
        let (files, text) = (self.files.borrow(), text.to_string());
        let found = files
            .iter()
            .filter(|(_, bytes)| String::from_utf8_lossy(bytes).contains(&text));
        found.map(|(name, _)| name.clone()).collect()
    }

    fn change(
        &self,
        change: impl FnOnce(&mut BTreeMap<String, Vec<u8>>),
    ) -> Pending<'_, Result<(), StorageError>> {
        let power = self
            .power
            .replace(self.power.get().map(|left| left.saturating_sub(1)));
        let fault = self
            .fault
            .get()
            .or((power == Some(0)).then_some(StorageError::Other));
        if fault.is_none() {
            change(&mut self.files.borrow_mut());
        }
        self.answer(fault.map_or(Ok(()), Err))
    }

    fn answer<T: 'static>(&self, answer: T) -> Pending<'static, T> {
        let slow = self.slow.get();
        Box::pin(async move {
            if slow {
                let_others_run().await;
            }
            answer
        })
    }
}

impl Storage for Disk {
    fn read<'a>(&'a self, file: &'a str) -> Pending<'a, Result<Option<Vec<u8>>, StorageError>> {
        if self.unreadable.get() {
            return self.answer(Err(StorageError::Other));
        }
        self.answer(Ok(self.files.borrow().get(file).cloned()))
    }

    fn write<'a>(
        &'a self,
        file: &'a str,
        entries: Map<String, Value>,
    ) -> Pending<'a, Result<(), StorageError>> {
        self.change(|files| {
            self.writes.borrow_mut().push(file.into());
            files.insert(file.into(), serde_json::to_vec(&entries).unwrap());
        })
    }

    fn set_aside<'a>(&'a self, file: &'a str) -> Pending<'a, Result<(), StorageError>> {
        self.change(|files| self.set_aside.borrow_mut().extend(files.remove(file)))
    }

    fn remove<'a>(&'a self, file: &'a str) -> Pending<'a, Result<(), StorageError>> {
        self.change(|files| drop(files.remove(file)))
    }

    fn list(&self) -> Pending<'_, Result<Vec<String>, StorageError>> {
        if self.unlisted.get() {
            return self.answer(Err(StorageError::Other));
        }
        self.answer(Ok(self.files.borrow().keys().cloned().collect()))
    }
}

#[derive(Clone, Default)]
pub struct HandClock {
    pub date: Rc<Cell<Timestamp>>,
    /// The milliseconds that it moves on by each time that it is read, as a search does.
    pub tick: Rc<Cell<u32>>,
    elapsed: Rc<Cell<Duration>>,
}

impl HandClock {
    pub fn wind(&self, ms: u32) {
        self.date.set(Timestamp(self.date.get().0 + i64::from(ms)));
        self.elapsed
            .set(self.elapsed.get() + Duration::from_millis(ms.into()));
    }
}

impl Clock for HandClock {
    fn now(&self) -> Timestamp {
        self.date.get()
    }

    fn elapsed(&self) -> Duration {
        self.wind(self.tick.get());
        self.elapsed.get()
    }
}

/// The real search, which lets other commands run once before it answers.
struct Yielding(HandClock);

impl Searcher for Yielding {
    fn run(&self, job: String) -> Pending<'_, Option<String>> {
        Box::pin(async move {
            let_others_run().await;
            Some(think(&job, &self.0, &|| false))
        })
    }
}

pub fn let_others_run() -> impl Future<Output = ()> {
    let mut yielded = false;
    poll_fn(move |context| {
        if std::mem::replace(&mut yielded, true) {
            return ().into();
        }
        context.waker().wake_by_ref();
        std::task::Poll::Pending
    })
}

pub struct Rig {
    pub app: App,
    pub disk: Disk,
    pub clock: HandClock,
    /// Every notice since the last start.
    pub notices: RefCell<Vec<Notice>>,
    seed: u64,
}

impl Rig {
    pub fn new() -> Rig {
        Rig::seeded(1)
    }

    /// A device of its own: rigs with different seeds never make the same id.
    pub fn seeded(seed: u64) -> Rig {
        let clock = HandClock::default();
        clock.date.set(Timestamp(1_800_000_000_000));
        Rig::start(Disk::default(), clock, seed << 32)
    }

    fn start(disk: Disk, clock: HandClock, seed: u64) -> Rig {
        let host = Host {
            storage: Box::new(disk.clone()),
            searcher: Box::new(Yielding(clock.clone())),
            clock: Box::new(clock.clone()),
            seed,
        };
        Rig {
            app: App::new(host),
            disk,
            clock,
            notices: Default::default(),
            seed,
        }
    }

    /// Kills the app, and starts it on the same disk with the power back on.
    pub fn restart(&mut self) {
        self.disk.power.set(None);
        *self = Rig::start(self.disk.clone(), self.clock.clone(), self.seed + 1);
    }

    pub async fn send<C: Command>(&self, command: C) -> Result<C::Reply, Error> {
        let reply = self
            .send_json(C::NAME, &serde_json::to_string(&command).unwrap())
            .await?;
        Ok(serde_json::from_value(reply).unwrap())
    }

    pub async fn send_json(&self, name: &str, json: &str) -> Result<Value, Error> {
        #[derive(Deserialize)]
        struct Response {
            #[serde(default)]
            ok: Value,
            error: Option<Error>,
            notices: Vec<Notice>,
        }
        let response: Response = serde_json::from_str(&self.app.call(name, json).await).unwrap();
        self.notices.borrow_mut().extend(response.notices);
        response.error.map_or(Ok(response.ok), Err)
    }

    pub fn call<C: Command>(&self, command: C) -> Result<C::Reply, Error> {
        block_on(self.send(command))
    }

    /// Says who is playing.
    pub fn switch_to(&self, player: Option<PlayerId>) {
        let settings = Settings {
            player,
            ..Settings::default()
        };
        self.call(SetSettings { settings }).unwrap();
    }

    /// A new game between two unnamed people.
    pub fn friends(&self, rules: &str) -> GameView {
        self.call(NewGame {
            setup: Setup::friends(RulesId(rules.into())),
        })
        .unwrap()
    }

    pub fn act(&self, view: &GameView, action: Action) -> Result<GameView, Error> {
        self.call(Act {
            game: view.id,
            revision: view.revision,
            action,
        })
    }

    pub fn tap(&self, view: &GameView, point: &str) -> Result<GameView, Error> {
        self.act(
            view,
            Action::Tap {
                draft: view.board.draft.clone(),
                point: point.parse().unwrap(),
            },
        )
    }

    /// Taps out moves in the notation, separated by spaces.
    pub fn play(&self, view: &GameView, moves: &str) -> GameView {
        let points = moves
            .split([' ', '-', 'x'])
            .filter(|point| !point.is_empty());
        points.fold(view.clone(), |view, point| self.tap(&view, point).unwrap())
    }
}
