//! What is known of the room only while the app runs: that it listens, and each guest's session.

use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
    rc::Rc,
    time::Duration,
};

use kgomo_api::{
    Error, PlayerId,
    room::{self, Activity},
};
use tokio::sync::watch;

use super::{
    Visitor,
    stored::{self, KEY, Place, Room},
};
use crate::{classroom, context::Context, offers, players, session::Session};

/// A guest may send one request in this time, on average…
const REQUEST_COST: Duration = Duration::from_millis(25);
/// …and get this far ahead of that pace.
const BURST: Duration = Duration::from_secs(2);
/// A phone asks again as soon as a watch is answered.
const IN_TOUCH_FOR: Duration = Duration::from_secs(room::WATCH_SECONDS + 10);

/// Commands that give a guest the computer's advice.
const COACHING: [&str; 9] = [
    "get_hint",
    "get_threats",
    "get_study",
    "analyse",
    "review",
    "play_from",
    "open_review",
    "grade_moves",
    "try_mistake",
];

/// What a paused guest may still send, besides a `watch_`: none of them plays a move.
const WHILE_PAUSED: [&str; 11] = [
    "get_settings",
    "set_settings",
    "get_catalogue",
    "get_shelf",
    "get_player",
    "get_game",
    "peek_game",
    "leave_game",
    "hold_clock",
    "diketo_get",
    "diketo_peek",
];

#[derive(Default)]
pub struct Visits {
    /// When the room began to listen, by the clock that never goes back.
    pub open_since: Cell<Option<Duration>>,
    /// Whether any guest has been heard from since then.
    pub has_had_a_guest: Cell<bool>,
    by_player: RefCell<HashMap<PlayerId, Rc<Visit>>>,
}

pub struct Visit {
    pub session: Rc<Session>,
    heard: Cell<Duration>,
    /// When the guest's requests so far will have been paid for.
    paid_at: Cell<Duration>,
    activity: Cell<Activity>,
    has_ended: watch::Sender<bool>,
}

impl Visit {
    /// Ready once the token has ended.
    pub async fn ended(&self) {
        _ = self.has_ended.subscribe().wait_for(|&it| it).await;
    }

    /// A refused request costs nothing, so a guest is never locked out.
    fn pay(&self, now: Duration) -> Result<(), Error> {
        let paid_at = self.paid_at.get().max(now) + REQUEST_COST;
        if paid_at > now + BURST {
            return Err(room::Error::TooFast.into());
        }
        self.paid_at.set(paid_at);
        Ok(())
    }
}

pub fn get(cx: &Context) -> Rc<Visits> {
    cx.device_memory.get()
}

/// The room, if it is listening.
pub async fn open_room(cx: &Context) -> Result<Rc<Room>, Error> {
    get(cx).open_since.get().ok_or(room::Error::Closed)?;
    Ok(stored::get(cx).await)
}

pub async fn holder(cx: &Context, visitor: &Visitor) -> Result<PlayerId, Error> {
    let (room, players) = (open_room(cx).await?, players::all(&cx.store).await);
    let token = visitor.token.as_deref();
    let holder = token.and_then(|token| room.holder(cx, &players, token));
    holder.ok_or(room::Error::NotJoined.into())
}

/// The player's visit, which begins now unless it has already.
pub fn begin(cx: &Context, player: PlayerId) -> Rc<Visit> {
    let visits = get(cx);
    visits.has_had_a_guest.set(true);
    let mut by_player = visits.by_player.borrow_mut();
    let visit = by_player.entry(player).or_insert_with(|| {
        Rc::new(Visit {
            session: cx.new_session(Some(player)),
            heard: Cell::default(),
            paid_at: Cell::default(),
            activity: Cell::new(Activity::Waiting),
            has_ended: watch::Sender::new(false),
        })
    });
    visit.heard.set(cx.clock.elapsed());
    visit.clone()
}

/// Stops whatever a guest is waiting for.
pub fn end(cx: &Context, player: PlayerId) {
    if let Some(visit) = get(cx).by_player.borrow_mut().remove(&player) {
        visit.has_ended.send_replace(true);
        cx.searches.stop_for_session(visit.session.id);
    }
    offers::withdraw(cx, |offer| offer.from == player || offer.to == player);
}

/// What a guest is told whose token ended while their command waited.
pub fn why_ended(cx: &Context) -> Error {
    Error::Room(match get(cx).open_since.get() {
        Some(_) => room::Error::NotJoined,
        None => room::Error::Closed,
    })
}

/// Frees some names, and ends their tokens.
pub async fn free(cx: &Context, is_freed: impl Fn(PlayerId, &Place) -> bool) {
    let free = |room: &mut Room| {
        for (player, place) in room.places.extract_if(.., |&id, place| is_freed(id, place)) {
            room.vacated.insert(player, place);
            end(cx, player);
        }
    };
    cx.store.revise(KEY, free).await;
}

/// What a guest last did, if they have been heard from lately.
pub fn activity(cx: &Context, player: PlayerId) -> Option<Activity> {
    let visit = get(cx).by_player.borrow().get(&player)?.clone();
    (cx.clock.elapsed() < visit.heard.get() + IN_TOUCH_FOR).then(|| visit.activity.get())
}

/// The visit that a command belongs to, if the room lets it be sent just now.
pub async fn admit(cx: &Context, visitor: &Visitor, command: &str) -> Result<Rc<Visit>, Error> {
    let player = holder(cx, visitor).await?;
    let (visit, room) = (begin(cx, player), stored::get(cx).await);
    visit.pay(cx.clock.elapsed())?;
    let is_watch = command.starts_with("watch_");
    if room.pause.is_some() && !is_watch && !WHILE_PAUSED.contains(&command) {
        return Err(room::Error::Paused.into());
    }
    if COACHING.contains(&command) {
        if room.is_coach_off {
            return Err(room::Error::CoachOff.into());
        }
        if classroom::is_mid_game(cx, player).await {
            return Err(room::Error::CoachWaits.into());
        }
    }
    visit.activity.update(|was| sign_of(command).unwrap_or(was));
    Ok(visit)
}

/// What a command shows its sender to be doing. Any board game counts as one with a classmate
/// here, and the teacher's view looks closer.
fn sign_of(command: &str) -> Option<Activity> {
    Some(match command {
        "get_shelf" => Activity::Waiting,
        "get_game" | "act" => Activity::Classmate,
        "diketo_start" | "diketo_get" | "diketo_throw" => Activity::Diketo,
        "get_progress" | "begin_exercise" | "tap_exercise" | "get_puzzle" => Activity::Learning,
        "analyse" | "review" | "grade_moves" => Activity::Analysis,
        _ => return None,
    })
}
