//! What a command is handed: the device, the session that sent it, and its turn at the store.

use std::{
    cell::{Cell, RefCell},
    ops::Deref,
    rc::{Rc, Weak},
    sync::Arc,
};

use kgomo_api::{Error, GameId, PlayerId};
use rand::{RngCore, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde::{Serialize, de::DeserializeOwned};
use tokio::sync::{Mutex, OwnedMutexGuard};

use crate::{
    host::{Clock, Host},
    memory::Memory,
    search::{Asker, Searches},
    session::{Session, SessionId},
    store::Store,
    versions::Stamp,
};

/// What all sessions share.
pub struct Device {
    pub store: Store,
    pub clock: Box<dyn Clock>,
    pub searches: Searches,
    pub device_memory: Memory,
    pub own_session: Rc<Session>,
    sessions: Cell<u64>,
    guests: RefCell<Vec<Weak<Session>>>,
    id_dice: RefCell<Pcg64Mcg>,
    /// A separate generator, so that drawing stamps does not change the ids that a seed gives.
    stamp_dice: RefCell<Pcg64Mcg>,
    /// Commands get this in the order that they asked for it.
    turn: Arc<Mutex<()>>,
}

impl Device {
    pub fn new(host: Host) -> Device {
        let dice = |seed| RefCell::new(Pcg64Mcg::seed_from_u64(seed));
        Device {
            store: Store::new(host.storage),
            clock: host.clock,
            searches: Searches::new(host.searcher),
            device_memory: Memory::default(),
            own_session: Rc::new(Session::new(SessionId(0), None)),
            sessions: Cell::new(0),
            guests: RefCell::default(),
            id_dice: dice(host.seed),
            stamp_dice: dice(!host.seed),
            turn: Arc::default(),
        }
    }

    pub fn new_session(&self, guest: Option<PlayerId>) -> Rc<Session> {
        self.sessions.update(|count| count + 1);
        let session = Rc::new(Session::new(SessionId(self.sessions.get()), guest));
        if guest.is_some() {
            let mut guests = self.guests.borrow_mut();
            guests.retain(|guest| guest.strong_count() > 0);
            guests.push(Rc::downgrade(&session));
        }
        session
    }

    /// Whether a player has a guest's session just now.
    pub fn is_guest(&self, player: Option<PlayerId>) -> bool {
        let guests = self.guests.borrow();
        guests
            .iter()
            .filter_map(Weak::upgrade)
            .any(|it| it.guest == player)
    }

    /// A fresh id or seed.
    pub fn random<T: From<u64>>(&self) -> T {
        self.id_dice.borrow_mut().next_u64().into()
    }

    /// Days since 1970, in the player's own time zone.
    pub fn today(&self, utc_offset_minutes: i16) -> i64 {
        (self.clock.now().0 / 60_000 + i64::from(utc_offset_minutes)) / (24 * 60)
    }

    /// A mark for a change that is made here and now.
    pub fn stamp(&self) -> Stamp {
        self.stamp_dice.borrow_mut().next_u64().into()
    }
}

pub struct Context {
    device: Rc<Device>,
    pub session: Rc<Session>,
    /// Lasts as long as the command.
    pub command_memory: Memory,
    turn: Cell<Option<OwnedMutexGuard<()>>>,
}

impl Deref for Context {
    type Target = Device;

    fn deref(&self) -> &Device {
        &self.device
    }
}

impl Context {
    pub fn new(device: &Rc<Device>, session: &Rc<Session>) -> Context {
        Context {
            device: device.clone(),
            session: session.clone(),
            command_memory: Memory::default(),
            turn: Cell::new(None),
        }
    }

    /// Does some work with the store to itself. Its changes are saved together, or if it fails,
    /// none of them is made.
    pub async fn in_turn<T>(
        &self,
        work: impl Future<Output = Result<T, Error>>,
    ) -> Result<T, Error> {
        self.take_turn().await;
        let outcome = work.await;
        if outcome.is_err() {
            self.store.rewind();
        }
        self.end_turn().await;
        outcome
    }

    /// Runs a search for `time` at most. Other commands go on meanwhile, so what was read before it
    /// may be out of date.
    pub async fn search<T: DeserializeOwned>(
        &self,
        game: Option<GameId>,
        asker: Asker,
        time: std::time::Duration,
        job: impl Serialize,
    ) -> Result<T, Error> {
        let answer = self.searches.start(&self.session, game, (asker, time, job));
        self.out_of_turn(answer).await
    }

    /// Saves what has been done so far, and lets other commands go on until `wait` is ready.
    pub async fn out_of_turn<T>(&self, wait: impl Future<Output = T>) -> T {
        self.end_turn().await;
        let outcome = wait.await;
        self.take_turn().await;
        outcome
    }

    async fn take_turn(&self) {
        let turn = self.device.turn.clone().lock_owned().await;
        self.turn.set(Some(turn));
        // A host may have dropped the last command half-way.
        self.store.rewind();
    }

    async fn end_turn(&self) {
        self.store.save().await;
        for notice in self.store.take_notices() {
            self.session.tell(&notice);
            self.own_session.tell(&notice);
        }
        self.turn.take();
    }
}
