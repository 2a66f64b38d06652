//! What a guest is told of the room, and their dealings with classmates.

use kgomo_api::{
    Error, GameKey, PlayerId,
    play::{GameView, Revision, Seat, Setup},
    records::Player,
    room::{
        self, Answer, Challenge, DeclineOffer, GetClassmates, Lobby, Offer, Part, Proposal,
        WatchLobby,
    },
};

use super::{
    stored::{self, KEY},
    visits,
    watch::{Watch, revision_of, steady},
};
use crate::{board, classroom, context::Context, offers, play, players};

fn guest(cx: &Context) -> Result<PlayerId, Error> {
    cx.session.guest.ok_or(Error::NotAllowed)
}

pub async fn watch(cx: &Context, WatchLobby { revision }: WatchLobby) -> Result<Lobby, Error> {
    let (player, mut watch) = (guest(cx)?, Watch::new(cx, revision));
    loop {
        let lobby = lobby(cx, player).await?;
        if watch.is_over(lobby.revision) {
            return Ok(lobby);
        }
        let offers = offers::topic(player);
        watch
            .wait(&[KEY, classroom::PREFIX, players::KEY, &offers])
            .await;
    }
}

async fn lobby(cx: &Context, player: PlayerId) -> Result<Lobby, Error> {
    let (room, players) = (stored::get(cx).await, players::all(&cx.store).await);
    let mut round = classroom::round_of(cx, player).await;
    if let Some(Part::ToPlay(table)) = round.as_mut().map(|round| &mut round.part) {
        table.opponent.take_if(|it| !players::is_visible(cx, it.id));
        let place = table
            .opponent
            .as_ref()
            .and_then(|it| room.place(cx, &players, it.id));
        table.has_opponent_joined = place.is_some();
    }
    let (own, mut others): (Vec<_>, Vec<_>) = offers::of(cx, player)
        .into_iter()
        .partition(|it| it.from == player);
    // Nothing but its own draw or take-back interrupts a tournament's game.
    let is_free = !classroom::is_mid_game(cx, player).await;
    others.retain(|it| it.answer.is_none() && (is_free || it.game_in_progress().is_some()));
    let shown = |offer: offers::Offer| {
        let other = if offer.from == player {
            offer.to
        } else {
            offer.from
        };
        Some(Offer {
            id: offer.id,
            other: players.get(other)?,
            proposal: offer.proposal,
            answer: offer.answer,
        })
    };
    let mut lobby = Lobby {
        revision: Revision(0),
        player: players.find(player)?,
        is_paused: room.pause.is_some(),
        is_coach_off: room.is_coach_off,
        round: round.clone().map(|round| room::Round {
            timer: steady(round.timer),
            ..round
        }),
        offers: others.into_iter().filter_map(shown).collect(),
        own_offer: own.into_iter().find_map(shown),
    };
    (lobby.revision, lobby.round) = (revision_of(&lobby), round);
    Ok(lobby)
}

pub async fn classmates(cx: &Context, _: GetClassmates) -> Result<Vec<Player>, Error> {
    let (room, players) = (stored::get(cx).await, players::all(&cx.store).await);
    let (own, joined) = (guest(cx)?, room.places.keys().copied());
    let device = |id| room.place(cx, &players, id).map(|place| place.device);
    let would_hear = |id| visits::activity(cx, id).is_some() || device(id) == device(own);
    Ok(players.in_order(joined.filter(|&id| id != own && device(id).is_some() && would_hear(id))))
}

pub async fn challenge(cx: &Context, challenge: Challenge) -> Result<GameView, Error> {
    let (own, [first, second]) = (guest(cx)?, challenge.players.0);
    let other = match (first == own, second == own) {
        (true, false) => second,
        (false, true) => first,
        _ => return Err(Error::NotAllowed),
    };
    let (room, players) = (stored::get(cx).await, players::all(&cx.store).await);
    room.place(cx, &players, other)
        .ok_or(room::Error::NotInRoom)?;
    if classroom::is_mid_game(cx, other).await {
        return Err(room::Error::Busy.into());
    }
    let game = GameKey(board::rules(&challenge.rules)?.game().into());
    let setup = Setup {
        rules: challenge.rules.clone(),
        seats: kgomo_api::BySide([first, second].map(|id| Seat::Person(Some(id)))),
        clock: None,
    };
    play::start_if_agreed(cx, setup, Proposal::Game(game, challenge)).await
}

pub async fn decline(cx: &Context, DeclineOffer { from }: DeclineOffer) -> Result<(), Error> {
    match from == guest(cx)? {
        true => offers::withdraw(cx, |offer| offer.from == from && offer.answer.is_none()),
        false => offers::answer(cx, from, Answer::Declined),
    }
    Ok(())
}
