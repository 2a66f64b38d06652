//! Searches, which run away from the app's thread. A session runs one at a time, and so does a game.

use std::{cell::RefCell, num::NonZero, thread, time::Duration};

use futures::future::{AbortHandle, abortable};
use kgomo_api::{Error, GameId};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tokio::sync::Semaphore;

use crate::{
    host::Searcher,
    session::{Session, SessionId},
};

/// The part that wants a search, and so knows how to do it.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Asker {
    Play,
    Coach,
}

/// However slow the device, a search that is measured in nodes runs no longer.
pub const TIME_CAP: Duration = Duration::from_secs(3);

/// All but one, which is left for moves and the window. The web has only one.
pub fn spare_cores() -> usize {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    cores.saturating_sub(1).max(1)
}

pub struct Searches {
    searcher: Box<dyn Searcher>,
    started: RefCell<Vec<Started>>,
    /// Guests queue for these.
    guests_cores: Semaphore,
}

struct Started {
    session: SessionId,
    /// The stored game that it is about, if any.
    game: Option<GameId>,
    handle: AbortHandle,
}

impl Searches {
    pub fn new(searcher: Box<dyn Searcher>) -> Searches {
        Searches {
            searcher,
            started: RefCell::default(),
            guests_cores: Semaphore::new(spare_cores()),
        }
    }

    /// Starts a job in place of any that the session or the game has running.
    pub fn start<'a, T: DeserializeOwned, J: Serialize>(
        &'a self,
        session: &Session,
        game: Option<GameId>,
        job: (Asker, Duration, J),
    ) -> impl Future<Output = Result<T, Error>> + use<'a, T, J> {
        let (session, is_guest) = (session.id, session.guest.is_some());
        self.stop(|other| other.session == session || (game.is_some() && other.game == game));
        let job = serde_json::to_string(&job).expect("a job is plain data");
        let (answer, handle) = abortable(self.run(job, is_guest));
        self.started.borrow_mut().push(Started {
            session,
            game,
            handle,
        });
        async move {
            let answer = answer.await.map_err(|_| Error::Cancelled)?;
            answer
                .and_then(|answer| serde_json::from_str(&answer).ok())
                .ok_or(Error::SearchFailed)
        }
    }

    async fn run(&self, job: String, is_guest: bool) -> Option<String> {
        let _core = match is_guest {
            true => self.guests_cores.acquire().await.ok(),
            false => None,
        };
        self.searcher.run(job).await
    }

    pub fn stop_for_session(&self, session: SessionId) {
        self.stop(|search| search.session == session);
    }

    pub fn stop_for_game(&self, game: GameId) {
        self.stop(|search| search.game == Some(game));
    }

    fn stop(&self, wanted: impl Fn(&Started) -> bool) {
        let mut started = self.started.borrow_mut();
        for search in started.extract_if(.., |search| wanted(search)) {
            search.handle.abort();
        }
    }
}
