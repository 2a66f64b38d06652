//! Kgomo's backend, the same on every host: games in progress, players, results and the classroom.
//!
//! A host gives an [`App`] its [`Storage`], [`Searcher`] and [`Clock`], and passes it commands.
//! The app lives on one thread. Its commands may overlap, as none holds a lock on a game while it
//! waits for the disk or a search.

#[macro_use]
mod dispatch;

mod board;
mod catalogue;
mod classroom;
mod coach;
mod diketo;
mod host;
mod learn;
mod mirror;
mod name;
mod play;
mod records;
mod search;
mod settings;
mod shelf;
mod store;

pub use host::{Clock, Host, Pending, Searcher, Storage};
pub use search::think;

use std::cell::RefCell;

use rand::{RngCore, SeedableRng};
use rand_pcg::Pcg64Mcg;

pub struct App {
    store: store::Store,
    search: search::Search,
    clock: Box<dyn Clock>,
    dice: RefCell<Pcg64Mcg>,
    running: play::RunningClock,
    records: records::Memory,
    diketo: diketo::Memory,
    seating: classroom::Seating,
}

impl App {
    pub fn new(host: Host) -> App {
        App {
            store: store::Store::new(host.storage),
            search: search::Search::new(host.searcher),
            clock: host.clock,
            dice: RefCell::new(Pcg64Mcg::seed_from_u64(host.seed)),
            running: Default::default(),
            records: Default::default(),
            diketo: Default::default(),
            seating: Default::default(),
        }
    }

    /// A fresh id or seed.
    fn random<T: From<u64>>(&self) -> T {
        self.dice.borrow_mut().next_u64().into()
    }
}
