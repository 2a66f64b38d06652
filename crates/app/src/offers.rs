//! What one guest has proposed and another must accept. Offers are never stored.

use std::{cell::RefCell, rc::Rc, time::Duration};

use kgomo_api::{
    Error, GameId, PlayerId,
    room::{self, Answer, Proposal},
};

use crate::{context::Context, players};

/// A child who has said no to a game is not asked for one by the same child for this long.
const RESPITE: Duration = Duration::from_secs(20);

#[derive(Clone)]
pub struct Offer {
    pub id: GameId,
    pub from: PlayerId,
    pub to: PlayerId,
    pub proposal: Proposal,
    pub answer: Option<Answer>,
}

impl Offer {
    /// The game that it is a draw or a take-back in.
    pub fn game_in_progress(&self) -> Option<GameId> {
        match self.proposal {
            Proposal::Draw(game, _) | Proposal::TakeBack(game, _) => Some(game),
            Proposal::Game(..) | Proposal::Rematch(_) | Proposal::PlayOn(_) => None,
        }
    }
}

/// Each child's latest, the oldest first.
#[derive(Default)]
struct Offers(RefCell<Vec<Offer>>);

/// The offers that were declined, and when. A draw or a take-back stays so until the game changes.
#[derive(Default)]
struct Declined(RefCell<Vec<(Offer, Duration)>>);

fn was_declined(cx: &Context, from: PlayerId, to: PlayerId, proposal: &Proposal) -> bool {
    let declined = cx.device_memory.get::<Declined>();
    let mut declined = declined.0.borrow_mut();
    declined.retain(|(it, when)| {
        it.game_in_progress().is_some() || cx.clock.elapsed() < *when + RESPITE
    });
    let is_for_a_game = |it: &Proposal| !matches!(it, Proposal::Draw(..) | Proposal::TakeBack(..));
    let is_alike = |it: &Proposal| it == proposal || is_for_a_game(it) && is_for_a_game(proposal);
    declined
        .iter()
        .any(|(it, _)| (it.from, it.to) == (from, to) && is_alike(&it.proposal))
}

fn offers(cx: &Context) -> Rc<Offers> {
    cx.device_memory.get()
}

/// The bell's topic for a player's offers.
pub fn topic(player: PlayerId) -> String {
    format!("offers-{player}")
}

fn tell(cx: &Context, offer: &Offer) {
    for player in [offer.from, offer.to] {
        cx.store.bell.ring(&topic(player));
    }
}

/// The offers that a player has made or been made.
pub fn of(cx: &Context, player: PlayerId) -> Vec<Offer> {
    let offers = offers(cx);
    let all = offers.0.borrow();
    let theirs = all.iter().filter(|it| it.from == player || it.to == player);
    theirs.cloned().collect()
}

/// The other person among these, if this session is a guest's and so cannot act for them.
pub async fn classmate(cx: &Context, people: impl Iterator<Item = PlayerId>) -> Option<PlayerId> {
    for player in people {
        if players::act_for(cx, Some(player)).await.is_err() {
            return Some(player);
        }
    }
    None
}

/// Succeeds if the classmate has proposed the same. Otherwise it asks them, and fails.
pub async fn agree(cx: &Context, classmate: PlayerId, proposal: Proposal) -> Result<(), Error> {
    let from = cx.session.guest.ok_or(Error::NotAllowed)?;
    let to = players::all(&cx.store).await.find(classmate)?.id;
    let theirs = of(cx, to);
    let stands = |from| {
        let is_it = |it: &Offer| it.from == from && it.proposal == proposal && it.answer.is_none();
        theirs.iter().any(is_it)
    };
    if stands(to) {
        return Ok(());
    }
    if !players::is_visible(cx, to) {
        return Err(room::Error::NotInRoom.into());
    }
    if was_declined(cx, from, to, &proposal) {
        return Err(room::Error::Declined.into());
    }
    if !stands(from) {
        withdraw(cx, |offer| offer.from == from);
        let offer = Offer {
            id: cx.random(),
            from,
            to,
            proposal,
            answer: None,
        };
        tell(cx, &offer);
        offers(cx).0.borrow_mut().push(offer);
    }
    Err(room::Error::Offered.into())
}

/// Answers a classmate's offer to this guest, if they have made one.
pub fn answer(cx: &Context, from: PlayerId, answer: Answer) {
    for offer in offers(cx).0.borrow_mut().iter_mut() {
        if offer.from == from && Some(offer.to) == cx.session.guest && offer.answer.is_none() {
            offer.answer = Some(answer);
            tell(cx, offer);
            if answer == Answer::Declined {
                let declined = cx.device_memory.get::<Declined>();
                declined
                    .0
                    .borrow_mut()
                    .push((offer.clone(), cx.clock.elapsed()));
            }
        }
    }
}

pub fn withdraw(cx: &Context, unwanted: impl Fn(&Offer) -> bool) {
    for offer in offers(cx).0.borrow_mut().extract_if(.., |it| unwanted(it)) {
        tell(cx, &offer);
    }
}

/// A draw or a take-back is on offer only until the game changes.
pub fn lapse(cx: &Context, game: GameId) {
    withdraw(cx, |offer| offer.game_in_progress() == Some(game));
    let declined = cx.device_memory.get::<Declined>();
    declined
        .0
        .borrow_mut()
        .retain(|(it, _)| it.game_in_progress() != Some(game));
}

/// Two children have begun a game, so no other game is on offer to or from either.
pub fn clear_for(cx: &Context, players: &[PlayerId]) {
    let is_theirs = |it: &Offer| players.contains(&it.from) || players.contains(&it.to);
    withdraw(cx, |it| {
        is_theirs(it) && it.answer.is_none() && it.game_in_progress().is_none()
    });
}
