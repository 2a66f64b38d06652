//! Everyone who has been named, in one document.

mod card;
mod enrol;
mod teams;
#[cfg(test)]
mod tests;

pub use card::Card;

use std::{
    cell::{OnceCell, RefCell},
    collections::{BTreeMap, BTreeSet, HashMap},
    rc::Rc,
};

use kgomo_api::{
    Error, PlayerId,
    play::Seat,
    records::{self, Player},
};
use serde::{Deserialize, Serialize};

use crate::{
    context::Context,
    lean::{Arrange, Gather},
    name, settings,
    store::{Document, Store},
    versions::{Merge, Stamp},
};

pub const KEY: &str = "records-players";

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Players {
    /// `None` is a deleted player's tombstone, which outlasts every change to them.
    cards: BTreeMap<PlayerId, Option<Card>>,
    #[serde(skip)]
    heirs: OnceCell<HashMap<PlayerId, Heir>>,
}

/// A player who was merged into another on one device, while that other was deleted on a second.
/// The heir stays, and stands for the deleted player from the merge on.
#[derive(Clone, Copy)]
struct Heir {
    id: PlayerId,
    /// The order of the last result before the merge.
    since: u32,
}

/// Players who have been deleted. One who is merely unknown, as after damage, is not among them.
pub struct Deleted(BTreeSet<PlayerId>);

pub async fn all(store: &Store) -> Rc<Players> {
    store.get_or_default(KEY).await
}

/// The only players whom a guest may see, while a room is open.
#[derive(Default)]
pub struct Visible(pub RefCell<Option<BTreeSet<PlayerId>>>);

pub fn is_visible(cx: &Context, id: PlayerId) -> bool {
    let visible = cx.device_memory.get::<Visible>();
    cx.session.guest.is_none()
        || visible
            .0
            .borrow()
            .as_ref()
            .is_none_or(|it| it.contains(&id))
}

pub async fn name(cx: &Context, id: PlayerId) -> Option<String> {
    let player = all(&cx.store).await.get(id)?;
    is_visible(cx, player.id).then_some(player.name)
}

/// As [`Players::resolve`]. For `None` it does not load the players.
pub async fn resolve(store: &Store, id: Option<PlayerId>) -> Option<PlayerId> {
    let id = id?;
    all(store).await.resolve(id)
}

/// Whoever is playing in this session, if they are still a player.
pub async fn playing(cx: &Context) -> Option<PlayerId> {
    resolve(&cx.store, settings::current(cx).await.player).await
}

/// Fails if a guest acts for anyone but themselves, or for an unnamed seat. The device's session
/// always passes.
pub async fn act_for(cx: &Context, player: Option<PlayerId>) -> Result<(), Error> {
    if cx.session.guest.is_none() {
        return Ok(());
    }
    let player = resolve(&cx.store, player).await;
    let is_guest = player.is_some() && player == playing(cx).await;
    is_guest.then_some(()).ok_or(Error::NotAllowed)
}

/// Keeps the device's "who is playing" off a player who has been merged away or deleted.
pub async fn follow_whoever_is_playing(cx: &Context) {
    let (players, player) = (all(&cx.store).await, settings::current(cx).await.player);
    if let Some(player) = player.filter(|id| players.cards.contains_key(id)) {
        settings::switch_to(&cx.store, players.resolve(player)).await;
    }
}

pub fn person(seat: Seat) -> Option<PlayerId> {
    match seat {
        Seat::Person(id) => id,
        Seat::Computer(_) => None,
    }
}

impl Players {
    fn card(&self, id: PlayerId) -> Option<&Card> {
        self.cards.get(&id)?.as_ref()
    }

    fn live_cards(&self) -> impl Iterator<Item = (PlayerId, &Card)> {
        let cards = self.cards.iter();
        cards.filter_map(|(&id, card)| Some((id, card.as_ref()?)))
    }

    fn cards_mut(&mut self) -> &mut BTreeMap<PlayerId, Option<Card>> {
        self.heirs.take();
        &mut self.cards
    }

    fn has_tombstone(&self, id: PlayerId) -> bool {
        self.cards.get(&id).is_some_and(Option::is_none)
    }

    fn heir(&self, id: PlayerId) -> Option<Heir> {
        let find_all = || {
            let mut heirs = HashMap::new();
            for (id, card) in self.live_cards() {
                for (into, since) in card.merges().filter(|&(into, _)| self.has_tombstone(into)) {
                    heirs.entry(into).or_insert(Heir { id, since });
                }
            }
            heirs
        };
        self.heirs.get_or_init(find_all).get(&id).copied()
    }

    /// Who this player now is, after any merges, or `None` if they are deleted or unknown.
    pub fn resolve(&self, mut id: PlayerId) -> Option<PlayerId> {
        let mut passed = Vec::new();
        loop {
            let next = match self.cards.get(&id)? {
                Some(card) => match *card.alias_of {
                    Some(next) => next,
                    None => return Some(id),
                },
                None => self.heir(id)?.id,
            };
            passed.push(id);
            // Aliases can form a cycle: heir to tombstone to heir, or two opposite merges. The
            // lowest live id in it is the player.
            if let Some(start) = passed.iter().position(|&passed| passed == next) {
                let circle = passed.drain(start..);
                return circle.filter(|&id| self.card(id).is_some()).min();
            }
            id = next;
        }
    }

    /// As [`Players::resolve`], for the player of a result with this order.
    pub fn resolve_at(&self, id: PlayerId, order: u32) -> Option<PlayerId> {
        match self.heir(id) {
            Some(heir) if order <= heir.since => None,
            _ => self.resolve(id),
        }
    }

    pub fn is_deleted(&self, id: PlayerId) -> bool {
        self.is_deleted_at(id, u32::MAX)
    }

    pub fn is_deleted_at(&self, id: PlayerId, order: u32) -> bool {
        self.has_tombstone(id) && self.resolve_at(id, order).is_none()
    }

    pub fn has_tombstones(&self) -> bool {
        self.cards.values().any(Option::is_none)
    }

    pub fn deleted(&self) -> Deleted {
        let ids = self.cards.keys().copied();
        Deleted(ids.filter(|&id| self.is_deleted(id)).gather())
    }

    pub fn get(&self, id: PlayerId) -> Option<Player> {
        let id = self.resolve(id)?;
        Some(self.card(id)?.player(id))
    }

    pub fn find(&self, id: PlayerId) -> Result<Player, Error> {
        self.get(id).ok_or(records::Error::NoSuchPlayer.into())
    }

    /// The players who are neither deleted nor merged into another.
    pub fn cards(&self) -> impl Iterator<Item = (PlayerId, &Card)> {
        self.live_cards()
            .filter(|&(id, card)| card.alias_of.is_none() || self.resolve(id) == Some(id))
    }

    /// In order of name.
    pub fn listed(&self) -> Vec<Player> {
        self.in_order(self.cards().map(|(id, _)| id))
    }

    /// These players, in order of name.
    pub fn in_order(&self, ids: impl IntoIterator<Item = PlayerId>) -> Vec<Player> {
        let mut all: Vec<Player> = ids.into_iter().filter_map(|id| self.get(id)).collect();
        all.arrange_by(|player| name_order(&player.name));
        all
    }

    pub fn classes(&self) -> Vec<String> {
        let classes: BTreeSet<&String> = self
            .cards()
            .filter_map(|(_, card)| card.class.as_ref())
            .gather();
        classes.into_iter().cloned().collect()
    }

    pub fn is_in(&self, id: PlayerId, class: &Option<String>) -> bool {
        class.is_none()
            || self
                .resolve(id)
                .and_then(|id| self.card(id))
                .is_some_and(|card| *card.class == *class)
    }

    pub fn is_disputed(&self, id: PlayerId) -> bool {
        self.card(id).is_some_and(|card| card.is_disputed())
    }

    pub fn card_mut(&mut self, id: PlayerId) -> Result<&mut Card, Error> {
        let id = self.find(id)?.id;
        let card = self.cards_mut().get_mut(&id).and_then(Option::as_mut);
        Ok(card.expect("it was just found"))
    }

    /// A typed class as it is kept: blank is none, and `4a` joins `4A`.
    pub fn class(&self, typed: Option<&str>) -> Result<Option<String>, Error> {
        let known = |class: &str| {
            let mut classes = self.classes().into_iter();
            classes.find(|known| name::key(known) == name::key(class))
        };
        Ok(tidy_class(typed)?.map(|class| known(&class).unwrap_or(class)))
    }

    /// Changes what differs. Another spelling of the player's own class is a correction for all in it.
    pub fn edit(&mut self, stamp: Stamp, player: Player) -> Result<(), Error> {
        let (was, typed) = (self.find(player.id)?, tidy_class(player.class.as_deref())?);
        let key = |class: &Option<String>| class.as_deref().map(name::key);
        if typed != was.class && key(&typed) == key(&was.class) {
            let cards = self.cards_mut().values_mut().flatten();
            for card in cards.filter(|card| key(&card.class) == key(&typed)) {
                card.class.set(stamp, typed.clone());
            }
        }
        let class = match key(&typed) == key(&was.class) {
            true => typed,
            false => self.class(typed.as_deref())?,
        };
        let (name, card) = (name::tidy(&player.name)?, self.card_mut(player.id)?);
        if name != *card.name {
            card.name.set(stamp, name);
        }
        if class != *card.class {
            card.class.set(stamp, class);
        }
        card.emblem.set(stamp, player.emblem);
        Ok(())
    }

    /// Makes `from` an alias of `into`. `order` is that of the latest result.
    pub fn join(
        &mut self,
        stamp: Stamp,
        [from, into]: [PlayerId; 2],
        order: u32,
    ) -> Result<(), Error> {
        let into = self.find(into)?.id;
        if self.find(from)?.id == into {
            return Err(records::Error::SamePlayer.into());
        }
        if let (Some(team), None) = (self.team(from).cloned(), self.team(into)) {
            self.card_mut(into)?.team.set(stamp, Some(team));
        }
        self.card_mut(from)?.merge_into(stamp, into, order);
        Ok(())
    }

    /// Leaves tombstones for a player, and for all who were merged into them.
    pub fn delete(&mut self, id: PlayerId) -> Result<(), Error> {
        let id = self.find(id)?.id;
        let ids = self.cards.keys().copied();
        let same: Vec<_> = ids.filter(|&it| self.resolve(it) == Some(id)).collect();
        self.cards_mut()
            .extend(same.into_iter().map(|id| (id, None)));
        Ok(())
    }

    pub fn is_sound(&self) -> bool {
        self.live_cards().all(|(_, card)| card.is_sound())
    }
}

impl Deleted {
    pub fn has(&self, player: PlayerId) -> bool {
        self.0.contains(&player)
    }

    /// Whether a game of these players is left with none of them.
    pub fn has_all(&self, players: impl IntoIterator<Item = PlayerId>) -> bool {
        let mut players = players.into_iter().peekable();
        players.peek().is_some() && players.all(|player| self.has(player))
    }
}

fn tidy_class(typed: Option<&str>) -> Result<Option<String>, Error> {
    let typed = typed.filter(|typed| !typed.trim().is_empty());
    typed.map(name::tidy).transpose()
}

/// Sorts `Émile` among the other Es, and `de Wet` among the Ds.
pub fn name_order(name: &str) -> String {
    use unicode_normalization::char::is_combining_mark;
    kgomo_text::decomposed(name)
        .chars()
        .filter(|&letter| !is_combining_mark(letter))
        .flat_map(char::to_lowercase)
        .collect()
}

/// The words of a name, without capitals or accents.
pub fn name_words(name: &str) -> Vec<String> {
    let plain = name_order(&name::key(name));
    let words = plain
        .split([' ', ',', '.', '-'])
        .filter(|word| !word.is_empty());
    words.map(String::from).collect()
}

impl PartialEq for Players {
    fn eq(&self, other: &Players) -> bool {
        self.cards == other.cards
    }
}

impl Merge for Players {
    fn absorb(&mut self, other: Players) {
        for (id, theirs) in other.cards {
            let ours = self.cards_mut().entry(id).or_insert_with(|| theirs.clone());
            match (ours.as_mut(), theirs) {
                (Some(ours), Some(theirs)) => ours.absorb(theirs),
                _ => *ours = None,
            }
        }
    }
}

impl Document for Players {
    const FORMAT: u32 = 3;

    /// Format 3 added teams.
    fn written_as(&self) -> u32 {
        2 + u32::from(self.live_cards().any(|(_, card)| !card.team.is_unset()))
    }
}
